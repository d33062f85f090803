let total = 1
print(totl)                        #~ E201 totl => did you mean `total`?
prnit(total)                       #~ E201 prnit => did you mean `print`?
print(Total)                       #~ E201 Total => did you mean `total`?
print("sum: {totall}")             #~ E201 totall
let 크기 = "😀"; print(크가)         #~ E201 크가 => did you mean `크기`?
print(ture)                        #~ E201 ture => did you mean `true`?
print(hello)                       #~ E201 hello => put text in quotes
frobnicate(1)                      #~ E201 frobnicate => `fn frobnicate(...) { }`

print(early)                       #~ E202 early => before
let early = 1
let own = own + 1                  #~ E202 own
if true { let inner = 1 }
print(inner)                       #~ E201 inner => before that block
for item in [1] { }
print(item)                        #~ E201 item
let [first, _, _] = [1, 2, 3]
print(_)                           #~ E201 _ => can't be read

# One missing `let` is one mistake, however often the name is used.
fn report() { tally }
tally = 0                          #~ E203 tally => `let tally = ...`
tally += 1
print(tally)
[left, right] = [1, 2]             #~ E203 left => `let [left, right] = ...`
print(left, right)
totol = 2                          #~ E203 totol => did you mean `total`?
count = 0                          #~ E203 count => `let count = ...`
count += 1
sum += 1                           #~ E203 sum => `let sum = 0`
steps_taken += 1                   #~ E201 steps_taken
if true { sign = 1 } else { sign = 2 } #~ E203 sign => `let sign = nil` before the block
while false { found = 1 }          #~ E203 found => `let found = nil` before the block
print(sign, found)
if true { local = 1; print(local) } #~ E203 local => `let local = ...`

fn twice(a) { a }
twice(1)
fn twice(a, b) { a + b }           #~ W222 twice
twice(1, 2)
fn same(a, a) { a }                #~ E206 a
let [b, [b]] = [1, [2]]            #~ E206 b
for [c, c] in [] { }               #~ E206 c

# These are all in order.
fn uses_later() { later + defined_below() }
let later = 1
fn defined_below() { 2 }
[total, _] = [1, 2]
let len = 3
print([1].len() + len)
