//! The true size of a figure on paper.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::Error;

/// The size of a canvas's plain label, in a figure's own units.
const LABEL_SIZE: f64 = 13.0;
/// How wide a figure may be in its own units. In less, nothing can be laid out.
pub(super) const MIN_UNITS: f64 = 160.0;
const MAX_UNITS: f64 = 4000.0;

/// A unit of length on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Millimetre,
    Centimetre,
    Inch,
    Point,
}

impl Unit {
    pub const ALL: [Self; 4] = [Self::Millimetre, Self::Centimetre, Self::Inch, Self::Point];

    /// As users, SVG and TeX all write it.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Millimetre => "mm",
            Self::Centimetre => "cm",
            Self::Inch => "in",
            Self::Point => "pt",
        }
    }

    pub fn in_points(self) -> f64 {
        match self {
            Self::Millimetre => 72.0 / 25.4,
            Self::Centimetre => 72.0 / 2.54,
            Self::Inch => 72.0,
            Self::Point => 1.0,
        }
    }
}

/// A length on paper. It keeps its unit, since TeX's point is a little shorter than a PDF's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    pub value: f64,
    pub unit: Unit,
}

impl Length {
    pub const fn millimetres(value: f64) -> Self {
        Self {
            value,
            unit: Unit::Millimetre,
        }
    }

    pub fn in_points(self) -> f64 {
        self.value * self.unit.in_points()
    }

    pub(super) fn times(self, factor: f64) -> Self {
        Self {
            value: self.value * factor,
            ..self
        }
    }
}

/// It is rounded down, so that a figure is never wider than its column.
impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = (self.value * 1e6 + 1e-3).floor() / 1e6;
        write!(f, "{value}{}", self.unit.symbol())
    }
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim().to_lowercase();
        for unit in Unit::ALL {
            if let Some(number) = text.strip_suffix(unit.symbol())
                && let Ok(value) = number.trim().parse::<f64>()
                && value > 0.0
                && value.is_finite()
            {
                return Ok(Self { value, unit });
            }
        }
        Err(Error::new(
            "a width is a number above 0 and then mm, cm, in or pt, such as 84mm",
        ))
    }
}

/// How wide a figure is printed, and how large its labels are there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PrintSize {
    pub width: Length,
    /// In points.
    pub font_size: f64,
}

impl PrintSize {
    /// One column of two.
    pub const COLUMN: Self = Self {
        width: Length::millimetres(84.0),
        font_size: 9.0,
    };
    /// Within the text of a LaTeX article, and of a Beamer slide of any shape.
    pub const TEXT: Self = Self {
        width: Length::millimetres(105.0),
        font_size: 9.0,
    };
    /// Across both columns.
    pub const PAGE: Self = Self {
        width: Length::millimetres(174.0),
        font_size: 9.0,
    };
    pub const FONT_SIZES: RangeInclusive<f64> = 4.0..=72.0;

    /// Refuses a figure that is too narrow or too wide for its labels.
    pub fn checked(self) -> Result<Self, Error> {
        let Self { width, font_size } = self;
        if !Self::FONT_SIZES.contains(&font_size) {
            return Err(Error::new("the font size must be from 4 to 72 points"));
        }
        if !(MIN_UNITS..=MAX_UNITS).contains(&self.units()) {
            let [least, most] = [MIN_UNITS, MAX_UNITS].map(|units| self.millimetres_for(units));
            return Err(Error::new(format!(
                "with labels of {font_size} points, a figure is from {least}mm to {}mm wide, not {width}",
                most - 1.0
            )));
        }
        Ok(self)
    }

    /// The width in the figure's own units.
    pub(super) fn units(self) -> f64 {
        self.width.in_points() * LABEL_SIZE / self.font_size
    }

    /// The whole millimetres that hold so many of the figure's units.
    pub(super) fn millimetres_for(self, units: f64) -> f64 {
        (units * self.font_size / LABEL_SIZE / Unit::Millimetre.in_points()).ceil()
    }
}
