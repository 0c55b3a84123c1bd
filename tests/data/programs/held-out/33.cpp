#include <iostream>
using namespace std;

int N, r, c;
int idx = -1;
int dy[4] = {0, 0, 1, 1};
int dx[4] = {0, 1, 0, 1};

void draw(int n, int y, int x) {
    if (n == 0) {
        idx++;
        if (y == r && x == c) {
            cout << idx;
        }
        return;
    }
    int gap = 1 << (n - 1);
    for (int d = 0; d < 4; d++) {
        draw(n - 1, y + dy[d] * gap, x + dx[d] * gap);
    }
}

int main() {
    cin >> N >> r >> c;
    draw(N, 0, 0);
    return 0;
}
