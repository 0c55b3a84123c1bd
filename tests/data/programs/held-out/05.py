N, r, c = map(int, input().split())
top = 0
left = 0
bottom = 2 ** N
right = 2 ** N
total = 4 ** N
num = 0
for _ in range(N):
    total //= 4
    mid_r = (top + bottom) // 2
    mid_c = (left + right) // 2
    if r >= mid_r:
        num += total * 2
        top = mid_r
    else:
        bottom = mid_r
    if c >= mid_c:
        num += total
        left = mid_c
    else:
        right = mid_c
print(num)
