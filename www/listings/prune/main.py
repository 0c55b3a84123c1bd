def z(n, top, left):  # @call
    global count, answer
    size = 2 ** n
    if answer >= 0:  # @done
        return  # @done
    if top == r and left == c:  # @found
        answer = count  # @found
    elif top <= r < top + size and left <= c < left + size:  # @half
        half = size // 2  # @half
        z(n - 1, top, left)  # @go0
        z(n - 1, top, left + half)  # @go1
        z(n - 1, top + half, left)  # @go2
        z(n - 1, top + half, left + half)  # @go3
    else:  # @count
        count += size * size  # @count


n, r, c = map(int, input().split())
count = 0
answer = -1
z(n, 0, 0)  # @start
print(answer)
