//! Text as positioned glyphs of the bundled fonts, so that a picture needs no font on the reader's
//! machine.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::{GlyphId, MetadataProvider};

use crate::algorithms::geometry::{Vec2, vec2};
use crate::figure::{FontFace, TextRun, text_runs};

/// Outlines and positions are in thousandths of an em, with y growing downward.
pub const EM: f64 = 1000.0;

/// One line of text as glyphs.
#[derive(Default)]
pub struct ShapedText<'a> {
    pub runs: Vec<GlyphRun<'a>>,
    pub width: f64,
}

/// A stretch of text in one face.
pub struct GlyphRun<'a> {
    pub text: &'a str,
    pub face: FontFace,
    /// Whether a bundled font has its letters. If none has, its glyphs are empty boxes.
    pub is_covered: bool,
    /// Where it starts on the line.
    pub x: f64,
    pub glyphs: Vec<PlacedGlyph>,
}

/// A glyph of its run's face, and how it sits on the line.
pub struct PlacedGlyph {
    pub id: u32,
    pub advance: f64,
    pub offset: Vec2,
    /// The bytes of its run's text that it stands for.
    pub letters: Range<usize>,
}

/// Shapes a line of text in a face, or in the fallback face wherever that one lacks a letter.
pub fn shape(text: &str, face: FontFace) -> ShapedText<'_> {
    let mut shaped = ShapedText::default();
    for text_run in text_runs(text, face) {
        let run = GlyphRun::new(text_run, shaped.width);
        shaped.width += run.glyphs.iter().map(|glyph| glyph.advance).sum::<f64>();
        shaped.runs.push(run);
    }
    shaped
}

impl<'a> GlyphRun<'a> {
    fn new(run: TextRun<'a>, x: f64) -> Self {
        let face = run.face.unwrap_or(FontFace::Fallback);
        let mut glyphs = place_glyphs(run, face);
        if run.face.is_none() {
            // This is the room that the layout has left for each.
            for glyph in &mut glyphs {
                glyph.advance = EM;
            }
        }
        Self {
            text: run.text,
            face,
            is_covered: run.face.is_some(),
            x,
            glyphs,
        }
    }
}

fn place_glyphs(run: TextRun<'_>, face: FontFace) -> Vec<PlacedGlyph> {
    let text = run.text;
    let mut buffer = Buffer::new();
    buffer.push_str(text);
    buffer.set_direction(if run.is_right_to_left {
        Direction::RightToLeft
    } else {
        Direction::LeftToRight
    });
    buffer.guess_segment_properties();
    harfrust::shape(
        &ShaperFont::new(shaping_font(face)),
        &mut buffer,
        ShapeOptions::new(),
    )
    .expect("a fresh buffer can be shaped");

    let units_per_em = face
        .typeface()
        .file
        .head()
        .map_or(EM, |head| head.units_per_em().into());
    let scale = EM / units_per_em;
    let infos = buffer.glyph_infos();
    let mut glyphs = Vec::new();
    for (info, position) in infos.iter().zip(buffer.glyph_positions()) {
        // Its letters end where the next cluster starts, which in right-to-left text is not the
        // next glyph's.
        let start = info.cluster as usize;
        let end = infos
            .iter()
            .map(|other| other.cluster as usize)
            .filter(|&other_start| other_start > start)
            .min()
            .unwrap_or(text.len());
        glyphs.push(PlacedGlyph {
            id: info.glyph_id,
            advance: f64::from(position.x_advance) * scale,
            offset: vec2(position.x_offset.into(), (-position.y_offset).into()) * scale,
            letters: start..end,
        });
    }
    glyphs
}

/// A face as the shaper reads it. All are opened on first use.
fn shaping_font(face: FontFace) -> &'static harfrust::Font {
    fn open(face: FontFace) -> harfrust::Font {
        let font = harfrust::Font::new(harfrust::font::Blob::from(face.bytes()), 0)
            .expect("bundled fonts are sound");
        font.instance_builder()
            .variations([("wght", face.weight())])
            .build()
    }
    static FONTS: LazyLock<HashMap<FontFace, harfrust::Font>> =
        LazyLock::new(|| FontFace::ALL.map(|face| (face, open(face))).into());
    &FONTS[&face]
}

/// A glyph of one of the bundled faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Glyph {
    pub face: FontFace,
    pub id: u32,
}

impl Glyph {
    /// The outline as SVG path data. It is empty for a space.
    pub fn path_data(self) -> String {
        let typeface = self.face.typeface();
        let mut pen = PathDataPen::default();
        if let Some(outline) = typeface.file.outline_glyphs().get(GlyphId::new(self.id)) {
            let settings = DrawSettings::unhinted(Size::new(EM as f32), &typeface.location);
            outline.draw(settings, &mut pen).ok();
        }
        pen.data
    }
}

/// Writes an outline as SVG path data, in whole units and with y turned downward.
#[derive(Default)]
struct PathDataPen {
    data: String,
}

impl PathDataPen {
    fn command(&mut self, letter: char, points: &[[f32; 2]]) {
        self.data.push(letter);
        for [x, y] in points {
            // Both sums turn −0 into 0.
            self.data += &format!("{} {} ", x.round() + 0.0, 0.0 - y.round());
        }
    }
}

impl OutlinePen for PathDataPen {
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
