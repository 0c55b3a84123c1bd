#include <iostream>

long long r, c;
long long count = 0;

bool z(int n, long long top, long long left) { // @call
    if (n == 0) {
        if (top == r && left == c) {
            return true; // @found
        }
        count += 1; // @visit
        return false;
    }
    long long half = 1LL << (n - 1); // @enter
    return z(n - 1, top, left) ||
        z(n - 1, top, left + half) ||
        z(n - 1, top + half, left) ||
        z(n - 1, top + half, left + half);
}

int main() {
    int n;
    std::cin >> n >> r >> c;
    z(n, 0, 0);
    std::cout << count << "\n";
}
