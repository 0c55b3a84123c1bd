#include <iostream>

long long z(int n, long long r, long long c) { // @call
    if (n == 1) return 2 * r + c; // @found return 2 * r + c
    long long half = 1LL << (n - 1); // @half
    long long area = half * half; // @area
    if (r < half && c < half) // @which0 r < half && c < half
        return z(n - 1, r, c); // @count0 @shrink0 n - 1, r, c @return0
    else if (r < half) // @which1 r < half
        return area + z(n - 1, r, c - half); // @count1 area @shrink1 n - 1, r, c - half @return1
    else if (c < half) // @which2 c < half
        return 2 * area + z(n - 1, r - half, c); // @count2 2 * area @shrink2 n - 1, r - half, c @return2
    else // @which3 else
        return 3 * area + z(n - 1, r - half, c - half); // @count3 3 * area @shrink3 n - 1, r - half, c - half @return3
}

int main() {
    int n;
    long long r, c;
    std::cin >> n >> r >> c;
    std::cout << z(n, r, c) << "\n";
}
