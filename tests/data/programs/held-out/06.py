import sys

N, r, c = map(int, sys.stdin.readline().split())
visited = 0


def z(level, sr, sc):
    global visited
    side = 2 ** level
    if r < sr or r >= sr + side or c < sc or c >= sc + side:
        visited += side * side
        return
    if level == 0:
        print(visited)
        sys.exit()
    step = side // 2
    for dr, dc in ((0, 0), (0, 1), (1, 0), (1, 1)):
        z(level - 1, sr + dr * step, sc + dc * step)


z(N, 0, 0)
