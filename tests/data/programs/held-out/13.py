import sys
input = sys.stdin.readline

N, r, c = map(int, input().split())


def dc(row, col, n, value):
    if row == r and col == c:
        print(value)
        return
    n //= 2
    for i in range(2):
        for j in range(2):
            nr = row + n * i
            nc = col + n * j
            if nr <= r < nr + n and nc <= c < nc + n:
                dc(nr, nc, n, value + (i * 2 + j) * n * n)


dc(0, 0, 2 ** N, 0)
