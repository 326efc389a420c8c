//! PNG files. A figure's pixels come from its SVG, so the two formats cannot drift apart.

use resvg::{tiny_skia, usvg};

use super::{Style, failed, svg};
use crate::Error;
use crate::figure::Figure;
use crate::stamp::KEYWORD;

/// Rows of RGBA bytes.
pub fn rasterise(figure: &Figure, style: &Style) -> Result<Vec<u8>, Error> {
    let (svg, [width, height]) = (&svg::write(figure, style, None), style.size.0);
    let tree =
        usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).map_err(failed)?;
    let mut pixmap = tiny_skia::Pixmap::new(width, height).ok_or_else(|| failed("it has no area"))?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap.take_demultiplied())
}

pub fn encode([width, height]: [u32; 2], rgba: &[u8], stamp: &str) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().map_err(failed)?;
    let mut chunk = png::text_metadata::ITXtChunk::new(KEYWORD, stamp);
    chunk.compressed = true;
    writer.write_text_chunk(&chunk).map_err(failed)?;
    writer.write_image_data(rgba).and_then(|()| writer.finish()).map_err(failed)?;
    Ok(bytes)
}
