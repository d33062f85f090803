//! Steps set out for reading: a hint with its grid, or a whole explanation.

use super::Step;
use super::drawing::{draw, paint};
use crate::diagnostic::wording::counted;
use crate::sudoku::Sudoku;

const SOLVED: &str = "This sudoku is already solved.\n";

/// How the text will be shown.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    /// The characters in a line of sentences.
    pub width: usize,
    /// Whether it may hold ANSI colours.
    pub color: bool,
}

/// The last of a puzzle's first `steps`, drawn on the candidates that the others have left.
pub(crate) fn hint(puzzle: &Sudoku, steps: &[Step], style: Style) -> String {
    let Some((step, earlier)) = steps.split_last() else { return SOLVED.to_owned() };
    let heading = paint(&title(step), "1", style.color);
    let text = wrap(&step.text, 0, 0, style.width);
    format!("{heading}\n{text}\n\n{}\n", draw(puzzle, earlier, step, style.color))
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
        let text = wrap(&step.text, indent + heading.len(), indent, style.width);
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
fn wrap(text: &str, mut column: usize, mut indent: usize, width: usize) -> String {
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
    use super::wrap;

    #[test]
    fn an_inner_assumption_gets_its_own_lines() {
        let lines = wrap("One two three. [Four five six. [Seven.] Eight.] Nine.", 0, 0, 12);
        assert_eq!(lines, "One two\nthree.\n  [Four five\n  six.\n    [Seven.]\n  Eight.]\nNine.");
    }
}
