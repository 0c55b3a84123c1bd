def solution(n, r, c):
    l = 2 ** n
    r += 1
    c += 1
    answer = 1
    while l >= 2:
        l = l // 2
        if r <= l and c <= l:
            place = 1
        elif r <= l:
            place = 2
            c -= l
        elif c <= l:
            place = 3
            r -= l
        else:
            place = 4
            r -= l
            c -= l
        answer += (place - 1) * l * l
    return answer - 1


n, r, c = map(int, input().split())
print(solution(n, r, c))
