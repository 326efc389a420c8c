//! The main picture: the two polygons, and what the algorithm knows about them so far.

mod ending;
mod joint;
mod rays;
mod sweep;

use crate::figure::Label;
use crate::figure::canvas::Priority;
use std::rc::Rc;

pub use joint::draw_joint;

use super::drawing::Sketch;
use super::moment::Moment;
use super::{Drawing, role, strips};
use crate::algorithms::geometry::{Point, PointExt, Rect, RectExt, Vec2, Vec2Ext, point, vec2};
use crate::algorithms::polygons::{EdgeId, Interval, Outcome, Side, Sides, Step, VertexId};
use crate::figure::canvas::CanvasBuilder;
use crate::figure::{Align, Figure, Font, HitArea, Role, Stroke, Subject, Viewport, stroke};
use crate::lab::DrawOptions;
use crate::labs::polygons::claim::Claim;
use crate::labs::polygons::refusal::Refusal;
use crate::labs::polygons::subject::PolygonSubject;
use crate::words::full_point;

/// Vertices closer than this on screen get no dot, and closer than three times this no name.
const CROWDED: f64 = 7.0;
const MAX_DOTS: usize = 600;

struct Canvas<'a> {
    stage: CanvasBuilder,
    drawing: &'a Drawing,
    options: DrawOptions,
    /// The rings on screen, with P where it has slid to.
    sketches: Sides<Rc<Sketch>>,
}

pub fn draw(
    drawing: &Drawing,
    moment: &Result<Moment, Refusal>,
    view: &Viewport,
    options: DrawOptions,
) -> Figure {
    let travel = match moment
        .as_ref()
        .ok()
        .filter(|m| m.step == Step::Result)
        .map(|m| &m.run.outcome)
    {
        Some(Outcome::Contact(contact)) => Some(drawing.travel(Some(contact))),
        Some(Outcome::Miss) => Some(drawing.travel(None)),
        _ => None,
    };
    let mut canvas = Canvas::new(drawing, travel.unwrap_or(0.0), view, options);
    canvas.polygons(moment.as_ref().ok());
    match moment {
        Ok(m) => canvas.run(m),
        Err(refusal) => canvas.refusal(*refusal),
    }
    canvas.finish(travel.is_some())
}

/// The polygons, with no run.
pub fn draw_alone(drawing: &Drawing, view: &Viewport, options: DrawOptions) -> Figure {
    let mut canvas = Canvas::new(drawing, 0.0, view, options);
    canvas.polygons(None);
    canvas.vertices();
    canvas.finish(false)
}

impl<'a> Canvas<'a> {
    fn new(drawing: &'a Drawing, travel: f64, view: &Viewport, options: DrawOptions) -> Self {
        let sketches = Sides::from_fn(|side| {
            let slid = if side == Side::P {
                travel * options.animation
            } else {
                0.0
            };
            drawing.sketch(
                side,
                slid,
                view,
                options.low_detail || (slid > 0.0 && options.animation < 1.0),
            )
        });
        let mut canvas = Self {
            stage: CanvasBuilder::new(view),
            drawing,
            options,
            sketches,
        };
        if travel * options.animation > 0.0 {
            canvas.start_of_slide();
        }
        canvas
    }

    fn finish(mut self, is_result: bool) -> Figure {
        if let Some(claimed) = self.drawing.claimed.filter(|_| is_result) {
            self.claim(claimed);
        }
        self.stage.place_labels();
        Side::BOTH.into_iter().for_each(|side| self.letter(side));
        self.stage.finish()
    }

    /// Where another program says that P stops.
    fn claim(&mut self, Claim { distance }: Claim) {
        let sketch = self.drawing.sketch(
            Side::P,
            distance.unwrap_or(0.0),
            &self.stage.view,
            self.options.low_detail,
        );
        if distance.is_some() {
            self.trace(&sketch, stroke(Role::Active, 2.6).dotted());
        }
        let words = distance.map_or("claimed: a miss".into(), |distance| {
            format!("claimed {}", crate::words::short(distance))
        });
        let top = sketch
            .ring
            .iter()
            .copied()
            .min_by(|a, b| a.y.total_cmp(&b.y))
            .unwrap_or_default();
        self.stage.label(
            top,
            vec2(0.0, -1.0),
            words,
            Role::Active,
            Priority::Required,
        );
    }

    /// Draws a ring's outline, and keeps labels off it.
    fn trace(&mut self, sketch: &Sketch, pen: Stroke) {
        sketch.draw(&mut self.stage.figure, None, Some(pen));
        self.stage.labels.avoid_all(&sketch.ink);
    }

    fn spot(&self, vertex: VertexId) -> Point {
        self.sketches[vertex.side]
            .view
            .screen_from_world(self.drawing.ring(vertex.side)[vertex.index()])
    }

    fn ends(&self, edge: EdgeId) -> [Point; 2] {
        edge.ends(self.drawing.ring(edge.side))
            .map(|p| self.sketches[edge.side].view.screen_from_world(p))
    }

