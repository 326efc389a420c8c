//! Draws a figure in the window.

use std::sync::Arc;

use egui::epaint::{CircleShape, Mesh, RectShape};
use egui::{Painter, Pos2, StrokeKind};

use super::bidi::in_drawing_order;
use super::region::Region;
use super::style::{color, font_id};
use crate::algorithms::geometry::{Point, PointExt, Rect, RectExt, orient, point};
use crate::figure::{Align, Figure, Font, Ink, Shape, Stroke, Theme};

/// Pixels to a point, for a mass of lines while the view moves.
const COARSE_DENSITY: f32 = 0.4;
/// A larger picture, in square points, has coarser pixels still, so that it takes no longer.
const COARSE_AREA: f64 = 300_000.0;
/// Hairlines of one colour with more points than this in all are a tangle.
const MAX_SMOOTH_POINTS: usize = 1_500;

/// A shape's points and stroke, if it is a thin, faint, unbroken line.
fn hairline(shape: &Shape) -> Option<(&[Point], Stroke)> {
    match shape {
        Shape::Line { points, stroke }
            if stroke.width <= 1.0 && stroke.ink.opacity < 1.0 && stroke.dash.is_none() =>
        {
            Some((points, *stroke))
        }
        _ => None,
    }
}

/// Paints a figure at some place and scale in the window.
#[derive(Clone, Copy)]
pub struct FigurePainter {
    /// Where the figure's top left corner lies.
    pub origin: Pos2,
    pub scale: f64,
    pub theme: Theme,
    /// The view is on the move, so a rough picture will do.
    pub low_detail: bool,
}

impl FigurePainter {
    pub fn at(origin: Pos2, theme: Theme) -> Self {
        Self {
            origin,
            scale: 1.0,
            theme,
            low_detail: false,
        }
    }

    pub fn window_from_figure(self, p: Point) -> Pos2 {
        self.origin + egui::vec2(self.length(p.x), self.length(p.y))
    }

    pub fn figure_from_window(self, p: Pos2) -> Point {
        let offset = p - self.origin;
        point(
            f64::from(offset.x) / self.scale,
            f64::from(offset.y) / self.scale,
        )
    }

    pub fn window_rect(self, rect: Rect) -> egui::Rect {
        egui::Rect::from_min_max(
            self.window_from_figure(rect.origin()),
            self.window_from_figure(rect.far_corner()),
        )
    }

    pub fn paint(self, painter: &Painter, figure: &Figure) {
        let area = figure.rect();
        let painter = &painter.with_clip_rect(self.window_rect(area));
        for run in figure.shapes.chunk_by(|a, b| {
            hairline(a)
                .zip(hairline(b))
                .is_some_and(|(a, b)| a.1 == b.1)
        }) {
            let lines = || run.iter().filter_map(hairline);
            if lines().map(|(points, _)| points.len()).sum::<usize>() > MAX_SMOOTH_POINTS {
                self.tangle(painter, lines());
            } else {
                for shape in run {
                    self.shape(painter, shape, area);
                }
            }
        }
    }

