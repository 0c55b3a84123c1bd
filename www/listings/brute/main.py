# Returns True once the target has been reached.
def z(n, top, left):  # @call
    global count
    if n == 0:
        if top == r and left == c:  # @found
            return True  # @found
        count += 1  # @count
        return False
    half = 2 ** (n - 1)  # @half
    return (
        z(n - 1, top, left)  # @go0
        or z(n - 1, top, left + half)  # @go1
        or z(n - 1, top + half, left)  # @go2
        or z(n - 1, top + half, left + half)  # @go3
    )


n, r, c = map(int, input().split())
count = 0
z(n, 0, 0)  # @start
print(count)
