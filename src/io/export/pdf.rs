//! Vector PDF files, with the bundled fonts embedded so that text can be selected.

use std::collections::HashMap;

use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{self, FillRule, LineCap, LineJoin, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph, Tag};
use kurbo::{PathEl, RoundedRect, Shape as _};

use super::encoding_error;
use super::glyphs::{self, EM, PlacedGlyph};
use super::style::Style;
use crate::Error;
use crate::algorithms::geometry::{Point, Rect, RectExt};
use crate::figure::{Align, Figure, Font, FontFace, Ink, Shape, Stroke, Theme};

type EmbeddedFonts = HashMap<FontFace, krilla::text::Font>;

/// Writes a PDF, a page at a time.
pub struct PdfWriter {
    document: krilla::Document,
    fonts: EmbeddedFonts,
}

impl PdfWriter {
    pub fn new(title: &str) -> Self {
        let metadata = Metadata::new()
            .title(title.replace(char::is_control, " "))
            .creator("sweeplab".into());
        let mut document = krilla::Document::new();
        document.set_metadata(metadata);
        Self {
            document,
            fonts: FontFace::ALL.map(|face| (face, embedded_font(face))).into(),
        }
    }

    /// Adds a page of the style's size, which the figure fills.
    pub fn add_page(&mut self, figure: &Figure, style: &Style) {
        let [width, height] = style.paper_size(figure).map(|side| side.in_points() as f32);
        let settings = PageSettings::from_wh(width, height).expect("sizes are checked");
        let mut page = self.document.start_page_with(settings);

        let mut surface = page.surface();
        surface.push_transform(&Transform::from_scale(
            width / figure.size.x as f32,
            height / figure.size.y as f32,
        ));
        let mut painter = PagePainter {
            surface: &mut surface,
            fonts: &self.fonts,
            theme: style.theme,
        };
        painter.figure(figure);
        surface.pop();
    }

    pub fn finish(self) -> Result<Vec<u8>, Error> {
        self.document
            .finish()
            .map_err(|error| encoding_error(format!("{error:?}")))
    }
}

fn embedded_font(face: FontFace) -> krilla::text::Font {
    let variations = [(Tag::new(b"wght"), face.weight())];
    krilla::text::Font::new_variable(face.bytes().into(), 0, &variations)
        .expect("bundled fonts are sound")
}

/// Draws a figure's shapes on one page.
struct PagePainter<'a, 'page> {
    surface: &'a mut Surface<'page>,
    fonts: &'a EmbeddedFonts,
    theme: Theme,
}

impl PagePainter<'_, '_> {
    fn figure(&mut self, figure: &Figure) {
        for shape in &figure.shapes {
            match shape {
                Shape::Line { points, stroke } => self.path(polyline(points), None, Some(*stroke)),
                Shape::Fill { ring, ink } => {
                    let ring = figure.rect().grow(2.0).clip_ring(ring);
                    self.path(polyline(&ring), Some(*ink), None);
                }
                Shape::Region { ring, fill, stroke } => {
                    self.figure(&figure.plain_region(ring, *fill, *stroke));
                }
                Shape::Blocks { rects, ink } => self.path(rectangles(rects), Some(*ink), None),
                Shape::Block {
                    rect,
                    radius,
                    fill,
                    stroke,
                } => {
                    self.path(rounded_rect(*rect, *radius), Some(*fill), *stroke);
                }
                Shape::Text {
                    at,
                    align,
                    text,
                    font,
                    ink,
                } => self.text(*at, *align, text, *font, *ink),
                Shape::Inset { at, figure } => self.inset(*at, figure),
            }
        }
    }

    /// `path` is `None` for a shape with nothing to draw.
    fn path(&mut self, path: Option<Path>, fill: Option<Ink>, stroke: Option<Stroke>) {
        if let Some(path) = path {
            self.set_paint(fill, stroke);
            self.surface.draw_path(&path);
        }
    }

