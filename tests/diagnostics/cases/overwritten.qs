let i = 0
quat 3 {
  addv 0 1 2                       #~ W432 addv 0 1 2 => variable 0
  addc 1 2 0
  xorv v0 v1 v2
  addv 0 0 1
  addv 2 0 0
  addv 1 1 2
  addc 2 0 1
  addv 0 i 1
  addc 2 0 1
  for n in 1..2 { addv 0 0 2 }
  addc 2 0 1
}
