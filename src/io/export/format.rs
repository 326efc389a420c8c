//! The kinds of picture file.

use std::path::Path;

use crate::Error;

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Svg,
    Pdf,
    Gif,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Png, Self::Svg, Self::Pdf, Self::Gif];

    /// The format that a path's extension names, in any case.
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

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
            Self::Gif => "gif",
        }
    }

    /// Whether each page is a file of its own, which also holds the scene and the page's place.
    pub(super) fn has_file_per_page(self) -> bool {
        match self {
            Self::Png | Self::Svg => true,
            Self::Pdf | Self::Gif => false,
        }
    }
}
