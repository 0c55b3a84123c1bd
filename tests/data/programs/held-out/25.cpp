#include <iostream>
using namespace std;
typedef long long ll;

ll r, c;

void divide(ll row, ll col, ll len, ll base) {
    if (len == 1) {
        cout << base << '\n';
        return;
    }
    ll h = len / 2;
    ll sq = h * h;
    if (r < row + h && c < col + h)
        divide(row, col, h, base);
    else if (r < row + h && c >= col + h)
        divide(row, col + h, h, base + sq);
    else if (r >= row + h && c < col + h)
        divide(row + h, col, h, base + sq * 2);
    else
        divide(row + h, col + h, h, base + sq * 3);
}

int main() {
    int n;
    cin >> n >> r >> c;
    divide(0, 0, 1LL << n, 0);
    return 0;
}
