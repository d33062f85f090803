let values = [0, 1]
quat 3 { forbid 0 1 4 }            #~ E429 4
quat 3 { forbid 0 1 }              #~ E430 forbid 0 1 => add 1 value
quat 1 { forbid _ _ _ }            #~ E430 forbid _ _ _ => remove 2 values
quat 3 { forbid 0 }                #~ E430 forbid 0
quat 3 { forbid ([0, nil]) }       #~ E430 forbid ([0, nil])
quat 2 { forbid ([0, 5]) }         #~ E429 5
quat 2 { forbid 0 "a" }            #~ E406 "a"
quat 2 {
  forbid 0 1
  forbid 1 2                       #~ E431 forbid
}
quat {
  addv 0 1 2                       #~ E423 2 => give `forbid` 3 values
  forbid 0 _
}

quat 2 { forbid (values) }
quat { forbid (values); addv 0 0 1 }
quat 1 { if len(values) > 1 { forbid 0 } else { forbid 1 } }
quat 1 { forbid 0; quat 1 { forbid 1 } }
