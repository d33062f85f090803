//! Counts, cells, dimensions, and where the filled cells are.

use dashu_int::{IBig, UBig};
use proptest::prelude::*;
use quadscript::Progress;
use quadscript::fractal::{Fractal, Window};

use crate::oracle::{self, fractal, power};

fn count(fractal: &Fractal) -> UBig {
    fractal.count(&Progress::default()).unwrap()
}

proptest! {
    #![proptest_config(crate::support::seeded(400))]

    #[test]
    fn counts_and_cells_match_the_digit_walk(fractal in oracle::windows(60, 30)) {
        let (cells, window) = (oracle::cells(&fractal), fractal.visible());
        prop_assert_eq!(count(&fractal), cells.iter().flatten().filter(|&&c| c).count().into());
        prop_assert_eq!(fractal.is_blank(), !cells.concat().contains(&true));
        for (x, &filled) in cells[0].iter().enumerate() {
            prop_assert_eq!(fractal.cell(window.rows().end(), &(window.columns().start() + x)), filled);
        }
    }

    #[test]
    fn the_quarters_of_a_huge_fractal_add_up(fractal in oracle::windows(100, 9)) {
        let (rule, cut, whole) = (fractal.rule(), fractal.visible(), fractal.whole());
        let halves = |at: &IBig, end: &IBig| [IBig::ONE..=at.clone(), at + 1..=end.clone()];
        let mut sum = UBig::ZERO;
        for rows in halves(cut.rows().end(), whole.rows().end()) {
            for columns in halves(cut.columns().end(), whole.columns().end()) {
                sum += count(&fractal.view(Window::new(rows.clone(), columns)));
            }
        }
        let parts = |symbol| rule.to_string().matches(symbol).count();
        let area = UBig::from(rule.height() * rule.width());
        let round = |inner, level| inner * parts('?') + area.pow(level) * parts('!');
        prop_assert_eq!(sum, (0..fractal.depth() as usize).fold(UBig::ONE, round));
    }

    #[test]
    fn the_bounds_are_those_of_the_filled_cells(fractal in oracle::small_fractals()) {
        let (mut rows, mut columns) = (Vec::new(), Vec::new());
        for (y, row) in oracle::substitute(&fractal).iter().rev().enumerate() {
            for (x, _) in row.match_indices(['?', '!']) {
                rows.push(y + 1);
                columns.push(x + 1);
            }
        }
        let range = |lines: &[usize]| Some(*lines.iter().min()?..=*lines.iter().max()?);
        let expected = range(&rows).zip(range(&columns)).map(|(y, x)| Window::new(y, x));
        prop_assert_eq!(fractal.bounds(), expected);
    }

    #[test]
    fn a_nearby_cell_is_filled(fractal in oracle::windows(60, 30)) {
        match fractal.filled_cell_nearby() {
            Some((row, column)) => prop_assert!(fractal.cell(&row, &column)),
            None => prop_assert!(count(&fractal.view(fractal.whole())).is_zero()),
        }
    }
}

#[test]
fn the_nearby_cell_is_on_the_rim_of_a_hole() {
    let hole = fractal("???/?.?/???", 4).view(Window::new(30..=30, 40..=40));
    let (row, column) = hole.filled_cell_nearby().unwrap();
    assert_eq!((row, column), (27.into(), 40.into()));
}

#[test]
fn counts_are_exact_at_the_greatest_depth() {
    let carpet = fractal("???/?.?/???", 10_000);
    let bottom_third = Window::new(IBig::ONE..=power(3, 9_999), IBig::ZERO..=power(10, 9_999));
    assert_eq!(IBig::from(count(&carpet.view(bottom_third))), power(8, 9_999) * 3);
    assert_eq!(IBig::from(count(&fractal("?.?", 10_000))), power(2, 10_000));
    assert_eq!(count(&fractal("?", 10_000)), UBig::ONE);
}

#[test]
fn dimensions_are_the_known_ones() {
    for (rule, expected) in [
        ("???/?.?/???", 1.892_789),
        ("?./??", 1.584_963),
        ("?.?", 0.630_930),
        ("?/./?", 0.630_930),
        ("?.?/.?.", 1.369_070),
        ("?./.?/?.", 1.369_070),
        ("?.?/...", 0.630_930),
        ("?./.!", 2.0),
        ("!.?", 1.0),
        ("?./..", 0.0),
        (".../...", 0.0),
        ("!", 0.0),
        ("?", 0.0),
    ] {
        let found = fractal(rule, 1).dimension();
        assert!((found - expected).abs() < 1e-6, "{rule} has dimension {found}");
    }
}
