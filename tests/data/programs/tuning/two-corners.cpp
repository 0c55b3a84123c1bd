#include <cstdio>

int N, R, C;

int solve(int x1, int y1, int x2, int y2, int num) {
    if (x1 == x2) {
        return num;
    }
    int mx = (x1 + x2) / 2;
    int my = (y1 + y2) / 2;
    int cnt = (mx - x1 + 1) * (my - y1 + 1);
    if (R <= mx && C <= my)
        return solve(x1, y1, mx, my, num);
    else if (R <= mx)
        return solve(x1, my + 1, mx, y2, num + cnt);
    else if (C <= my)
        return solve(mx + 1, y1, x2, my, num + 2 * cnt);
    else
        return solve(mx + 1, my + 1, x2, y2, num + 3 * cnt);
}

int main() {
    scanf("%d %d %d", &N, &R, &C);
    int last = (1 << N) - 1;
    printf("%d\n", solve(0, 0, last, last, 0));
    return 0;
}
