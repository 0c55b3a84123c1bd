#include <iostream>
using namespace std;

int main() {
    int n, y, x;
    cin >> n >> y >> x;
    int ans = 0;
    while (n--) {
        int half = 1 << n;
        if (y >= half) {
            ans += half * half * 2;
            y -= half;
        }
        if (x >= half) {
            ans += half * half;
            x -= half;
        }
    }
    cout << ans;
}
