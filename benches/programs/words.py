def main() -> None:
    seen: dict[str, int] = {}
    x = 1
    for _ in range(1_500_000):
        x = x * 48271 % 2147483647
        word = f"w{x % 20000}"
        seen[word] = seen.get(word, 0) + 1
    print(len(seen), max(seen.values()))


main()
