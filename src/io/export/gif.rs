//! Animated GIF files.

use std::collections::HashMap;

use super::{Size, failed};
use crate::Error;

pub struct GifWriter {
    encoder: gif::Encoder<Vec<u8>>,
    width: usize,
    previous: Vec<u8>,
}

impl GifWriter {
    pub fn new(Size([width, height]): Size) -> Result<Self, Error> {
        let mut encoder =
            gif::Encoder::new(Vec::new(), width as u16, height as u16, &[]).map_err(failed)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(failed)?;
        Ok(Self {
            encoder,
            width: width as usize,
            previous: Vec::new(),
        })
    }

    /// Adds a frame that holds only the pixels that differ from the one before.
    pub fn frame(&mut self, rgba: Vec<u8>, seconds: f64) -> Result<(), Error> {
        let (pixels, before) = (rgba.as_chunks::<4>().0, self.previous.as_chunks::<4>().0);
        let changed = |index: usize| before.get(index) != Some(&pixels[index]);
        let mut counts: HashMap<[u8; 4], usize> = HashMap::new();
        let fresh: Vec<usize> = (0..pixels.len()).filter(|&index| changed(index)).collect();
        let runs = || fresh.chunk_by(|&a, &b| pixels[a] == pixels[b]);
        runs().for_each(|run| *counts.entry(pixels[run[0]]).or_default() += run.len());

        // The commonest colours stay exact, so flat areas do not flicker. Index 255 means unchanged.
        let mut colours: Vec<[u8; 4]> = counts.keys().copied().collect();
        colours.sort_by_key(|colour| (std::cmp::Reverse(counts[colour]), *colour));
        let palette = &colours[..colours.len().min(255)];
        let distance = |a: &[u8; 4], b: &[u8; 4]| {
            (0..3)
                .map(|i| u32::from(a[i].abs_diff(b[i])).pow(2))
                .sum::<u32>()
        };
        let nearest = |colour: &[u8; 4]| {
            (0..palette.len())
                .min_by_key(|&i| distance(colour, &palette[i]))
                .unwrap_or(0) as u8
        };
        let indices: HashMap<[u8; 4], u8> = colours
            .iter()
            .map(|colour| (*colour, nearest(colour)))
            .collect();
        let mut buffer = vec![255; pixels.len()];
        for run in runs() {
            let index = indices[&pixels[run[0]]];
            for &pixel in run {
                buffer[pixel] = index;
            }
        }
        let mut table: Vec<u8> = palette
            .iter()
            .flat_map(|colour| colour[..3].to_vec())
            .collect();
        table.resize(3 * 256, 0);
        let mut frame = gif::Frame::from_palette_pixels(
            self.width as u16,
            (pixels.len() / self.width) as u16,
            buffer,
            table,
            Some(255),
        );
        (frame.delay, frame.dispose) =
            ((seconds * 100.0).round() as u16, gif::DisposalMethod::Keep);
        self.previous = rgba;
        self.encoder.write_frame(&frame).map_err(failed)
    }

    pub fn finish(self) -> Result<Vec<u8>, Error> {
        self.encoder.into_inner().map_err(failed)
    }
}
