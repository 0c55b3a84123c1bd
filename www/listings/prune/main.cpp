#include <iostream>

long long r, c;
long long count = 0;
long long answer = -1;

void z(int n, long long top, long long left) { // @call
    if (answer >= 0) return; // @done return
    long long size = 1LL << n;
    bool in_rows = top <= r && r < top + size;
    bool in_columns = left <= c && c < left + size;
    if (top == r && left == c) {
        answer = count; // @found
    } else if (in_rows && in_columns) { // @enter in_rows && in_columns
        long long half = size / 2;
        z(n - 1, top, left);
        z(n - 1, top, left + half);
        z(n - 1, top + half, left);
        z(n - 1, top + half, left + half);
    } else {
        count += size * size; // @skip
    }
}

int main() {
    int n;
    std::cin >> n >> r >> c;
    z(n, 0, 0);
    std::cout << answer << "\n";
}