    fn outward(&self, edge: EdgeId) -> Vec2 {
        let [a, b] = self.ends(edge);
        let is_outside =
            self.drawing.outlines[edge.side].is_anticlockwise != self.stage.view.y_down;
        (b - a).unit().turn_90() * if is_outside { 1.0 } else { -1.0 }
    }

    fn name_edge(&mut self, edge: EdgeId, role: Role, needed: bool) {
        let [a, b] = self.ends(edge);
        let Some([a, b]) = self.stage.figure.rect().clip_segment(a, b) else {
            return;
        };
        let (text, toward) = (edge.to_string(), self.outward(edge));
        if (needed || a.distance_to(b) > 3.0 * CROWDED) && !self.stage.has_label(&text) {
            // Ample room comes first, so that the name is nearer its own edge than the next one.
            let along = [0.5, 0.35, 0.65, 0.2, 0.8].map(|t| a.lerp(b, t));
            let mut tries = [44.0, 24.0]
                .into_iter()
                .flat_map(|width| along.map(|p| (p, width)));
            let roomy = tries.find(|&(p, width)| {
                self.stage.labels.is_free(Rect::centered(
                    p + toward * (width / 2.0 + 7.0),
                    vec2(width, 15.0),
                ))
            });
            self.stage.label(
                roomy.map_or(along[0], |(p, _)| p),
                toward,
                text,
                role,
                if needed {
                    Priority::Required
                } else {
                    Priority::Optional
                },
            );
        }
    }

    fn piece(&self, m: &Moment, interval: Interval) -> [Point; 2] {
        let edge = m.run.pair.edge(interval.edge);
        [interval.from, interval.to].map(|y| {
            self.sketches[interval.edge.side]
                .view
                .screen_from_world(point(edge.x_at(y), y))
        })
    }

    fn polygons(&mut self, m: Option<&Moment>) {
        self.hover(m);
        for (side, sketch) in Side::BOTH.into_iter().zip(&self.sketches.0) {
            sketch.draw(
                &mut self.stage.figure,
                self.drawing.simple[side].then(|| role(side).faded(0.13)),
                Some(sketch.pen),
            );
            self.stage.labels.avoid_all(&sketch.ink);
        }
    }

    /// Lights the thing pointed at, under the lines that draw it.
    fn hover(&mut self, m: Option<&Moment>) {
        let glow = stroke(Role::Hover, 13.0);
        match (self.options.hover.and_then(PolygonSubject::of), m) {
            (Some(PolygonSubject::Vertex(vertex)), _)
                if vertex.index() < self.drawing.ring(vertex.side).len() =>
            {
                self.stage
                    .figure
                    .disc(self.spot(vertex), 13.0, Role::Hover, None);
                let cast = m
                    .filter(|m| m.step != Step::Result)
                    .and_then(|m| m.casts().get(m.run.rank(vertex)));
                if let Some(ray) = m.zip(cast).and_then(|(m, cast)| self.ray(m, cast)) {
                    self.stage.figure.line(ray, glow);
                }
            }
            (Some(PolygonSubject::Edge(edge)), _)
                if edge.index() < self.drawing.ring(edge.side).len() =>
            {
                self.stage.figure.line(self.ends(edge), glow);
                self.name_edge(edge, Role::Text, true);
            }
            (Some(PolygonSubject::Polygon(side)), _) if self.drawing.simple[side] => {
                self.sketches[side].draw(
                    &mut self.stage.figure,
                    Some(role(side).faded(0.06)),
                    None,
                );
            }
            (Some(PolygonSubject::Interval(side, index)), Some(m)) => {
                if let Some(&interval) = m.run.silhouettes[side].get(index) {
                    self.stage.figure.line(self.piece(m, interval), glow);
                }
            }
            _ => {}
        }
    }

    fn run(&mut self, m: &Moment) {
        match (m.step, &m.run.outcome) {
            (Step::Sort, _) => self.heading(),
            (Step::Result, Outcome::Contact(contact)) => return self.contact(contact),
            (Step::Result, Outcome::Miss) => return self.miss(m),
            _ => {}
        }
        let columns = strips::columns(self.drawing, &self.stage.view);
        if m.step != Step::Sort {
            strips::reserve(&mut self.stage.labels, m, &columns, &self.stage.view);
        }
        match m.step {
            Step::Event(vertex) => self.event(m, vertex, columns[vertex.side]),
            _ => self.rays(m),
        }
        for side in Side::BOTH {
            strips::draw(
                &mut self.stage.figure,
                m,
                side,
                columns[side],
                &self.stage.view,
                self.options,
            );
        }
        self.vertices();
        if let Step::Event(vertex) | Step::Cast(vertex) = m.step {
            self.stage.figure.disc(
                self.spot(vertex),
                7.5,
                Role::Current,
                Some(stroke(Role::Text, 1.5)),
            );
            let toward = vec2(if vertex.side == Side::P { 0.5 } else { -0.5 }, -1.0);
            self.stage.label(
                self.spot(vertex),
                toward,
                vertex.to_string(),
                Role::Text,
                Priority::Required,
            );
        }
    }

