import java.util.Scanner;

public class Main {
    static long z(int n, long r, long c) { // @call
        long index = 0;
        for (int k = n - 1; k >= 0; k--) { // @loop
            long rowBit = (r >> k) & 1; // @row @read (r >> k) & 1
            long columnBit = (c >> k) & 1; // @column @read (c >> k) & 1
            long digit = 2 * rowBit + columnBit; // @digit
            index += digit << (2 * k); // @count
        }
        return index; // @found
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        long r = in.nextLong();
        long c = in.nextLong();
        System.out.println(z(n, r, c));
    }
}
