let p = quat 3 {
  forbid 0 1
  adv 0 1 2
  addv 0 1 3
  xorc 0 1 7
  addc 0 1 v2
  xorv 0 1
  addv 0 1 2 1
  MOV 0 1
  1 0 1 2
  addv 2 0 1
  xorv 2 0 1
}
addv 0 1 2
xorv 1 1 0
