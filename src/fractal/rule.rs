//! The grid that says what each round does to an open square.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Range, Sub};
use std::sync::{Arc, OnceLock};

/// What a round makes of one part of an open square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Part {
    /// `.`
    Empty,
    /// `!`
    Filled,
    /// `?`
    Open,
}

impl Part {
    pub(super) fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Empty),
            '!' => Some(Self::Filled),
            '?' => Some(Self::Open),
            _ => None,
        }
    }

    fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Filled => '!',
            Self::Open => '?',
        }
    }
}

/// How many parts of some rectangle of a rule are open, and how many filled.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub(super) open: u32,
    pub(super) filled: u32,
}

impl Sub for Tally {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { open: self.open - other.open, filled: self.filled - other.filled }
    }
}

/// A grid of `?` (divide again), `!` (stay filled) and `.` (empty). Clones are cheap.
///
/// It is displayed with `/` between its rows, top row first.
#[derive(Clone)]
pub struct Rule(Arc<Grid>);

struct Grid {
    width: usize,
    /// Bottom row first, so that a digit of a coordinate is an index.
    parts: Vec<Part>,
    text: OnceLock<Vec<[u8; 2]>>,
    /// For each grid point, the tally of all that lies below it and to its left.
    corners: OnceLock<Vec<Tally>>,
}

impl Rule {
    /// `parts` is a whole number of rows, at least one, top row first.
    pub(super) fn from_parts(parts: &[Part], width: usize) -> Self {
        let parts = parts.rchunks(width).flatten().copied().collect();
        Self(Arc::new(Grid { width, parts, text: OnceLock::new(), corners: OnceLock::new() }))
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.0.parts.len() / self.0.width
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.0.width
    }

    /// The rows as they are written, top row first.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.0.parts.rchunks(self.width()).map(|row| row.iter().map(|part| part.symbol()).collect())
    }

    /// One row, counted from 0 at the bottom.
    pub(super) fn row(&self, row: usize) -> &[Part] {
        &self.0.parts[row * self.width()..][..self.width()]
    }

    /// One row as the last round leaves it in text: each cell's mark, and a space.
    pub(super) fn row_text(&self, row: usize) -> &[[u8; 2]] {
        let cell = |&part: &Part| if part == Part::Empty { *b"  " } else { *b"* " };
        let text = self.0.text.get_or_init(|| self.0.parts.iter().map(cell).collect());
        &text[row * self.width()..][..self.width()]
    }

    /// Counts the parts of a rectangle, in constant time.
    pub(super) fn tally(&self, rows: Range<usize>, columns: Range<usize>) -> Tally {
        let (bottom, top) = (self.corners(rows.start), self.corners(rows.end));
        (top[columns.end] - top[columns.start]) - (bottom[columns.end] - bottom[columns.start])
    }

    /// Counts the parts in each column of a rectangle.
    pub(super) fn column_tallies(
        &self,
        rows: Range<usize>,
        columns: Range<usize>,
    ) -> impl Iterator<Item = Tally> {
        let steps = |row| self.corners(row)[columns.start..=columns.end].windows(2);
        let column =
            |(top, bottom): (&[Tally], &[Tally])| (top[1] - top[0]) - (bottom[1] - bottom[0]);
        steps(rows.end).zip(steps(rows.start)).map(column)
    }

    fn corners(&self, row: usize) -> &[Tally] {
        let stride = self.width() + 1;
        &self.0.corners.get_or_init(|| self.corner_tallies())[row * stride..][..stride]
    }

    /// Counts all the parts.
    pub(super) fn total(&self) -> Tally {
        self.tally(0..self.height(), 0..self.width())
    }

    fn corner_tallies(&self) -> Vec<Tally> {
        let stride = self.width() + 1;
        let mut corners = vec![Tally::default(); stride];
        for row in self.0.parts.chunks(self.width()) {
            let mut left = Tally::default();
            corners.push(left);
            for &part in row {
                left.open += u32::from(part == Part::Open);
                left.filled += u32::from(part == Part::Filled);
                let Tally { open, filled } = corners[corners.len() - stride];
                corners.push(Tally { open: open + left.open, filled: filled + left.filled });
            }
        }
        corners
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.0.width == other.0.width && self.0.parts == other.0.parts
    }
}

impl Eq for Rule {}

impl Hash for Rule {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.0.width, &self.0.parts).hash(state);
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.rows().collect::<Vec<_>>().join("/"))
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Rule({self})")
    }
}
