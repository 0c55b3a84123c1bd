def z(n, r, c, base):  # @call
    if n == 0:  # @found
        return base  # @found
    half = 2 ** (n - 1)  # @half
    area = half * half  # @area
    if r < half and c < half:  # @go0
        return z(n - 1, r, c, base)  # @go0
    elif r < half:  # @go1
        return z(n - 1, r, c - half, base + area)  # @go1
    elif c < half:  # @go2
        return z(n - 1, r - half, c, base + 2 * area)  # @go2
    else:  # @go3
        return z(n - 1, r - half, c - half, base + 3 * area)  # @go3


n, r, c = map(int, input().split())
print(z(n, r, c, 0))  # @start
