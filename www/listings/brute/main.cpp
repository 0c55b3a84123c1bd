#include <iostream>

long long r, c;
long long count = 0;

// Returns true once the target has been reached.
bool z(int n, long long top, long long left) { // @call
    if (n == 0) {
        if (top == r && left == c) { // @found
            return true; // @found
        }
        count += 1; // @count
        return false;
    }
    long long half = 1LL << (n - 1); // @half
    return z(n - 1, top, left) || // @go0
        z(n - 1, top, left + half) || // @go1
        z(n - 1, top + half, left) || // @go2
        z(n - 1, top + half, left + half); // @go3
}

int main() {
    int n;
    std::cin >> n >> r >> c;
    z(n, 0, 0); // @start
    std::cout << count << "\n";
}
