//! Draws a diagnostic for a terminal, or writes it as JSON.

use std::fmt::Write;

use ariadne::{Color, Config, IndexType, Report, ReportKind};
use serde_json::json;

use super::excerpt::Excerpt;
use super::wording::printable;
use super::{Diagnostic, Label, Severity};
use crate::source::Source;

const MARGIN_STYLE: &str = "38;5;246";
const ADVICE_STYLE: &str = "1;36";

pub(super) fn for_people(diagnostic: &Diagnostic, color: bool) -> String {
    let parts = &diagnostic.0;
    let (style, mark_color) = match parts.severity {
        Severity::Error => ("1;31", Color::Red),
        Severity::Warning => ("1;33", Color::Yellow),
        Severity::Note => (ADVICE_STYLE, Color::Cyan),
    };
    let mut page = Page { text: String::new(), color };
    page.paint(style, &format!("{}[{}]", parts.severity, parts.code.id));
    page.paint("1", &format!(": {}", one_line(&parts.message)));
    page.text.push('\n');

    if parts.severity == Severity::Note {
        return page.text;
    }
    let mut drawn = Vec::new();
    for source in diagnostic.labels().filter_map(|label| diagnostic.source(label.span.source)) {
        if !drawn.contains(&source.id()) {
            let labels: Vec<&Label> =
                diagnostic.labels().filter(|label| label.span.source == source.id()).collect();
            page.snippet(source, &labels, if drawn.is_empty() { mark_color } else { Color::Blue });
            drawn.push(source.id());
        }
    }
    parts.help.iter().for_each(|help| page.footnote("help", help));
    parts.notes.iter().for_each(|note| page.footnote("note", note));
    page.text
}

pub(super) fn as_json(diagnostic: &Diagnostic) -> String {
    let location = diagnostic.location();
    let location = location.as_ref();
    let fields = [
        ("severity", json!(diagnostic.severity().to_string())),
        ("code", json!(diagnostic.code())),
        ("message", json!(diagnostic.message())),
        ("help", json!(diagnostic.advice())),
        ("file", json!(location.map(|at| &at.file))),
        ("line", json!(location.map(|at| at.start.line))),
        ("column", json!(location.map(|at| at.start.column))),
        ("end_line", json!(location.map(|at| at.end.line))),
        ("end_column", json!(location.map(|at| at.end.column))),
    ];
    let object = fields.map(|(key, value)| format!("\"{key}\":{value}")).join(",");
    // JSON allows some controls and line separators unescaped; terminals and line readers don't.
    object.chars().fold(String::from("{"), |mut line, character| {
        if super::wording::visible(character) == character {
            line.push(character);
        } else {
            let _ = write!(line, "\\u{:04x}", character as u32);
        }
        line
    }) + "}"
}

fn one_line(text: &str) -> String {
    printable(text).replace('\n', "\\n")
}

struct Page {
    text: String,
    color: bool,
}

impl Page {
    fn paint(&mut self, style: &str, text: &str) {
        if self.color {
            let _ = write!(self.text, "\x1b[{style}m{text}\x1b[0m");
        } else {
            self.text.push_str(text);
        }
    }

    fn footnote(&mut self, kind: &str, text: &str) {
        self.paint(ADVICE_STYLE, &format!("  {kind}:"));
        for (index, line) in printable(text).lines().enumerate() {
            let indent = if index == 0 { " " } else { "        " };
            let _ = writeln!(self.text, "{}", format!("{indent}{line}").trim_end());
        }
    }

    /// Ariadne sees only an excerpt, so the place and the line numbers in its margin are rewritten.
    fn snippet(&mut self, source: &Source, labels: &[&Label], first_color: Color) {
        let ranges: Vec<_> = labels.iter().map(|label| label.span.range()).collect();
        let excerpt = Excerpt::new(source, &ranges);
        let width = excerpt.line_numbers.last().map_or(1, |last| last.to_string().len()) + 1;
        let place = source.position(ranges[0].start);

        self.paint(MARGIN_STYLE, &format!("{:width$} ╭─[ ", ""));
        let _ = write!(self.text, "{}:{}:{}", one_line(source.name()), place.line, place.column);
        self.paint(MARGIN_STYLE, " ]");
        self.text.push('\n');
        for row in draw(&excerpt, labels, first_color, self.color).lines().skip(2) {
            let Some((margin, rest)) = row.split_once(['│', '┆']) else { continue };
            let bar = if row[margin.len()..].starts_with('│') { '│' } else { '┆' };
            let index =
                margin.rsplit('m').next().and_then(|digits| digits.trim().parse::<usize>().ok());
            let number = index.and_then(|index| excerpt.line_numbers.get(index - 1));
            let number = number.map(usize::to_string).unwrap_or_default();
            self.paint(MARGIN_STYLE, &format!("{number:>width$} {bar}"));
            let _ = writeln!(self.text, "{}", rest.trim_end());
        }
        self.paint(MARGIN_STYLE, &format!("{}╯", "─".repeat(width + 1)));
        self.text.push('\n');
    }
}

fn draw(excerpt: &Excerpt, labels: &[&Label], first_color: Color, color: bool) -> String {
    let mut marks: Vec<_> = excerpt.ranges.iter().zip(labels).enumerate().collect();
    // By line, as ariadne requires, and within a line from the right, so that no arrows cross.
    marks.sort_by_cached_key(|(_, (range, _))| {
        (excerpt.text[..range.end].matches('\n').count(), std::cmp::Reverse(range.start))
    });
    let marks = marks.into_iter().zip(0..).map(|((index, (range, label)), order)| {
        ariadne::Label::new(range.clone())
            .with_message(one_line(&label.message))
            .with_order(order)
            .with_color(if index == 0 { first_color } else { Color::Blue })
    });
    let mut drawing = Vec::new();
    // Writing to memory can't fail.
    let _ = Report::build(ReportKind::Error, excerpt.ranges[0].clone())
        .with_config(Config::new().with_index_type(IndexType::Byte).with_color(color))
        .with_labels(marks)
        .finish()
        .write(ariadne::Source::from(&excerpt.text), &mut drawing);
    String::from_utf8_lossy(&drawing).into_owned()
}
