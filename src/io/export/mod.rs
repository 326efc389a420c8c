//! Pictures of a page, as files.

mod exporter;
mod gif;
mod glyphs;
mod job;
mod pdf;
mod png;
mod sheet;
mod svg;
pub mod table;

use std::path::Path;

pub use exporter::{ExportRequest, Exporter, RenderedPage};
pub use job::{ExportSource, Extent, Job};
pub use pdf::Deck;
pub use png::{encode as encode_png, rasterise};
pub use sheet::Panel;
use sheet::Sheet;

use crate::Error;
use crate::figure::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Svg,
    Pdf,
    Gif,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Png, Self::Svg, Self::Pdf, Self::Gif];

    pub fn extension(self) -> &'static str {
        ["png", "svg", "pdf", "gif"][self as usize]
    }

    pub fn of(path: &Path) -> Result<Self, Error> {
        let extension = path.extension().unwrap_or_default();
        let format = Self::ALL
            .into_iter()
            .find(|format| extension.eq_ignore_ascii_case(format.extension()));
        format.ok_or_else(|| {
            Error::new("the format follows the extension, which must be .png, .svg, .pdf or .gif")
                .within(path.display())
        })
    }
}

/// A picture's width and height in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(pub [u32; 2]);

impl Size {
    pub const SLIDE: Self = Self([1920, 1080]);
    pub const HALF_SLIDE: Self = Self([960, 540]);
    pub const COLUMN: Self = Self([1200, 1000]);
    pub const SIDES: std::ops::RangeInclusive<u32> = 200..=8192;

    pub fn checked(self) -> Result<Self, Error> {
        let [width, height] = self.0;
        if !self.0.iter().all(|side| Self::SIDES.contains(side)) {
            return Err(Error::new(
                "the width and the height must each be from 200 to 8192 pixels",
            ));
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
        if let Some((_, size)) = [("slide", Self::SLIDE), ("column", Self::COLUMN)]
            .into_iter()
            .find(|preset| preset.0 == text)
        {
            return Ok(size);
        }
        let sides = text
            .split_once(['x', 'X', '×'])
            .and_then(|(w, h)| Some([w.trim().parse().ok()?, h.trim().parse().ok()?]));
        Self(sides.ok_or_else(|| {
            Error::new("a size is slide, column, or WIDTHxHEIGHT in pixels, such as 1920x1080")
        })?)
        .checked()
    }
}

/// How a picture looks.
#[derive(Clone, Debug, PartialEq)]
pub struct Style {
    pub size: Size,
    pub theme: Theme,
    pub panels: Vec<Panel>,
    pub transparent: bool,
}

fn failed(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("the picture could not be made: {cause}"))
}