    /// An arrow for the way that P will go.
    fn heading(&mut self) {
        let Some(bounds) = self.drawing.bounds(Side::P) else {
            return;
        };
        let way = self.stage.view.turned(self.drawing.way);
        let from = self.stage.screen(point(bounds.x1, bounds.center().y)) + vec2(34.0, 0.0);
        let room = self
            .drawing
            .bounds(Side::Q)
            .map_or(0.0, |q| self.stage.view.screen_x(q.x0) - from.x - 24.0);
        // The arrow stands between the polygons if there is room, and otherwise starts at P's leading vertex.
        let lead = self.sketches[Side::P]
            .ring
            .iter()
            .copied()
            .max_by(|a, b| (*a - *b).dot(way).total_cmp(&0.0))
            .unwrap_or(from);
        let (from, length) = if room >= 24.0 && way.x == 1.0 {
            (from, room.min(90.0))
        } else {
            (lead + way * 8.0, 40.0)
        };
        self.stage
            .arrow([from, from + way * length], stroke(Role::P, 3.0));
    }

    /// How far a vertex is on screen from the nearer of its two neighbours.
    fn elbow_room(&self, vertex: VertexId) -> f64 {
        let count = self.drawing.ring(vertex.side).len();
        let room = |step: usize| {
            self.spot(vertex.side.vertex((vertex.index() + step) % count))
                .distance_to(self.spot(vertex))
        };
        if count <= 40 {
            f64::INFINITY
        } else {
            room(count - 1).min(room(1))
        }
    }

    /// Makes the vertices and edges things to point at, where they are few enough to tell apart.
    fn vertices(&mut self) {
        let (area, mut on_view) = (self.stage.figure.rect(), Vec::new());
        for (side, sketch) in Side::BOTH.into_iter().zip(self.sketches.clone().0) {
            self.stage.figure.target(
                Subject::Body(side as usize),
                HitArea::Inside(sketch.ring.clone()),
                None,
            );
            for &index in sketch.edges.iter().flatten() {
                let [a, b] = self.ends(side.edge(index));
                if let Some(seen) = area.clip_segment(a, b).filter(|_| a.distance_to(b) > 1.0) {
                    self.stage
                        .figure
                        .target(side.edge(index).into(), HitArea::Segment(seen), None);
                }
                on_view.extend(area.covers(a).then(|| side.vertex(index)));
            }
        }
        // Among many vertices, a few stray dots would only look like noise.
        let roomy = on_view
            .iter()
            .filter(|&&vertex| self.elbow_room(vertex) >= CROWDED)
            .count();
        let dotted = 4 * roomy >= 3 * on_view.len() && on_view.len() <= MAX_DOTS;
        for vertex in on_view {
            let spot = self.spot(vertex);
            if dotted {
                self.stage.figure.disc(
                    spot,
                    4.0,
                    Role::Paper,
                    Some(stroke(role(vertex.side), 1.6)),
                );
                self.stage
                    .labels
                    .avoid(Rect::from_points(spot, spot).grow(3.0));
            }
            let hovered = self.options.hover == Some(vertex.into());
            let tip = (dotted || hovered).then(|| {
                format!(
                    "{vertex} {}",
                    full_point(self.drawing.ring(vertex.side)[vertex.index()])
                )
            });
            let reach = if dotted { 9.0 } else { 3.0 };
            self.stage.figure.target(
                vertex.into(),
                HitArea::Rect(Rect::from_points(spot, spot).grow(reach)),
                tip,
            );
            if hovered || (dotted && self.elbow_room(vertex) >= 3.0 * CROWDED) {
                let count = self.drawing.ring(vertex.side).len();
                let [before, after] = [count - 1, 0]
                    .map(|step| self.outward(vertex.side.edge((vertex.index() + step) % count)));
                self.stage
                    .hint(spot, before + after, vertex.to_string(), role(vertex.side));
            }
        }
    }

    /// Writes P or Q where its polygon is widest.
    fn letter(&mut self, side: Side) {
        let sketch = self.sketches[side].clone();
        let (text, font) = (side.to_string(), Font::bold(24.0));
        let mut rects = sketch
            .middles
            .iter()
            .map(|&centre| Rect::centered(centre, vec2(24.0, 26.0)));
        if let Some(rect) = rects.find(|&rect| self.stage.labels.is_free(rect)) {
            self.stage
                .figure
                .text(rect.center(), Align::Centre, text, font, role(side));
            self.stage.labels.avoid(rect);
        } else if let Some(&top) = sketch.ring.iter().min_by(|a, b| a.y.total_cmp(&b.y)) {
            let label = Label {
                anchor: top,
                toward: vec2(-1.0, -1.0),
                text,
                font,
                ink: role(side).into(),
            };
            label.draw_if_room(&mut self.stage.figure, &mut self.stage.labels);
        }
    }
}
