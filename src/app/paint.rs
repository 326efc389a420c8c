//! Draws a figure in the window.

use egui::epaint::{CircleShape, Mesh, RectShape};
use egui::{Color32, FontFamily, FontId, Painter, Pos2, StrokeKind};

use crate::figure::{Face, Figure, Font, Ink, Shape, Stroke, Theme};
use crate::geometry::{Point, Rect, point};

pub fn colour(theme: Theme, ink: impl Into<Ink>) -> Color32 {
    let ink = ink.into();
    let [red, green, blue] = theme.rgb(ink.role);
    Color32::from_rgb(red, green, blue).gamma_multiply(ink.opacity as f32)
}

pub fn font_id(font: Font) -> FontId {
    let family = match font.face {
        Face::Bold => FontFamily::Name("bold".into()),
        Face::Mono => FontFamily::Monospace,
        Face::Sans | Face::Fallback => FontFamily::Proportional,
    };
    FontId::new(font.size as f32, family)
}

/// Where a figure lies in the window.
#[derive(Clone, Copy)]
pub struct Easel {
    pub origin: Pos2,
    pub scale: f64,
    pub theme: Theme,
}

impl Easel {
    pub fn at(origin: Pos2, theme: Theme) -> Self {
        Self { origin, scale: 1.0, theme }
    }

    pub fn window_from_figure(self, p: Point) -> Pos2 {
        self.origin + egui::vec2((p.x * self.scale) as f32, (p.y * self.scale) as f32)
    }

    pub fn figure_from_window(self, p: Pos2) -> Point {
        let offset = p - self.origin;
        point(f64::from(offset.x) / self.scale, f64::from(offset.y) / self.scale)
    }

    pub fn rect(self, rect: Rect) -> egui::Rect {
        egui::Rect::from_min_max(self.window_from_figure(rect.min), self.window_from_figure(rect.max))
    }

    pub fn paint(self, painter: &Painter, figure: &Figure) {
        let painter = painter.with_clip_rect(self.rect(figure.rect()));
        for shape in &figure.shapes {
            match shape {
                Shape::Line { points, stroke } => self.line(&painter, points, *stroke),
                Shape::Fill { ring, ink } => self.fill(&painter, ring, *ink, figure.rect()),
                Shape::Block { rect, radius, fill, stroke } => {
                    let (fill, pen) =
                        (colour(self.theme, *fill), stroke.map(|s| self.pen(s)).unwrap_or_default());
                    let (is_disc, radius) = (
                        rect.width().max(rect.height()) <= 2.0 * radius + 0.01,
                        (radius * self.scale) as f32,
                    );
                    if is_disc {
                        // egui strokes a circle on its outside.
                        let (center, radius) =
                            (self.window_from_figure(rect.centre()), radius - pen.width / 2.0);
                        painter.add(CircleShape { center, radius, fill, stroke: pen });
                    } else {
                        painter.add(RectShape::new(self.rect(*rect), radius, fill, pen, StrokeKind::Middle));
                    }
                }
                Shape::Text { at, align, text, font, ink } => {
                    let (ink, scaled) =
                        (colour(self.theme, *ink), Font { size: font.size * self.scale, ..*font });
                    let galley = painter.layout_no_wrap(text.clone(), font_id(scaled), ink);
                    let baseline = galley
                        .rows
                        .first()
                        .and_then(|row| row.glyphs.first())
                        .map_or(0.0, |glyph| glyph.pos.y);
                    let offset = egui::vec2(
                        galley.size().x * align.fraction() as f32,
                        baseline - scaled.drop() as f32,
                    );
                    painter.galley(self.window_from_figure(*at) - offset, galley, ink);
                }
                Shape::Inset { at, figure } => {
                    Self { origin: self.window_from_figure(*at), ..self }.paint(&painter, figure);
                }
            }
        }
    }

    fn pen(self, stroke: Stroke) -> egui::Stroke {
        egui::Stroke::new((stroke.width * self.scale) as f32, colour(self.theme, stroke.ink))
    }

    fn line(self, painter: &Painter, points: &[Point], stroke: Stroke) {
        let (pen, points): (_, Vec<Pos2>) =
            (self.pen(stroke), points.iter().map(|&p| self.window_from_figure(p)).collect());
        if let Some(lengths) = stroke.dash {
            let [dash, gap] = lengths.map(|length| (length * self.scale) as f32);
            return painter.extend(egui::Shape::dashed_line(&points, pen, dash, gap));
        }
        // egui mitres its joins, which spikes at sharp corners, so each segment is drawn alone.
        painter.extend(points.windows(2).map(|ends| egui::Shape::line(ends.to_vec(), pen)));
        if pen.width > 2.0 && stroke.ink.opacity == 1.0 {
            painter.extend(points.iter().map(|&p| egui::Shape::circle_filled(p, pen.width / 2.0, pen.color)));
        }
    }

    /// egui fills only convex shapes, so the ring is cut into triangles.
    fn fill(self, painter: &Painter, ring: &[Point], ink: Ink, area: Rect) {
        let (ink, near) = (colour(self.theme, ink), area.grow(2000.0));
        if ring.len() == 3 && ring.iter().all(|&p| near.contains(p)) {
            let mut corners: Vec<Pos2> = ring.iter().map(|&p| self.window_from_figure(p)).collect();
            // egui smooths the edges of clockwise shapes only.
            if crate::geometry::orient(ring[0], ring[1], ring[2]).is_lt() {
                corners.reverse();
            }
            painter.add(egui::Shape::convex_polygon(corners, ink, egui::Stroke::NONE));
            return;
        }
        let mut indices: Vec<u32> = Vec::new();
        earcut::Earcut::new().earcut(ring.iter().map(|&p| <[f64; 2]>::from(p)), &[], &mut indices);
        let mut mesh = Mesh::default();
        for triangle in indices.as_chunks::<3>().0 {
            let corners = triangle.map(|index| ring[index as usize]);
            // Far zoomed in, a corner is past what f32 can place.
            let piece = if corners.iter().all(|&p| near.contains(p)) {
                corners.to_vec()
            } else {
                near.clip_ring(&corners)
            };
            let first = mesh.vertices.len() as u32;
            for &p in &piece {
                mesh.colored_vertex(self.window_from_figure(p), ink);
            }
            (2..piece.len() as u32).for_each(|i| mesh.add_triangle(first, first + i - 1, first + i));
        }
        painter.add(mesh);
    }
}
