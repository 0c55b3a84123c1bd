def go(a, b, k):
    global result
    if k == 1:
        return
    k = k / 2
    if a > k:
        result += 2 * k * k
        a -= k
    if b > k:
        result += k * k
        b -= k
    go(a, b, k)


N, r, c = map(int, input().split())
result = 0
go(r + 1, c + 1, 2 ** N)
print(int(result))
