def z(n, r, c):  # @call
    index = 0
    for k in range(n - 1, -1, -1):  # @loop
        row_bit = (r >> k) & 1  # @row @read (r >> k) & 1
        column_bit = (c >> k) & 1  # @column @read (c >> k) & 1
        digit = 2 * row_bit + column_bit  # @digit
        index += digit * 4 ** k  # @count
    return index  # @found


n, r, c = map(int, input().split())
print(z(n, r, c))
