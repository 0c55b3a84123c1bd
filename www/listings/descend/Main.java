import java.util.Scanner;

public class Main {
    static long z(int n, long r, long c, long base) { // @call
        if (n == 0) { // @found
            return base; // @found
        }
        long half = 1L << (n - 1); // @half
        long area = half * half; // @area
        if (r < half && c < half) { // @go0
            return z(n - 1, r, c, base); // @go0
        } else if (r < half) { // @go1
            return z(n - 1, r, c - half, base + area); // @go1
        } else if (c < half) { // @go2
            return z(n - 1, r - half, c, base + 2 * area); // @go2
        } else { // @go3
            return z(n - 1, r - half, c - half, base + 3 * area); // @go3
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        long r = in.nextLong();
        long c = in.nextLong();
        System.out.println(z(n, r, c, 0)); // @start
    }
}
