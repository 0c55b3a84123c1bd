#include <iostream>
using namespace std;

int where(int r, int c, int half) {
    return (r / half) * 2 + (c / half);
}

int main() {
    int N, r, c;
    cin >> N >> r >> c;
    int size = 1;
    for (int i = 0; i < N; i++) {
        size *= 2;
    }
    int total = 0;
    while (size != 1) {
        size = size / 2;
        switch (where(r, c, size)) {
        case 1:
            total += size * size;
            break;
        case 2:
            total += 2 * size * size;
            break;
        case 3:
            total += 3 * size * size;
            break;
        }
        r = r % size;
        c = c % size;
    }
    cout << total << '\n';
    return 0;
}
