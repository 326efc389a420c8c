//! Paints a region into pixels.
//!
//! Thousands of long lines would be cut into triangles again at every frame. The exporters'
//! rasteriser strokes true outlines and is too slow to pan with, so here a pixel is shaded by its
//! distance from a line.

use egui::{Color32, ColorImage};

use crate::algorithms::geometry::{Point, Rect, RectExt, point, ring_edges, vec2};

/// `ring` and the pen's width are in pixels.
pub fn region(
    size: [usize; 2],
    ring: &[Point],
    fill: Option<Color32>,
    pen: Option<egui::Stroke>,
) -> ColorImage {
    let [width, height] = size;
    // How much of each pixel the outline covers, from 0 to 255.
    let mut coverage = vec![0; width * height];
    if let Some(pen) = pen {
        let half_width = f64::from(pen.width) / 2.0;
        let area = Rect::from_extent(vec2(width as f64, height as f64)).grow(half_width + 1.0);
        for [a, b] in ring_edges(ring) {
            if let Some(ends) = area.clip_segment(a, b) {
                shade_line(&mut coverage, size, ends, half_width);
            }
        }
    }
    // The line replaces the fill. Under a pale mass of lines, the fill is only noise from
    // simplifying the ring.
    let ink = pen.map_or(Color32::TRANSPARENT, |pen| pen.color);
    let outside = shades(Color32::TRANSPARENT, ink);
    let mut pixels: Vec<Color32> = coverage
        .iter()
        .map(|&covered| outside[usize::from(covered)])
        .collect();
    if let Some(fill) = fill {
        let inside = shades(fill, ink);
        for (index, is_inside) in inside_mask(size, ring).into_iter().enumerate() {
            if is_inside {
                pixels[index] = inside[usize::from(coverage[index])];
            }
        }
    }
    ColorImage::new(size, pixels)
}

/// The colour of a pixel at each coverage.
fn shades(background: Color32, ink: Color32) -> [Color32; 256] {
    std::array::from_fn(|covered| background.lerp_to_gamma(ink, covered as f32 / 255.0))
}

/// Whether each pixel's centre has an odd number of edges to its left.
fn inside_mask([width, height]: [usize; 2], ring: &[Point]) -> Vec<bool> {
    let mut mask = vec![false; width * height];
    let row_at = |y: f64| ((y + 0.5) as usize).min(height);
    for [a, b] in ring_edges(ring) {
        let slope = (b.x - a.x) / (b.y - a.y);
        for row in row_at(a.y.min(b.y))..row_at(a.y.max(b.y)) {
            let column = (a.x + slope * (row as f64 + 0.5 - a.y) + 0.5) as u32 as usize;
            if column < width {
                mask[row * width + column] ^= true;
            }
        }
    }
    for row in mask.chunks_mut(width.max(1)) {
        let mut is_inside = false;
        for pixel in row {
            is_inside ^= *pixel;
            *pixel = is_inside;
        }
    }
    mask
}

/// One axis of an image.
struct ImageAxis {
    pixels: usize,
    /// How far apart in memory two neighbours on this axis are.
    stride: usize,
}

/// Walks along the line's longer axis, shading the few pixels across it.
fn shade_line(
    coverage: &mut [u8],
    [width, height]: [usize; 2],
    [mut a, mut b]: [Point; 2],
    half_width: f64,
) {
    let mut along = ImageAxis {
        pixels: width,
        stride: 1,
    };
    let mut across = ImageAxis {
        pixels: height,
        stride: width,
    };
    if (b.y - a.y).abs() > (b.x - a.x).abs() {
        std::mem::swap(&mut along, &mut across);
        a = point(a.y, a.x);
        b = point(b.y, b.x);
    }
    let slope = if a.x == b.x {
        0.0
    } else {
        (b.y - a.y) / (b.x - a.x)
    };
    let cosine = 1.0 / slope.hypot(1.0);
    // The coverage falls from `peak` on the line by `fade` a pixel, to nothing at `reach`.
    let reach = ((half_width + 0.5) / cosine) as f32;
    let peak = (255.0 * (half_width + 0.5)) as f32;
    let fade = (255.0 * cosine) as f32;
    let pixel_at = |x: f64| ((x + 0.5) as usize).min(along.pixels);
    for i in pixel_at(a.x.min(b.x) - half_width / 2.0)..pixel_at(a.x.max(b.x) + half_width / 2.0) {
        let middle = (a.y + slope * (i as f64 + 0.5 - a.x) - 0.5) as f32;
        let first = (middle - reach + 1.0) as u32 as usize;
        let end = (middle + reach + 1.0) as u32 as usize;
        for j in first..end.min(across.pixels) {
            let pixel = &mut coverage[i * along.stride + j * across.stride];
            *pixel = (*pixel).max((peak - (j as f32 - middle).abs() * fade) as u8);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_that_leaves_the_picture_is_filled_and_outlined_where_it_is_seen() {
        let ring = [(2.5, 1.5), (1e9, 1.5), (1e9, 4.5), (2.5, 4.5)].map(|(x, y)| point(x, y));
        let image = region(
            [6, 6],
            &ring,
            Some(Color32::BLUE),
            Some(egui::Stroke::new(1.0, Color32::RED)),
        );
        let letter = |pixel: &Color32| match *pixel {
            Color32::RED => '#',
            Color32::BLUE => 'o',
            Color32::TRANSPARENT => '.',
            _ => '?',
        };
        let rows: Vec<String> = image
            .pixels()
            .chunks(6)
            .map(|row| row.iter().map(letter).collect())
            .collect();
        assert_eq!(
            rows,
            ["......", "..####", "..#ooo", "..#ooo", "..####", "......"]
        );
    }
}
