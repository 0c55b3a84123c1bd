import java.util.Scanner;

public class Main {
    static long z(int n, long r, long c) { // @call
        if (n == 1) return 2 * r + c; // @found return 2 * r + c
        long half = 1L << (n - 1); // @half
        long area = half * half; // @area
        if (r < half && c < half) // @which0 r < half && c < half
            return z(n - 1, r, c); // @count0 @shrink0 n - 1, r, c @return0
        else if (r < half) // @which1 r < half
            return area + z(n - 1, r, c - half); // @count1 area @shrink1 n - 1, r, c - half @return1
        else if (c < half) // @which2 c < half
            return 2 * area + z(n - 1, r - half, c); // @count2 2 * area @shrink2 n - 1, r - half, c @return2
        else // @which3 else
            return 3 * area + z(n - 1, r - half, c - half); // @count3 3 * area @shrink3 n - 1, r - half, c - half @return3
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        long r = in.nextLong();
        long c = in.nextLong();
        System.out.println(z(n, r, c));
    }
}
