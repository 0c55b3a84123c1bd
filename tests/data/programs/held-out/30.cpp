#include <cstdio>
#include <cstdlib>

int n, r, c, num;

void rec(int top, int left, int bottom, int right) {
    int w = bottom - top + 1;
    if (r < top || r > bottom || c < left || c > right) {
        num += w * w;
        return;
    }
    if (top == bottom) {
        printf("%d\n", num);
        exit(0);
    }
    int h = w / 2;
    rec(top, left, bottom - h, right - h);
    rec(top, left + h, bottom - h, right);
    rec(top + h, left, bottom, right - h);
    rec(top + h, left + h, bottom, right);
}

int main() {
    scanf("%d %d %d", &n, &r, &c);
    int e = (1 << n) - 1;
    rec(0, 0, e, e);
}
