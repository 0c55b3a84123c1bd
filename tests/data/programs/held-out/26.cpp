#include <cmath>
#include <cstdio>

int answer;

void find(int r, int c, int n) {
    if (n == 0)
        return;
    int side = (int)pow(2, n - 1);
    int block = (int)pow(4, n - 1);
    int pos = 0;
    if (c >= side)
        pos += 1;
    if (r >= side)
        pos += 2;
    answer += block * pos;
    find(r % side, c % side, n - 1);
}

int main() {
    int N, r, c;
    scanf("%d%d%d", &N, &r, &c);
    find(r, c, N);
    printf("%d", answer);
    return 0;
}
