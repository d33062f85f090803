"""Asks Z3 whether two programs agree on every input that the first allows.

Usage: quat_z3.py FIRST SECOND SECONDS, with both programs in the contest's input format.
Prints `true`, `false`, or `unknown` when the time runs out. Needs `pip install z3-solver`.
"""

import importlib
import sys
from pathlib import Path
from typing import Any

# Z3 has no type annotations, and this way the file checks the same with or without it.
z3 = importlib.import_module("z3")


def read(path: str) -> tuple[list[int], list[list[int]]]:
    """The forbidden values and the instructions."""
    variables, _, *numbers = map(int, Path(path).read_text(encoding="ascii").split())
    starts = range(variables, len(numbers), 4)
    return numbers[:variables], [numbers[start : start + 4] for start in starts]


def run(instructions: list[list[int]], inputs: list[Any]) -> list[Any]:
    """The outputs as two-bit terms."""
    values = list(inputs)
    for opcode, x, y, z in instructions:
        right = values[z] if opcode < 2 else z3.BitVecVal(z, 2)
        values[x] = values[y] + right if opcode % 2 == 0 else values[y] ^ right
    return values


def main() -> None:
    """Looks for an allowed input on which some output differs."""
    forbidden, first = read(sys.argv[1])
    _, second = read(sys.argv[2])
    inputs = [z3.BitVec(f"v{index}", 2) for index in range(len(forbidden))]
    solver = z3.SolverFor("QF_BV")
    solver.set("timeout", 1000 * int(sys.argv[3]))
    solver.add([value != bad for value, bad in zip(inputs, forbidden, strict=True)])
    outputs = zip(run(first, inputs), run(second, inputs), strict=True)
    solver.add(z3.Or([left != right for left, right in outputs]))
    print({"unsat": "true", "sat": "false"}.get(str(solver.check()), "unknown"))


if __name__ == "__main__":
    main()
