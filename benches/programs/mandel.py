def escapes(cx: float, cy: float) -> bool:
    x = y = 0.0
    for _ in range(100):
        next = x * x - y * y + cx
        y = 2.0 * x * y + cy
        x = next
        if x * x + y * y > 4.0:
            return True
    return False


def main() -> None:
    inside = 0
    for row in range(500):
        for col in range(500):
            if not escapes(col / 200 - 2.0, row / 200 - 1.25):
                inside += 1
    print(inside)


main()
