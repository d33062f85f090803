# A sudoku coach: it sizes a puzzle up, plays the routine moves for you, and stops at the crux.

let puzzle = sudoku {
  . . . | . . 2 | 9 . .
  . . 2 | . . . | . . 4
  6 . 4 | . 9 8 | 7 . .
  ------+-------+------
  8 . . | . 4 . | 3 . 2
  . . . | . . 9 | 1 7 .
  . . 7 | . . . | . . .
  ------+-------+------
  . 6 . | . 1 . | 2 5 3
  . . . | 9 . . | 6 . .
  . 4 . | . 7 3 | . . .
}

# Each step is a map, so the usual list tools work on a whole solution.
let steps = puzzle.steps()
let uses = [:]
for step in steps.sorted(key=fn(step) { step["rating"] }) {
  uses[step["technique"]] = uses.get(step["technique"], 0) + 1
}

print("This one rates {puzzle.rating()}. You will need:")
for technique in uses.keys() {
  print(technique.pad(20), "#" * uses[technique])
}

# The crux is the first step that is as hard as the puzzle itself.
let crux = 0
while steps[crux]["rating"] < puzzle.rating() {
  crux += 1
}
print("\nAfter {crux} easier steps you will be stuck. Look here:\n")
puzzle.hint(step=crux + 1)

# A setter's question: which one extra given would spoil the puzzle most?
let solution = puzzle.solve()
let gifts = []
for row in 1..9 {
  for col in 1..9 {
    if puzzle.cell(row, col) == 0 {
      let digit = solution.cell(row, col)
      gifts.push([puzzle.with(row, col, digit).rating(), row, col, digit])
    }
  }
}
let [rating, row, col, digit] = gifts.sorted()[0]
print("\nToo hard? Write {digit} in r{row}c{col}, and it rates only {rating}.")
