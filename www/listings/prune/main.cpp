#include <iostream>

long long r, c;
long long count = 0;
long long answer = -1;

void z(int n, long long top, long long left) { // @call
    long long size = 1LL << n;
    if (answer >= 0) { // @done
        return; // @done
    }
    if (top == r && left == c) { // @found
        answer = count; // @found
    } else if (top <= r && r < top + size && left <= c && c < left + size) { // @half
        long long half = size / 2; // @half
        z(n - 1, top, left); // @go0
        z(n - 1, top, left + half); // @go1
        z(n - 1, top + half, left); // @go2
        z(n - 1, top + half, left + half); // @go3
    } else { // @count
        count += size * size; // @count
    }
}

int main() {
    int n;
    std::cin >> n >> r >> c;
    z(n, 0, 0); // @start
    std::cout << answer << "\n";
}
