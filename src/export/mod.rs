//! Pictures of a page, as files.

mod glyphs;
mod png;
mod sheet;
mod svg;

use std::path::Path;

pub use png::encode as encode_png;
pub use sheet::{Panel, Sheet};

use crate::Error;
use crate::figure::{Figure, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Svg,
}

impl Format {
    pub const ALL: [Self; 2] = [Self::Png, Self::Svg];

    pub fn extension(self) -> &'static str {
        ["png", "svg"][self as usize]
    }

    pub fn of(path: &Path) -> Result<Self, Error> {
        let extension = path.extension().unwrap_or_default();
        let format = Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()));
        format.ok_or_else(|| {
            Error::new("the format follows the extension, which must be .png or .svg").within(path.display())
        })
    }
}

/// A picture's width and height in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(pub [u32; 2]);

impl Size {
    pub const SLIDE: Self = Self([1920, 1080]);
    pub const SIDES: std::ops::RangeInclusive<u32> = 200..=8192;

    pub fn checked(self) -> Result<Self, Error> {
        let [width, height] = self.0;
        if !self.0.iter().all(|side| Self::SIDES.contains(side)) {
            return Err(Error::new("the width and the height must each be from 200 to 8192 pixels"));
        }
        if width.max(height) > 4 * width.min(height) {
            return Err(Error::new("one side may be at most 4 times the other"));
        }
        Ok(self)
    }
}

impl std::str::FromStr for Size {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self, Error> {
        let sides = text
            .split_once(['x', 'X', '×'])
            .and_then(|(w, h)| Some([w.trim().parse().ok()?, h.trim().parse().ok()?]));
        Self(sides.ok_or_else(|| Error::new("a size is WIDTHxHEIGHT in pixels, such as 1920x1080"))?)
            .checked()
    }
}

pub fn render(figure: &Figure, format: Format, size: Size, theme: Theme) -> Result<Vec<u8>, Error> {
    let svg = svg::write(figure, size, theme);
    match format {
        Format::Svg => Ok(svg.into_bytes()),
        Format::Png => png::encode(size.0, &png::rasterise(&svg, size)?),
    }
}
