#include <iostream>

long long z(int n, long long r, long long c, long long base) { // @call
    if (n == 0) { // @found
        return base; // @found
    }
    long long half = 1LL << (n - 1); // @half
    long long area = half * half; // @area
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

int main() {
    int n;
    long long r, c;
    std::cin >> n >> r >> c;
    std::cout << z(n, r, c, 0) << "\n"; // @start
}
