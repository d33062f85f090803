//! Finished lines, and the columns that run through neighbouring ones.

use unicode_width::UnicodeWidthStr;

const INDENT: &str = "  ";
/// A longer operand, or line before a comment, sticks out instead of pushing its neighbours aside.
const WIDEST_OPERAND: usize = 24;
const WIDEST_CODE: usize = 80;

#[derive(Default)]
pub struct Line<'a> {
    pub indent: usize,
    pub code: String,
    /// If the line is one instruction, where in `code` each of its operands starts.
    pub operands: Vec<usize>,
    pub comment: Option<&'a str>,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.code.is_empty() && self.comment.is_none()
    }

    /// An instruction's word and operands.
    fn cells(&self) -> impl Iterator<Item = &str> {
        let starts = std::iter::once(0).chain(self.operands.iter().copied());
        let ends = self.operands.iter().copied().chain([self.code.len()]);
        starts.zip(ends).map(|(start, end)| self.code[start..end].trim_end())
    }

    fn width(&self) -> usize {
        self.indent * INDENT.len() + self.code.width()
    }

    fn has_trailing_comment(&self) -> bool {
        !self.code.is_empty() && self.comment.is_some()
    }
}

pub fn render(mut lines: Vec<Line>) -> String {
    let same_table = |above: &Line, below: &Line| {
        let continues =
            |line: &Line| !line.operands.is_empty() || line.code.is_empty() && !line.is_blank();
        continues(above) && continues(below) && above.indent == below.indent
    };
    lines.chunk_by_mut(same_table).for_each(align_operands);
    let mut text = String::new();
    for run in
        lines.chunk_by(|above, below| above.has_trailing_comment() && below.has_trailing_comment())
    {
        let column =
            run.iter().map(Line::width).filter(|&width| width <= WIDEST_CODE).max().unwrap_or(0);
        for line in run {
            if !line.is_blank() {
                text.extend(std::iter::repeat_n(INDENT, line.indent));
            }
            text += &line.code;
            if line.has_trailing_comment() {
                pad(&mut text, column.saturating_sub(line.width()) + 2);
            }
            text += line.comment.unwrap_or_default();
            text.push('\n');
        }
    }
    text
}

fn pad(text: &mut String, spaces: usize) {
    text.extend(std::iter::repeat_n(' ', spaces));
}

/// Columns of numbers are aligned on the right, and others on the left.
fn align_operands(table: &mut [Line]) {
    let mut columns: Vec<(usize, bool)> = Vec::new();
    for line in table.iter().filter(|line| !line.operands.is_empty()) {
        columns.resize(columns.len().max(line.operands.len() + 1), (0, true));
        for (cell, (width, is_numeric)) in line.cells().zip(&mut columns) {
            if cell.width() <= WIDEST_OPERAND {
                *width = cell.width().max(*width);
            }
            *is_numeric &= cell.starts_with(|first: char| first.is_ascii_digit() || first == '-');
        }
    }
    for line in table.iter_mut().filter(|line| !line.operands.is_empty()) {
        let mut code = String::new();
        let mut owed = 0;
        for (cell, &(width, is_numeric)) in line.cells().zip(&columns) {
            let spare = width.saturating_sub(cell.width());
            let before = if is_numeric && !code.is_empty() { spare } else { 0 };
            pad(&mut code, owed + before);
            code += cell;
            owed = 1 + spare - before;
        }
        line.code = code;
    }
}
