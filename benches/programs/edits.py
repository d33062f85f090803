def text(x: int) -> str:
    letters = ""
    for _ in range(1500):
        x = x * 48271 % 2147483647
        letters += "acgt"[x % 4]
    return letters


def distance(a: str, b: str) -> int:
    above = list(range(len(b) + 1))
    for i in range(1, len(a) + 1):
        row = [i]
        for j in range(1, len(b) + 1):
            change = 0 if a[i - 1] == b[j - 1] else 1
            row.append(min(above[j - 1] + change, min(above[j], row[j - 1]) + 1))
        above = row
    return above[-1]


print(distance(text(1), text(2)))
