//! How a picture looks: its size, its theme and its panels.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::print_size::{Length, PrintSize, Unit};
use crate::Error;
pub use crate::document::panel::Panel;
use crate::figure::{Figure, Layers, Theme};

/// A 1920 by 1080 picture makes a page of 960 by 540 points, which is the usual slide.
const POINTS_PER_PIXEL: f64 = 0.5;
/// The pixels to an inch of a PNG for print.
const PRINT_DPI: f64 = 300.0;

/// How a picture looks.
#[derive(Clone, Debug, PartialEq)]
pub struct Style {
    /// Unused if there is a printed size.
    pub size: Size,
    /// With this, the picture is laid out for paper, and is only as high as it needs to be.
    pub print: Option<PrintSize>,
    pub theme: Theme,
    pub panels: Vec<Panel>,
    /// A panel to draw in place of the canvas.
    pub only: Option<Panel>,
    /// The layers of the canvas that are left out.
    pub hidden: Layers,
    pub transparent: bool,
    /// Whether an SVG has real text in place of outlines.
    pub svg_text: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            size: Size::SLIDE,
            print: None,
            theme: Theme::Light,
            panels: Vec::new(),
            only: None,
            hidden: Layers::NONE,
            transparent: false,
            svg_text: false,
        }
    }
}

impl Style {
    pub(super) fn shows(&self, panel: Panel) -> bool {
        self.panels.contains(&panel)
    }

    /// Refuses a size that nothing can be laid out in.
    pub fn checked(self) -> Result<Self, Error> {
        match self.print {
            Some(print) => print.checked().map(drop)?,
            None => self.size.checked().map(drop)?,
        }
        Ok(self)
    }

    /// The pixels of a figure that has been laid out in this style.
    pub fn pixels(&self, figure: &Figure) -> Size {
        let Some(print) = self.print else {
            return self.size;
        };
        let wanted = print.width.in_points() / 72.0 * PRINT_DPI / figure.size.x;
        let most = f64::from(*Size::SIDES.end()) / figure.size.x.max(figure.size.y);
        let pixels = (figure.size * wanted.min(most)).round();
        Size::new(pixels.x as u32, pixels.y as u32)
    }

    /// How wide and high it is on paper.
    pub(super) fn paper_size(&self, figure: &Figure) -> [Length; 2] {
        match self.print {
            Some(PrintSize { width, .. }) => [width, width.times(figure.size.y / figure.size.x)],
            None => [self.size.width, self.size.height].map(|pixels| Length {
                value: f64::from(pixels) * POINTS_PER_PIXEL,
                unit: Unit::Point,
            }),
        }
    }
}

/// A picture's width and height in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub const SLIDE: Self = Self::new(1920, 1080);
    pub const HALF_SLIDE: Self = Self::new(960, 540);
    /// For one column of a paper.
    pub const COLUMN: Self = Self::new(1200, 1000);
    /// The lengths that a side may have.
    pub const SIDES: RangeInclusive<u32> = 200..=8192;

    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// Refuses a size that is too small, too large or too narrow to lay a page out in.
    pub fn checked(self) -> Result<Self, Error> {
        let Self { width, height } = self;
        if !Self::SIDES.contains(&width) || !Self::SIDES.contains(&height) {
            return Err(Error::new(
                "the width and the height must each be from 200 to 8192 pixels",
            ));
        }
        if width.max(height) > 4 * width.min(height) {
            return Err(Error::new("one side may be at most 4 times the other"));
        }
        Ok(self)
    }

    /// Reads two numbers, as in "1920x1080".
    fn parse_sides(text: &str) -> Option<Self> {
        let (width, height) = text.split_once(['x', 'X', '×'])?;
        Some(Self {
            width: width.trim().parse().ok()?,
            height: height.trim().parse().ok()?,
        })
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text {
            "slide" => Ok(Self::SLIDE),
            "column" => Ok(Self::COLUMN),
            _ => match Self::parse_sides(text) {
                Some(size) => size.checked(),
                None => Err(Error::new(
                    "a size is slide, column, or WIDTHxHEIGHT in pixels, such as 1920x1080",
                )),
            },
        }
    }
}

impl Panel {
    /// The panels of a picture of this size, unless others are asked for.
    ///
    /// A paper's column has no room for side panels, and the paper has its own caption.
    pub fn usual(size: Size) -> Vec<Self> {
        if size == Size::COLUMN {
            vec![Self::Timeline]
        } else {
            vec![
                Self::Title,
                Self::Narration,
                Self::Legend,
                Self::Timeline,
                Self::Diagram,
                Self::Table,
            ]
        }
    }
}
