def main() -> None:
    n, found = 5_000_000, 0
    prime = [True] * (n + 1)
    for i in range(2, n + 1):
        if prime[i]:
            found += 1
            j = i * i
            while j <= n:
                prime[j] = False
                j += i
    print(found)


main()
