from sys import stdin


def quadrant(r, c, mid):
    if r < mid:
        if c < mid:
            return 0
        return 1
    if c < mid:
        return 2
    return 3


def order(width, r, c):
    if width == 1:
        return 0
    mid = width // 2
    q = quadrant(r, c, mid)
    return q * mid * mid + order(mid, r % mid, c % mid)


N, r, c = map(int, stdin.readline().split())
print(order(2 ** N, r, c))
