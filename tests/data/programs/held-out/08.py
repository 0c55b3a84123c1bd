n, r, c = map(int, input().split())
mask = 1 << (n - 1)
res = 0
while mask > 0:
    if r & mask:
        res += 2 * mask * mask
    if c & mask:
        res += mask * mask
    mask >>= 1
print(res)
