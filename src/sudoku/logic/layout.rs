//! Steps set out for reading: a hint with its grid, or a whole explanation.

use super::Step;
pub(crate) use super::drawing::Style;
use super::drawing::{draw, paint};
use crate::diagnostic::wording::counted;
use crate::sudoku::Sudoku;

const SOLVED: &str = "This sudoku is already solved.\n";

/// The characters in a line of sentences, unless the terminal has fewer.
const TEXT_WIDTH: usize = 100;

/// The last of a puzzle's first `steps`, drawn on the candidates that the others have left.
pub(crate) fn hint(puzzle: &Sudoku, steps: &[Step], style: Style) -> String {
    let Some((step, earlier)) = steps.split_last() else { return SOLVED.to_owned() };
    let heading = paint(&title(step), "1", style.color);
    let text = wrap(&step.text, 0, 0, style.columns);
    format!("{heading}\n{text}\n\n{}\n", draw(puzzle, earlier, step, style))
}

/// All of a puzzle's steps, numbered, and a line that names the hardest.
pub(crate) fn explanation(steps: &[Step], style: Style) -> String {
    let numbered = || steps.iter().zip(1..steps.len() + 1);
    let Some((hardest, peak)) = numbered().rev().max_by_key(|(step, _)| step.rating) else {
        return SOLVED.to_owned();
    };
    let digits = steps.len().to_string().len();
    let indent = digits + ". ".len();
    let paragraphs = numbered().map(|(step, number)| {
        let heading = format!("{}: ", title(step));
        let text = wrap(&step.text, indent + heading.len(), indent, style.columns);
        format!("{number:digits$}. {}{text}\n", paint(&heading, "1", style.color))
    });
    format!(
        "{}\nSolved in {}. The hardest is step {peak}, {}.\n",
        paragraphs.collect::<String>(),
        counted(steps.len(), "step"),
        title(hardest)
    )
}

fn title(step: &Step) -> String {
    format!("{} ({})", step.technique, step.rating)
}

/// Breaks a text that begins at `column` into lines. What is in square brackets is set in.
fn wrap(text: &str, mut column: usize, mut indent: usize, columns: Option<usize>) -> String {
    let width = columns.map_or(TEXT_WIDTH, |columns| columns.min(TEXT_WIDTH));
    let mut lines = String::new();
    let mut must_break = false;
    for word in text.split(' ') {
        if word.starts_with('[') {
            (indent, must_break) = (indent + 2, true);
        }
        if !lines.is_empty() {
            let fits = !must_break && column + 1 + word.len() <= width;
            lines += &if fits { " ".to_owned() } else { format!("\n{:indent$}", "") };
            column = if fits { column + 1 } else { indent };
        }
        lines += word;
        column += word.len();
        must_break = word.ends_with(']');
        if must_break {
            indent -= 2;
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::Progress;
    use crate::sudoku::{Generator, Shape, logic};

    #[test]
    fn a_grid_too_wide_for_the_terminal_is_cut_between_its_boxes() {
        let progress = Progress::default();
        let puzzle =
            Generator::new(Shape::new(16).unwrap()).givens(150).generate(2, &progress).unwrap();
        let steps = logic::first_steps(&puzzle, 1, &progress).unwrap();
        let [whole, cut] =
            [None, Some(80)].map(|columns| hint(&puzzle, &steps, Style { columns, color: false }));
        let widest = |text: &str| text.lines().map(str::len).max().unwrap();
        assert!(widest(&whole) > 80 && widest(&cut) <= 80, "{cut}");
        assert_eq!([&whole, &cut].map(|text| text.matches("\nr16 ").count()), [1, 2]);
        assert!(
            (1..=16).all(|column| cut.split_whitespace().any(|word| word == format!("c{column}")))
        );
    }

    #[test]
    fn an_inner_assumption_gets_its_own_lines() {
        let lines = wrap("One two three. [Four five six. [Seven.] Eight.] Nine.", 0, 0, Some(12));
        assert_eq!(lines, "One two\nthree.\n  [Four five\n  six.\n    [Seven.]\n  Eight.]\nNine.");
    }
}
