//! Removes what surrounds a grid and looks like cells: labels and empty columns.

use super::cells::{self, Cell, Mark};
use super::collector::Collector;
use super::line::Line;
use super::problem::Doubt;
use crate::sudoku::Shape;

/// The rows up to the first gap.
pub fn paragraph(rows: &[Line]) -> &[Line] {
    &rows[..rows.iter().skip(1).position(|row| row.after_gap).map_or(rows.len(), |at| at + 1)]
}

/// The most frequent width among the first rows; the later wins a tie.
pub fn usual_width<'a>(rows: impl Iterator<Item = &'a Line>) -> Option<usize> {
    let widths: Vec<usize> = rows.take(9).map(Line::width).collect();
    widths
        .iter()
        .copied()
        .max_by_key(|&width| widths.iter().filter(|&&other| other == width).count())
}

/// Gives back the empty cells that rows lost when an editor trimmed their trailing tabs.
pub fn restore_trimmed_tabs(rows: &mut [Line]) {
    let side = paragraph(rows).len();
    let rows = &mut rows[..side];
    // A leading tab shows that the rows were not trimmed at that end too.
    let is_trimmed = rows.iter().any(|row| row.text.starts_with('\t'))
        && !rows.iter().any(|row| row.text.ends_with('\t'));
    if !is_trimmed || Shape::new(side).is_none() {
        return;
    }
    let grid: Vec<Vec<Cell>> = rows.iter().map(|row| cells::between_tabs(&row.text)).collect();
    let fits = |cell: &Cell| match cell.mark {
        Mark::Number(digit) => (1..=side).contains(&digit.into()),
        mark => mark == Mark::Empty,
    };
    let widest = grid.iter().map(Vec::len).max().unwrap_or(0);
    if widest == side && grid.iter().flatten().all(fits) {
        for (row, mut cells) in rows.iter_mut().zip(grid) {
            cells.resize(side, Cell { mark: Mark::Empty, range: row.text.len()..row.text.len() });
            row.cells = cells;
        }
    }
}

/// Whether the marks are 0, 1, 2 and so on, or the same from 1 or from `A`.
fn count_up(marks: impl Iterator<Item = Mark>) -> bool {
    let ordinal = |mark| match mark {
        Mark::Number(number) => Some(number),
        Mark::Letter(letter) => Some(letter.to_ascii_uppercase() as u8 - b'A' + 1),
        _ => None,
    };
    let Some(labels) = marks.map(ordinal).collect::<Option<Vec<u8>>>() else { return false };
    labels.len() >= 4 && labels[0] <= 1 && labels.windows(2).all(|pair| pair[1] == pair[0] + 1)
}

/// How many columns a row labels, if it could be a heading.
pub fn column_numbers(row: &Line) -> Option<usize> {
    let labels = row.marks().skip_while(|mark| matches!(mark, Mark::Empty | Mark::Bad));
    count_up(labels.clone()).then(|| labels.count())
}

/// Removes column numbers above a grid and row numbers before it, as a data frame writes them.
pub fn remove_labels(rows: &mut Vec<Line>, collector: &mut Collector) {
    let heading = column_numbers(&rows[0]);
    let (side, body) = heading.map_or((rows[0].width() - 1, 0), |side| (side, 1));
    let ends = |index: usize| rows.get(index).is_none_or(|row| row.after_gap);
    if Shape::new(side).is_none() || rows.len() < body + side || !ends(body + side) {
        return;
    }
    let (grid, length) = (body..body + side, paragraph(rows).len());
    let all_wide = |width| rows[grid.clone()].iter().all(|row| row.width() == width);
    if all_wide(side + 1) && count_up(rows[grid.clone()].iter().map(|row| row.cells[0].mark)) {
        for row in &mut rows[grid] {
            row.cells.remove(0);
        }
        rows.drain(..body);
    } else if heading.is_some() && all_wide(side) && length == side + 1 {
        collector.doubt(Doubt::Heading, || rows[0].quote_all());
        rows.remove(0);
    }
}

/// Removes the empty columns that a spreadsheet has beside a grid, or between its boxes.
pub fn remove_empty_columns(rows: &mut [Line], collector: &mut Collector) {
    let width = rows[0].width();
    let block = Some(paragraph(rows).len()).filter(|&length| length > 3).unwrap_or(rows.len());
    let height = rows[..block].iter().take_while(|row| row.width() == width).count();
    let rows = &mut rows[..height];
    let is_empty = |column: &usize| rows.iter().all(|row| row.cells[*column].mark == Mark::Empty);
    let empty: Vec<usize> = (0..width).filter(is_empty).collect();
    if empty.is_empty() || empty.len() == width || height < 4 {
        return;
    }
    let digit = |mark| if let Mark::Number(number) = mark { usize::from(number) } else { 0 };
    let highest = rows.iter().flat_map(Line::marks).map(digit).max().unwrap_or(0);
    let has_letters = rows.iter().flat_map(Line::marks).any(|mark| matches!(mark, Mark::Letter(_)));
    let has_room = Shape::new(width).is_some() && height >= width;
    // A 9×9 that begins in the second row and column is far more common than a 10×10.
    if has_room && (width <= 9 || highest > 9 || has_letters) {
        return;
    }
    let fits = |side: &usize| Shape::new(*side).is_some() && *side >= highest && *side <= height;
    let narrowest = width - empty.len();
    let mut sides = [height, 9].into_iter().chain(narrowest..width).filter(fits);
    let Some(side) = sides.find(|side| (narrowest..width).contains(side)) else { return };
    let before = (0..width).take_while(|column| empty.contains(column)).count();
    let after = (0..width).rev().take_while(|column| empty.contains(column)).count();
    let spare = width - side;
    let removed: Vec<usize> = if spare == empty.len() {
        empty
    } else if spare <= before + after {
        (0..spare.saturating_sub(after)).chain(width - spare.min(after)..width).collect()
    } else {
        return;
    };
    if (before > 0 && after > 0 && spare < before + after) || (has_room && height == width) {
        collector.doubt(Doubt::Margin, || rows[0].quote_all());
    }
    for row in rows {
        for &column in removed.iter().rev() {
            row.cells.remove(column);
        }
    }
}
