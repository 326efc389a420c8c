//! PNG files. A figure's pixels come from its SVG, so the two formats cannot drift apart.

use resvg::{tiny_skia, usvg};

use super::Size;
use crate::Error;

fn failed(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("the picture could not be made: {cause}"))
}

/// Rows of RGBA bytes.
pub fn rasterise(svg: &str, Size([width, height]): Size) -> Result<Vec<u8>, Error> {
    let tree =
        usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).map_err(failed)?;
    let mut pixmap = tiny_skia::Pixmap::new(width, height).ok_or_else(|| failed("it has no area"))?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap.take_demultiplied())
}

pub fn encode([width, height]: [u32; 2], rgba: &[u8]) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().map_err(failed)?;
    writer.write_image_data(rgba).and_then(|()| writer.finish()).map_err(failed)?;
    Ok(bytes)
}
