//! Draws a fractal of any size in a few lines of plain text.

use dashu_int::UBig;

use super::picture::blocks_within;
use super::{Fractal, Shades, ratio};

/// A shrunken picture is stretched rather than left thinner than this many dots.
const THINNEST: f64 = 4.0;

impl Fractal {
    /// The cells on show in at most this many lines and columns of text, with no escape codes.
    ///
    /// If they fit, each cell is half a character. Otherwise they shrink to braille dots, and a
    /// dot is set where there is much ink compared with the rest, however thin the fractal is.
    pub fn preview(&self, lines: usize, columns: usize) -> String {
        let (lines, columns) = (lines.clamp(1, 1_000), columns.clamp(1, 1_000));
        let window = self.visible();
        if window.is_empty() {
            return String::new();
        }
        let text = match (usize::try_from(window.height()), usize::try_from(window.width())) {
            (Ok(height), Ok(width)) if height <= 2 * lines && width <= columns => {
                half_blocks(&self.shades(height, width))
            }
            _ => {
                let (height, width) = sharp_size(self, 4 * lines, 2 * columns);
                braille(&self.shades(height, width))
            }
        };
        text.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }
}

/// A height and width within those given, at which a cell or a block is a whole number of pixels.
/// They are in proportion, unless that would leave a mere line of a picture that has more to show.
fn sharp_size(fractal: &Fractal, height: usize, width: usize) -> (usize, usize) {
    let (window, rule) = (fractal.visible(), fractal.rule());
    let (rows, columns) = (window.height(), window.width());
    let fit = |cells: &UBig, base, room: usize| {
        let blocks = blocks_within(cells, base, room as f64);
        blocks * (room as f64 / blocks).floor()
    };
    let (tallest, widest) = (fit(&rows, rule.height(), height), fit(&columns, rule.width(), width));
    let or_stretched = |pixels: f64, cells: &UBig, fitted: f64| match pixels >= THINNEST {
        true => pixels,
        false if *cells > UBig::from(THINNEST as u8) => fitted,
        false => fitted.min(THINNEST * ratio(cells, &UBig::ONE)),
    };
    let (height, width) = match widest * ratio(&rows, &columns) {
        height if height <= tallest => (or_stretched(height, &rows, tallest), widest),
        _ => (tallest, or_stretched(tallest * ratio(&columns, &rows), &columns, widest)),
    };
    (height.round().max(1.0) as usize, width.round().max(1.0) as usize)
}

fn half_blocks(shades: &Shades) -> Vec<String> {
    characters(shades, &[[1], [2]], |dots| [' ', '▀', '▄', '█'][usize::from(dots)])
}

/// Lines of characters that each hold four rows of two pixels.
pub(crate) fn braille(shades: &Shades) -> Vec<String> {
    let pattern = |dots| char::from_u32(0x2800 + u32::from(dots)).filter(|_| dots != 0);
    characters(shades, &[[1, 8], [2, 16], [4, 32], [64, 128]], |dots| pattern(dots).unwrap_or(' '))
}

/// Packs pixels into characters. `bits` gives the bit for each pixel of one character.
fn characters<const ACROSS: usize>(
    shades: &Shades,
    bits: &[[u8; ACROSS]],
    symbol: impl Fn(u8) -> char,
) -> Vec<String> {
    // Half the shade that the average drop of ink lies in. A few dark pixels hardly move it.
    let sum = |power| shades.pixels.iter().map(|&shade| f64::from(shade).powi(power)).sum::<f64>();
    let threshold = (0.499 * sum(2) / sum(1).max(1.0)) as f32;
    let line = |rows: &[f32]| {
        let mut dots = vec![0; shades.width.div_ceil(ACROSS)];
        for (row, bits) in rows.chunks(shades.width).zip(bits) {
            for (x, &shade) in row.iter().enumerate() {
                dots[x / ACROSS] |= if shade > threshold { bits[x % ACROSS] } else { 0 };
            }
        }
        dots.into_iter().map(&symbol).collect()
    };
    shades.pixels.chunks(shades.width * bits.len()).map(line).collect()
}
