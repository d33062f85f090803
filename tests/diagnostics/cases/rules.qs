fractal "???/?x?/???"              #~ E401 x
fractal "x??/?x?/??o"              #~ E401 x #~ E401 o
fractal "\u{3f}?/?한"               #~ E401 한
fractal "??/?\t"                   #~ E401 \t
fractal "??,?."                    #~ E401 ,
fractal "???/??/???"               #~ E402 ?? => 3 wide
fractal "????.???"                 #~ E403 ????.??? => 4 or 9
fractal ""                         #~ E403 ""
fractal ["??", "?*"]               #~ E401 *
fractal ["??", "?", "??"]          #~ E402 ?
fractal "?.?..."                   #~ N405 ?.?... => "?.?/.../?.?"
fractal "??/?." k=-1               #~ E404 -1 => negative
fractal "??/?." k=10001            #~ E404 10001 => limit of 10,000
fractal "??/?." k=1.5              #~ E406 1.5
fractal {
  ? ? ?
  ? o ?                            #~ E401 o
  ? ?                              #~ E402 ? ?
  ? . !
}
