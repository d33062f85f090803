sudoku "1200001221004305"          #~ E450 5 => 1 to 4
sudoku "12?0001221004300"          #~ E450 ?
sudoku "120000122100430"           #~ E452 120000122100430 => 16 cells
sudoku "12../..1/21../43.."        #~ E451 ..1 => add 1 cell
sudoku "12../..1/21./43.."         #~ E451 ..1 #~ E451 21.
sudoku "1210000000000000"          #~ E453 1 => row 1
sudoku {
  1 2 | . .
  . . | 7 2                        #~ E450 7
  ----+----
  2 1 | . .
  4 3 | . 4                        #~ E453 4 => row 4
}

# One wrong digit is one mistake, however many others it clashes with.
sudoku {
  3 . | . 3                        #~ E453 3 => row 1, column 1 and box 1
  . 3 | . .
  ----+----
  3 . | . .
  . . | . .
}

sudoku("1210000000000000")
