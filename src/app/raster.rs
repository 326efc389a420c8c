//! Paints a region into pixels, to be kept as a texture.
//!
//! Thousands of long lines would be cut into triangles again at every frame. The exporters' rasteriser strokes
//! true outlines and is too slow to pan with, so here a line is only a distance from each pixel near it.

use egui::{Color32, ColorImage};

use crate::algorithms::geometry::{Point, Rect, RectExt, point, sides, vec2};

/// `ring` and the pen's width are in pixels.
pub fn region(
    size: [usize; 2],
    ring: &[Point],
    fill: Option<Color32>,
    pen: Option<egui::Stroke>,
) -> ColorImage {
    let (mut cover, inside) = (vec![0; size[0] * size[1]], fill.map(|_| inside(size, ring)));
    if let Some(pen) = pen {
        let (half, area) = (
            f64::from(pen.width) / 2.0,
            Rect::from_extent(vec2(size[0] as f64, size[1] as f64)),
        );
        let seen = sides(ring).filter_map(|[a, b]| area.grow(half + 1.0).clip_segment(a, b));
        seen.for_each(|ends| line(&mut cover, size, ends, half));
    }
    // The line replaces the fill. Under a pale mass of lines, the fill is only noise from simplifying the ring.
    let ink = pen.map_or(Color32::TRANSPARENT, |pen| pen.color);
    let shades = [Color32::TRANSPARENT, fill.unwrap_or_default()].map(|under| {
        std::array::from_fn::<_, 256, _>(|cover| under.lerp_to_gamma(ink, cover as f32 / 255.0))
    });
    let pixels = match inside {
        Some(inside) => cover
            .iter()
            .zip(inside)
            .map(|(&cover, inside)| shades[usize::from(inside)][usize::from(cover)])
            .collect(),
        None => cover
            .iter()
            .map(|&cover| shades[0][usize::from(cover)])
            .collect(),
    };
    ColorImage::new(size, pixels)
}

/// Whether each pixel's centre has an odd number of edges to its left.
fn inside([width, height]: [usize; 2], ring: &[Point]) -> Vec<bool> {
    let mut inside = vec![false; width * height];
    for [a, b] in sides(ring) {
        let [top, bottom] = [a.y.min(b.y), a.y.max(b.y)].map(|y| ((y + 0.5) as usize).min(height));
        let slope = (b.x - a.x) / (b.y - a.y);
        for row in top..bottom {
            let column = (a.x + slope * (row as f64 + 0.5 - a.y) + 0.5) as u32 as usize;
            if column < width {
                inside[row * width + column] ^= true;
            }
        }
    }
    for row in inside.chunks_mut(width.max(1)) {
        row.iter_mut().fold(false, |before, pixel| {
            *pixel ^= before;
            *pixel
        });
    }
    inside
}

/// Walks along the line's longer axis, shading the few pixels across it.
fn line(cover: &mut [u8], size: [usize; 2], [a, b]: [Point; 2], half: f64) {
    let is_steep = (b.y - a.y).abs() > (b.x - a.x).abs();
    let [a, b] = [a, b].map(|p| if is_steep { point(p.y, p.x) } else { p });
    let (limits, strides) = if is_steep {
        ([size[1], size[0]], [size[0], 1])
    } else {
        (size, [1, size[0]])
    };
    let slope = if a.x == b.x {
        0.0
    } else {
        (b.y - a.y) / (b.x - a.x)
    };
    let (lean, full) = (1.0 / slope.hypot(1.0), half + 0.5);
    let [first, end] = [a.x.min(b.x) - half / 2.0, a.x.max(b.x) + half / 2.0]
        .map(|x| ((x + 0.5) as usize).min(limits[0]));
    let (reach, lean, full) = (
        (full / lean) as f32,
        (255.0 * lean) as f32,
        (255.0 * full) as f32,
    );
    for along in first..end {
        let middle = (a.y + slope * (along as f64 + 0.5 - a.x) - 0.5) as f32;
        for across in (middle - reach + 1.0) as u32 as usize
            ..((middle + reach + 1.0) as u32 as usize).min(limits[1])
        {
            let pixel = &mut cover[along * strides[0] + across * strides[1]];
            *pixel = (*pixel).max((full - (across as f32 - middle).abs() * lean) as u8);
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
