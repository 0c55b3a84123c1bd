import java.util.Scanner;

public class Main {
    static long r, c;
    static long count = 0;
    static long answer = -1;

    static void z(int n, long top, long left) { // @call
        long size = 1L << n;
        if (answer >= 0) { // @done
            return; // @done
        }
        if (top == r && left == c) { // @found
            answer = count; // @found
        } else if (top <= r && r < top + size && left <= c && c < left + size) { // @half
            long half = size / 2; // @half
            z(n - 1, top, left); // @go0
            z(n - 1, top, left + half); // @go1
            z(n - 1, top + half, left); // @go2
            z(n - 1, top + half, left + half); // @go3
        } else { // @count
            count += size * size; // @count
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        r = in.nextLong();
        c = in.nextLong();
        z(n, 0, 0); // @start
        System.out.println(answer);
    }
}
