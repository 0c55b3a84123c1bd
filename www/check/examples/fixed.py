def f(n, x, y):
    if n == 1:
        return {(0, 0): 0, (1, 0): 1, (0, 1): 2}.get((x, y), 3)
    half = 2 ** (n - 1)
    q = (x >= half) + 2 * (y >= half)
    return q * half * half + f(n - 1, x % half, y % half)


n, r, c = map(int, input().split())
print(f(n, c, r))
