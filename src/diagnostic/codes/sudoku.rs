//! Codes 700 to 749: sudokus.

codes! {
    /// No full grid agrees with all the givens. The marked ones are a minimal set that can't hold together:
    /// at least one of them is wrong, although no two need clash. To test a puzzle without an error, use
    /// `count(limit=1)`, which is 0 if there is no solution.
    NO_SOLUTION = "E701", "a sudoku has no solution", Script(r#"sudoku "12../..3./..4./....".solve()"#);

    /// `minimize`, `hint`, `explain`, `steps` and `rating` need a puzzle with exactly one solution. The error
    /// names a cell in which two solutions differ. Add givens with `with` until `unique()` is true.
    SEVERAL_SOLUTIONS = "E702", "a sudoku has several solutions",
        Script(r#"sudoku "12../..12/21../43..".minimize()"#);

    /// Rows and columns of a sudoku count from 1, from the top left, and go up to its side.
    NO_SUCH_CELL = "E703", "a cell is outside a sudoku", Script(r#"sudoku "12../..12/21../43..".cell(0, 1)"#);

    /// A sudoku's digits go from 1 up to its side. In `with`, 0 or `nil` makes the cell blank.
    NO_SUCH_DIGIT = "E704", "a digit doesn't fit a sudoku", Script(r#"sudoku "12../..12/21../43..".with(1, 3, 5)"#);

    /// A grid with few givens has more solutions than can be counted or held in a list. With `limit`, `count`
    /// and `solutions` stop once they have found that many.
    TOO_MANY_SOLUTIONS = "E705", "a sudoku has too many solutions", Script(r#"sudoku("." * 81).solutions()"#);

    /// `size` is a product of two numbers above 1, up to 25. `level` is `"easy"`, `"medium"`, `"hard"` or
    /// `"expert"`, and `symmetry` is `"none"`, `"rotational"`, `"mirror"` or `"diagonal"`. `givens` is at most
    /// the number of cells. A small grid, or one with many givens, can't reach every level.
    CANNOT_GENERATE = "E706", "no such sudoku can be generated", Script("generate(size=7)");
}
