def Z(N, r, c):
    global answer
    if N == 1:
        answer += 2 * r + c
        return
    std = 2 ** (N - 1)
    if r < std and c < std:
        Z(N - 1, r, c)
    elif r < std <= c:
        answer += 4 ** (N - 1)
        Z(N - 1, r, c - std)
    elif c < std <= r:
        answer += 2 * 4 ** (N - 1)
        Z(N - 1, r - std, c)
    else:
        answer += 3 * 4 ** (N - 1)
        Z(N - 1, r - std, c - std)


answer = 0
N, r, c = map(int, input().split())
Z(N, r, c)
print(answer)
