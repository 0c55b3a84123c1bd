#include <cmath>
#include <iostream>
using namespace std;

int N, R, C;
int cnt = 0;

void solve(int x, int y, int n)
{
    if (x == R && y == C)
    {
        cout << cnt << endl;
        return;
    }
    if (n == 1)
    {
        cnt++;
        return;
    }
    if (!(x <= R && R < x + n && y <= C && C < y + n))
    {
        cnt += n * n;
        return;
    }
    int m = n / 2;
    solve(x, y, m);
    solve(x, y + m, m);
    solve(x + m, y, m);
    solve(x + m, y + m, m);
}

int main()
{
    cin >> N >> R >> C;
    solve(0, 0, pow(2, N));
    return 0;
}
