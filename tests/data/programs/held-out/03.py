def recur(x, y, depth, acc):
    if depth == 0:
        return acc
    t = 2 ** (depth - 1)
    cells = 4 ** (depth - 1)
    if x < t and y < t:
        return recur(x, y, depth - 1, acc)
    elif x >= t and y < t:
        return recur(x - t, y, depth - 1, acc + cells)
    elif x < t and y >= t:
        return recur(x, y - t, depth - 1, acc + cells * 2)
    else:
        return recur(x - t, y - t, depth - 1, acc + cells * 3)


N, r, c = map(int, input().split())
print(recur(c, r, N, 0))
