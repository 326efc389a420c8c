//! The bundled font files, and the width of each letter in them.

use std::sync::LazyLock;

use skrifa::instance::{Location, Size};
use skrifa::{FontRef, MetadataProvider};

/// One of the bundled typefaces, at one weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FontFace {
    Sans,
    Bold,
    Mono,
    /// For letters that the others lack.
    Fallback,
}

impl FontFace {
    /// In the order of the variants.
    pub const ALL: [Self; 4] = [Self::Sans, Self::Bold, Self::Mono, Self::Fallback];

    /// Its font file.
    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Sans | Self::Bold => damascene_fonts_inter::INTER_VARIABLE,
            Self::Mono => dejavu::sans_mono::regular(),
            Self::Fallback => dejavu::sans::regular(),
        }
    }

    /// Its place on the file's `wght` axis.
    pub fn weight(self) -> f32 {
        match self {
            Self::Bold => 620.0,
            Self::Sans | Self::Mono | Self::Fallback => 400.0,
        }
    }

    /// Its file, which is opened on first use.
    pub fn typeface(self) -> &'static Typeface {
        static OPENED: LazyLock<[Typeface; 4]> =
            LazyLock::new(|| FontFace::ALL.map(Typeface::open));
        let [sans, bold, mono, fallback] = &*OPENED;
        match self {
            Self::Sans => sans,
            Self::Bold => bold,
            Self::Mono => mono,
            Self::Fallback => fallback,
        }
    }

    /// The face that draws `letter` when this one is asked to.
    pub fn covering(self, letter: char) -> Option<Self> {
        [self, Self::Fallback]
            .into_iter()
            .find(|face| face.typeface().advance(letter).is_some())
    }

    /// How wide a letter is drawn, in ems. One that no face has counts as a whole em.
    pub(super) fn advance(self, letter: char) -> f64 {
        self.typeface()
            .advance(letter)
            .or_else(|| Self::Fallback.typeface().advance(letter))
            .unwrap_or(1.0)
    }
}

/// A face's file, opened at its weight.
pub struct Typeface {
    pub file: FontRef<'static>,
    pub location: Location,
    /// The advances of the ASCII letters, which are looked up only once.
    ascii_advances: Vec<Option<f64>>,
}

impl Typeface {
    fn open(face: FontFace) -> Self {
        let file = FontRef::new(face.bytes()).expect("bundled fonts are sound");
        let location = file.axes().location([("wght", face.weight())]);
        let ascii_advances = ('\0'..='\x7f')
            .map(|letter| read_advance(&file, &location, letter))
            .collect();
        Self {
            file,
            location,
            ascii_advances,
        }
    }

    /// A letter's width in ems, if the file has that letter.
    fn advance(&self, letter: char) -> Option<f64> {
        match self.ascii_advances.get(letter as usize) {
            Some(&advance) => advance,
            None => read_advance(&self.file, &self.location, letter),
        }
    }
}

fn read_advance(file: &FontRef<'_>, location: &Location, letter: char) -> Option<f64> {
    let glyph = file.charmap().map(letter)?;
    let thousandths = file
        .glyph_metrics(Size::new(1000.0), location)
        .advance_width(glyph)?;
    Some(f64::from(thousandths) / 1000.0)
}
