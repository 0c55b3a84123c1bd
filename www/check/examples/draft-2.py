def f(n, x, y):
    if n == 1:
        return {(0, 0): 0, (1, 0): 1, (0, 1): 2}.get((x, y), 3)
    m = n // 2
    q = (x >= n) + 2 * (y >= n)
    if q == 0:
        return f(n - 1, x - m, y - m)
    if q == 1:
        return 2 ** n + f(n - 1, x - m, y)
    return q * 2 ** n + f(n - 1, x, y - m)


n, r, c = map(int, input().split())
print(f(n, c, r))
