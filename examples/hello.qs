# The three things that Quadscript has built in.

# A fractal is a rule: `?` divides again, `.` stays empty. This one is 3^100 cells wide.
let carpet = fractal "???/?.?/???" k=100
carpet view 1..9 1..27
print("The whole has {carpet.count()} filled cells.\n")

# A program for a machine whose variables hold 0 to 3. This one sums 40 inputs.
let adder = quat 40 {
  for i in 1..<40 { addv 0 0 i }
}
print("{adder.distribution()[0][3]} of its inputs add up to 3.\n")

# A sudoku is written as it looks.
sudoku {
  1 . | . .
  . . | 1 2
  ----+----
  2 1 | . 3
  4 3 | . .
}.solve()
