#include <cstdio>

int main() {
    int n, r, c;
    scanf("%d %d %d", &n, &r, &c);
    int ans = 0;
    for (int i = n - 1; i >= 0; i--) {
        int a = (r >> i) & 1;
        int b = (c >> i) & 1;
        ans = ans * 4 + a * 2 + b;
    }
    printf("%d", ans);
}
