"""Writes a whole Sierpinski carpet as contest text, built with NumPy's Kronecker product."""

import sys

import numpy as np
from numpy.typing import NDArray


def carpet(depth: int) -> NDArray[np.uint8]:
    """The cells after `depth` rounds, 1 where filled."""
    rule = np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], dtype=np.uint8)
    cells = np.ones((1, 1), dtype=np.uint8)
    for _ in range(depth):
        cells = np.kron(rule, cells).astype(np.uint8, copy=False)
    return cells


def main() -> None:
    """Takes the depth as the only argument."""
    cells = carpet(int(sys.argv[1]))
    text = np.full((len(cells), 2 * len(cells)), ord(" "), dtype=np.uint8)
    text[:, ::2] += cells * np.uint8(ord("*") - ord(" "))
    text[:, -1] = ord("\n")
    sys.stdout.buffer.write(text.data)


if __name__ == "__main__":
    main()
