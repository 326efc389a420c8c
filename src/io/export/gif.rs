//! Animated GIF files.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::encoding_error;
use super::style::Size;
use crate::Error;

/// The last index of a frame's palette is transparent, and lets the frame before show through.
const UNCHANGED: u8 = 255;

type Rgba = [u8; 4];

/// Writes a GIF that loops, a frame at a time.
pub struct GifWriter {
    encoder: gif::Encoder<Vec<u8>>,
    width: u16,
    height: u16,
    /// The RGBA bytes of the last frame. It is empty before the first.
    previous: Vec<u8>,
}

impl GifWriter {
    pub fn new(size: Size) -> Result<Self, Error> {
        let width = size.width as u16;
        let height = size.height as u16;
        let mut encoder =
            gif::Encoder::new(Vec::new(), width, height, &[]).map_err(encoding_error)?;
        encoder
            .set_repeat(gif::Repeat::Infinite)
            .map_err(encoding_error)?;
        Ok(Self {
            encoder,
            width,
            height,
            previous: Vec::new(),
        })
    }

    /// Adds a frame that holds only the pixels that differ from the one before.
    pub fn add_frame(&mut self, rgba: Vec<u8>, seconds: f64) -> Result<(), Error> {
        let (pixels, _) = rgba.as_chunks::<4>();
        let (previous, _) = self.previous.as_chunks::<4>();
        let changed: Vec<usize> = (0..pixels.len())
            .filter(|&pixel| previous.get(pixel) != Some(&pixels[pixel]))
            .collect();
        // A colour is looked up once for each stretch of pixels that have it.
        let stretches = || changed.chunk_by(|&a, &b| pixels[a] == pixels[b]);

        let mut counts = HashMap::new();
        for stretch in stretches() {
            *counts.entry(pixels[stretch[0]]).or_default() += stretch.len();
        }
        let palette = Palette::new(&counts);

        let mut indices = vec![UNCHANGED; pixels.len()];
        for stretch in stretches() {
            let index = palette.indices[&pixels[stretch[0]]];
            for &pixel in stretch {
                indices[pixel] = index;
            }
        }

        let mut frame = gif::Frame::from_palette_pixels(
            self.width,
            self.height,
            indices,
            palette.rgb_bytes(),
            Some(UNCHANGED),
        );
        frame.delay = (seconds * 100.0).round() as u16;
        frame.dispose = gif::DisposalMethod::Keep;
        self.previous = rgba;
        self.encoder.write_frame(&frame).map_err(encoding_error)
    }

    pub fn finish(self) -> Result<Vec<u8>, Error> {
        self.encoder.into_inner().map_err(encoding_error)
    }
}

/// The colours of one frame. The commonest stay exact, so that flat areas do not flicker.
struct Palette {
    colors: Vec<Rgba>,
    /// For each colour in the frame, the index of the nearest in `colours`.
    indices: HashMap<Rgba, u8>,
}

impl Palette {
    /// `counts` says how many pixels have each colour.
    fn new(counts: &HashMap<Rgba, usize>) -> Self {
        let mut colors: Vec<Rgba> = counts.keys().copied().collect();
        colors.sort_by_key(|color| (Reverse(counts[color]), *color));
        colors.truncate(UNCHANGED.into());

        let nearest = |color: Rgba| {
            (0..colors.len())
                .min_by_key(|&index| squared_distance(color, colors[index]))
                .unwrap_or(0) as u8
        };
        let indices = counts
            .keys()
            .map(|&color| (color, nearest(color)))
            .collect();
        Self { colors, indices }
    }

    /// All 256 entries, with black for those that are not used.
    fn rgb_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for &[red, green, blue, _] in &self.colors {
            bytes.extend([red, green, blue]);
        }
        bytes.resize(3 * 256, 0);
        bytes
    }
}

/// How unlike two colours are. Their opacity does not count.
fn squared_distance(a: Rgba, b: Rgba) -> u32 {
    (0..3)
        .map(|channel| u32::from(a[channel].abs_diff(b[channel])).pow(2))
        .sum()
}
