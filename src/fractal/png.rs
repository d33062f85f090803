//! Writes a picture as a PNG, in bands that all cores shade while the last ones are compressed.

use std::io::{self, Write};
use std::ops::Range;

use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter};
use rayon::prelude::*;

use super::shade::Shader;
use super::{Error, Fractal, Picture, ratio};
use crate::progress::{Cancelled, Progress, Task};

/// About this many pixels are one job for one thread.
const BAND_PIXELS: usize = 1 << 17;
/// In a picture with less ink than this, rounding each pixel could move the mean shade by 1%.
const FAINT: f64 = 0.2;

impl Fractal {
    /// Writes the cells on show as a PNG, each pixel shaded by how much of it is filled.
    /// Memory use grows with the sides of the picture, not with its area.
    /// Gives the share of ink in the darkest pixel, from 0 to 1, which tells whether it looks blank.
    ///
    /// # Errors
    /// Those of [`Picture::size`], before anything is written; a cancellation; or the writer's.
    pub fn write_png(
        &self,
        writer: &mut dyn Write,
        picture: &Picture,
        progress: &Progress,
    ) -> Result<f64, Error> {
        let (height, width) = picture.size(self)?;
        let encoder = encoder(writer, height, width, picture);
        let passes = if picture.contrast { 2 } else { 1 };
        let task = progress.task("drawing the picture", Some(passes * u64::from(height)));
        let (height, width) = (height as usize, width as usize);
        let rows = (BAND_PIXELS / width).clamp(1, 64);
        let bands: Vec<_> =
            (0..height).step_by(rows).map(|top| top..height.min(top + rows)).collect();

        let shader = Shader::new(self, height, width);
        let (gain, dither) = if picture.contrast {
            (darkest(&shader, &bands, &task)?.max(f32::MIN_POSITIVE).recip(), false)
        } else {
            (shader.unit() as f32, self.density(progress)? < FAINT)
        };
        let band = |rows: &Range<usize>| {
            task.advance(rows.len() as u64)?;
            Ok(quantize(&shader.rows(rows.clone()), rows.start, width, gain, dither))
        };
        let mut file = encoder.write_header().map_err(write_error)?;
        let mut stream = file.stream_writer_with_size(1 << 16).map_err(write_error)?;
        let mut least_paper = u8::MAX;
        pipeline(&bands, band, |pixels| {
            progress.check()?;
            least_paper = pixels.iter().copied().fold(least_paper, u8::min);
            Ok(stream.write_all(pixels)?)
        })?;
        stream.finish().map_err(write_error)?;
        file.finish().map_err(write_error)?;
        Ok(1.0 - f64::from(least_paper) / 255.0)
    }

    /// The share of the cells on show that are filled. There must be some on show.
    fn density(&self, progress: &Progress) -> Result<f64, Cancelled> {
        let window = self.visible();
        // Multiplying the sides could take seconds, as a window's size has no limit.
        let per_row = (self.count(progress)? << 16) / window.height();
        Ok(ratio(&per_row, &(window.width() << 16)))
    }
}

/// A pixel is the amount of paper in it, which in black and white is simply its grey.
fn encoder<W: Write>(writer: W, height: u32, width: u32, picture: &Picture) -> Encoder<'static, W> {
    let mut encoder = Encoder::new(writer, width, height);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_deflate_compression(DeflateCompression::Level(3));
    encoder.set_filter(Filter::NoFilter);
    if (picture.ink, picture.paper) == ([0; 3], [255; 3]) {
        encoder.set_color(ColorType::Grayscale);
        return encoder;
    }
    let blend = |amount: u32| {
        picture.ink.into_iter().zip(picture.paper).map(move |(ink, paper)| {
            ((u32::from(ink) * (255 - amount) + u32::from(paper) * amount + 127) / 255) as u8
        })
    };
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette((0..=255).flat_map(blend).collect::<Vec<_>>());
    encoder
}

fn darkest(shader: &Shader, bands: &[Range<usize>], task: &Task) -> Result<f32, Cancelled> {
    let in_band = |rows: &Range<usize>| {
        task.advance(rows.len() as u64)?;
        Ok(shader.rows(rows.clone()).into_iter().fold(0.0, f32::max))
    };
    bands.par_iter().map(in_band).try_reduce(|| 0.0, |one, other| Ok(one.max(other)))
}

/// Rounds shades to bytes. With `dither`, what one pixel loses goes to the next in its row.
fn quantize(shades: &[f32], top: usize, width: usize, gain: f32, dither: bool) -> Vec<u8> {
    let ink = |shade: f32| shade * gain * 255.0;
    if !dither {
        return shades.iter().map(|&shade| 255 - (ink(shade) + 0.5) as u8).collect();
    }
    let mut bytes = Vec::with_capacity(shades.len());
    for (y, row) in (top..).zip(shades.chunks(width)) {
        // Rows start at evenly spread phases, so that even ink too thin for one row adds up.
        let mut carry = (y as f64 * std::f64::consts::GOLDEN_RATIO).fract();
        bytes.extend(row.iter().map(|&shade| {
            if ink(shade) >= 254.9 {
                return 0;
            }
            carry += f64::from(ink(shade));
            let level = carry as u8;
            carry -= f64::from(level);
            255 - level
        }));
    }
    bytes
}

/// Hands each band's pixels to `write` in order, while other threads make the next ones.
fn pipeline(
    bands: &[Range<usize>],
    make: impl Fn(&Range<usize>) -> Result<Vec<u8>, Cancelled> + Sync,
    mut write: impl FnMut(&[u8]) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut ready: Vec<Vec<u8>> = Vec::new();
    for batch in bands.chunks(4 * rayon::current_num_threads()).chain([&[][..]]) {
        let mut next = Ok(Vec::new());
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| next = batch.par_iter().map(&make).collect());
            ready.iter().try_for_each(|pixels| write(pixels))
        })?;
        ready = next?;
    }
    Ok(())
}

fn write_error(error: EncodingError) -> Error {
    match error {
        EncodingError::IoError(error) => Error::Io(error),
        other => Error::Io(io::Error::other(other)),
    }
}
