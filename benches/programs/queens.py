n = 11
column, rising, falling = [False] * n, [False] * (2 * n), [False] * (2 * n)


def place(row: int) -> int:
    if row == n:
        return 1
    found = 0
    for c in range(n):
        if not (column[c] or rising[row + c] or falling[row - c + n]):
            column[c] = rising[row + c] = falling[row - c + n] = True
            found += place(row + 1)
            column[c] = rising[row + c] = falling[row - c + n] = False
    return found


print(place(0))
