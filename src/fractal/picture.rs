//! The size and colours of a saved picture.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::window::{SIDE_BITS, ratio};
use super::{Error, Fractal};
use crate::limits::IMAGE_SIDE;

/// The longer side that a picture aims for when no size is given.
const USUAL_SIDE: f64 = 1_000.0;

/// How to draw a fractal as a PNG or an SVG. The default is black on white, at a sharp size.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// In pixels. If only one side is given, the other is in proportion.
    pub width: Option<u32>,
    /// In pixels.
    pub height: Option<u32>,
    /// The red, green and blue of filled cells.
    pub ink: [u8; 3],
    /// The red, green and blue of empty cells.
    pub paper: [u8; 3],
    /// Whether a PNG's darkest pixel gets the full ink, and the others theirs in proportion.
    pub contrast: bool,
}

impl Default for Picture {
    fn default() -> Self {
        Self { width: None, height: None, ink: [0; 3], paper: [255; 3], contrast: false }
    }
}

impl Picture {
    /// The height and width in pixels that `fractal` gets.
    ///
    /// # Errors
    /// [`Error::NoPixels`] or [`Error::ImageTooLarge`].
    pub fn size(&self, fractal: &Fractal) -> Result<(u32, u32), Error> {
        let (window, rule) = (fractal.visible(), fractal.rule());
        if window.is_empty() || self.width == Some(0) || self.height == Some(0) {
            return Err(Error::NoPixels);
        }
        let (rows, columns) = (window.height(), window.width());
        let by_width = |width: f64| (width * ratio(&rows, &columns), width);
        let by_height = |height: f64| (height, height * ratio(&columns, &rows));
        let (height, width) = match (self.height, self.width) {
            (Some(height), Some(width)) => (height.into(), width.into()),
            (Some(height), None) => by_height(height.into()),
            (None, Some(width)) => by_width(width.into()),
            (None, None) if rows > columns => by_height(usual_side(&rows, rule.height())),
            (None, None) => by_width(usual_side(&columns, rule.width())),
        };
        let side = |pixels: f64| match pixels.round().max(1.0) as u32 {
            pixels @ ..=IMAGE_SIDE => Ok(pixels),
            _ => Err(Error::ImageTooLarge),
        };
        Ok((side(height)?, side(width)?))
    }
}

/// Near the usual side, with a whole number of pixels to a cell or else to a block.
fn usual_side(cells: &UBig, base: usize) -> f64 {
    let blocks = blocks_within(cells, base, 1.5 * USUAL_SIDE);
    blocks * (USUAL_SIDE / blocks).round()
}

/// The length of `cells` in the smallest blocks of which it takes at most `most`.
pub(super) fn blocks_within(cells: &UBig, base: usize, most: f64) -> f64 {
    // Far past the edge there are no blocks, so any measure will do.
    if cells.bit_len() > SIDE_BITS {
        return most.min(USUAL_SIDE);
    }
    let base = UBig::from(base.max(2));
    let mut block = base.pow(cells.ilog(&base).saturating_sub(most.log2() as usize + 1));
    while ratio(cells, &block) > most {
        block *= &base;
    }
    ratio(cells, &block)
}
