n, r, c = map(int, input().split())
count = 0
while n > 1:
    size = (2 ** n) // 2
    if r < size and c >= size:
        count += size ** 2
        c -= size
    elif r >= size and c < size:
        count += size ** 2 * 2
        r -= size
    elif r >= size and c >= size:
        count += size ** 2 * 3
        r -= size
        c -= size
    n -= 1

if r == 0 and c == 0:
    print(count)
elif r == 0 and c == 1:
    print(count + 1)
elif r == 1 and c == 0:
    print(count + 2)
else:
    print(count + 3)
