# A sudoku for someone you like: its givens draw a heart.

let heart = [
  ".##...##.",
  "####.####",
  "#..###..#",
  "#...#...#",
  "#.......#",
  "##.....##",
  ".##...##.",
  "..##.##..",
  "...###...",
]

# Holds the picture over a full grid like a stencil.
fn stencil(grid) {
  for row in 1..9 {
    for col in 1..9 {
      if heart[row - 1][col - 1] == "." {
        grid = grid.with(row, col, nil)
      }
    }
  }
  grid
}

# Most grids leave several solutions under the stencil, so try until one leaves a single one.
let tries = 1
let puzzle = stencil(generate(givens=81, seed=tries))
print("grid 1 leaves {puzzle.count()} solutions")
while not puzzle.unique() {
  tries += 1
  puzzle = stencil(generate(givens=81, seed=tries))
}
print("grid {tries} leaves just one:\n")
puzzle

# Romance is not efficient: many of these givens could go.
fn givens(grid) { len(grid.line().replace(".", "")) }
print("\nit has {givens(puzzle)} givens, and {givens(puzzle.minimize())} of them would do")

# Several digits look possible in the middle of the heart, but only one leads to a solution.
for digit in puzzle.candidates(5, 5) {
  let verdict = if puzzle.with(5, 5, digit).count() == 1 { "yes" } else { "no" }
  print("{digit} in the middle? {verdict}")
}

print("\nthe answer, for the back of the card:\n")
puzzle.solve()
