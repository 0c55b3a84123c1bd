def main():
    n, row, col = map(int, input().split())
    answer = 0
    for i in range(n - 1, -1, -1):
        length = 2 ** i
        quad = (row // length) * 2 + col // length
        answer += quad * length * length
        row %= length
        col %= length
    print(answer)


if __name__ == "__main__":
    main()
