#include <iostream>

long long z(int n, long long r, long long c) { // @call
    if (n == 1) { // @found
        return 2 * r + c; // @found
    }
    long long half = 1LL << (n - 1); // @half
    long long area = half * half; // @area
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

int main() {
    int n;
    long long r, c;
    std::cin >> n >> r >> c;
    std::cout << z(n, r, c) << "\n"; // @start
}
