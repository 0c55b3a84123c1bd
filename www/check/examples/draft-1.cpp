#include <iostream>
using namespace std;

int f(int n, int x, int y) {
    if (n == 1) {
        if (x == 0 && y == 0) return 0;
        if (x == 1 && y == 0) return 1;
        if (x == 0 && y == 1) return 2;
        return 3;
    }
    int m = n / 2;
    if (x == m && y == m) return f(n - 1, x - m, y - m);
    return 3 * (1 << n) + f(n - 1, x, y - m);
}

int main() {
    int n, r, c;
    cin >> n >> r >> c;
    cout << f(n, r, c) << '\n';
}
