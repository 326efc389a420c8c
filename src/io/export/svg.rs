//! SVG files.
//!
//! Letters are drawn as outlines, so they look the same everywhere. The same words lie over them as
//! invisible text, so they can be searched, selected and read aloud.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use super::Style;
use super::glyphs::{self, EM, Glyph};
use crate::algorithms::geometry::{Point, Rect, RectExt};
use crate::document::bookmark::NAMESPACE;
use crate::figure::{Align, Face, Figure, Font, Ink, Shape, Stroke, Theme};

struct Svg {
    body: String,
    theme: Theme,
    glyphs: BTreeMap<Glyph, String>,
    clips: usize,
    /// Whether a viewer with fonts of its own will show it.
    is_file: bool,
}

/// A file has a stamp. An SVG on its way to pixels has none.
pub fn write(figure: &Figure, style: &Style, bookmark: Option<&str>) -> String {
    let ([width, height], theme) = (style.size.0, style.theme);
    let metadata = bookmark
        .map(|bookmark| {
            format!(
                "<metadata><stamp xmlns=\"{NAMESPACE}\">{}</stamp></metadata>\n",
                entities(bookmark)
            )
        })
        .unwrap_or_default();
    let mut svg = Svg {
        body: String::new(),
        theme,
        glyphs: BTreeMap::new(),
        clips: 0,
        is_file: bookmark.is_some(),
    };
    svg.figure(figure).expect("writing to a string cannot fail");
    let outlines = svg.glyphs.iter().filter(|(_, path)| !path.is_empty());
    let outlines: Vec<String> = outlines
        .map(|(glyph, path)| format!("<path id=\"{}\" d=\"{path}\"/>", name(*glyph)))
        .collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{width}\" \
         height=\"{height}\" viewBox=\"0 0 {} {}\" preserveAspectRatio=\"none\" stroke-linejoin=\"round\">\n\
         {metadata}<defs>\n{}\n</defs>\n{}</svg>\n",
        Two(figure.size.x),
        Two(figure.size.y),
        outlines.join("\n"),
        svg.body
    )
}

/// A number to two decimals.
struct Two(f64);

impl fmt::Display for Two {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", (self.0 * 100.0).round() / 100.0 + 0.0)
    }
}

fn name(glyph: Glyph) -> String {
    format!("g{}-{}", glyph.face as u8, glyph.id)
}

fn points(points: &[Point]) -> String {
    let mut pairs: Vec<String> = points
        .iter()
        .map(|p| format!("{},{}", Two(p.x), Two(p.y)))
        .collect();
    pairs.dedup();
    pairs.join(" ")
}

