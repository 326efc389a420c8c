//! Text as positioned glyphs of the bundled fonts, so that a picture needs no font on the reader's machine.

use std::fmt::Write;
use std::ops::Range;
use std::sync::LazyLock;

use harfrust::{Buffer, ShapeOptions, ShaperFont};
use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::{GlyphId, MetadataProvider};

use crate::algorithms::geometry::{Vec2, vec2};
use crate::figure::Face;

/// Outlines and positions are in thousandths of an em, with y growing downward.
pub const EM: f64 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Glyph {
    pub face: Face,
    pub id: u32,
}

pub struct Placed {
    pub id: u32,
    pub advance: f64,
    pub offset: Vec2,
    /// The bytes of its run's text that it stands for.
    pub letters: Range<usize>,
}

/// A stretch of text in one face. Letters that no bundled font covers become empty boxes.
pub struct Run<'a> {
    pub text: &'a str,
    pub face: Face,
    pub is_covered: bool,
    pub x: f64,
    pub glyphs: Vec<Placed>,
}

#[derive(Default)]
pub struct Line<'a> {
    pub runs: Vec<Run<'a>>,
    pub width: f64,
}

static FONTS: LazyLock<[harfrust::Font; 4]> = LazyLock::new(|| {
    Face::ALL.map(|face| {
        let font = harfrust::Font::new(harfrust::font::Blob::from(face.bytes()), 0)
            .expect("bundled fonts are sound");
        font.instance_builder()
            .variations([("wght", face.weight())])
            .build()
    })
});

pub fn shape(text: &str, face: Face) -> Line<'_> {
    let letters: Vec<(usize, char)> = text.char_indices().collect();
    let mut line = Line::default();
    for run in letters.chunk_by(|a, b| face.covering(a.1) == face.covering(b.1)) {
        let (last, letter) = run[run.len() - 1];
        let (text, covering) = (
            &text[run[0].0..last + letter.len_utf8()],
            face.covering(letter),
        );
        let (face, mut buffer) = (covering.unwrap_or(Face::Fallback), Buffer::new());
        buffer.push_str(text);
        buffer.guess_segment_properties();
        harfrust::shape(
            &ShaperFont::new(&FONTS[face as usize]),
            &mut buffer,
            ShapeOptions::new(),
        )
        .expect("a fresh buffer can be shaped");
        let unit = EM
            / face
                .typeface()
                .file
                .head()
                .map_or(EM, |head| head.units_per_em().into());
        let starts: Vec<usize> = buffer
            .glyph_infos()
            .iter()
            .map(|info| info.cluster as usize)
            .collect();
        let place = |(info, place): (&harfrust::GlyphInfo, &harfrust::GlyphPosition)| {
            let start = info.cluster as usize;
            let end = starts
                .iter()
                .copied()
                .filter(|&other| other > start)
                .min()
                .unwrap_or(text.len());
            let advance = if covering.is_some() {
                f64::from(place.x_advance) * unit
            } else {
                EM
            };
            Placed {
                id: info.glyph_id,
                advance,
                offset: vec2(place.x_offset.into(), (-place.y_offset).into()) * unit,
                letters: start..end,
            }
        };
        let glyphs: Vec<Placed> = buffer
            .glyph_infos()
            .iter()
            .zip(buffer.glyph_positions())
            .map(place)
            .collect();
        let width: f64 = glyphs.iter().map(|glyph| glyph.advance).sum();
        line.runs.push(Run {
            text,
            face,
            is_covered: covering.is_some(),
            x: line.width,
            glyphs,
        });
        line.width += width;
    }
    line
}

impl Glyph {
    /// The outline as SVG path data. It is empty for a space.
    pub fn path(self) -> String {
        let (typeface, mut pen) = (self.face.typeface(), Pen(String::new()));
        if let Some(outline) = typeface.file.outline_glyphs().get(GlyphId::new(self.id)) {
            outline
                .draw(
                    DrawSettings::unhinted(Size::new(EM as f32), &typeface.location),
                    &mut pen,
                )
                .ok();
        }
        pen.0
    }
}

struct Pen(String);

impl Pen {
    fn command(&mut self, letter: char, points: &[[f32; 2]]) {
        self.0.push(letter);
        for [x, y] in points {
            write!(self.0, "{} {} ", x.round() + 0.0, 0.0 - y.round()).ok();
        }
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.command('M', &[[x, y]]);
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.command('L', &[[x, y]]);
    }
    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.command('Q', &[[cx, cy], [x, y]]);
    }
    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.command('C', &[[ax, ay], [bx, by], [x, y]]);
    }
    fn close(&mut self) {
        self.command('Z', &[]);
    }
}
