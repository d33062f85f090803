//! Draws sudokus for paper: one as SVG, or many as an HTML sheet.

use std::io::{self, Write};

use crate::sudoku::Sudoku;

/// The side of a cell, in the drawing's own units.
const CELL: usize = 40;
const MARGIN: usize = 2;

const STYLE: &str = "\
@page { margin: 14mm }
body { font-family: Helvetica, Arial, sans-serif; color: #000; background: #fff; max-width: 180mm; margin: 0 auto }
h1, h2 { font-size: 20pt; margin: 0 3mm 5mm; overflow-wrap: anywhere; break-after: avoid }
section + section { break-before: page }
section > div { font-size: 0; orphans: 1; widows: 1 }
figure { display: inline-block; vertical-align: top; box-sizing: border-box; margin: 0 0 7mm; padding: 0 3mm; break-inside: avoid }
figcaption { font-size: 11pt; font-weight: bold; margin-bottom: 1.5mm }
svg { display: block; width: 100%; height: auto }
.across-1 { width: 100% } .across-2 { width: 50% } .across-3 { width: 33.33% } .across-4 { width: 25% }
@media screen { body { padding: 12mm } section + section { margin-top: 10mm } }";

/// A file with the grid, black on white.
pub fn write_svg(grid: &Sudoku, output: &mut dyn Write) -> io::Result<()> {
    draw(grid, grid, output)
}

/// A page of numbered puzzles, and from a new page their answers, if there are any.
pub fn write_sheet(
    title: &str,
    puzzles: &[&Sudoku],
    answers: &[Sudoku],
    output: &mut dyn Write,
) -> io::Result<()> {
    let title = escaped(title);
    writeln!(output, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">")?;
    writeln!(output, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")?;
    writeln!(output, "<title>{title}</title>\n<style>\n{STYLE}\n</style>\n</head>\n<body>")?;
    // Cells stay large enough to write in; an answer need only be legible.
    let puzzle_columns = |side| match side {
        _ if puzzles.len() == 1 && side > 6 => 1,
        ..=4 if puzzles.len() > 4 => 3,
        ..=10 => 2,
        _ => 1,
    };
    section(
        &format!("<h1>{title}</h1>"),
        puzzles.iter().map(|&puzzle| (puzzle, puzzle)),
        puzzle_columns,
        output,
    )?;
    if !answers.is_empty() {
        let columns = |side| match side {
            ..=6 => 4,
            7..=10 => 3,
            11..=16 => 2,
            _ => 1,
        };
        section("<h2>Answers</h2>", puzzles.iter().copied().zip(answers), columns, output)?;
    }
    writeln!(output, "</body>\n</html>")
}

fn section<'a>(
    heading: &str,
    grids: impl Iterator<Item = (&'a Sudoku, &'a Sudoku)>,
    columns: impl Fn(usize) -> usize,
    output: &mut dyn Write,
) -> io::Result<()> {
    writeln!(output, "<section>\n{heading}\n<div>")?;
    for (number, (puzzle, shown)) in (1..).zip(grids) {
        let columns = columns(puzzle.side());
        writeln!(output, "<figure class=\"across-{columns}\"><figcaption>{number}</figcaption>")?;
        draw(puzzle, shown, output)?;
        writeln!(output, "</figure>")?;
    }
    writeln!(output, "</div>\n</section>")
}

/// Draws the digits of `shown`: bold where `puzzle` gives them, and light elsewhere.
fn draw(puzzle: &Sudoku, shown: &Sudoku, output: &mut dyn Write) -> io::Result<()> {
    let (shape, side) = (puzzle.shape(), puzzle.side());
    let (length, size) = (side * CELL, side * CELL + 2 * MARGIN);
    writeln!(
        output,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{size}\" height=\"{size}\" \
         viewBox=\"-{MARGIN} -{MARGIN} {size} {size}\" role=\"img\" aria-label=\"{shape} sudoku\">\n\
         <rect x=\"-{MARGIN}\" y=\"-{MARGIN}\" width=\"{size}\" height=\"{size}\" fill=\"#fff\"/>"
    )?;
    let styles = [(1, 1, "#777", 1), (shape.box_height(), shape.box_width(), "#000", 3)];
    for (rows, columns, color, width) in styles {
        let across = (0..=side).step_by(rows).map(|row| format!("M0 {}h{length}", row * CELL));
        let down =
            (0..=side).step_by(columns).map(|column| format!("M{} 0v{length}", column * CELL));
        let path: String = across.chain(down).collect();
        writeln!(
            output,
            "<path d=\"{path}\" fill=\"none\" stroke=\"{color}\" stroke-width=\"{width}\" \
             stroke-linecap=\"square\"/>"
        )?;
    }
    // Not every renderer can centre text by itself, so the baseline is placed from the font's size.
    let (font, baseline) = if side > 9 { (23, 28) } else { (26, 29) };
    writeln!(
        output,
        "<g font-family=\"Helvetica, Arial, sans-serif\" font-size=\"{font}\" \
         font-weight=\"bold\" text-anchor=\"middle\">"
    )?;
    for (cell, digit) in shown.cells().iter().enumerate().filter(|(_, digit)| **digit != 0) {
        let (x, y) = (cell % side * CELL + CELL / 2, cell / side * CELL + baseline);
        let style =
            if puzzle.cells()[cell] == 0 { " font-weight=\"normal\" fill=\"#555\"" } else { "" };
        writeln!(output, "<text x=\"{x}\" y=\"{y}\"{style}>{digit}</text>")?;
    }
    writeln!(output, "</g>\n</svg>")
}

fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace(char::is_control, " ")
}
