# Cantor's set: take away the middle third, again and again. A rule may be a single row.

fn bar(f, width) {
  let cells = f.rows()[0]
  cells.map(fn(filled) { (if filled { "█" } else { " " }) * (width // len(cells)) }).join("")
}

for k in 0..4 { bar(fractal ["?.?"] k=k, 81) }

let dust = fractal ["?.?"] k=1000
let cells = 3 ** 1000
print("dimension:", round(dust.dimension(), digits=4))

# After a thousand rounds, which fractions are left? Look at the cell that holds each.
for [above, below] in [[1, 4], [1, 5], [3, 10], [1, 13]] {
  let left = dust.cell(1, cells * above // below + 1)
  print("{above}/{below}", if left { "is still there" } else { "is gone" })
}

# The share of the dust that lies left of x is the devil's staircase. It climbs from 0 to 1,
# although it is flat almost everywhere.
fn staircase(above, below) {
  (dust view 1..1, 1..cells * above // below).count() / dust.count()
}

let heights = (1..54).map(fn(x) { staircase(x, 54) })
for level in (1..8).reversed() {
  heights.map(fn(height) { if height * 8 >= level - 0.5 { "█" } else { " " } }).join("")
}
print("at 1/4 it has reached", round(staircase(1, 4), digits=6))
