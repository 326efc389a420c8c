//! The bundled fonts, and how much room text takes in them.

use std::sync::LazyLock;

use skrifa::instance::{Location, Size};
use skrifa::{FontRef, MetadataProvider};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    Sans,
    Bold,
    Mono,
    /// For letters that the others lack.
    Fallback,
}

/// A face's file, opened at its weight.
pub struct Typeface {
    pub file: FontRef<'static>,
    pub location: Location,
    /// The advances of the ASCII letters, in ems.
    ascii: Vec<Option<f64>>,
}

impl Typeface {
    fn advance(&self, letter: char) -> Option<f64> {
        let glyph = self.file.charmap().map(letter)?;
        self.file
            .glyph_metrics(Size::new(1000.0), &self.location)
            .advance_width(glyph)
            .map(|a| f64::from(a) / 1e3)
    }
}

static TYPEFACES: LazyLock<[Typeface; 4]> = LazyLock::new(|| {
    Face::ALL.map(|face| {
        let file = FontRef::new(face.bytes()).expect("bundled fonts are sound");
        let location = file.axes().location([("wght", face.weight())]);
        let mut typeface = Typeface {
            file,
            location,
            ascii: Vec::new(),
        };
        typeface.ascii = (0..128_u8)
            .map(|letter| typeface.advance(letter.into()))
            .collect();
        typeface
    })
});

impl Face {
    pub const ALL: [Self; 4] = [Self::Sans, Self::Bold, Self::Mono, Self::Fallback];

    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Sans | Self::Bold => damascene_fonts_inter::INTER_VARIABLE,
            Self::Mono => dejavu::sans_mono::regular(),
            Self::Fallback => dejavu::sans::regular(),
        }
    }

    pub fn weight(self) -> f32 {
        if self == Self::Bold { 620.0 } else { 400.0 }
    }

    pub fn typeface(self) -> &'static Typeface {
        &TYPEFACES[self as usize]
    }

    /// The face that draws `letter` when this one is asked to.
    pub fn covering(self, letter: char) -> Option<Self> {
        [self, Self::Fallback]
            .into_iter()
            .find(|face| face.advance(letter).is_some())
    }

    fn advance(self, letter: char) -> Option<f64> {
        let typeface = self.typeface();
        typeface
            .ascii
            .get(letter as usize)
            .copied()
            .unwrap_or_else(|| typeface.advance(letter))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of the text lies left of its anchor.
    pub fn fraction(self) -> f64 {
        f64::from(self as u8) / 2.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub face: Face,
    pub size: f64,
}

impl Font {
    pub const fn sans(size: f64) -> Self {
        Self {
            face: Face::Sans,
            size,
        }
    }

    pub const fn bold(size: f64) -> Self {
        Self {
            face: Face::Bold,
            size,
        }
    }

    pub const fn mono(size: f64) -> Self {
        Self {
            face: Face::Mono,
            size,
        }
    }

    /// From half way up a capital letter down to the baseline.
    pub fn drop(self) -> f64 {
        0.364 * self.size
    }

    /// The width without kerning, which only ever takes a little off.
    pub fn width(self, text: &str) -> f64 {
        let ems = text.chars().map(|c| {
            self.face
                .advance(c)
                .or_else(|| Face::Fallback.advance(c))
                .unwrap_or(1.0)
        });
        ems.sum::<f64>() * self.size
    }

    /// This font, up to a quarter smaller if that helps the text to fit.
    pub fn shrunk_to_fit(self, text: &str, width: f64) -> Self {
        // Half points keep the window's glyph cache small.
        let fitting = (2.0 * self.size * width / self.width(text).max(1.0)).floor() / 2.0;
        Self {
            size: fitting.clamp(0.75 * self.size, self.size),
            ..self
        }
    }

    /// As much of the text as fits, ending in an ellipsis if that is not all.
    pub fn cut(self, text: &str, width: f64) -> String {
        if self.width(text) <= width + 0.5 {
            return text.to_owned();
        }
        let mut room = width - self.width("…");
        let fits = |letter: &char| {
            room -= self.width(letter.encode_utf8(&mut [0; 4]));
            room >= 0.0
        };
        text.chars().take_while(fits).chain(['…']).collect()
    }

    /// Breaks text into lines at spaces, though not inside brackets or around an equals sign.
    pub fn wrap(self, text: &str, width: f64) -> Vec<String> {
        let mut pieces: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            let unfinished = |piece: &str| {
                piece.ends_with('=') || (piece.starts_with('(') && piece.ends_with(','))
            };
            match pieces.last_mut() {
                Some(piece) if word == "=" || (unfinished(piece) && !piece.contains(')')) => {
                    piece.extend([" ", word]);
                }
                _ => pieces.push(word.to_owned()),
            }
        }
        let (mut lines, mut used): (Vec<String>, f64) = (Vec::new(), 0.0);
        for piece in pieces {
            let needs = self.width(&piece);
            used += self.width(" ") + needs;
            match lines.last_mut() {
                Some(line) if used <= width => line.extend([" ", &piece]),
                _ => {
                    lines.push(self.cut(&piece, width));
                    used = needs;
                }
            }
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_a_point_and_an_equation_on_one_line() {
        let font = Font::mono(10.0);
        let lines = font.wrap(
            "we are at (10, 20) and so y = 20",
            font.width("we are at (10, "),
        );
        assert_eq!(lines, ["we are at", "(10, 20) and so", "y = 20"]);
    }

    #[test]
    fn text_that_is_too_long_ends_in_an_ellipsis() {
        let font = Font::mono(10.0);
        assert_eq!(font.cut("abcdefgh", font.width("abcde") + 0.1), "abcd…");
    }
}