fn rect(rect: Rect) -> String {
    let [x, y, width, height] = [rect.x0, rect.y0, rect.width(), rect.height()].map(Two);
    format!("x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"")
}

fn entities(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

fn escape(text: &str) -> String {
    // XML has no way to write these at all.
    entities(text).replace(
        |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'),
        " ",
    )
}

impl Svg {
    fn paint(&self, property: &str, ink: Ink) -> String {
        let [red, green, blue] = self.theme.rgb(ink.role);
        let opacity = if ink.opacity < 1.0 {
            format!(" {property}-opacity=\"{}\"", Two(ink.opacity))
        } else {
            String::new()
        };
        format!(" {property}=\"#{red:02x}{green:02x}{blue:02x}\"{opacity}")
    }

    fn pen(&self, stroke: Stroke) -> String {
        let ends = match stroke.dash {
            Some([dash, gap]) => format!("stroke-dasharray=\"{dash} {gap}\""),
            None => "stroke-linecap=\"round\"".into(),
        };
        format!(
            "{} stroke-width=\"{}\" {ends}",
            self.paint("stroke", stroke.ink),
            Two(stroke.width)
        )
    }

    fn figure(&mut self, figure: &Figure) -> fmt::Result {
        for shape in &figure.shapes {
            let element = match shape {
                Shape::Line {
                    points: line,
                    stroke,
                } => {
                    format!(
                        "<polyline points=\"{}\" fill=\"none\"{}/>",
                        points(line),
                        self.pen(*stroke)
                    )
                }
                Shape::Fill { ring, ink } => {
                    let ring = figure.rect().grow(2.0).clip_ring(ring);
                    format!(
                        "<polygon points=\"{}\"{}/>",
                        points(&ring),
                        self.paint("fill", *ink)
                    )
                }
                Shape::Region { ring, fill, stroke } => {
                    self.figure(&figure.plain_region(ring, *fill, *stroke))?;
                    continue;
                }
                Shape::Blocks { rects, ink } => {
                    let mut path = String::new();
                    for rect in rects {
                        let [x, y, w, h] = [rect.x0, rect.y0, rect.width(), rect.height()].map(Two);
                        write!(path, "M{x} {y}h{w}v{h}h-{w}z")?;
                    }
                    format!("<path d=\"{path}\"{}/>", self.paint("fill", *ink))
                }
                Shape::Block {
                    rect: block,
                    radius,
                    fill,
                    stroke,
                } => {
                    let radius = Two(radius.min(block.width() / 2.0).min(block.height() / 2.0));
                    let pen = stroke.map(|stroke| self.pen(stroke)).unwrap_or_default();
                    format!(
                        "<rect {} rx=\"{radius}\"{}{pen}/>",
                        rect(*block),
                        self.paint("fill", *fill)
                    )
                }
                Shape::Text {
                    at,
                    align,
                    text,
                    font,
                    ink,
                } => self.text(*at, *align, text, *font, *ink)?,
                Shape::Inset { at, figure } => {
                    self.clips += 1;
                    let (id, area, [x, y]) =
                        (self.clips, rect(figure.rect()), [at.x, at.y].map(Two));
                    writeln!(
                        self.body,
                        "<clipPath id=\"c{id}\"><rect {area}/></clipPath>"
                    )?;
                    writeln!(
                        self.body,
                        "<g transform=\"translate({x} {y})\" clip-path=\"url(#c{id})\">"
                    )?;
                    self.figure(figure)?;
                    "</g>".into()
                }
            };
            writeln!(self.body, "{element}")?;
        }
        Ok(())
    }

    fn text(
        &mut self,
        at: Point,
        align: Align,
        text: &str,
        font: Font,
        ink: Ink,
    ) -> Result<String, fmt::Error> {
        let (line, scale) = (glyphs::shape(text, font.face), font.size / EM);
        let (x, y) = (
            Two(at.x - line.width * scale * align.fraction()),
            Two(at.y + font.drop()),
        );
        let mut element = format!(
            "<g transform=\"translate({x} {y}) scale({scale:.5})\"{}>",
            self.paint("fill", ink)
        );
        let family = if font.face == Face::Mono {
            "monospace"
        } else {
            "Inter, sans-serif"
        };
        let style = format!("font-family=\"{family}\" font-size=\"{EM}\"");
        for run in &line.runs {
            if self.is_file && !run.is_covered {
                // The reader's own fonts may have what ours lack.
                write!(
                    element,
                    "<text x=\"{:.0}\" {style} aria-hidden=\"true\">{}</text>",
                    run.x,
                    escape(run.text)
                )?;
                continue;
            }
            let mut x = run.x;
            for placed in &run.glyphs {
                let glyph = Glyph {
                    face: run.face,
                    id: placed.id,
                };
                if !self
                    .glyphs
                    .entry(glyph)
                    .or_insert_with(|| glyph.path())
                    .is_empty()
                {
                    let raised = if placed.offset.y == 0.0 {
                        String::new()
                    } else {
                        format!(" y=\"{:.0}\"", placed.offset.y)
                    };
                    write!(
                        element,
                        "<use xlink:href=\"#{}\" x=\"{:.0}\"{raised}/>",
                        name(glyph),
                        x + placed.offset.x
                    )?;
                }
                x += placed.advance;
            }
        }
        write!(
            element,
            "<text {style} textLength=\"{:.0}\" fill-opacity=\"0\">{}</text></g>",
            line.width,
            escape(text)
        )?;
        Ok(element)
    }
}
