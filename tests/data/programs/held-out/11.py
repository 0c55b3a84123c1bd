import sys


def divide(x, y, size):
    global cnt
    if size == 2:
        for i in range(x, x + 2):
            for j in range(y, y + 2):
                if i == r and j == c:
                    print(cnt)
                    sys.exit(0)
                cnt += 1
        return
    d = size // 2
    divide(x, y, d)
    divide(x, y + d, d)
    divide(x + d, y, d)
    divide(x + d, y + d, d)


N, r, c = map(int, input().split())
cnt = 0
divide(0, 0, 2 ** N)
