def find(size, start, x, y):
    if size == 1:
        print(start)
        return
    size //= 2
    area = size ** 2
    if R < y + size:
        if C < x + size:
            find(size, start, x, y)
        else:
            find(size, start + area, x + size, y)
    else:
        if C < x + size:
            find(size, start + area * 2, x, y + size)
        else:
            find(size, start + area * 3, x + size, y + size)


N, R, C = map(int, input().split())
find(2 ** N, 0, 0, 0)
