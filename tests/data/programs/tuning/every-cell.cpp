#include <iostream>
using namespace std;

int n, r, c;
int order = 0;

void walk(int size, int row, int col) {
    if (size == 1) {
        if (row == r && col == c) {
            cout << order << "\n";
        }
        order++;
        return;
    }
    int half = size / 2;
    walk(half, row, col);
    walk(half, row, col + half);
    walk(half, row + half, col);
    walk(half, row + half, col + half);
}

int main() {
    cin >> n >> r >> c;
    walk(1 << n, 0, 0);
    return 0;
}
