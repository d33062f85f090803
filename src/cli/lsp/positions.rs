//! Converts between byte offsets and the protocol's lines and UTF-16 columns.

use std::ops::Range;

use lsp_types::Position;

/// An index of one text. Each conversion takes logarithmic time, however long the line.
pub struct Positions {
    /// Each line's bytes, without its break. The protocol also breaks at a lone carriage return.
    lines: Vec<Range<usize>>,
    /// The characters beyond ASCII, in order.
    wide: Vec<Wide>,
}

/// Where a character lies, in bytes and in UTF-16 units from the start of the text.
struct Wide {
    bytes: Range<usize>,
    units: Range<usize>,
}

impl Positions {
    pub fn new(text: &str) -> Self {
        let (mut lines, mut wide) = (Vec::new(), Vec::new());
        let (mut line_start, mut units) = (0, 0);
        for (offset, character) in text.char_indices() {
            if character == '\n' && text[..offset].ends_with('\r') {
                line_start += 1;
            } else if matches!(character, '\n' | '\r') {
                lines.push(line_start..offset);
                line_start = offset + 1;
            } else if !character.is_ascii() {
                let bytes = offset..offset + character.len_utf8();
                wide.push(Wide { bytes, units: units..units + character.len_utf16() });
            }
            units += character.len_utf16();
        }
        lines.push(line_start..text.len());
        Positions { lines, wide }
    }

    pub fn position(&self, offset: usize) -> Position {
        let index = self.lines.partition_point(|line| line.start <= offset) - 1;
        let line = &self.lines[index];
        let column = self.units(offset.min(line.end)) - self.units(line.start);
        Position::new(index as u32, column as u32)
    }

    pub fn range(&self, bytes: Range<usize>) -> lsp_types::Range {
        lsp_types::Range::new(self.position(bytes.start), self.position(bytes.end))
    }

    /// The parts of a range that lie on each line.
    pub fn by_line(&self, bytes: Range<usize>) -> impl Iterator<Item = lsp_types::Range> {
        let first = self.lines.partition_point(|line| line.end <= bytes.start);
        let lines = self.lines[first..].iter().take_while(move |line| line.start < bytes.end);
        let parts = lines.map(move |line| line.start.max(bytes.start)..line.end.min(bytes.end));
        parts.filter(|part| !part.is_empty()).map(|part| self.range(part))
    }

    /// A place past the end of a line or of the text is that end, and one inside a character is its start.
    pub fn offset(&self, position: Position) -> usize {
        let Some(line) = self.lines.get(position.line as usize) else {
            return self.lines.last().map_or(0, |last| last.end);
        };
        let units = self.units(line.start).saturating_add(position.character as usize);
        let begun = self.wide.partition_point(|wide| wide.units.start < units);
        let offset = match self.wide[..begun].last() {
            Some(wide) if units < wide.units.end => wide.bytes.start,
            Some(wide) => wide.bytes.end.saturating_add(units - wide.units.end),
            None => units,
        };
        offset.min(line.end)
    }

    pub fn bytes(&self, range: lsp_types::Range) -> Range<usize> {
        let (start, end) = (self.offset(range.start), self.offset(range.end));
        start.min(end)..start.max(end)
    }

    fn units(&self, offset: usize) -> usize {
        let passed = self.wide.partition_point(|wide| wide.bytes.end <= offset);
        self.wide[..passed].last().map_or(offset, |wide| wide.units.end + offset - wide.bytes.end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts from the start of the text.
    fn counted(text: &str, offset: usize) -> Position {
        let before = text[..offset].replace("\r\n", "\n").replace('\r', "\n");
        let last = before.rsplit('\n').next().unwrap();
        Position::new(before.matches('\n').count() as u32, last.encode_utf16().count() as u32)
    }

    #[test]
    fn every_short_text_agrees_with_counting() {
        const PIECES: [&str; 6] = ["a", "é", "한", "😀", "\n", "\r"];
        for number in 0..PIECES.len().pow(5) {
            let text: String =
                (0..5).map(|place| PIECES[number / 6_usize.pow(place) % 6]).collect();
            let positions = Positions::new(&text);
            let splits_break =
                |at: usize| text[..at].ends_with('\r') && text[at..].starts_with('\n');
            for offset in
                (0..=text.len()).filter(|&at| text.is_char_boundary(at) && !splits_break(at))
            {
                assert_eq!(positions.position(offset), counted(&text, offset), "{text:?}");
                assert_eq!(positions.offset(counted(&text, offset)), offset, "{text:?}");
            }
        }
    }

    #[test]
    fn impossible_places_are_clamped() {
        let positions = Positions::new("a😀b\r\nc");
        assert_eq!(positions.offset(Position::new(0, 2)), 1);
        assert_eq!(positions.offset(Position::new(0, u32::MAX)), 6);
        assert_eq!(positions.offset(Position::new(9, 0)), 9);
    }
}
