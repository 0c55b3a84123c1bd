import java.util.Scanner;

public class Main {
    static long r, c;
    static long count = 0;
    static long answer = -1;

    static void z(int n, long top, long left) { // @call
        if (answer >= 0) return; // @done return
        long size = 1L << n;
        boolean inRows = top <= r && r < top + size;
        boolean inColumns = left <= c && c < left + size;
        if (top == r && left == c) {
            answer = count; // @found
        } else if (inRows && inColumns) { // @enter inRows && inColumns
            long half = size / 2;
            z(n - 1, top, left);
            z(n - 1, top, left + half);
            z(n - 1, top + half, left);
            z(n - 1, top + half, left + half);
        } else {
            count += size * size; // @skip
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        r = in.nextLong();
        c = in.nextLong();
        z(n, 0, 0);
        System.out.println(answer);
    }
}
