let 한글 = "😀"; print(한굴)
fn area(w, h) { w * h }
area(1)
3.area(4)
round(2.5, digit=1)
total = 0
let xs = [2, 1]
xs.sort()
fn draw() {
	fractal "??/?." k=3
	print("done")
}
