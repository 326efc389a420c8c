//! The main picture: A's move, the obstacles, and their shadows on each axis.

use super::diagnosis::title;
use super::moment::{Against, Line, Moment, Stage as Step, chief_finding, normal};
use super::{A, axis_role, obstacle_subject};
use crate::algorithms::boxes::BoxScene;
use crate::algorithms::boxes::Waypoint;
use crate::algorithms::geometry::{Aabb, Axis, Point, Rect, RectExt, Vec2, point, vec2};
use crate::figure::canvas::CanvasBuilder;
use crate::figure::canvas::Priority;
use crate::figure::{Area, Figure, Role, Subject, Viewport, stroke};
use crate::lab::DrawOptions;
use crate::labs::boxes::claim::Claim;
use crate::words::{exactly_at, full, pair};

/// Only the ends of this many legs or fewer get a dot.
const MAX_DOTS: usize = 200;
/// The most turns of a path that are drawn, around the current one.
const MAX_TURNS: usize = 2000;
/// Past this many obstacles on view, they are drawn plainly.
const MAX_TILES: usize = 400;

struct Canvas<'a> {
    stage: CanvasBuilder,
    m: &'a Moment,
    options: DrawOptions,
    minkowski: bool,
}

pub fn draw(
    m: &Moment,
    view: &Viewport,
    options: DrawOptions,
    minkowski: bool,
    claimed: Option<Claim>,
) -> Figure {
    let mut canvas = Canvas {
        stage: CanvasBuilder::new(view),
        m,
        options,
        minkowski,
    };
    if options.hide_answers {
        canvas.swept_area();
        canvas.obstacles();
        let rect = canvas.mover(m.leg().a);
        canvas
            .stage
            .solid(rect, Role::P.faded(0.28), stroke(Role::P, 2.2));
        canvas
            .stage
            .name(rect, "A".into(), Role::P, Priority::Required);
        return canvas.stage.finish();
    }
    // The result of a longer run is about the whole path, not about one leg.
    let overview = m.stage == Step::Result && m.run.legs.len() > 1;
    if !overview {
        canvas.swept_area();
    }
    canvas.obstacles();
    if let Some(against) = m.against.filter(|_| !overview) {
        if minkowski {
            canvas.slabs(against);
        }
        canvas.shadows(against);
    }
    canvas.paths();
    canvas.start(overview);
    canvas.a(overview);
    if let Some(against) = m
        .against
        .filter(|_| m.has_reached(Line::Normal) && !overview)
    {
        canvas.contact(against);
    }
    canvas.findings();
    if let Some(claimed) = claimed.filter(|_| matches!(m.stage, Step::Start | Step::Result)) {
        canvas.claim(claimed);
    }
    canvas.stage.finish()
}

/// An obstacle as drawn: itself, or in the Minkowski view grown by half of A on every side.
pub fn grown(course: &BoxScene, b: Aabb, minkowski: bool) -> Aabb {
    let by = if minkowski { course.a.size } else { Vec2::ZERO };
    Aabb {
        low: b.low - by * 0.5,
        size: b.size + by,
    }
}

fn describe(name: &str, b: Aabb) -> String {
    format!(
        "{name} at {}, {} by {}",
        exactly_at(b.low),
        full(b.size.x),
        full(b.size.y)
    )
}

