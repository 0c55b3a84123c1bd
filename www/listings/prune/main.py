def z(n, top, left):  # @call
    global count, answer
    if answer >= 0:
        return  # @done
    size = 2 ** n
    if top == r and left == c:
        answer = count  # @found
    elif top <= r < top + size and left <= c < left + size:  # @enter top <= r < top + size and left <= c < left + size
        half = size // 2
        z(n - 1, top, left)
        z(n - 1, top, left + half)
        z(n - 1, top + half, left)
        z(n - 1, top + half, left + half)
    else:
        count += size * size  # @skip


n, r, c = map(int, input().split())
count = 0
answer = -1
z(n, 0, 0)
print(answer)
