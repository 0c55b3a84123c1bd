def f(n, a, b):
    if n == 1:
        return 0
    m = n // 2
    if a < m and b < m:
        tmp = f(m, a, b)
    elif a < m and b >= m:
        tmp = f(m, a, b - m) + n * n // 4
    elif a >= m and b < m:
        tmp = f(m, a - m, b) + n * n // 2
    else:
        tmp = f(m, a - m, b - m) + n * n // 4 * 3
    return tmp


data = list(map(int, input().split()))
print(f(2 ** data[0], data[1], data[2]))
