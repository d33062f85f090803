//! Finds the cells in one line: characters in a run, numbers that stand apart, or fields.

use std::ops::Range;

use crate::sudoku::Shape;

/// What is written in a cell. Its digit depends on the rest of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Nothing between two delimiters.
    Empty,
    Blank(char),
    Number(u8),
    Letter(char),
    Bad,
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub mark: Mark,
    pub range: Range<usize>,
}

/// A part of a line and the byte at which it begins.
pub type Piece<'a> = (usize, &'a str);

impl Mark {
    pub fn of(character: char) -> Mark {
        match character {
            '0'..='9' => Mark::Number(character as u8 - b'0'),
            '０'..='９' => Mark::Number((character as u32 - '０' as u32) as u8),
            '-' | '–' | '—' | '−' => Mark::Blank('-'),
            '.' | '_' | '*' | 'x' | 'X' | '·' | '•' | '□' | '．' => Mark::Blank(character),
            'A'..='Z' | 'a'..='z' => Mark::Letter(character),
            _ => Mark::Bad,
        }
    }

    /// A word that is one cell.
    pub fn of_word(word: &str) -> Option<Mark> {
        let mut characters = word.chars();
        if let (Some(only), None) = (characters.next(), characters.next()) {
            return Some(Mark::of(only));
        }
        if let Some(number) = scientific(word) {
            return Mark::of_word(&number.to_string());
        }
        // A data frame with blanks in it saves its digits as floats.
        match word.strip_suffix(".0").unwrap_or(word).as_bytes() {
            b"-1" | b"None" | b"null" | b"nil" | b"nan" | b"NaN" | b"NA" => Some(Mark::Blank('.')),
            [ones @ b'0'..=b'9'] if word.len() == 3 => Some(Mark::Number(ones - b'0')),
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => {
                Some(Mark::Number((tens - b'0') * 10 + ones - b'0'))
            }
            _ => None,
        }
    }

    /// Whether it is a blank that is written out, in most files.
    pub fn is_written_blank(self) -> bool {
        matches!(self, Mark::Blank(_) | Mark::Number(0))
    }
}

fn is_bar(character: char) -> bool {
    matches!(character, '|' | '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦')
}

fn is_wrapping(character: char) -> bool {
    character.is_whitespace() || "\"'“”‘’[](){}\u{200b}\u{feff}\x1a".contains(character)
}

fn is_layout(character: char) -> bool {
    let is_drawing = matches!(character, '\u{2500}'..='\u{257f}');
    !character.is_ascii_alphanumeric()
        && (is_drawing
            || is_bar(character)
            || is_wrapping(character)
            || ",;:/+!=".contains(character))
}

pub fn split<'a>(
    (start, text): Piece<'a>,
    at: impl Fn(char) -> bool,
) -> impl Iterator<Item = Piece<'a>> {
    text.split(at).map(move |part| (start + part.as_ptr().addr() - text.as_ptr().addr(), part))
}