    fn text(&mut self, at: Point, align: Align, text: &str, font: Font, ink: Ink) {
        self.set_paint(Some(ink), None);
        let shaped = glyphs::shape(text, font.face);
        let scale = font.size / EM;
        let baseline = at.y + font.baseline_offset();
        for run in &shaped.runs {
            let x = at.x + (run.x - shaped.width * align.fraction()) * scale;
            let start = krilla::geom::Point::from_xy(x as f32, baseline as f32);
            let glyphs: Vec<KrillaGlyph> = run.glyphs.iter().map(pdf_glyph).collect();
            let embedded = self.fonts[&run.face].clone();
            let as_outlines = false;
            self.surface.draw_glyphs(
                start,
                &glyphs,
                embedded,
                run.text,
                font.size as f32,
                as_outlines,
            );
        }
    }

    fn inset(&mut self, at: Point, figure: &Figure) {
        let Some(clip) = rounded_rect(figure.rect(), 0.0) else {
            return;
        };
        self.surface
            .push_transform(&Transform::from_translate(at.x as f32, at.y as f32));
        self.surface.push_clip_path(&clip, &FillRule::NonZero);
        self.figure(figure);
        self.surface.pop();
        self.surface.pop();
    }

    fn set_paint(&mut self, fill: Option<Ink>, stroke: Option<Stroke>) {
        self.surface
            .set_fill(fill.map(|ink| pdf_fill(ink, self.theme)));
        self.surface
            .set_stroke(stroke.map(|stroke| pdf_stroke(stroke, self.theme)));
    }
}

fn pdf_fill(ink: Ink, theme: Theme) -> paint::Fill {
    let [red, green, blue] = theme.rgb(ink.role);
    paint::Fill {
        paint: rgb::Color::new(red, green, blue).into(),
        opacity: NormalizedF32::new(ink.opacity as f32).unwrap_or(NormalizedF32::ONE),
        rule: FillRule::NonZero,
    }
}

fn pdf_stroke(stroke: Stroke, theme: Theme) -> paint::Stroke {
    let paint::Fill { paint, opacity, .. } = pdf_fill(stroke.ink, theme);
    let dash = stroke.dash.map(|[dash, gap]| StrokeDash {
        array: vec![dash as f32, gap as f32],
        offset: 0.0,
    });
    let line_cap = if dash.is_some() {
        LineCap::Butt
    } else {
        LineCap::Round
    };
    paint::Stroke {
        paint,
        opacity,
        width: stroke.width as f32,
        line_cap,
        line_join: LineJoin::Round,
        dash,
        ..paint::Stroke::default()
    }
}

/// The same glyph measured in ems, with y growing upward.
fn pdf_glyph(glyph: &PlacedGlyph) -> KrillaGlyph {
    let in_ems = |length: f64| (length / EM) as f32;
    KrillaGlyph::new(
        GlyphId::new(glyph.id),
        in_ems(glyph.advance),
        in_ems(glyph.offset.x),
        in_ems(-glyph.offset.y),
        0.0,
        glyph.letters.clone(),
        None,
    )
}

fn polyline(points: &[Point]) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.x as f32, first.y as f32);
    for p in rest {
        path.line_to(p.x as f32, p.y as f32);
    }
    path.finish()
}

/// Many rectangles as one path. Their sides are rounded to two decimals, to keep the file small.
fn rectangles(rects: &[Rect]) -> Option<Path> {
    let round = |value: f64| (value * 100.0).round() as f32 / 100.0;
    let mut path = PathBuilder::new();
    for rect in rects {
        let [left, top, right, bottom] = [rect.x0, rect.y0, rect.x1, rect.y1].map(round);
        if let Some(rect) = krilla::geom::Rect::from_ltrb(left, top, right, bottom) {
            path.push_rect(rect);
        }
    }
    path.finish()
}

fn rounded_rect(rect: Rect, radius: f64) -> Option<Path> {
    let mut path = PathBuilder::new();
    for element in RoundedRect::from_rect(rect, radius).path_elements(0.05) {
        match element {
            PathEl::MoveTo(p) => path.move_to(p.x as f32, p.y as f32),
            // kurbo draws its arcs with cubic curves, so there is never a quadratic one.
            PathEl::LineTo(p) | PathEl::QuadTo(_, p) => path.line_to(p.x as f32, p.y as f32),
            PathEl::CurveTo(a, b, p) => {
                path.cubic_to(
                    a.x as f32, a.y as f32, b.x as f32, b.y as f32, p.x as f32, p.y as f32,
                );
            }
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish()
}
