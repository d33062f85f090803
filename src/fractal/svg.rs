//! Writes a picture as an SVG in which each level is defined once and reused by the one above.
//!
//! A browser draws every reuse, so detail stops near the size of a pixel. The lowest few levels
//! are one tile of plain paths, which spares the browser most of the elements.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write as _;
use std::io::Write;

use super::projection::Crossing;
use super::rule::Part;
use super::{Error, Fractal, Picture, Window};
use crate::progress::Progress;

/// No side is divided into blocks shorter than this share of the picture.
const FINEST: f64 = 1.0 / 2_500.0;
/// The tile has at least this many cells, if the picture has.
const TILE_CELLS: u64 = 100;
/// The number of strengths of ink in the tile.
const OPACITIES: f32 = 100.0;

impl Fractal {
    /// Writes the cells on show as an SVG, whose size does not grow with the depth.
    ///
    /// A window of up to 2,500 cells a side is exact. In a larger one, blocks that are too small
    /// to divide are shaded in proportion to the darkest of them.
    ///
    /// # Errors
    /// Those of [`Picture::size`], before anything is written; a cancellation; or the writer's.
    pub fn write_svg(
        &self,
        writer: &mut dyn Write,
        picture: &Picture,
        progress: &Progress,
    ) -> Result<(), Error> {
        let (height, width) = picture.size(self)?;
        let finest = FINEST * f64::from(height.max(width)) * 0.999;
        let mut drawing = Drawing { fractal: self, shapes: HashMap::new(), body: String::new() };
        for crossing in self.project(height as usize, width as usize, |_, part| part >= finest) {
            progress.check()?;
            drawing.place(&crossing);
        }
        let mut shapes: Vec<_> = drawing.shapes.into_iter().collect();
        shapes.sort_by_key(|&(_, id)| id);

        let colour = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
        let (ink, paper) = (colour(picture.ink), colour(picture.paper));
        let size = format!(r#"width="{width}" height="{height}""#);
        let namespace = r#"xmlns="http://www.w3.org/2000/svg""#;
        writeln!(writer, r#"<svg {namespace} {size} viewBox="0 0 {width} {height}">"#)?;
        writeln!(writer, "<defs>")?;
        for (shape, id) in shapes {
            writeln!(writer, "<g id=\"b{id}\">\n{shape}</g>")?;
        }
        writeln!(writer, "</defs>\n<rect {size} fill=\"{paper}\"/>")?;
        // The inner `svg` clips blocks that reach past the window, and rows count upward.
        writeln!(
            writer,
            r#"<svg {size}><g fill="{ink}" transform="matrix(1 0 0 -1 0 {height})">"#
        )?;
        Ok(writeln!(writer, "{}</g></svg>\n</svg>", drawing.body)?)
    }
}

struct Drawing<'a> {
    fractal: &'a Fractal,
    /// The content of each definition, and its number.
    shapes: HashMap<String, usize>,
    body: String,
}

impl Drawing<'_> {
    /// Defines the levels of one crossing, in units of the tile's cells, and uses the highest.
    fn place(&mut self, crossing: &Crossing) {
        let [rows, columns] = &crossing.projections;
        let mut level = rows.finest.max(columns.finest);
        let mut size = [0, 1].map(|axis| blocks_below(crossing, axis, level));
        while level < crossing.levels() && size[0] * size[1] < TILE_CELLS {
            level += 1;
            size = [0, 1].map(|axis| blocks_below(crossing, axis, level));
        }
        let mut id = self.define(self.tile(crossing, level, size));
        for level in level..crossing.levels() {
            id = self.define(self.block(crossing, level, id, size));
            size = [0, 1].map(|axis| blocks_below(crossing, axis, level + 1));
        }
        let (down, across) = (rows.extent / size[0] as f64, columns.extent / size[1] as f64);
        let [across, down, x, y] = [across, down, columns.origin, rows.origin].map(|n| n as f32);
        // Smoothing would leave faint seams between shapes, but it suits cells under a pixel.
        let edges = if across.min(down) >= 1.0 { "crispEdges" } else { "auto" };
        let place = format!("matrix({across} 0 0 {down} {x} {y})");
        self.body +=
            &format!(r##"<use href="#b{id}" transform="{place}" shape-rendering="{edges}"/>"##);
        self.body.push('\n');
    }

    fn define(&mut self, shape: String) -> usize {
        let next = self.shapes.len();
        *self.shapes.entry(shape).or_insert(next)
    }

    /// An open block of `level`, as one path for each strength of ink.
    fn tile(&self, crossing: &Crossing, level: usize, [height, width]: [u64; 2]) -> String {
        if crossing.levels() == 0 {
            return solid("M0 0h1v1h-1z");
        }
        let [rows, columns] = crossing.segments.each_ref().map(|segment| {
            let hull = segment.hull(level.min(segment.levels));
            let start = (hull.start() - 1) % segment.block(level);
            &start + 1..=start + (hull.end() - hull.start()) + 1
        });
        let window = Some(Window::new(rows, columns));
        let block = Fractal { rule: self.fractal.rule.clone(), depth: level as u32, window };
        let shades = block.shades(height as usize, width as usize);
        // Beside parts that are filled for good, shades must be true.
        let gain = if self.fractal.rule.total().filled > 0 { shades.darkest as f32 } else { 1.0 };
        let opacity = |shade: f32| (shade * gain * OPACITIES).round() as u32;

        let mut paths: BTreeMap<u32, String> = BTreeMap::new();
        for (y, row) in shades.pixels.rchunks(shades.width).enumerate() {
            for (x, length, opacity) in runs(row.iter().map(|&shade| opacity(shade))) {
                rectangle(paths.entry(opacity).or_default(), [y as u64, x], [1, length]);
            }
        }
        let path = |(opacity, path)| match opacity as f32 / OPACITIES {
            1.0.. => format!("<path d=\"{path}\"/>\n"),
            opacity => format!("<path fill-opacity=\"{opacity}\" d=\"{path}\"/>\n"),
        };
        paths.into_iter().filter(|&(opacity, _)| opacity > 0).map(path).collect()
    }

    /// The parts at `level`, each of `size`: the definition `open` for a `?`, and ink for a `!`.
    fn block(&self, crossing: &Crossing, level: usize, open: usize, size: [u64; 2]) -> String {
        let [rows, columns] = crossing.segments.each_ref().map(|segment| segment.digits(level));
        let (mut uses, mut path) = (String::new(), String::new());
        for (y, row) in (0..).step_by(size[0] as usize).zip(rows) {
            let parts = &self.fractal.rule.row(row)[columns.clone()];
            for (x, length, part) in runs(parts.iter().copied()) {
                match part {
                    Part::Empty => {}
                    Part::Filled => {
                        rectangle(&mut path, [y, x * size[1]], [size[0], length * size[1]])
                    }
                    Part::Open => uses.extend((x..x + length).map(|x| {
                        format!("<use href=\"#b{open}\" x=\"{}\" y=\"{y}\"/>\n", x * size[1])
                    })),
                }
            }
        }
        if path.is_empty() { uses } else { uses + &solid(&path) }
    }
}

/// The number of finest blocks along one axis of a block of `level`.
fn blocks_below(crossing: &Crossing, axis: usize, level: usize) -> u64 {
    let levels = crossing.projections[axis].finest..level;
    levels.map(|level| crossing.segments[axis].digits(level).len() as u64).product()
}

/// The start, length and value of each run of equal values.
fn runs<T: PartialEq>(values: impl Iterator<Item = T>) -> Vec<(u64, u64, T)> {
    let mut runs: Vec<(u64, u64, T)> = Vec::new();
    for (start, value) in (0..).zip(values) {
        match runs.last_mut() {
            Some((_, length, last)) if *last == value => *length += 1,
            _ => runs.push((start, 1, value)),
        }
    }
    runs
}

/// Large shapes are never smoothed, so that they meet without a seam.
fn solid(path: &str) -> String {
    format!("<path shape-rendering=\"crispEdges\" d=\"{path}\"/>\n")
}

fn rectangle(path: &mut String, [y, x]: [u64; 2], [height, width]: [u64; 2]) {
    // Writing to a string cannot fail.
    let _ = write!(path, "M{x} {y}h{width}v{height}h-{width}z");
}
