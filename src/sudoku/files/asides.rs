//! Judges the lines between two puzzles, so that no faulty puzzle passes for a title.

use super::line::Line;
use super::titles::{self, is_date, is_numeral, is_scrap};

/// A line that can't be skipped in silence.
pub enum Verdict<'a> {
    /// It begins a faulty puzzle.
    Invalid(&'a Line),
    /// It is skipped, but could be a part of a puzzle.
    Doubtful(&'a Line),
}

/// Judges the lines among grids. `next` is the side of the puzzle after them, if there is one.
pub fn among_grids(lines: &[Line], next: Option<usize>) -> Vec<Verdict<'_>> {
    let belong_together =
        |one: &Line, other: &Line| is_scrap(one) && is_scrap(other) && !other.after_gap;
    let groups: Vec<&[Line]> = lines.chunk_by(belong_together).collect();
    let mut verdicts = Vec::new();
    for (index, &group) in groups.iter().enumerate() {
        let title = groups[..index].last().map(|group| &group[0]).filter(|line| !is_scrap(line));
        let following = groups.get(index + 1).map(|group| &group[0]);
        verdicts.extend(judge(group, title, following, next));
    }
    verdicts
}

/// Judges one line of words, or a run of scraps, by the lines before and after it.
fn judge<'a>(
    group: &'a [Line],
    title: Option<&Line>,
    following: Option<&Line>,
    next: Option<usize>,
) -> Option<Verdict<'a>> {
    let is_repeated =
        |title: &Line| following.is_some_and(|line| titles::are_siblings(title, line));
    let ends_file = following.is_none() && next.is_none();
    let (first, numbers) = (&group[0], group.iter().filter(|line| !is_date(line)).count());
    if !is_scrap(first) {
        // A title with nothing under it has lost its grid.
        return is_repeated(first).then_some(Verdict::Invalid(first));
    }
    let stands_for_grid = numbers > 0 && title.is_some_and(|title| is_repeated(title) || ends_file);
    if numbers > 2 || !group.iter().all(is_numeral) || stands_for_grid {
        return Some(Verdict::Invalid(first));
    }
    let is_astray = ends_file || following.is_some() && next == Some(first.width());
    (numbers == 2 || numbers == 1 && is_astray).then_some(Verdict::Doubtful(first))
}

/// Judges the lines above a file's first puzzle, which takes one line.
pub fn above_lines<'a>(lines: &'a [Line], puzzle: &Line) -> Vec<Verdict<'a>> {
    let mut under_header = false;
    let mut verdicts = Vec::new();
    for line in lines {
        if titles::is_record(line, puzzle, under_header) || is_scrap(line) && !is_numeral(line) {
            verdicts.push(Verdict::Invalid(line));
        } else if under_header && titles::is_in_table(line, puzzle) {
            verdicts.push(Verdict::Doubtful(line));
        }
        under_header |= titles::is_header(line, puzzle);
    }
    verdicts
}
