class Solver:
    def __init__(self, row, col):
        self.row = row
        self.col = col
        self.count = 0

    def search(self, i, j, length):
        if length == 1:
            return self.count
        half = length // 2
        if self.row >= i + half:
            self.count += half * length
            i += half
        if self.col >= j + half:
            self.count += half * half
            j += half
        return self.search(i, j, half)


n, r, c = map(int, input().split())
solver = Solver(r, c)
print(solver.search(0, 0, 2 ** n))
