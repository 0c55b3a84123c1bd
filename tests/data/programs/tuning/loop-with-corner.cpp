#include <cmath>
#include <iostream>
using namespace std;

int main() {
    int N, r, c;
    cin >> N >> r >> c;
    int len = pow(2, N);
    int x = 0;
    int y = 0;
    long long result = 0;
    while (len > 1) {
        len /= 2;
        if (r < y + len && c < x + len) {
            continue;
        } else if (r < y + len) {
            result += len * len;
            x += len;
        } else if (c < x + len) {
            result += len * len * 2;
            y += len;
        } else {
            result += len * len * 3;
            x += len;
            y += len;
        }
    }
    cout << result << endl;
    return 0;
}
