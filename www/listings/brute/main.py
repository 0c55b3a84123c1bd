def z(n, top, left):  # @call
    global count
    if n == 0:
        if top == r and left == c:
            return True  # @found
        count += 1  # @visit
        return False
    half = 2 ** (n - 1)  # @enter
    return (
        z(n - 1, top, left)
        or z(n - 1, top, left + half)
        or z(n - 1, top + half, left)
        or z(n - 1, top + half, left + half)
    )


n, r, c = map(int, input().split())
count = 0
z(n, 0, 0)
print(count)