pub fn words(code: Piece<'_>) -> Vec<Piece<'_>> {
    let mut words: Vec<_> = split(code, is_layout).filter(|(_, word)| !word.is_empty()).collect();
    // The sign of an exponent is no layout.
    words.dedup_by(|(next, exponent), (start, word)| {
        let joined = &code.1[*start - code.0..*next - code.0 + exponent.len()];
        let is_number = word.ends_with(['e', 'E']) && scientific(joined).is_some();
        if is_number {
            *word = joined;
        }
        is_number
    });
    words
}

/// NumPy's `savetxt` writes 12 as `1.200000000000000000e+01`, and a spreadsheet may as `1.20E+01`.
fn scientific(word: &str) -> Option<f64> {
    (word.contains("e+0") || word.contains("E+0")).then(|| word.parse().ok())?
}

/// Each character as a cell.
pub fn characters((start, word): Piece<'_>) -> impl Iterator<Item = Cell> {
    word.char_indices().map(move |(at, character)| Cell {
        mark: Mark::of(character),
        range: start + at..start + at + character.len_utf8(),
    })
}

fn whole((start, word): Piece<'_>) -> Cell {
    let mark = match word {
        "" => Mark::Empty,
        ".." | "--" | "__" => Mark::of(char::from(word.as_bytes()[0])),
        _ => Mark::of_word(word).unwrap_or(Mark::Bad),
    };
    Cell { mark, range: start..start + word.len() }
}

/// From the first of some cells to the last.
pub fn extent(cells: &[Cell]) -> Range<usize> {
    cells[0].range.start..cells[cells.len() - 1].range.end
}

/// A number as NumPy prints a float: `5.`.
pub fn float(word: &str) -> Option<Mark> {
    let is_number = |digits: &&str| digits.parse::<i8>().is_ok();
    Mark::of_word(word.strip_suffix('.').filter(is_number).or((word == "nan").then_some(word))?)
}

/// The cells of a list in which every word is such a float.
pub fn floats(words: &[Piece<'_>]) -> Option<Vec<Cell>> {
    let cell = |&(start, word): &Piece| {
        Some(Cell { mark: float(word)?, range: start..start + word.len() })
    };
    words.iter().map(cell).collect::<Option<Vec<_>>>().filter(|cells| cells.len() >= 4)
}

/// The fields between tabs, however few.
pub fn between_tabs(text: &str) -> Vec<Cell> {
    split((0, text), |character| character == '\t').map(trimmed).map(whole).collect()
}

pub fn cells(code: Piece<'_>, words: &[Piece<'_>]) -> Vec<Cell> {
    let listed = code.1.contains('[').then(|| floats(words)).flatten();
    if let Some(cells) = listed.or_else(|| delimited(code)).or_else(|| between_bars(code)) {
        cells
    } else if stand_apart(words) {
        words.iter().copied().map(whole).collect()
    } else {
        without_joining_dashes(words.iter().copied().flat_map(characters).collect())
    }
}

/// Whether `12` is one cell. A few words that can't be cells are mistakes, to be marked as such.
fn stand_apart(words: &[Piece<'_>]) -> bool {
    let cells = words.iter().filter(|&&word| whole(word).mark != Mark::Bad).count();
    let could_be_two = |word: &str| word.len() == 2 && word != "-1" && word != "NA";
    let pairs = words.iter().filter(|(_, word)| could_be_two(word)).count();
    let padded = || words.iter().all(|(_, word)| word.starts_with('0'));
    let few_pairs = words.len() > 9 || pairs * 2 < words.len() || padded();
    words.len() >= 4 && cells * 4 >= words.len() * 3 && few_pairs
}

fn is_possible_count(cells: usize) -> bool {
    Shape::new(cells).or(Shape::with_cell_count(cells)).is_some()
}

/// A dash is a blank, except where a few join the groups of a row, as in `53.-.7.-...`.
fn without_joining_dashes(mut cells: Vec<Cell>) -> Vec<Cell> {
    let is_dash = |cell: &Cell| cell.mark == Mark::Blank('-');
    let groups: Vec<usize> = cells.split(is_dash).map(<[Cell]>::len).collect();
    let even = groups[0] > 1 && groups.iter().all(|&length| length == groups[0]);
    if even && !is_possible_count(cells.len()) && is_possible_count(groups.iter().sum()) {
        cells.retain(|cell| !is_dash(cell));
    }
    cells
}

pub fn trimmed((start, field): Piece<'_>) -> Piece<'_> {
    let rest = field.trim_start_matches(is_wrapping);
    (start + field.len() - rest.len(), rest.trim_end_matches(is_wrapping))
}

/// The fields, if some are empty or one is a mistake, and nearly all the others are single cells.
fn fields<'a>(pieces: impl Iterator<Item = Piece<'a>>) -> Option<Vec<Cell>> {
    let is_rule = |(_, field): &Piece| !field.is_empty() && field.chars().all(is_layout);
    let cells: Vec<Cell> = pieces.map(trimmed).filter(|field| !is_rule(field)).map(whole).collect();
    let count = |mark| cells.iter().filter(|cell| cell.mark == mark).count();
    let (empty, bad) = (count(Mark::Empty), count(Mark::Bad));
    let mostly_cells = bad * 4 <= cells.len() && (bad == 0 || bad * 2 <= cells.len() - empty);
    (cells.len() >= 4 && (empty > 0 || bad == 1) && mostly_cells).then_some(cells)
}

/// A spreadsheet's row, in which an empty field is a blank.
fn delimited(code: Piece<'_>) -> Option<Vec<Cell>> {
    let delimiter = ['\t', ';', ','].into_iter().max_by_key(|&one| code.1.matches(one).count())?;
    let mut cells = fields(split(code, |character| character == delimiter))?;
    // Where blanks are written out, an empty field is only a stray delimiter.
    let written = || cells.iter().map(|cell| cell.mark).filter(|&mark| mark != Mark::Empty);
    let zero_may_be_digit = written().any(|mark| matches!(mark, Mark::Letter(_)));
    let has_blanks = !zero_may_be_digit && written().any(Mark::is_written_blank);
    let fits_as_it_is =
        cells.len() == 9 || (is_possible_count(cells.len()) && has_inner_gap(&cells));
    if has_blanks && !fits_as_it_is && is_possible_count(written().count()) {
        cells.retain(|cell| cell.mark != Mark::Empty);
    }
    Some(cells)
}

fn has_inner_gap(cells: &[Cell]) -> bool {
    cells.split(|cell| cell.mark == Mark::Empty).filter(|run| !run.is_empty()).count() > 1
}

/// A drawn row in which a blank is only space: `│ 5 │   │ 3 │`, or `│ 5   3 │   7   │`.
fn between_bars(code: Piece<'_>) -> Option<Vec<Cell>> {
    let mut parts: Vec<Piece> = split(code, is_bar).collect();
    let framed = parts.len() > 2
        && [parts[0], parts[parts.len() - 1]].iter().all(|(_, part)| part.trim().is_empty());
    if !framed || characters(code).any(|cell| matches!(cell.mark, Mark::Blank(_))) {
        return None;
    }
    parts = parts[1..parts.len() - 1].to_vec();
    if Shape::new(parts.len()).is_none() || code.1.contains(" || ") || code.1.starts_with("||") {
        parts.retain(|(_, part)| !part.is_empty());
    }
    if parts.len() >= 4 {
        return fields(parts.into_iter());
    }
    let mut cells = Vec::new();
    for (start, part) in parts {
        let spaced = part.len() % 2 == 1 && part.bytes().step_by(2).all(|byte| byte == b' ');
        if !spaced || !part.is_ascii() || part.contains('0') {
            return None;
        }
        let places = (1..part.len()).step_by(2);
        cells.extend(places.map(|at| whole(trimmed((start + at, &part[at..=at])))));
    }
    matches!(cells.len(), 4 | 6 | 8 | 9).then_some(cells)
}
