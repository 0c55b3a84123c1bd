def z(n, r, c):  # @call
    if n == 1:  # @found
        return 2 * r + c  # @found
    half = 2 ** (n - 1)  # @half
    area = half * half  # @area
    if r < half and c < half:  # @go0
        return z(n - 1, r, c)  # @go0
    elif r < half:  # @go1
        return area + z(n - 1, r, c - half)  # @go1
    elif c < half:  # @go2
        return 2 * area + z(n - 1, r - half, c)  # @go2
    else:  # @go3
        return 3 * area + z(n - 1, r - half, c - half)  # @go3


n, r, c = map(int, input().split())
print(z(n, r, c))  # @start
