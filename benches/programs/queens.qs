let n = 11
let column = [false] * n
let rising = [false] * (2 * n)
let falling = [false] * (2 * n)
fn place(row) {
  if row == n { return 1 }
  let found = 0
  for c in 0..<n {
    if not (column[c] or rising[row + c] or falling[row - c + n]) {
      column[c] = true; rising[row + c] = true; falling[row - c + n] = true
      found += place(row + 1)
      column[c] = false; rising[row + c] = false; falling[row - c + n] = false
    }
  }
  found
}
print(place(0))
