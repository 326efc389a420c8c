//! PNG files. A figure's pixels come from its SVG, so the two formats cannot drift apart.

use std::io::Write;

use resvg::{tiny_skia, usvg};

use super::{Style, failed, svg};
use crate::Error;
use crate::document::bookmark::KEYWORD;
use crate::figure::Figure;
use crate::task::pause;

/// The most pixels that are drawn or packed with no pause. Bands cost more in all, so only a browser has them.
const BAND: u32 = if cfg!(target_family = "wasm") {
    1920 * 1080
} else {
    u32::MAX
};

/// Rows of RGBA bytes.
pub async fn rasterise(figure: &Figure, style: &Style) -> Result<Vec<u8>, Error> {
    in_bands(figure, style, BAND).await
}

async fn in_bands(figure: &Figure, style: &Style, band: u32) -> Result<Vec<u8>, Error> {
    let (svg, [width, height], mut rgba) =
        (&svg::write(figure, style, None), style.size.0, Vec::new());
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())
        .map_err(failed)?;
    for top in (0..height).step_by((band / width) as usize) {
        pause().await;
        let rows = (band / width).min(height - top);
        let mut pixmap =
            tiny_skia::Pixmap::new(width, rows).ok_or_else(|| failed("it has no area"))?;
        resvg::render(
            &tree,
            tiny_skia::Transform::from_translate(0.0, -(top as f32)),
            &mut pixmap.as_mut(),
        );
        rgba.append(&mut pixmap.take_demultiplied());
    }
    Ok(rgba)
}

pub async fn encode(
    [width, height]: [u32; 2],
    rgba: &[u8],
    bookmark: &str,
) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().map_err(failed)?;
    let mut chunk = png::text_metadata::ITXtChunk::new(KEYWORD, bookmark);
    chunk.compressed = true;
    writer.write_text_chunk(&chunk).map_err(failed)?;
    let mut pixels = writer.stream_writer().map_err(failed)?;
    for some in rgba.chunks(1 << 20) {
        pause().await;
        pixels.write_all(some).map_err(failed)?;
    }
    pixels
        .finish()
        .and_then(|()| writer.finish())
        .map_err(failed)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algorithms::geometry::{point, vec2};
    use crate::figure::{Role, Theme};

    #[test]
    fn bands_leave_no_seam() {
        let (mut figure, mut inset) = (
            Figure::new(vec2(200.0, 200.0)),
            Figure::new(vec2(100.0, 150.0)),
        );
        inset.fill(
            vec![point(0.0, 0.0), point(160.0, 160.0), point(0.0, 160.0)],
            Role::P.faded(0.5),
        );
        figure.inset(point(20.0, 30.0), inset);
        let style = Style {
            size: crate::io::export::Size([200, 200]),
            theme: Theme::Light,
            panels: Vec::new(),
            transparent: true,
        };
        let [whole, banded] = [u32::MAX, 7000].map(|band| {
            crate::task::finish(async |_| in_bands(&figure, &style, band).await).unwrap()
        });
        assert!(whole == banded && whole.iter().any(|&byte| byte > 0));
    }
}
