# How many entries in the first rows of Pascal's triangle does a prime p not divide?
#
# By Lucas's theorem, p divides C(n, r) exactly when some base-p digit of r is greater than the
# same digit of n. That is a fractal: at each digit, keep the parts on or below the diagonal.

fn first_rows(rows, p) {
  let rule = (1..p).map(fn(row) { "?" * row + "." * (p - row) })
  let depth = 0
  while p ** depth < rows { depth += 1 }

  # A fractal's rows count from the bottom, and the triangle starts at the top.
  let top = p ** depth
  fractal rule k=depth view top - rows + 1..top, 1..rows
}

print("The odd entries of the first 16 rows:")
first_rows(16, 2)

# Check the theorem against the triangle itself.
let row = [1]
for cells in first_rows(40, 3).rows() {
  assert row.map(fn(entry) { entry % 3 != 0 }) == cells[0..<len(row)]
  row = ([0] + row).zip(row + [0]).map(sum)
}

# Counting takes a few steps for each digit, so the number of rows hardly matters.
print("Entries that 7 does not divide:")
for exponent in [2, 9, 30] {
  let entries = first_rows(10 ** exponent, 7).count()
  print("  in 10^{exponent} rows:".pad(-17), entries)
}
