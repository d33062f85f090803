def main() -> None:
    best = 0
    for start in range(1, 200_001):
        n, steps = start, 0
        while n != 1:
            n = n // 2 if n % 2 == 0 else 3 * n + 1
            steps += 1
        if steps > best:  # noqa: PLR1730 (as in the other languages)
            best = steps
    print(best)


main()