    /// Many hairlines as one mesh, which is quick but not smoothed.
    fn tangle<'a>(self, painter: &Painter, lines: impl Iterator<Item = (&'a [Point], Stroke)>) {
        let mut mesh = Mesh::default();
        for (points, stroke) in lines {
            let pen = self.pen(stroke);
            for ends in points.array_windows() {
                let [a, b] = ends.map(|p| self.window_from_figure(p));
                let side = (b - a).normalized().rot90() * pen.width / 2.0;
                let first = mesh.vertices.len() as u32;
                for corner in [a - side, a + side, b + side, b - side] {
                    mesh.colored_vertex(corner, pen.color);
                }
                mesh.add_triangle(first, first + 1, first + 2);
                mesh.add_triangle(first, first + 2, first + 3);
            }
        }
        painter.add(mesh);
    }

    fn shape(self, painter: &Painter, shape: &Shape, area: Rect) {
        match shape {
            Shape::Line { points, stroke } => self.line(painter, points, *stroke),
            Shape::Fill { ring, ink } => self.fill(painter, ring, *ink, area),
            Shape::Region { ring, fill, stroke } => {
                self.region(painter, ring, *fill, *stroke, area);
            }
            Shape::Blocks { rects, ink } => self.blocks(painter, rects, *ink),
            Shape::Block {
                rect,
                radius,
                fill,
                stroke,
            } => self.block(painter, *rect, *radius, *fill, *stroke),
            Shape::Text {
                at,
                align,
                text,
                font,
                ink,
            } => self.text(painter, *at, *align, text, *font, *ink),
            Shape::Inset { at, figure } => {
                let origin = self.window_from_figure(*at);
                Self { origin, ..self }.paint(painter, figure);
            }
        }
    }

    fn length(self, length: f64) -> f32 {
        (length * self.scale) as f32
    }

    fn pen(self, stroke: Stroke) -> egui::Stroke {
        egui::Stroke::new(self.length(stroke.width), color(self.theme, stroke.ink))
    }

    fn blocks(self, painter: &Painter, rects: &[Rect], ink: Ink) {
        let fill = color(self.theme, ink);
        let mut mesh = Mesh::default();
        for &rect in rects {
            mesh.add_colored_rect(self.window_rect(rect), fill);
        }
        painter.add(mesh);
    }

    fn block(self, painter: &Painter, rect: Rect, radius: f64, fill: Ink, stroke: Option<Stroke>) {
        let fill = color(self.theme, fill);
        let pen = stroke.map(|stroke| self.pen(stroke)).unwrap_or_default();
        let is_disc = rect.width().max(rect.height()) <= 2.0 * radius + 0.01;
        let radius = self.length(radius);
        if is_disc {
            // egui strokes a circle on its outside.
            painter.add(CircleShape {
                center: self.window_from_figure(rect.center()),
                radius: radius - pen.width / 2.0,
                fill,
                stroke: pen,
            });
        } else {
            painter.add(RectShape::new(
                self.window_rect(rect),
                radius,
                fill,
                pen,
                StrokeKind::Middle,
            ));
        }
    }

    fn text(self, painter: &Painter, at: Point, align: Align, text: &str, font: Font, ink: Ink) {
        let ink = color(self.theme, ink);
        let font = Font {
            size: font.size * self.scale,
            ..font
        };
        let galley = painter.layout_no_wrap(in_drawing_order(text, font.face), font_id(font), ink);
        let first_glyph = galley.rows.first().and_then(|row| row.glyphs.first());
        let baseline = first_glyph.map_or(0.0, |glyph| glyph.pos.y);
        let offset = egui::vec2(
            galley.size().x * align.fraction() as f32,
            baseline - font.baseline_offset() as f32,
        );
        painter.galley(self.window_from_figure(at) - offset, galley, ink);
    }

    fn line(self, painter: &Painter, points: &[Point], stroke: Stroke) {
        let pen = self.pen(stroke);
        let points: Vec<Pos2> = points.iter().map(|&p| self.window_from_figure(p)).collect();
        if let Some([dash, gap]) = stroke.dash {
            painter.extend(egui::Shape::dashed_line(
                &points,
                pen,
                self.length(dash),
                self.length(gap),
            ));
            return;
        }
        // egui mitres its joins, which spikes at sharp corners, so each segment is drawn alone.
        let needs_caps = pen.width > 2.0 && stroke.ink.opacity == 1.0;
        let mut segments = Vec::new();
        let mut round_caps = Vec::new();
        for &[a, b] in points.array_windows() {
            let mut square_cap = egui::Vec2::ZERO;
            // Round caps are costly, and on a short segment square ones look the same.
            if needs_caps && pen.width < 4.0 && a.distance_sq(b) < 36.0 {
                square_cap = (b - a + egui::vec2(1e-3, 0.0)).normalized() * pen.width / 3.0;
            } else if needs_caps {
                round_caps.extend([a, b]);
            }
            segments.push(egui::Shape::line(vec![a - square_cap, b + square_cap], pen));
        }
        round_caps.dedup();
        painter.extend(segments);
        painter.extend(
            round_caps
                .into_iter()
                .map(|p| egui::Shape::circle_filled(p, pen.width / 2.0, pen.color)),
        );
    }

    fn region(
        self,
        painter: &Painter,
        ring: &Arc<[Point]>,
        fill: Option<Ink>,
        stroke: Option<Stroke>,
        area: Rect,
    ) {
        let pen = stroke.map(|stroke| self.pen(stroke));
        // A broad pen loses little in coarse pixels, and a mass of lines is slow to paint in fine ones.
        let is_coarse = self.low_detail && pen.is_some_and(|pen| pen.width * COARSE_DENSITY >= 1.0);
        let region = Region {
            ring: ring.clone(),
            fill: fill.map(|ink| color(self.theme, ink)),
            pen,
            origin: self.origin,
            scale: self.scale,
            area,
            pixels_per_point: if is_coarse {
                COARSE_DENSITY * (COARSE_AREA / area.area()).sqrt().min(1.0) as f32
            } else {
                painter.pixels_per_point()
            },
        };
        region.paint(painter);
    }

    /// egui fills only convex shapes, so the ring is cut into triangles.
    fn fill(self, painter: &Painter, ring: &[Point], ink: Ink, area: Rect) {
        let fill = color(self.theme, ink);
        // Far zoomed in, a corner outside this is past what f32 can place.
        let near = area.grow(2000.0);
        if ring.len() == 3 && ring.iter().all(|&p| near.covers(p)) {
            let mut corners: Vec<Pos2> = ring.iter().map(|&p| self.window_from_figure(p)).collect();
            // egui smooths the edges of clockwise shapes only.
            if orient(ring[0], ring[1], ring[2]).is_lt() {
                corners.reverse();
            }
            painter.add(egui::Shape::convex_polygon(
                corners,
                fill,
                egui::Stroke::NONE,
            ));
            return;
        }
        let mut indices: Vec<u32> = Vec::new();
        earcut::Earcut::new().earcut(ring.iter().map(|&p| p.to_array()), &[], &mut indices);
        let mut mesh = Mesh::default();
        for triangle in indices.as_chunks::<3>().0 {
            let corners = triangle.map(|index| ring[index as usize]);
            let piece = if corners.iter().all(|&p| near.covers(p)) {
                corners.to_vec()
            } else {
                near.clip_ring(&corners)
            };
            let first = mesh.vertices.len() as u32;
            for &p in &piece {
                mesh.colored_vertex(self.window_from_figure(p), fill);
            }
            for corner in 2..piece.len() as u32 {
                mesh.add_triangle(first, first + corner - 1, first + corner);
            }
        }
        painter.add(mesh);
    }
}
