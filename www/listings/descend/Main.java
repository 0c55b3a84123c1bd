import java.util.Scanner;

public class Main {
    static long z(int n, long r, long c, long base) { // @call
        if (n == 0) return base; // @found return base
        long half = 1L << (n - 1); // @half
        long area = half * half; // @area
        if (r < half && c < half) // @which0 r < half && c < half
            return z(n - 1, r, c, base); // @shrink0 n - 1, r, c @count0 base
        else if (r < half) // @which1 r < half
            return z(n - 1, r, c - half, base + area); // @shrink1 n - 1, r, c - half @count1 base + area
        else if (c < half) // @which2 c < half
            return z(n - 1, r - half, c, base + 2 * area); // @shrink2 n - 1, r - half, c @count2 base + 2 * area
        else // @which3 else
            return z(n - 1, r - half, c - half, base + 3 * area); // @shrink3 n - 1, r - half, c - half @count3 base + 3 * area
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        long r = in.nextLong();
        long c = in.nextLong();
        System.out.println(z(n, r, c, 0));
    }
}
