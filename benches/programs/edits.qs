fn text(x) {
  let letters = ""
  for _ in 1..1500 {
    x = x * 48271 % 2147483647
    letters += "acgt"[x % 4]
  }
  letters
}
fn distance(a, b) {
  let above = list(0..len(b))
  for i in 1..len(a) {
    let row = [i]
    for j in 1..len(b) {
      let change = if a[i - 1] == b[j - 1] { 0 } else { 1 }
      row.push(min(above[j - 1] + change, min(above[j], row[j - 1]) + 1))
    }
    above = row
  }
  above[-1]
}
print(distance(text(1), text(2)))
