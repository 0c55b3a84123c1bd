#include <iostream>
using namespace std;

int f(int n, int x, int y) {
    if (n == 1) {
        if (x == 0 && y == 0) return 0;
        if (x == 1 && y == 0) return 1;
        if (x == 0 && y == 1) return 2;
        return 3;
    }
    int half = 1 << (n - 1);
    int q = (x >= half) + 2 * (y >= half);
    return q * half * half + f(n - 1, x % half, y % half);
}

int main() {
    int n, r, c;
    cin >> n >> r >> c;
    cout << f(n, c, r) << '\n';
}
