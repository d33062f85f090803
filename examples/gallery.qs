# The pictures in the manual. Give it a folder to save them in:
#
#     qs examples/gallery.qs docs/gallery

let carpet = fractal "???/?.?/???" k=100

# The entries of Pascal's triangle that 5 does not divide.
let pascal = fractal ((1..5).map(fn(row) { "?" * row + "." * (5 - row) })) k=100

# `!` stays filled, so this one keeps its ink however deep it goes.
let lace = fractal {
  ? . ? . ?
  . ! ? ! .
  ? ? . ? ?
  . ! ? ! .
  ? . ? . ?
} k=100

# A window can be anywhere, and need not line up with any block.
let far = lace view 5 ** 39..5 ** 39 + 10 ** 28, 10 ** 27..11 * 10 ** 27
let band = lace view 2 * 5 ** 99 + 1..3 * 5 ** 99, 1..2 * 5 ** 99

# Each is a fractal, its ink, and its width and height in pixels.
let pictures = [
  "carpet": [carpet, "#1d3557", 243, 243],
  "vicsek": [fractal ".?./???/.?." k=100, "#9d0208", 243, 243],
  "pascal": [pascal, "#2d6a4f", 250, 250],
  "quilt": [fractal "?.?/.!./?.?" k=5, "#7b2cbf", 243, 243],
  "mcmullen": [fractal "?.?/.??" k=100, "#bc4b00", 243, 256],
  "far": [far, "#005f73", 243, 243],
  "hero": [band, "#1d3557", 1250, 625],
]

for name in pictures.keys() {
  let [f, ink, width, height] = pictures[name]
  print(name.pad(-9), "dimension", round(f.dimension(), digits=3))
  for folder in args() {
    # Without `contrast`, a deep rule with no `!` would be too faint to see.
    let path = "{folder}/{name}.png"
    f.save(path, width=width, height=height, ink=ink, paper="#fdfcf7", contrast=true)
  }
}
