break                              #~ E207 break => exit(0)
continue                           #~ E207 continue
return 1                           #~ E208 return
fn leave() { break }               #~ E207 break => `return`
for i in 1..3 {
  [1].map(fn(x) { continue })      #~ E207 continue => let the loop act
  if i == 2 { break }
}
fn outer() {
  test "inner" { }                 #~ E209 test
}
test "may return" { return }
