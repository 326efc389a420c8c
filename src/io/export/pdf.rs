//! Vector PDF files, with the bundled fonts embedded so that text can be selected.

use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{self, Fill, FillRule, LineCap, LineJoin, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph, Tag};
use kurbo::{PathEl, Shape as _};

use super::glyphs::{self, EM};
use super::{Style, failed};
use crate::Error;
use crate::algorithms::geometry::{Point, Rect, RectExt};
use crate::figure::{Face, Figure, Ink, Shape, Stroke, Theme};

/// A 1920 by 1080 picture makes a page of 960 by 540 points, which is the usual slide.
const POINTS_PER_PIXEL: f32 = 0.5;

pub struct Deck {
    document: krilla::Document,
    fonts: [krilla::text::Font; 4],
}

impl Deck {
    pub fn new(title: &str) -> Self {
        let mut document = krilla::Document::new();
        document.set_metadata(
            Metadata::new()
                .title(title.replace(char::is_control, " "))
                .creator("sweeplab".into()),
        );
        let font = |face: Face| {
            krilla::text::Font::new_variable(
                face.bytes().into(),
                0,
                &[(Tag::new(b"wght"), face.weight())],
            )
        };
        Self {
            document,
            fonts: Face::ALL.map(|face| font(face).expect("bundled fonts are sound")),
        }
    }

    pub fn page(&mut self, figure: &Figure, style: &Style) {
        let [width, height] = style.size.0.map(|side| side as f32 * POINTS_PER_PIXEL);
        let mut page = self
            .document
            .start_page_with(PageSettings::from_wh(width, height).expect("sizes are checked"));
        let mut surface = page.surface();
        surface.push_transform(&Transform::from_scale(
            width / figure.size.x as f32,
            height / figure.size.y as f32,
        ));
        Pen {
            surface: &mut surface,
            fonts: &self.fonts,
            theme: style.theme,
        }
        .figure(figure);
        surface.pop();
    }

    pub fn finish(self) -> Result<Vec<u8>, Error> {
        self.document
            .finish()
            .map_err(|error| failed(format!("{error:?}")))
    }
}

struct Pen<'a, 'b> {
    surface: &'a mut Surface<'b>,
    fonts: &'a [krilla::text::Font; 4],
    theme: Theme,
}

fn polyline(points: &[Point]) -> Option<Path> {
    let (first, mut path) = (points.first()?, PathBuilder::new());
    path.move_to(first.x as f32, first.y as f32);
    points[1..]
        .iter()
        .for_each(|p| path.line_to(p.x as f32, p.y as f32));
    path.finish()
}

fn rounded(rect: Rect, radius: f64) -> Option<Path> {
    let mut path = PathBuilder::new();
    for element in
        kurbo::RoundedRect::new(rect.x0, rect.y0, rect.x1, rect.y1, radius).path_elements(0.05)
    {
        match element {
            PathEl::MoveTo(p) => path.move_to(p.x as f32, p.y as f32),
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

impl Pen<'_, '_> {
    fn set(&mut self, fill: Option<Ink>, stroke: Option<Stroke>) {
        let ink = |ink: Ink| {
            let [red, green, blue] = self.theme.rgb(ink.role);
            Fill {
                paint: rgb::Color::new(red, green, blue).into(),
                opacity: NormalizedF32::new(ink.opacity as f32).unwrap_or(NormalizedF32::ONE),
                rule: FillRule::NonZero,
            }
        };
        let stroke = stroke.map(|stroke| {
            let Fill { paint, opacity, .. } = ink(stroke.ink);
            let dash = stroke.dash.map(|lengths| StrokeDash {
                array: lengths.map(|length| length as f32).into(),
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
                ..Default::default()
            }
        });
        let fill = fill.map(ink);
        self.surface.set_fill(fill);
        self.surface.set_stroke(stroke);
    }

    fn draw(&mut self, path: Option<Path>, fill: Option<Ink>, stroke: Option<Stroke>) {
        self.set(fill, stroke);
        if let Some(path) = path {
            self.surface.draw_path(&path);
        }
    }

    fn figure(&mut self, figure: &Figure) {
        for shape in &figure.shapes {
            match shape {
                Shape::Line { points, stroke } => self.draw(polyline(points), None, Some(*stroke)),
                Shape::Fill { ring, ink } => {
                    self.draw(
                        polyline(&figure.rect().grow(2.0).clip_ring(ring)),
                        Some(*ink),
                        None,
                    );
                }
                Shape::Region { ring, fill, stroke } => {
                    self.figure(&figure.plain_region(ring, *fill, *stroke));
                }
                Shape::Blocks { rects, ink } => {
                    let mut path = PathBuilder::new();
                    let cut = |value: f64| (value * 100.0).round() as f32 / 100.0;
                    let rects = rects
                        .iter()
                        .map(|rect| [rect.x0, rect.y0, rect.x1, rect.y1].map(cut));
                    rects
                        .filter_map(|[l, t, r, b]| krilla::geom::Rect::from_ltrb(l, t, r, b))
                        .for_each(|rect| path.push_rect(rect));
                    self.draw(path.finish(), Some(*ink), None);
                }
                Shape::Block {
                    rect,
                    radius,
                    fill,
                    stroke,
                } => {
                    self.draw(rounded(*rect, *radius), Some(*fill), *stroke);
                }
                Shape::Text {
                    at,
                    align,
                    text,
                    font,
                    ink,
                } => {
                    self.set(Some(*ink), None);
                    let (line, scale) = (glyphs::shape(text, font.face), font.size / EM);
                    for run in &line.runs {
                        let glyph = |glyph: &glyphs::Placed| {
                            let [advance, x, y] = [glyph.advance, glyph.offset.x, -glyph.offset.y]
                                .map(|length| (length / EM) as f32);
                            KrillaGlyph::new(
                                GlyphId::new(glyph.id),
                                advance,
                                x,
                                y,
                                0.0,
                                glyph.letters.clone(),
                                None,
                            )
                        };
                        let x = at.x + (run.x - line.width * align.fraction()) * scale;
                        let (start, glyphs) = (
                            krilla::geom::Point::from_xy(x as f32, (at.y + font.drop()) as f32),
                            run.glyphs.iter().map(glyph),
                        );
                        self.surface.draw_glyphs(
                            start,
                            &glyphs.collect::<Vec<_>>(),
                            self.fonts[run.face as usize].clone(),
                            run.text,
                            font.size as f32,
                            false,
                        );
                    }
                }
                Shape::Inset { at, figure } => {
                    let Some(clip) = rounded(figure.rect(), 0.0) else {
                        continue;
                    };
                    self.surface
                        .push_transform(&Transform::from_translate(at.x as f32, at.y as f32));
                    self.surface.push_clip_path(&clip, &FillRule::NonZero);
                    self.figure(figure);
                    self.surface.pop();
                    self.surface.pop();
                }
            }
        }
    }
}
