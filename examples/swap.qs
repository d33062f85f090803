# Three ways to swap two variables without a third. Which of them work?
# There is no need to test them: `equivalent` answers for every input at once.

let with_xor = quat 2 {
  xorv 0 0 1
  xorv 1 1 0
  xorv 0 0 1
}

# The machine can't subtract, but modulo 4, adding three times is the same.
fn subtract(x, y) {
  quat { for _ in 1..3 { addv x x y } }
}

let with_sums = quat 2 {
  addv 0 0 1      # a + b, b
  subtract(1, 0)  # a + b, -a
  addv 0 0 1      # b, -a
  xorc 1 1 3      # negate, as in two's complement: flip the bits...
  addc 1 1 1      # ...and add one
}

# Addition and xor are nearly the same thing, so surely they can be mixed.
let mixed = quat 2 {
  addv 0 0 1
  xorv 1 1 0
  xorv 0 0 1
}

print("sums swap: {with_sums.equivalent(with_xor)}")
print("a mix swaps: {mixed.equivalent(with_xor)}")

let culprit = mixed.counterexample(with_xor)
print("\nThe mix fails on {culprit}:")
mixed.trace(culprit)

print("\nIts formulas show why. The carry, l0&l1, never goes away:")
for [variable, formula] in mixed.formula().enumerate() {
  print("  v{variable}: {formula}")
}

print("\nSwapping there with xor and back with sums leaves nothing to do:")
(with_xor + with_sums).optimize()
