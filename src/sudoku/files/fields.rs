//! Finds the puzzle on a line that has other fields too.

use super::cells::{self, Cell, Mark, Piece};
use super::line::WIDEST_ROW;
use super::titles::is_missing;
use crate::sudoku::Shape;

/// The puzzles among a line's words, where an id, a solution or a rating may stand beside them.
pub fn puzzles(code: Piece<'_>, words: &[Piece<'_>]) -> Option<Vec<Vec<Cell>>> {
    let fields: Vec<Vec<Cell>> = (words.iter().filter(|(_, word)| word.len() >= 16))
        .map(|&word| cells::characters(word).collect::<Vec<_>>())
        .filter(|field| looks_like_puzzle(field))
        .collect();
    let longest = fields.iter().map(Vec::len).max()?;
    let total: usize = words.iter().map(|(_, word)| word.chars().count()).sum();
    let is_whole =
        Shape::with_cell_count(longest).is_some() && longest > 16 && !is_cut_nine(words, total);
    let is_part = total > longest
        && Shape::with_cell_count(total).is_some_and(|shape| shape.side() != 8 || longest != 16);
    let mut fields: Vec<_> =
        fields.into_iter().filter(|field| field.len() * 10 >= longest * 9).collect();
    let is_solution = |field: &Vec<Cell>| {
        Shape::with_cell_count(field.len()).is_some()
            && !field.iter().any(|cell| cell.mark.is_written_blank() || cell.mark == Mark::Bad)
    };
    // Among several words of its length, it is rather a full row of a 16×16.
    if let [only] = &fields[..]
        && is_solution(only)
        && (only.len() > 16 || total < 64)
        && let Some(damaged) = damaged_puzzle(code, only)
    {
        return Some(vec![damaged]);
    }
    if !is_whole && (is_part || total == 16) {
        return None;
    }
    let is_open = |field: &Vec<Cell>| field.iter().any(|cell| cell.mark.is_written_blank());
    // A second field without blanks is the solution, as it also is where `0` is a digit.
    let has_dots = |field: &Vec<Cell>| field.iter().any(|cell| matches!(cell.mark, Mark::Blank(_)));
    if fields.iter().any(has_dots) {
        fields.retain(has_dots);
    } else if fields.iter().any(is_open) {
        fields.retain(is_open);
    } else {
        fields.truncate(1);
    }
    if fields.iter().all(|field| Shape::with_cell_count(field.len()).is_none()) {
        // These are the parts of one puzzle.
        return Some(vec![fields.concat()]);
    }
    Some(fields)
}

/// Whether a word was meant as a whole puzzle, and not as a row, a name or a hash.
fn looks_like_puzzle(field: &[Cell]) -> bool {
    let count = |test: fn(Mark) -> bool| field.iter().filter(|cell| test(cell.mark)).count();
    let (letters, bad) =
        (count(|mark| matches!(mark, Mark::Letter(_))), count(|mark| mark == Mark::Bad));
    match field.len() {
        16 => count(|mark| matches!(mark, Mark::Blank(_) | Mark::Number(..=4))) == 16,
        81 => true,
        length if length <= WIDEST_ROW => false,
        length if length < 100 => letters + bad <= 4,
        _ => bad <= 4,
    }
}

/// Whether the words are a 9×9 with a space in it, whose longer part would pass for an 8×8.
fn is_cut_nine(words: &[Piece<'_>], total: usize) -> bool {
    let mut cells = words.iter().copied().flat_map(cells::characters);
    words.len() == 2
        && matches!(total, 80 | 81)
        && cells.all(|cell| matches!(cell.mark, Mark::Number(_) | Mark::Blank(_)))
}

/// What is left of the puzzle, where the only sound field of a line is its solution.
fn damaged_puzzle((start, code): Piece<'_>, solution: &[Cell]) -> Option<Vec<Cell>> {
    let place = cells::extent(solution);
    let is_delimiter = |character| matches!(character, ',' | ';' | ':' | '\t');
    let before = (start, code[..place.start - start].trim_end_matches([' ', '"', '\'']));
    let after = (place.end, &code[place.end - start..]);
    let is_remnant = |field: &Vec<Cell>| {
        let count = |test: fn(Mark) -> bool| field.iter().filter(|cell| test(cell.mark)).count();
        let has_blanks =
            field.windows(2).any(|pair| pair.iter().all(|cell| cell.mark == Mark::Blank('.')));
        let is_date = field.len() < 20 && count(|mark| mark == Mark::Blank('-')) == 2;
        let letters = count(|mark| matches!(mark, Mark::Letter(_)));
        let is_long = field.len() * 4 >= solution.len() * 3 && !is_date;
        (is_long || has_blanks) && (letters * 4 <= field.len() || solution.len() > 81)
    };
    let pieces = cells::split(before, is_delimiter).chain(cells::split(after, is_delimiter));
    let mut fields = pieces.map(|piece| cells::characters(cells::trimmed(piece)).collect());
    let remnant = fields.find(is_remnant).or_else(|| {
        let fields = (start, before.1.strip_suffix(is_delimiter).filter(|_| before.1 != "\t")?);
        let (at, field) = cells::split(fields, is_delimiter).last()?;
        is_missing(field).then(|| vec![Cell { mark: Mark::Empty, range: at..at + field.len() }])
    })?;
    // A remnant may have as many cells as a smaller sudoku, which it is not.
    let passes = remnant.len() != solution.len() && Shape::with_cell_count(remnant.len()).is_some();
    Some(if passes {
        vec![Cell { mark: Mark::Bad, range: cells::extent(&remnant) }]
    } else {
        remnant
    })
}
