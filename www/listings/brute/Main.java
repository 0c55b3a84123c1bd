import java.util.Scanner;

public class Main {
    static long r, c;
    static long count = 0;

    static boolean z(int n, long top, long left) { // @call
        if (n == 0) {
            if (top == r && left == c) {
                return true; // @found
            }
            count += 1; // @visit
            return false;
        }
        long half = 1L << (n - 1); // @enter
        return z(n - 1, top, left) ||
            z(n - 1, top, left + half) ||
            z(n - 1, top + half, left) ||
            z(n - 1, top + half, left + half);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        r = in.nextLong();
        c = in.nextLong();
        z(n, 0, 0);
        System.out.println(count);
    }
}
