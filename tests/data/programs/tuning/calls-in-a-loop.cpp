#include <cstdlib>
#include <iostream>
using namespace std;

int N, r, c, cnt = 0;

bool inside(int x, int y, int len) {
    return x <= r && r < x + len && y <= c && c < y + len;
}

void visit(int len, int x, int y) {
    if (len == 1) {
        cout << cnt;
        exit(0);
    }
    int h = len / 2;
    for (int i = 0; i < 2; i++) {
        for (int j = 0; j < 2; j++) {
            if (inside(x + i * h, y + j * h, h)) {
                visit(h, x + i * h, y + j * h);
            } else {
                cnt += h * h;
            }
        }
    }
}

int main() {
    cin >> N >> r >> c;
    visit(1 << N, 0, 0);
}
