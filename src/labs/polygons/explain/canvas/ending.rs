//! How a run ends: in contact, in a miss, or in a fault of the drawing.

use super::Canvas;
use crate::algorithms::geometry::{Point, PointExt, Rect, RectExt, Vec2Ext, point, vec2};
use crate::algorithms::polygons::{Contact, Fault, Meeting, Side};
use crate::figure::canvas::Priority;
use crate::figure::{Role, Stroke, stroke};
use crate::labs::polygons::explain::moment::Moment;
use crate::labs::polygons::refusal::Refusal;
use crate::words::{short, short_point};

/// Up to this many touches are all drawn, however close.
const MAX_TOUCHES: usize = 30;

impl Canvas<'_> {
    pub(super) fn start_of_slide(&mut self) {
        let sketch = self
            .drawing
            .sketch(Side::P, 0.0, &self.stage.view, self.options.low_detail);
        let pen = Stroke {
            ink: Role::P.faded(sketch.pen.ink.opacity / 2.0),
            width: sketch.pen.width * 0.8,
            ..sketch.pen
        };
        self.trace(&sketch, pen.dashed());
    }

    pub(super) fn contact(&mut self, contact: &Contact) {
        let first = &contact.touches[0].at;
        let from = self.stage.screen(first[Side::P]);
        let to = from.lerp(self.stage.screen(first[Side::Q]), self.options.animation);
        self.stage.figure.arrow(
            from,
            to - (to - from).unit() * from.distance_to(to).min(9.0),
            stroke(Role::Hit, 2.4),
        );
        self.stage.labels.avoid_segment(from, to);
        let arrived = self.options.animation >= 1.0;
        let touches = if arrived { &contact.touches[..] } else { &[] };
        // Of marks that fall together, only the first is drawn.
        let (area, mut last) = (self.stage.figure.rect(), [point(f64::MAX, 0.0); 2]);
        let mut stands_apart = |spot: Point, kind: usize, room: f64| {
            let apart = (spot.x - last[kind].x)
                .abs()
                .max((spot.y - last[kind].y).abs())
                >= room;
            last[kind] = if apart { spot } else { last[kind] };
            apart || touches.len() <= MAX_TOUCHES
        };
        for flush in contact.flush.iter().filter(|_| arrived) {
            let [a, b] = flush
                .touches
                .map(|index| self.stage.screen(touches[index].at[Side::Q]));
            if area.overlaps(Rect::from_points(a, b)) && stands_apart(b, 0, 3.0) {
                self.stage.segment([a, b], stroke(Role::Hit, 6.0));
            }
        }
        self.vertices();
        let view = self.stage.view;
        let touches = touches.iter().filter(|touch| {
            let spot = view.screen_from_world(touch.at[Side::Q]);
            area.grow(12.0).covers(spot) && stands_apart(spot, 1, 60.0)
        });
        for (i, touch) in touches.take(10 * MAX_TOUCHES).enumerate() {
            let spot = self.stage.screen(touch.at[Side::Q]);
            self.stage
                .figure
                .disc(spot, 12.0, Role::Hit.faded(0.2), None);
            self.stage
                .figure
                .disc(spot, 6.5, Role::Hit, Some(stroke(Role::Paper, 1.5)));
            self.stage
                .labels
                .avoid(Rect::from_points(spot, spot).grow(6.0));
            self.stage.label(
                spot + vec2(5.0, 0.0),
                vec2(1.0, 0.0),
                short_point(touch.at[Side::Q]),
                Role::Hit,
                if i < 4 {
                    Priority::Required
                } else {
                    Priority::Optional
                },
            );
        }
        if arrived {
            self.stage.label(
                from.lerp(to, 0.5),
                vec2(0.0, -1.0),
                format!("distance {}", short(contact.distance)),
                Role::Hit,
                Priority::Required,
            );
        }
    }

    /// The band of heights that keeps the two apart.
    pub(super) fn miss(&mut self, m: &Moment) {
        let [p, q] = Side::BOTH.map(|side| m.run.pair[side].span());
        let (low, high) = (p[1].min(q[1]), p[0].max(q[0]));
        let [a, b] = [low, high].map(|y| self.stage.view.screen_y(y));
        self.stage.figure.block(
            Rect::from_points(point(0.0, a), point(self.stage.view.size.x, b)),
            0.0,
            Role::Visible.faded(0.14),
            None,
        );
        for y in [a, b] {
            self.stage.segment(
                [point(0.0, y), point(self.stage.view.size.x, y)],
                stroke(Role::Visible, 1.2).dashed(),
            );
        }
        self.stage.label(
            point(40.0, a.midpoint(b)),
            vec2(1.0, 0.0),
            format!("{} to spare", short(high - low)),
            Role::Visible,
            Priority::Required,
        );
        let lead = self.sketches[Side::P]
            .ring
            .iter()
            .copied()
            .max_by(|a, b| a.x.total_cmp(&b.x));
        if let Some(lead) = lead.filter(|_| self.options.animation > 0.1) {
            let from = self
                .stage
                .screen(self.sketches[Side::P].view.world_from_screen(lead));
            self.stage
                .arrow([from, lead - vec2(6.0, 0.0)], stroke(Role::P, 2.0));
        }
        self.vertices();
    }

    pub(super) fn refusal(&mut self, refusal: Refusal) {
        let pen = stroke(Role::Hit, 4.5);
        match refusal.0 {
            Fault::Edges(edges, meeting) => {
                for edge in edges {
                    self.stage.figure.line(self.ends(edge), pen);
                    self.name_edge(edge, Role::Hit, true);
                }
                if let Meeting::Touch(p) | Meeting::DoubleBack(p) = meeting {
                    self.stage
                        .figure
                        .disc(self.stage.screen(p), 13.0, Role::Hit.faded(0.3), None);
                }
            }
            Fault::NoArea(side) | Fault::Inside(side) => {
                self.sketches[side].draw(&mut self.stage.figure, None, Some(pen));
            }
            Fault::TooFewVertices(_) => {}
        }
        self.vertices();
    }
}
