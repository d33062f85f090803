//! Tells the lines that only look like titles from those that are.

use super::cells::Mark;
use super::line::Line;

/// Whether a line is made of cells rather than words, as a part of a puzzle or a bare number is.
pub fn is_scrap(line: &Line) -> bool {
    let count = |test: fn(Mark) -> bool| line.marks().filter(|&mark| test(mark)).count();
    let dots = count(|mark| mark == Mark::Blank('.'));
    let plain = count(|mark| matches!(mark, Mark::Number(_) | Mark::Blank(_)));
    let has_digits = line.text.contains(|character: char| character.is_ascii_digit());
    let is_letter = |letter: char| letter.is_alphabetic() && !matches!(letter, 'x' | 'X');
    let is_mostly_cells = dots >= 4 && plain * 3 >= line.width() * 2;
    line.is_utf8 && has_digits && (!line.code().contains(is_letter) || is_mostly_cells)
}

/// The line without what decorates a title: `-- 7 --`, `(7)`, `7.` or a spreadsheet's delimiters.
fn bare(line: &Line) -> &str {
    let is_ornament = |character: char| !character.is_alphanumeric() && character != '.';
    let text = line.code().trim_matches(is_ornament);
    text.strip_suffix('.').unwrap_or(text)
}

/// Whether a line is a date, perhaps with a time after it.
pub fn is_date(line: &Line) -> bool {
    let text = bare(line).replace(". ", ".");
    let (date, time) = text.split_once(' ').unwrap_or((&text, ":"));
    let is_day = |part: &str| part.len() <= 2 && matches!(part.parse(), Ok(1..=31));
    let is_year = |part: &str| matches!(part.len(), 2 | 4) && part.parse::<u16>().is_ok();
    time.contains(':')
        && ['.', '/', '-'].into_iter().any(|mark| match date.split(mark).collect::<Vec<_>>()[..] {
            [first, middle, last] => {
                is_day(middle) && (is_day(first) && is_year(last) || is_year(first) && is_day(last))
            }
            _ => false,
        })
}

/// Whether a line is a date, a number, or a few numbers such as `9x9` or `3 / 50`.
pub fn is_numeral(line: &Line) -> bool {
    let text =
        bare(line).replace(" / ", "/").replace(" - ", "-").replace(" x ", "x").replace(", ", ",");
    let numbers: Vec<&str> = text.split(|character: char| !character.is_ascii_digit()).collect();
    let is_short = numbers.len() <= 3 && numbers.concat().len() <= 8;
    is_short && !numbers.contains(&"") || is_date(line)
}

/// Whether two titles differ only in their numbers, as `Grid 1` and `Grid 2` do.
pub fn are_siblings(one: &Line, other: &Line) -> bool {
    let words = |line| bare(line).replace(|character: char| character.is_ascii_digit(), "");
    bare(one) != bare(other) && words(one) == words(other)
}

/// Whether a field is what programs write for a value that they lack.
pub fn is_missing(field: &str) -> bool {
    let field = field.trim_matches([' ', '"', '\'']);
    ["", "-", "?", "n/a", "#n/a", "na", "nan", "nil", "none", "null"]
        .iter()
        .any(|word| field.eq_ignore_ascii_case(word))
}

/// A line's fields, by the delimiter that the line of a puzzle has.
fn fields<'a>(line: &'a Line, puzzle: &Line) -> Vec<&'a str> {
    let delimiter = [',', ';', '\t'].into_iter().find(|&one| puzzle.code().trim().contains(one));
    line.code()
        .split(delimiter.unwrap_or('\n'))
        .map(|field| field.trim_matches([' ', '"']))
        .collect()
}

/// Whether a line has as many fields as the line of a puzzle, and more than one.
pub fn is_in_table(line: &Line, puzzle: &Line) -> bool {
    let count = fields(line, puzzle).len();
    count > 1 && count == fields(puzzle, puzzle).len()
}

/// Whether a line names the columns of the table that `puzzle` is in. An index may have no name.
pub fn is_header(line: &Line, puzzle: &Line) -> bool {
    let is_name = |field: &&str| field.starts_with(char::is_alphabetic) && !is_missing(field);
    let fields = fields(line, puzzle);
    is_in_table(line, puzzle) && fields.iter().skip(usize::from(fields[0].is_empty())).all(is_name)
}

/// Whether a line above the first one-line puzzle is a record like it, with the puzzle missing.
pub fn is_record(line: &Line, puzzle: &Line, under_header: bool) -> bool {
    let (own, model) = (fields(line, puzzle), fields(puzzle, puzzle));
    let has_id = |fields: &[&str]| fields.len() > 1 && fields[0].parse::<u32>().is_ok();
    let lacks_all = own.iter().all(|field| is_missing(field));
    let is_row = under_header && own.len() > 1 && !is_header(line, puzzle);
    lacks_all || is_row || (has_id(&own) && has_id(&model))
}
