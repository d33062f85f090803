# Exact arithmetic with nothing but the core language: the best fractions for a square root.
#
# The continued fraction of the square root of n repeats, and one of its convergents solves Pell's
# equation x^2 - n y^2 = 1. Fermat chose n = 61 to tease his friends, because the answer is so large.

fn pell(n) {
  let root = floor(sqrt(n))
  let [offset, divisor, term] = [0, 1, root]
  let [x, y, older_x, older_y] = [root, 1, 1, 0]
  while x * x - n * y * y != 1 {
    offset = divisor * term - offset
    divisor = (n - offset * offset) // divisor
    term = (root + offset) // divisor
    [x, y, older_x, older_y] = [term * x + older_x, term * y + older_y, x, y]
  }
  [x, y]
}

fn is_square(n) { floor(sqrt(n)) ** 2 == n }

# Show each n that needs a larger x than any before it.
let record = 0
for n in (2..1000).filter(fn(n) { not is_square(n) }) {
  let [x, _] = pell(n)
  if x > record {
    record = x
    print(n.pad(4), x)
  }
}

# `qs test examples` runs this.
test "Fermat's challenge" {
  assert pell(61) == [1766319049, 226153980]
}
