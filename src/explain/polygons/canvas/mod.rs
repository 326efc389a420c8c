//! The main picture: the two polygons, and what the algorithm knows about them so far.

mod ending;
mod joint;
mod rays;
mod sweep;

pub use joint::draw_joint;

use super::moment::Moment;
use super::{Drawing, Refusal, role, strips};
use crate::explain::Look;
use crate::explain::stage::Stage;
use crate::explain::words::exactly_at;
use crate::figure::{Align, Area, Figure, Font, Role, Subject, Viewport, stroke};
use crate::geometry::{Point, Rect, Vec2, point, vec2};
use crate::polygons::{EdgeId, Interval, Outcome, Side, Sides, Step, VertexId};

/// Vertices closer than this on screen get no dot, and closer than three times this no name.
const CROWDED: f64 = 7.0;

struct Canvas<'a> {
    stage: Stage,
    drawing: &'a Drawing,
    look: Look,
    /// The rings on screen, with P where it has slid to.
    rings: Sides<Vec<Point>>,
    /// For each ring, 1 if its outside is on the side of an edge's `perpendicular`, and -1 if not.
    outside: Sides<f64>,
}

pub fn draw(drawing: &Drawing, moment: &Result<Moment, Refusal>, view: &Viewport, look: Look) -> Figure {
    let travel = match moment.as_ref().ok().filter(|m| m.step == Step::Result).map(|m| &m.run.outcome) {
        Some(Outcome::Contact(contact)) => Some(drawing.travel(Some(contact))),
        Some(Outcome::Miss) => Some(drawing.travel(None)),
        _ => None,
    };
    let mut canvas = Canvas::new(drawing, travel.unwrap_or(0.0), view, look);
    canvas.polygons(moment.as_ref().ok());
    match moment {
        Ok(m) => canvas.run(m),
        Err(refusal) => canvas.refusal(*refusal),
    }
    canvas.finish(travel.is_some())
}

