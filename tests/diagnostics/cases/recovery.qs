# A syntax error hides no other mistake, and causes none.
let broken = 1 +* 2                #~ E100 *
print(broken)
let number = 0q124                 #~ E105 4
print(number, missing)             #~ E201 missing
def double(x) { 2 * x }            #~ E121 def
double(1)
var size = 3                       #~ E121 var
print(size)
fn area(w, h) { w * h }
area(1, 2 +)                       #~ E100 )
area(1)                            #~ E210 area(1)
quat 2 {
  addv 0 0 0q7                     #~ E105 7
  addv 0 0 2                       #~ E423 2
}
