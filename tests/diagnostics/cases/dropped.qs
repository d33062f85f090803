fn draw(n, xs, puzzle) {
  fractal "??/?." k=n              #~ W221 fractal "??/?." k=n => `print(fractal "??/?." k=n)`
  puzzle.solve()                   #~ W221 puzzle.solve() => this sudoku
  xs.sorted()                      #~ W221 xs.sorted()
  n + 1                            #~ W221 n + 1
  n == 2                           #~ W221 n == 2 => `assert`
  for i in 1..n { i }              #~ W221 i
  if n > 0 { "yes" } else { draw(1, xs, puzzle) }   #~ W221 "yes"
  xs.sorted(kye=len)               #~ E211 kye
  xs.pop()
  xs.map(print)
  puzzle.hint()
  n > 0 and draw(n - 1, xs, puzzle)
  if n > 0 { 1 } else { 2 }
}

fn spliced(part) {
  quat 2 {
    part
    quat 2 { addv 0 0 1 }
    addv 1 1 0
  }
}

test "forgets its assert" {
  1 + 1 == 2                       #~ W221 1 + 1 == 2 => `assert`
}

test "shows its values" {
  2 > 1                            #~ W221 2 > 1 => shown, but not checked
  for i in 1..3 { i }
  fn inner() { 1; 2 }              #~ W221 1 => dropped
  fractal "??/?."
}

# The top level shows its values.
for i in 1..3 { i; i + 1 }
