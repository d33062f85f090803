let i = 1
let p = quat 3 {
  adv 0 1 2                        #~ E420 adv => did you mean `addv`?
  ADDV 0 1 2                       #~ E420 ADDV => lower case
  MOV a b                          #~ E420 MOV => `addc x y 0` copies
  add 0 1 2                        #~ E420 add => `addv` to add a variable
  jump 0                           #~ E420 jump => xorc x y c
  forbit 0 1 2                     #~ E420 forbit => did you mean `forbid`?
  print i                          #~ E420 print => needs parentheses
  xorv 0 1                         #~ E422 xorv 0 1 => `xorv x y z` means v[x] = v[y] ^ v[z]
  addc                             #~ E422 addc => `addc x y c` means
  addv 0 1 2 1 0                   #~ E422 1 0 => has 5
  addv 0 1 3                       #~ E423 3 => `quat 4`
  addv -1 0 0                      #~ E423 -1 => from 0 to 2
  addv v0 v1 v3                    #~ E423 v3
  addv 0 1 v99999999999999999999999999999999999999999   #~ E423 v99999999999999999999999999999999999999999
  addv 7 8 0                       #~ E423 7 #~ E423 8
  xorc 0 1 7                       #~ E424 7 => write 3
  addc 0 1 -1                      #~ E424 -1 => write 3
  addc 0 1 v2                      #~ E425 v2 => write `addv`
  xorc 0 1 v2                      #~ E425 v2 => write `xorv`
  addc 0 1 1.5                     #~ E406 1.5 => found float
  addv 0 1 "2"                     #~ E406 "2" => found string
  addv 0 j 1                       #~ E201 j
  3 0 1 2                          #~ E427 3 => write `xorc`
  2 3                              #~ E427 2 3 => follow `forbid`
  addv(0, 1, 2)                    #~ E420 addv(0, 1, 2) => `addv 0 1 2`
  XORC(0, 1, 2)                    #~ E420 XORC(0, 1, 2) => `xorc 0 1 2`
  v0 = v1 + v2                     #~ E203 v0 => only instructions
  addv 0, i, (i + 1)
  quat 9 { addv 8 8 8 }
  quat 9 { xorc 0 0 8 }            #~ E424 8 => to read variable 8, use `xorv`
}

fn shadowed(v1) {
  quat 2 {
    addv 0 0 v1                    #~ E426 v1 => `(v1)`
    addv 0 0 (v1)
  }
}

addv 0 1 2                         #~ E421 addv => let p = quat {
xorv 1 1 0
print(p)
forbid 0 1                         #~ E421 forbid
let q = quat 2 {
  fn step() { addv 0 0 1 }         #~ E421 addv => return a program
}

quat 2000000 { addv 0 0 1 }        #~ E428 2000000 => limit of 1,000,000
quat { addv 0 0 1000000 }          #~ E423 1000000 => limit
