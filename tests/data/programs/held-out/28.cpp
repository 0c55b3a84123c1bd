#include <cstdio>

int main() {
    int N, r, c;
    scanf("%d %d %d", &N, &r, &c);
    int res = 0;
    for (int k = N; k >= 1; k--) {
        int q = 0;
        if (r & (1 << (k - 1)))
            q += 2;
        if (c & (1 << (k - 1)))
            q += 1;
        res += q << (2 * (k - 1));
    }
    printf("%d\n", res);
    return 0;
}
