//! Tells whether a line of dashes or of empty fields is a border or a row of blanks.

use super::cells::Mark;
use super::collector::Collector;
use super::line::Line;
use super::margins::{column_numbers, paragraph, usual_width};
use super::problem::Doubt;
use crate::limits::SUDOKU_SIDE;
use crate::sudoku::Shape;

/// Such a line is a row only among rows that have such blanks.
pub fn remove(rows: &mut Vec<Line>, collector: &mut Collector) {
    let first = paragraph(rows);
    if rows.iter().take(SUDOKU_SIDE.max(first.len())).all(|row| row.filler().is_none()) {
        return;
    }
    let is_square = first.iter().all(|row| row.width() == first.len());
    if is_square && Shape::new(first.len()).is_some() {
        return;
    }
    if let Some(shape) = spaced_shape(first) {
        return remove_spacers(rows, shape);
    }
    let near = || rows.iter().filter(|row| row.filler().is_none()).take(SUDOKU_SIDE);
    let side = usual_width(near());
    let could_be_row = |row: &Line| {
        Some(row.width()) == side
            && row
                .filler()
                .is_none_or(|filler| near().any(|other| other.marks().any(|mark| mark == filler)))
    };
    let (indexes, candidates): (Vec<usize>, Vec<&Line>) = first
        .iter()
        .enumerate()
        .filter(|(_, row)| row.filler().is_none() || could_be_row(row))
        .unzip();
    // Under column numbers, a grid has no room for borders among its rows.
    let has_heading =
        |side| candidates.len() == side + 1 && column_numbers(candidates[0]).is_some();
    let shape = side.filter(|&side| !has_heading(side)).and_then(Shape::new);
    if let Some(dividers) = shape.and_then(|shape| among_empty_rows(&candidates, shape, collector))
    {
        return dividers.into_iter().rev().for_each(|place| drop(rows.remove(indexes[place])));
    }
    let all_are_borders = shape.is_some_and(|shape| frame_a_grid(&candidates, shape));
    // A lone number on top may be a title, and the empty row at the bottom the grid's last.
    if all_are_borders
        && let [top, .., bottom] = candidates[..]
        && candidates.len() == top.width() + 1
        && bottom.filler().is_some()
        && top.marks().skip(1).all(|mark| mark == Mark::Empty)
    {
        collector.doubt(Doubt::Margin, || bottom.quote_all());
    }
    let is_border = |row: &Line| row.filler().is_some() && (all_are_borders || !could_be_row(row));
    // A stray blank line may cut the grid, so its rows are followed past the first gap.
    let (mut borders, mut kept) = (Vec::new(), 0);
    for row in rows.iter() {
        if borders.len() >= first.len() && kept >= side.unwrap_or(0) {
            break;
        } else if row.filler().is_some() && row.width() == 81 {
            collector.doubt(Doubt::DashesAreBorder, || row.quote_all());
        }
        borders.push(is_border(row));
        kept += usize::from(!is_border(row));
    }
    let (mut borders, mut gap) = (borders.into_iter(), false);
    rows.retain_mut(|row| {
        let is_border = borders.next().unwrap_or(false);
        row.after_gap |= gap;
        gap = is_border && (row.after_gap || row.filler() == Some(Mark::Empty));
        !is_border
    });
}

/// Whether the other rows make a whole grid, and the empty ones lie where borders do: around it, and
/// between none of its rows, all of its bands or all of its rows.
fn frame_a_grid(rows: &[&Line], shape: Shape) -> bool {
    let (mut solid, mut places) = (0, Vec::new());
    for row in rows {
        match row.filler() {
            None => solid += 1,
            Some(_) if (1..shape.side()).contains(&solid) => places.push(solid),
            Some(_) => {}
        }
    }
    places.dedup();
    let is_after_each = |rows: usize| places.iter().copied().eq((rows..shape.side()).step_by(rows));
    solid == shape.side() && [shape.side(), shape.box_height(), 1].into_iter().any(is_after_each)
}

/// The places of the borders, in a grid that has empty rows of its own too. Only their places tell them apart.
fn among_empty_rows(rows: &[&Line], shape: Shape, collector: &mut Collector) -> Option<Vec<usize>> {
    let solid: Vec<usize> =
        (0..rows.len()).filter(|&place| rows[place].filler().is_none()).collect();
    let (period, height) = (shape.box_height() + 1, shape.side() + shape.box_width() - 1);
    let margins = rows
        .len()
        .checked_sub(height)
        .filter(|&margins| margins <= 2 && solid.len() < shape.side())?;
    let with_top = |top: usize| -> Vec<usize> {
        (0..rows.len()).filter(|place| (place + 1 - top).is_multiple_of(period)).collect()
    };
    let mut readings = (margins.saturating_sub(1)..=margins.min(1))
        .map(with_top)
        .filter(|borders| borders.iter().all(|place| !solid.contains(place)));
    let borders = readings.next()?;
    let needs_no_borders = solid.last()? - solid[0] < shape.side();
    if needs_no_borders || readings.next().is_some() {
        collector.doubt(Doubt::Margin, || rows[borders[0]].quote_all());
    }
    (!needs_no_borders).then_some(borders)
}

/// The grid's shape, if a spreadsheet has an empty row and an empty column between its boxes.
fn spaced_shape(rows: &[Line]) -> Option<Shape> {
    let shape = (4..rows.len()).filter_map(Shape::new).find(|shape| {
        let (bands, stacks) = (shape.box_width(), shape.box_height());
        rows.len() == shape.side() + bands - 1
            && rows.iter().all(|row| row.width() == shape.side() + stacks - 1)
    })?;
    let (height, width) = (shape.box_height(), shape.box_width());
    let is_spaced = rows.iter().enumerate().all(|(index, row)| {
        let (first, step) =
            if index % (height + 1) == height { (0, 1) } else { (width, width + 1) };
        row.marks().skip(first).step_by(step).all(|mark| mark == Mark::Empty)
    });
    is_spaced.then_some(shape)
}

fn remove_spacers(rows: &mut Vec<Line>, shape: Shape) {
    for band in 1..shape.box_width() {
        rows.remove(band * shape.box_height());
    }
    for row in &mut rows[..shape.side()] {
        for stack in 1..shape.box_height() {
            row.cells.remove(stack * shape.box_width());
        }
    }
}