impl<'a> Canvas<'a> {
    fn new(drawing: &'a Drawing, travel: f64, view: &Viewport, look: Look) -> Self {
        let rings: Sides<Vec<Point>> = Sides::from_fn(|side| {
            let shift = drawing.way * if side == Side::P { travel * look.progress } else { 0.0 };
            drawing.rings[side].iter().map(|&p| view.screen_from_world(p + shift)).collect()
        });
        let outside = Sides::from_fn(|side| {
            let ring = &rings[side];
            -ring
                .windows(2)
                .map(|w| (w[0] - ring[0]).perpendicular().dot(w[1] - ring[0]))
                .sum::<f64>()
                .signum()
        });
        let mut canvas = Self { stage: Stage::new(view), drawing, look, rings, outside };
        if travel * look.progress > 0.0 {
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
    fn claim(&mut self, claimed: crate::check::Claim) {
        let crate::check::Claim::Distance(distance) = claimed else { return };
        let shift = self.drawing.way * distance.unwrap_or(0.0);
        let ring: Vec<Point> =
            self.drawing.rings[Side::P].iter().map(|&p| self.stage.screen(p + shift)).collect();
        if distance.is_some() {
            self.stage.figure.outline(&ring, stroke(Role::Active, 2.6).dotted());
            self.stage.labels.avoid_ring(&ring);
        }
        let words = distance.map_or("claimed: a miss".into(), |distance| {
            format!("claimed {}", crate::explain::words::short(distance))
        });
        let top = ring.into_iter().min_by(|a, b| a.y.total_cmp(&b.y)).unwrap_or_default();
        self.stage.wish(top, vec2(0.0, -1.0), words, Role::Active, true);
    }

    fn spot(&self, vertex: VertexId) -> Point {
        self.rings[vertex.side][vertex.index()]
    }

    fn ends(&self, edge: EdgeId) -> [Point; 2] {
        edge.ends(&self.rings[edge.side])
    }

    fn outward(&self, edge: EdgeId) -> Vec2 {
        let [a, b] = self.ends(edge);
        (b - a).unit().perpendicular() * self.outside[edge.side]
    }

    fn name_edge(&mut self, edge: EdgeId, role: Role, needed: bool) {
        let [a, b] = self.ends(edge);
        let Some([a, b]) = self.stage.figure.rect().clip_segment(a, b) else { return };
        let (text, toward) = (edge.to_string(), self.outward(edge));
        if (needed || a.distance(b) > 3.0 * CROWDED) && !self.stage.has_wished(&text) {
            // Ample room comes first, so that the name is nearer its own edge than the next one.
            let along = [0.5, 0.35, 0.65, 0.2, 0.8].map(|t| a.lerp(b, t));
            let mut tries = [44.0, 24.0].into_iter().flat_map(|width| along.map(|p| (p, width)));
            let roomy = tries.find(|&(p, width)| {
                self.stage.labels.is_free(Rect::centred(p + toward * (width / 2.0 + 7.0), vec2(width, 15.0)))
            });
            self.stage.wish(roomy.map_or(along[0], |(p, _)| p), toward, text, role, needed);
        }
    }

    fn piece(&self, m: &Moment, interval: Interval) -> [Point; 2] {
        let edge = m.run.pair.edge(interval.edge);
        [interval.from, interval.to].map(|y| self.stage.screen(point(edge.x_at(y), y)))
    }

    fn polygons(&mut self, m: Option<&Moment>) {
        for side in Side::BOTH.into_iter().filter(|&side| self.drawing.simple[side]) {
            self.stage.figure.fill(self.rings[side].clone(), role(side).faded(0.13));
        }
        self.hover(m);
        for side in Side::BOTH {
            self.stage.figure.outline(&self.rings[side], stroke(role(side), 1.7));
            self.stage.labels.avoid_ring(&self.rings[side]);
        }
    }

    /// Lights the thing pointed at, under the lines that draw it.
    fn hover(&mut self, m: Option<&Moment>) {
        let glow = stroke(Role::Hover, 13.0);
        match (self.look.hover, m) {
            (Some(Subject::Vertex { ring, index }), _) if index < self.rings.0[ring].len() => {
                let vertex = Side::BOTH[ring].vertex(index);
                self.stage.figure.disc(self.spot(vertex), 13.0, Role::Hover, None);
                let cast =
                    m.filter(|m| m.step != Step::Result).and_then(|m| m.casts().get(m.run.rank(vertex)));
                if let Some(ray) = m.zip(cast).and_then(|(m, cast)| self.ray(m, cast)) {
                    self.stage.figure.line(ray, glow);
                }
            }
            (Some(Subject::Edge { ring, index }), _) if index < self.rings.0[ring].len() => {
                let edge = Side::BOTH[ring].edge(index);
                self.stage.figure.line(self.ends(edge), glow);
                self.name_edge(edge, Role::Text, true);
            }
            (Some(Subject::Body(ring)), _) if self.drawing.simple.0[ring] => {
                self.stage.figure.fill(self.rings.0[ring].clone(), role(Side::BOTH[ring]).faded(0.06));
            }
            (Some(Subject::Interval { ring, index }), Some(m)) => {
                if let Some(&interval) = m.run.silhouettes.0[ring].get(index) {
                    let slid = if ring == 0 {
                        self.rings[Side::P][0] - self.stage.screen(self.drawing.rings[Side::P][0])
                    } else {
                        Vec2::ZERO
                    };
                    self.stage.figure.line(self.piece(m, interval).map(|p| p + slid), glow);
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
            strips::draw(&mut self.stage.figure, m, side, columns[side], &self.stage.view, self.look);
        }
        self.vertices();
        if let Step::Event(vertex) | Step::Cast(vertex) = m.step {
            self.stage.figure.disc(self.spot(vertex), 7.5, Role::Current, Some(stroke(Role::Text, 1.5)));
            let toward = vec2(if vertex.side == Side::P { 0.5 } else { -0.5 }, -1.0);
            self.stage.wish(self.spot(vertex), toward, vertex.to_string(), Role::Text, true);
        }
    }

    /// An arrow for the way that P will go.
    fn heading(&mut self) {
        let Some(bounds) = self.drawing.bounds[Side::P] else { return };
        let way = self.stage.view.turned(self.drawing.way);
        let from = self.stage.screen(point(bounds.max.x, bounds.centre().y)) + vec2(34.0, 0.0);
        let room =
            self.drawing.bounds[Side::Q].map_or(0.0, |q| self.stage.view.screen_x(q.min.x) - from.x - 24.0);
        // The arrow stands between the polygons if there is room, and otherwise starts at P's leading vertex.
        let lead = self.rings[Side::P]
            .iter()
            .copied()
            .max_by(|a, b| (*a - *b).dot(way).total_cmp(&0.0))
            .unwrap_or(from);
        let (from, length) =
            if room >= 24.0 && way.x == 1.0 { (from, room.min(90.0)) } else { (lead + way * 8.0, 40.0) };
        self.stage.arrow([from, from + way * length], stroke(Role::P, 3.0));
    }

    /// How far a vertex is on screen from the nearer of its two neighbours.
    fn elbow_room(&self, vertex: VertexId) -> f64 {
        let ring = &self.rings[vertex.side];
        let neighbours = [ring.len() - 1, 1].map(|step| ring[(vertex.index() + step) % ring.len()]);
        if ring.len() <= 40 {
            f64::INFINITY
        } else {
            neighbours.map(|p| p.distance(ring[vertex.index()])).into_iter().fold(f64::INFINITY, f64::min)
        }
    }

    fn on_view(&self) -> Vec<VertexId> {
        let all =
            Side::BOTH.into_iter().flat_map(|side| (0..self.rings[side].len()).map(move |i| side.vertex(i)));
        all.filter(|&vertex| self.stage.figure.rect().contains(self.spot(vertex))).collect()
    }

    fn vertices(&mut self) {
        for side in Side::BOTH {
            self.stage.figure.target(
                Subject::Body(side as usize),
                Area::Inside(self.rings[side].clone()),
                None,
            );
            for edge in (0..self.rings[side].len()).map(|i| side.edge(i)) {
                let [a, b] = self.ends(edge);
                if let Some(seen) =
                    self.stage.figure.rect().clip_segment(a, b).filter(|_| a.distance(b) > 1.0)
                {
                    self.stage.figure.target(edge.into(), Area::Segment(seen), None);
                }
            }
        }
        let on_view = self.on_view();
        // Among many vertices, a few stray dots would only look like noise.
        let roomy = on_view.iter().filter(|&&vertex| self.elbow_room(vertex) >= CROWDED).count();
        let dotted = 4 * roomy >= 3 * on_view.len();
        for vertex in on_view {
            let spot = self.spot(vertex);
            if dotted {
                self.stage.figure.disc(spot, 4.0, Role::Paper, Some(stroke(role(vertex.side), 1.6)));
                self.stage.labels.avoid(Rect::between(spot, spot).grow(3.0));
            }
            let tip = format!("{vertex} {}", exactly_at(self.drawing.rings[vertex.side][vertex.index()]));
            let reach = if dotted { 9.0 } else { 3.0 };
            self.stage.figure.target(
                vertex.into(),
                Area::Rect(Rect::between(spot, spot).grow(reach)),
                Some(tip),
            );
            let hovered = self.look.hover == Some(vertex.into());
            if hovered || (dotted && self.elbow_room(vertex) >= 3.0 * CROWDED) {
                let count = self.rings[vertex.side].len();
                let [before, after] = [count - 1, 0]
                    .map(|step| self.outward(vertex.side.edge((vertex.index() + step) % count)));
                self.stage.hint(spot, before + after, vertex.to_string(), role(vertex.side));
            }
        }
    }

    /// Writes P or Q where its polygon is widest.
    fn letter(&mut self, side: Side) {
        let ring = &self.rings[side];
        let Some(seen) =
            Rect::around(ring.iter().copied()).and_then(|b| b.intersection(self.stage.figure.rect()))
        else {
            return;
        };
        let mut spans: Vec<(f64, Point)> = Vec::new();
        for t in [0.5, 0.43, 0.57, 0.36, 0.64, 0.28, 0.72, 0.2, 0.8, 0.1, 0.9] {
            let y = seen.min.y + seen.height() * t;
            let edges = ring.iter().zip(ring.iter().cycle().skip(1)).filter(|(a, b)| (a.y > y) != (b.y > y));
            let mut xs: Vec<f64> = edges
                .map(|(a, b)| a.lerp(*b, (y - a.y) / (b.y - a.y)).x.clamp(0.0, self.stage.view.size.x))
                .collect();
            xs.sort_by(f64::total_cmp);
            let central = 1.0 - (t - 0.5_f64).abs();
            spans.extend(xs.as_chunks().0.iter().map(|[a, b]| ((b - a) * central, point(a.midpoint(*b), y))));
        }
        spans.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (text, font) = (side.to_string(), Font::bold(24.0));
        let mut rects = spans.iter().take(40).map(|&(_, centre)| Rect::centred(centre, vec2(24.0, 26.0)));
        if let Some(rect) = rects.find(|&rect| self.stage.labels.is_free(rect)) {
            self.stage.figure.text(rect.centre(), Align::Centre, text, font, role(side));
            self.stage.labels.avoid(rect);
        } else if let Some(&top) = ring.iter().min_by(|a, b| a.y.total_cmp(&b.y)) {
            self.stage.labels.offer(
                &mut self.stage.figure,
                top,
                vec2(-1.0, -1.0),
                (&text, font, role(side).into()),
            );
        }
    }
}
