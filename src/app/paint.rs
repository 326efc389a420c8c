//! Draws a figure in the window.

use std::sync::Arc;

use egui::epaint::{CircleShape, Mesh, RectShape};
use egui::{Color32, FontFamily, FontId, Painter, Pos2, StrokeKind, TextureHandle};

use super::raster;
use crate::algorithms::geometry::{Point, PointExt, Rect, RectExt, point};
use crate::figure::{Face, Figure, Font, Ink, Shape, Stroke, Theme};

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

/// A region's pixels, what they were made from, and the frame that last showed them.
#[derive(Clone)]
struct Painted {
    ring: Arc<[Point]>,
    inks: (Option<Color32>, Option<egui::Stroke>),
    place: (egui::Rect, f32),
    frame: u64,
    texture: TextureHandle,
    rect: egui::Rect,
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
        Self {
            origin,
            scale: 1.0,
            theme,
        }
    }

    pub fn window_from_figure(self, p: Point) -> Pos2 {
        self.origin + egui::vec2((p.x * self.scale) as f32, (p.y * self.scale) as f32)
    }

    pub fn figure_from_window(self, p: Pos2) -> Point {
        let offset = p - self.origin;
        point(
            f64::from(offset.x) / self.scale,
            f64::from(offset.y) / self.scale,
        )
    }

    pub fn rect(self, rect: Rect) -> egui::Rect {
        egui::Rect::from_min_max(
            self.window_from_figure(rect.origin()),
            self.window_from_figure(rect.far_corner()),
        )
    }

    pub fn paint(self, painter: &Painter, figure: &Figure) {
        let painter = painter.with_clip_rect(self.rect(figure.rect()));
        for shape in &figure.shapes {
            match shape {
                Shape::Line { points, stroke } => self.line(&painter, points, *stroke),
                Shape::Fill { ring, ink } => self.fill(&painter, ring, *ink, figure.rect()),
                Shape::Region { ring, fill, stroke } => {
                    self.region(&painter, ring, *fill, *stroke, figure.rect());
                }
                Shape::Blocks { rects, ink } => {
                    let (mut mesh, ink) = (Mesh::default(), colour(self.theme, *ink));
                    rects
                        .iter()
                        .for_each(|&rect| mesh.add_colored_rect(self.rect(rect), ink));
                    painter.add(mesh);
                }
                Shape::Block {
                    rect,
                    radius,
                    fill,
                    stroke,
                } => {
                    let (fill, pen) = (
                        colour(self.theme, *fill),
                        stroke.map(|s| self.pen(s)).unwrap_or_default(),
                    );
                    let (is_disc, radius) = (
                        rect.width().max(rect.height()) <= 2.0 * radius + 0.01,
                        (radius * self.scale) as f32,
                    );
                    if is_disc {
                        // egui strokes a circle on its outside.
                        let (center, radius) = (
                            self.window_from_figure(rect.center()),
                            radius - pen.width / 2.0,
                        );
                        painter.add(CircleShape {
                            center,
                            radius,
                            fill,
                            stroke: pen,
                        });
                    } else {
                        painter.add(RectShape::new(
                            self.rect(*rect),
                            radius,
                            fill,
                            pen,
                            StrokeKind::Middle,
                        ));
                    }
                }
                Shape::Text {
                    at,
                    align,
                    text,
                    font,
                    ink,
                } => {
                    let (ink, scaled) = (
                        colour(self.theme, *ink),
                        Font {
                            size: font.size * self.scale,
                            ..*font
                        },
                    );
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
                    Self {
                        origin: self.window_from_figure(*at),
                        ..self
                    }
                    .paint(&painter, figure);
                }
            }
        }
    }

    fn pen(self, stroke: Stroke) -> egui::Stroke {
        egui::Stroke::new(
            (stroke.width * self.scale) as f32,
            colour(self.theme, stroke.ink),
        )
    }

    fn line(self, painter: &Painter, points: &[Point], stroke: Stroke) {
        let (pen, points): (_, Vec<Pos2>) = (
            self.pen(stroke),
            points.iter().map(|&p| self.window_from_figure(p)).collect(),
        );
        if let Some(lengths) = stroke.dash {
            let [dash, gap] = lengths.map(|length| (length * self.scale) as f32);
            return painter.extend(egui::Shape::dashed_line(&points, pen, dash, gap));
        }
        // egui mitres its joins, which spikes at sharp corners, so each segment is drawn alone.
        let is_capped = pen.width > 2.0 && stroke.ink.opacity == 1.0;
        // Round caps are costly, and on a short stretch square ones look the same.
        let is_short = |[a, b]: [Pos2; 2]| is_capped && pen.width < 4.0 && a.distance_sq(b) < 36.0;
        let segment = |&[a, b]: &[Pos2; 2]| {
            let cap = if is_short([a, b]) {
                (b - a + egui::vec2(1e-3, 0.0)).normalized() * pen.width / 3.0
            } else {
                egui::Vec2::ZERO
            };
            egui::Shape::line(vec![a - cap, b + cap], pen)
        };
        painter.extend(points.array_windows().map(segment));
        if is_capped {
            let mut caps: Vec<Pos2> = points
                .array_windows()
                .copied()
                .filter(|&ends| !is_short(ends))
                .flatten()
                .collect();
            caps.dedup();
            painter.extend(
                caps.into_iter()
                    .map(|p| egui::Shape::circle_filled(p, pen.width / 2.0, pen.color)),
            );
        }
    }

    fn region(
        self,
        painter: &Painter,
        ring: &Arc<[Point]>,
        fill: Option<Ink>,
        stroke: Option<Stroke>,
        area: Rect,
    ) {
        let (ctx, pixels) = (painter.ctx(), painter.pixels_per_point());
        let inks = (
            fill.map(|ink| colour(self.theme, ink)),
            stroke.map(|stroke| self.pen(stroke)),
        );
        let (place, frame) = ((self.rect(area), pixels), ctx.cumulative_pass_nr());
        let mut kept: Vec<Painted> = ctx
            .data_mut(|data| data.remove_temp(egui::Id::unique("regions")))
            .unwrap_or_default();
        kept.retain(|old| old.frame + 1 >= frame);
        let old = kept
            .iter()
            .position(|old| Arc::ptr_eq(&old.ring, ring) && (old.inks, old.place) == (inks, place));
        let painted = old.map(|old| kept.swap_remove(old)).or_else(|| {
            let seen = self.rect(
                Rect::enclosing(ring.iter().copied())?
                    .grow(6.0)
                    .intersection(area)?,
            );
            let rect =
                egui::Rect::from_min_max((seen.min * pixels).floor(), (seen.max * pixels).ceil());
            let (origin, scale) = (
                self.origin * pixels - rect.min,
                self.scale * f64::from(pixels),
            );
            let on_pixels: Vec<Point> = ring
                .iter()
                .map(|p| {
                    point(
                        f64::from(origin.x) + p.x * scale,
                        f64::from(origin.y) + p.y * scale,
                    )
                })
                .collect();
            let most = ctx.input(|input| input.max_texture_side) as f32;
            let (rect, pen) = (
                egui::Rect::from_min_size(rect.min, rect.size().min(egui::Vec2::splat(most))),
                inks.1,
            );
            let pen = pen.map(|pen| egui::Stroke::new(pen.width * pixels, pen.color));
            let image = raster::region(
                [rect.width() as usize, rect.height() as usize],
                &on_pixels,
                inks.0,
                pen,
            );
            let texture = ctx.load_texture("region", image, egui::TextureOptions::NEAREST);
            Some(Painted {
                ring: ring.clone(),
                inks,
                place,
                frame,
                texture,
                rect: rect / pixels,
            })
        });
        if let Some(painted) = painted {
            let whole = egui::Rect::from_min_max(Pos2::ZERO, egui::pos2(1.0, 1.0));
            painter.image(painted.texture.id(), painted.rect, whole, Color32::WHITE);
            kept.push(Painted { frame, ..painted });
        }
        ctx.data_mut(|data| data.insert_temp(egui::Id::unique("regions"), kept));
    }

    /// egui fills only convex shapes, so the ring is cut into triangles.
    fn fill(self, painter: &Painter, ring: &[Point], ink: Ink, area: Rect) {
        let (ink, near) = (colour(self.theme, ink), area.grow(2000.0));
        if ring.len() == 3 && ring.iter().all(|&p| near.covers(p)) {
            let mut corners: Vec<Pos2> = ring.iter().map(|&p| self.window_from_figure(p)).collect();
            // egui smooths the edges of clockwise shapes only.
            if crate::algorithms::geometry::orient(ring[0], ring[1], ring[2]).is_lt() {
                corners.reverse();
            }
            painter.add(egui::Shape::convex_polygon(
                corners,
                ink,
                egui::Stroke::NONE,
            ));
            return;
        }
        let mut indices: Vec<u32> = Vec::new();
        earcut::Earcut::new().earcut(ring.iter().map(|&p| p.to_array()), &[], &mut indices);
        let mut mesh = Mesh::default();
        for triangle in indices.as_chunks::<3>().0 {
            let corners = triangle.map(|index| ring[index as usize]);
            // Far zoomed in, a corner is past what f32 can place.
            let piece = if corners.iter().all(|&p| near.covers(p)) {
                corners.to_vec()
            } else {
                near.clip_ring(&corners)
            };
            let first = mesh.vertices.len() as u32;
            for &p in &piece {
                mesh.colored_vertex(self.window_from_figure(p), ink);
            }
            (2..piece.len() as u32)
                .for_each(|i| mesh.add_triangle(first, first + i - 1, first + i));
        }
        painter.add(mesh);
    }
}
