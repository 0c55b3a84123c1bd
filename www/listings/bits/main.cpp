#include <iostream>

long long z(int n, long long r, long long c) { // @call
    long long index = 0;
    for (int k = n - 1; k >= 0; k--) { // @loop
        long long row_bit = (r >> k) & 1; // @row @read (r >> k) & 1
        long long column_bit = (c >> k) & 1; // @column @read (c >> k) & 1
        long long digit = 2 * row_bit + column_bit; // @digit
        index += digit << (2 * k); // @count
    }
    return index; // @found
}

int main() {
    int n;
    long long r, c;
    std::cin >> n >> r >> c;
    std::cout << z(n, r, c) << "\n";
}