impl Canvas<'_> {
    /// A as drawn: itself, or in the Minkowski view the point at its centre.
    fn mover(&self, a: Aabb) -> Rect {
        self.stage.rect(if self.minkowski {
            Aabb {
                low: a.centre(),
                size: Vec2::ZERO,
            }
        } else {
            a
        })
    }

    fn obstacle(&self, b: Aabb) -> Aabb {
        grown(self.m.course(), b, self.minkowski)
    }

    fn centre(&self, corner: Point) -> Point {
        self.stage.screen(self.m.course().a.at(corner).centre())
    }

    fn swept_area(&mut self) {
        let leg = self.m.leg();
        let [from, to] = [0.0, 1.0].map(|t| self.mover(leg.a_at(t)));
        let way = to.origin() - from.origin();
        let [xs, ys] = Axis::BOTH.map(|axis| {
            if way[axis] < 0.0 {
                [from.far_corner()[axis], from.origin()[axis]]
            } else {
                [from.origin()[axis], from.far_corner()[axis]]
            }
        });
        let [back, left, right, front] =
            [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(i, j)| point(xs[i], ys[j]));
        self.stage.figure.fill(
            vec![back, right, right + way, front + way, left + way, left],
            Role::P.faded(0.07),
        );
        for (rect, label) in [(from, "t = 0"), (to, "t = 1")] {
            self.stage.ghost(rect, stroke(Role::P, 1.4).dashed());
            self.stage.hint(
                point(rect.center().x, rect.y0),
                vec2(0.0, -1.0),
                label.into(),
                Role::Muted,
            );
        }
        self.stage
            .arrow([from.center(), to.center()], stroke(Role::P, 1.5).dotted());
    }

    fn obstacles(&mut self) {
        let (m, reach) = (self.m, self.m.course().a.size);
        let mut on_view: Vec<usize> = m
            .run
            .obstacles
            .touching(self.stage.view.world().grow(reach.x.max(reach.y)))
            .collect();
        // At the start, the obstacle on show is the one that is hit, which would tell.
        let against = m
            .against
            .map(|against| against.index)
            .filter(|_| !self.options.hide_answers || m.stage != Step::Start);
        let many = on_view.len() > MAX_TILES;
        if many {
            let stands_out = |index: usize| {
                Some(index) == against || self.options.hover == Some(obstacle_subject(index))
            };
            let plain: Vec<usize> = on_view
                .extract_if(.., |index| !stands_out(*index))
                .collect();
            self.tiles(&plain);
        }
        on_view.sort_unstable_by_key(|&index| (Some(index) == against, index));
        for index in on_view {
            let (b, subject, chosen) = (
                m.course().obstacles[index],
                obstacle_subject(index),
                Some(index) == against,
            );
            let (rect, grown, name) = (
                self.stage.rect(b),
                self.stage.rect(self.obstacle(b)),
                m.name(index),
            );
            if self.options.hover == Some(subject) {
                self.stage.ghost(rect, stroke(Role::Hover, 9.0));
            }
            if self.minkowski {
                self.stage.solid(
                    grown,
                    Role::Q.faded(if chosen { 0.12 } else { 0.05 }),
                    stroke(Role::Q.faded(if chosen { 1.0 } else { 0.5 }), 1.6).dashed(),
                );
            }
            let strong = chosen && !self.minkowski;
            self.stage.solid(
                rect,
                Role::Q.faded(if chosen { 0.22 } else { 0.11 }),
                stroke(Role::Q, if strong { 2.2 } else { 1.1 }),
            );
            if !many || chosen {
                let priority = if chosen {
                    Priority::Required
                } else {
                    Priority::Optional
                };
                self.stage.name(rect, name.clone(), Role::Q, priority);
            }
            self.stage.figure.target(
                subject,
                Area::Rect(rect.grow(4.0)),
                Some(describe(&name, b)),
            );
        }
    }

    /// Many obstacles, with a crack between them in place of outlines.
    fn tiles(&mut self, indices: &[usize]) {
        let (obstacles, view) = (&self.m.course().obstacles, self.stage.view);
        if self.minkowski {
            let grown: Vec<Rect> = indices
                .iter()
                .map(|&index| view.screen_rect(self.obstacle(obstacles[index])))
                .collect();
            self.stage.figure.blocks(grown, Role::Q.faded(0.06));
        }
        let rects = indices
            .iter()
            .map(|&index| view.screen_rect(obstacles[index]));
        let cracked = rects.clone().map(|rect| {
            if rect.width().min(rect.height()) >= 3.5 {
                rect.grow(-0.5)
            } else {
                rect
            }
        });
        self.stage.figure.blocks(cracked, Role::Q.faded(0.3));
        for (&index, rect) in indices.iter().zip(rects) {
            self.stage
                .figure
                .target(obstacle_subject(index), Area::Rect(rect.grow(2.0)), None);
        }
    }

    /// The two slabs that make the grown box, and where the ray enters and leaves each.
    fn slabs(&mut self, against: Against) {
        let (grown, size, leg) = (
            self.stage.rect(self.obstacle(against.b)),
            self.stage.view.size,
            self.m.leg(),
        );
        for axis in Axis::BOTH
            .into_iter()
            .filter(|&axis| self.m.has_reached(Line::Span(axis)))
        {
            let band = match axis {
                Axis::X => Rect::new(grown.x0, 0.0, grown.x1, size.y),
                Axis::Y => Rect::new(0.0, grown.y0, size.x, grown.y1),
            };
            self.stage
                .figure
                .block(band, 0.0, axis_role(axis).faded(0.07), None);
            let times = self
                .m
                .span(axis)
                .into_iter()
                .flat_map(|span| [("entry", span.entry), ("exit", span.exit)]);
            for (name, t) in times.filter(|(_, t)| t.abs() < 1e9) {
                let (from, spot) = (
                    self.centre(leg.a_at(t.clamp(0.0, 1.0)).low),
                    self.centre(leg.a_at(t).low),
                );
                self.stage
                    .segment([from, spot], stroke(Role::P.faded(0.4), 1.0).dotted());
                self.stage.figure.disc(spot, 4.5, axis_role(axis), None);
                self.stage.hint(
                    spot,
                    vec2(0.3, 1.0),
                    format!("{axis} {name}"),
                    axis_role(axis),
                );
            }
        }
    }

    /// Each box's extent along the bottom and the left side, lit where they overlap.
    fn shadows(&mut self, against: Against) {
        let (a, b) = (
            self.mover(self.m.leg().a_at(self.m.time)),
            self.stage.rect(self.obstacle(against.b)),
        );
        for axis in Axis::BOTH {
            let (base, inward) = if axis == Axis::X {
                (self.stage.view.size.y - 24.0, -1.0)
            } else {
                (36.0, 1.0)
            };
            let at = |along: f64, lane: f64| {
                Point::ZERO + axis.vector(along) + axis.other().vector(base + inward * lane)
            };
            let shadow = |rect: Rect, lane: f64| {
                [
                    at(rect.origin()[axis], lane),
                    at(rect.far_corner()[axis], lane),
                ]
            };
            if self.m.overlaps_on(axis) && self.m.has_reached(Line::Span(axis)) {
                let (low, high) = (
                    a.origin()[axis].max(b.origin()[axis]),
                    a.far_corner()[axis].min(b.far_corner()[axis]),
                );
                let reach = (a.center()[axis.other()] - base) * inward;
                let beam = Rect::from_points(at(low - 0.75, 0.0), at(high + 0.75, reach.max(0.0)));
                self.stage.figure.block(
                    beam,
                    0.0,
                    axis_role(axis).faded(if high - low < 2.0 { 0.5 } else { 0.1 }),
                    None,
                );
                self.stage.figure.block(
                    Rect::from_points(at(low, -2.0), at(high, 10.0)).grow(4.0),
                    6.0,
                    axis_role(axis).faded(0.55),
                    None,
                );
            }
            for (rect, lane, role) in [(b, 0.0, Role::Q), (a, 8.0, Role::P)] {
                self.stage.segment(shadow(rect, lane), stroke(role, 5.0));
            }
        }
    }

    fn paths(&mut self) {
        let run = &self.m.run;
        if let Some(Waypoint { time: when, corner }) = run.parting {
            let after = &run.robust_path[run
                .robust_path
                .partition_point(|waypoint| waypoint.time <= when)..];
            let after = after.iter().take(MAX_TURNS).map(|waypoint| waypoint.corner);
            let path: Vec<Point> = [corner]
                .into_iter()
                .chain(after)
                .map(|corner| self.centre(corner))
                .collect();
            self.stage.path(&path, stroke(Role::Text, 2.0).dashed());
            self.stage.figure.disc(
                path[0],
                8.0,
                Role::Paper.faded(0.0),
                Some(stroke(Role::Hit, 2.2)),
            );
            self.stage
                .labels
                .avoid(Rect::from_points(path[0], path[0]).grow(8.0));
        }
        if run.legs.len() > 1 || run.parting.is_some() {
            let legs = &run.legs[self
                .m
                .leg
                .saturating_sub(MAX_TURNS / 2)
                .min(run.legs.len().saturating_sub(MAX_TURNS))..];
            let corners = [legs[0].a.low]
                .into_iter()
                .chain(legs.iter().take(MAX_TURNS).map(|leg| leg.end().low));
            let path: Vec<Point> = corners.map(|corner| self.centre(corner)).collect();
            self.stage.path(&path, stroke(Role::P, 2.0));
            for &spot in path.iter().filter(|_| path.len() <= MAX_DOTS) {
                self.stage.figure.disc(spot, 2.8, Role::P, None);
            }
        }
    }

    /// A where the scene has it, and the tip of its move. These are what a drag changes.
    fn start(&mut self, overview: bool) {
        let course = self.m.course();
        let (rect, tip) = (
            self.stage.rect(course.a),
            self.centre(course.a.low + course.motion),
        );
        if self.options.hover == Some(A) {
            self.stage.ghost(rect, stroke(Role::Hover, 9.0));
        }
        if self.m.leg > 0 || overview || self.minkowski {
            self.stage
                .ghost(rect, stroke(Role::P.faded(0.55), 1.2).dashed());
        }
        if self.m.leg > 0 || overview {
            self.stage.hint(
                point(rect.center().x, rect.y0),
                vec2(0.0, -1.0),
                "start".into(),
                Role::Muted,
            );
            self.stage.segment(
                [rect.center(), tip],
                stroke(Role::P.faded(0.4), 1.0).dotted(),
            );
        }
        self.stage
            .figure
            .target(A, Area::Rect(rect.grow(4.0)), Some(describe("A", course.a)));
        let tip_text = format!(
            "move ({}, {})",
            full(course.motion.x),
            full(course.motion.y)
        );
        self.stage.figure.target(
            Subject::Tip(0),
            Area::Rect(Rect::from_points(tip, tip).grow(9.0)),
            Some(tip_text),
        );
    }

    fn a(&mut self, overview: bool) {
        let (m, leg) = (self.m, self.m.leg());
        let held = m.time.clamp(0.0, leg.end_time());
        let (a, now) = if overview {
            (m.run.last_leg().end(), f64::INFINITY)
        } else {
            (leg.a_at(held), leg.frame as f64 + leg.frame_time(held))
        };
        if let Some(Waypoint { time: when, corner }) = m.run.parting {
            let later = if m.stage == Step::Result || m.stage == Step::Start {
                f64::INFINITY
            } else {
                now
            };
            if later > when {
                let rect = self.mover(a.at(m.run.robust_at(later)));
                self.stage.solid(
                    rect,
                    Role::Text.faded(0.06),
                    stroke(Role::Text, 2.0).dashed(),
                );
                self.stage.wish(
                    point(rect.x0, rect.center().y),
                    vec2(-1.0, 0.0),
                    "robust".into(),
                    Role::Text,
                    true,
                );
            }
            self.stage.hint(
                self.centre(corner) - vec2(6.0, 0.0),
                vec2(-1.0, 0.4),
                "paths part".into(),
                Role::Hit,
            );
        }
        // Stepping shows A at the time that a line is about, even where the real move never goes.
        let shown = if matches!(m.stage, Step::Line(_)) {
            leg.a_at(m.time)
        } else {
            a
        };
        if m.stage == Step::Scrub && held != m.time {
            self.stage.solid(
                self.mover(leg.a_at(m.time)),
                Role::P.faded(0.1),
                stroke(Role::P, 1.8).dotted(),
            );
        }
        let rect = self.mover(shown);
        self.stage
            .solid(rect, Role::P.faded(0.28), stroke(Role::P, 2.2));
        self.stage
            .name(rect, "A".into(), Role::P, Priority::Required);
        self.stage
            .figure
            .target(A, Area::Rect(rect), Some(describe("A", shown)));
        if m.run.parting.is_some() && m.stage == Step::Result {
            self.stage.wish(
                point(rect.x0, rect.center().y),
                vec2(-1.0, 0.0),
                "textbook".into(),
                Role::P,
                true,
            );
        }
        let inside = m.against.and_then(|against| {
            self.mover(leg.a_at(m.time))
                .intersection(self.stage.rect(against.b))
        });
        if let Some(inside) = inside.filter(|_| !overview) {
            self.stage
                .figure
                .block(inside, 0.0, Role::Hit.faded(0.3), None);
        }
    }

    fn contact(&mut self, against: Against) {
        let Some((time, axis)) = against.swept.hit() else {
            return;
        };
        if self.m.stage == Step::Scrub && self.m.time < time {
            return;
        }
        let (leg, across) = (self.m.leg(), axis.other());
        let (a, b) = (
            self.mover(leg.a_at(time)),
            self.stage.rect(self.obstacle(against.b)),
        );
        if self.m.stage == Step::Start {
            self.stage.ghost(a, stroke(Role::P, 1.4));
        }
        let out = self.stage.view.turned(normal(leg, axis));
        let on_face = |along: f64| {
            Point::ZERO
                + axis.vector(if out[axis] < 0.0 {
                    b.origin()[axis]
                } else {
                    b.far_corner()[axis]
                })
                + across.vector(along)
        };
        let ends = [
            on_face(a.origin()[across].max(b.origin()[across])),
            on_face(a.far_corner()[across].min(b.far_corner()[across])),
        ];
        let middle = ends[0].lerp(ends[1], 0.5);
        self.stage.segment(ends, stroke(Role::Hit, 5.5));
        self.stage.figure.disc(middle, 4.0, Role::Hit, None);
        self.stage
            .arrow([middle, middle + out * 44.0], stroke(Role::Hit, 2.4));
        // The label goes just outside A, on the side that the arrow points to.
        let clear = middle + out * f64::max(44.0, a.extent()[axis].min(120.0));
        self.stage.wish(
            clear,
            out,
            format!("normal {}", pair(normal(leg, axis))),
            Role::Hit,
            true,
        );
    }

    /// Where another program says that A ends up.
    fn claim(&mut self, claimed: Claim) {
        let BoxScene { a, motion, .. } = *self.m.course();
        let (end, words) = match claimed {
            Claim::End(end) => (a.at(end), format!("claimed {}", crate::words::at(end))),
            Claim::Hit { time, normal } => (
                a.moved(motion * time),
                format!(
                    "claimed t = {}, normal {}",
                    super::numbers::time(time),
                    pair(normal)
                ),
            ),
            Claim::Miss => (a.moved(motion), "claimed: a miss".into()),
        };
        let rect = self.mover(end).grow(3.0);
        self.stage.solid(
            rect,
            Role::Active.faded(0.1),
            stroke(Role::Active, 2.6).dotted(),
        );
        self.stage.wish(
            point(rect.center().x, rect.y1),
            vec2(0.0, 1.0),
            words,
            Role::Active,
            true,
        );
    }

    /// Names each diagnosis where it happens.
    fn findings(&mut self) {
        let m = self.m;
        let shown: Vec<usize> = match m.stage {
            Step::Start | Step::Result => chief_finding(&m.run).into_iter().collect(),
            Step::Respond => m.finding.into_iter().collect(),
            _ => Vec::new(),
        };
        for finding in shown.into_iter().map(|index| m.run.findings[index]) {
            let (leg, b) = (
                &m.run.legs[finding.leg],
                self.stage.rect(m.course().obstacles[finding.obstacle]),
            );
            let hit_here = leg.hit.is_some_and(|hit| hit.obstacle == finding.obstacle);
            let a = self
                .stage
                .rect(if hit_here { leg.end() } else { leg.a })
                .grow(1.0);
            let spot = a.intersection(b).unwrap_or(a).center();
            self.stage
                .figure
                .disc(spot, 13.0, Role::Hit.faded(0.22), None);
            self.stage
                .labels
                .avoid(Rect::from_points(spot, spot).grow(9.0));
            self.stage.wish(
                spot + vec2(8.0, 0.0),
                vec2(1.0, -0.5),
                title(finding.flaw).into(),
                Role::Hit,
                true,
            );
        }
    }
}
