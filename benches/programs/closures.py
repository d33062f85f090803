from functools import reduce


def main() -> None:
    total = 0
    for scale in range(1, 41):
        scaled = list(map(lambda x: x * scale, range(1, 100_001)))  # noqa: C417 (the closure is the point)
        total += reduce(
            lambda a, x: a + x, list(filter(lambda x: x % 3 == 0, scaled)), 0
        )
    print(total)


main()
