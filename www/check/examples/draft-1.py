def f(n, x, y):
    if n == 1:
        return {(0, 0): 0, (1, 0): 1, (0, 1): 2}.get((x, y), 3)
    m = n // 2
    if x == m and y == m:
        return f(n - 1, x - m, y - m)
    return 3 * 2 ** n + f(n - 1, x, y - m)


n, r, c = map(int, input().split())
print(f(n, r, c))
