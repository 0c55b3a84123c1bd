#include <iostream>
using namespace std;

int r, c;

int count(int k, int i, int j) {
    if (k == 0) {
        return 0;
    }
    int d = 1 << (k - 1);
    int skipped = 0;
    if (r >= i + d) {
        skipped += 2 * d * d;
        i += d;
    }
    if (c >= j + d) {
        skipped += d * d;
        j += d;
    }
    return skipped + count(k - 1, i, j);
}

int main() {
    int k;
    cin >> k >> r >> c;
    int result = count(k, 0, 0);
    cout << result;
    return 0;
}
