#include <iostream>
using namespace std;

int Z(int size, int y, int x) {
    if (size == 1) {
        return 1;
    }
    int mid = size / 2;
    int before = mid * mid;
    if (y <= mid && x <= mid) {
        return Z(mid, y, x);
    } else if (y <= mid && x > mid) {
        return before + Z(mid, y, x - mid);
    } else if (y > mid && x <= mid) {
        return before * 2 + Z(mid, y - mid, x);
    } else {
        return before * 3 + Z(mid, y - mid, x - mid);
    }
}

int main() {
    int N, r, c;
    cin >> N >> r >> c;
    cout << Z(1 << N, r + 1, c + 1) - 1 << endl;
    return 0;
}
