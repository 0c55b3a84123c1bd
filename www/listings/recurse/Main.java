import java.util.Scanner;

public class Main {
    static long z(int n, long r, long c) { // @call
        if (n == 1) { // @found
            return 2 * r + c; // @found
        }
        long half = 1L << (n - 1); // @half
        long area = half * half; // @area
        if (r < half && c < half) { // @go0
            return z(n - 1, r, c); // @go0
        } else if (r < half) { // @go1
            return area + z(n - 1, r, c - half); // @go1
        } else if (c < half) { // @go2
            return 2 * area + z(n - 1, r - half, c); // @go2
        } else { // @go3
            return 3 * area + z(n - 1, r - half, c - half); // @go3
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        long r = in.nextLong();
        long c = in.nextLong();
        System.out.println(z(n, r, c)); // @start
    }
}
