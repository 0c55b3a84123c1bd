#include <iostream>
using namespace std;

int N, r, c;

bool search(int sx, int sy, int size, int &order) {
    if (c < sx || c > sx + size - 1 || r < sy || r > sy + size - 1) {
        order += size * size;
        return false;
    }
    if (size == 1) {
        return true;
    }
    int s = size / 2;
    if (search(sx, sy, s, order))
        return true;
    if (search(sx + s, sy, s, order))
        return true;
    if (search(sx, sy + s, s, order))
        return true;
    return search(sx + s, sy + s, s, order);
}

int main() {
    cin >> N >> r >> c;
    int order = 0;
    search(0, 0, 1 << N, order);
    cout << order << "\n";
}
