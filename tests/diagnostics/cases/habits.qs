let xs = [3, 1, 2]
print(True)                        #~ E201 True => write `true`
print(False)                       #~ E201 False => write `false`
print(None)                        #~ E201 None => write `nil`
print(null)                        #~ E201 null => write `nil`
if true { pass }                   #~ E201 pass => may be empty
xs.sort()                          #~ E204 sort => `xs = xs.sorted()`
xs.reverse()                       #~ E204 reverse => `xs = xs.reversed()`
print(xs.sort())                   #~ E204 sort => write `sorted`
print(); xs[0].sort()              #~ E204 sort => `xs[0] = xs[0].sorted()`
xs.view(1..2, 1..2)                #~ E204 view => is an operator
xs.append(4)                       #~ E204 append => write `push`
xs.length()                        #~ E204 length => write `len`
xs.size()                          #~ E212 xs => `len` counts
xs.includes(1)                     #~ E204 includes => `x in xs`
" a ".strip()                      #~ E204 strip => write `trim`
for i in range(10) { }             #~ E201 range => `0..<10`
for i in range(1, len(xs)) { }     #~ E201 range => `1..<len(xs)`
for i in range(0, 9, 3) { }        #~ E201 range => `(0..<9).step(3)`
for i in range(8, -1, -1) { }      #~ E201 range => `(8..<-1).step(-1)`
map(fn(x) { x }, xs)               #~ E212 fn(x) { x } => items come first
console.log(xs)                    #~ E201 console => `print(...)`
Math.floor(2.5)                    #~ E201 Math => `floor(...)`
input()                            #~ E201 input => read("-")

# A script may use these names for itself.
fn extend(list, item) { list.push(item) }
extend(xs, 1)
