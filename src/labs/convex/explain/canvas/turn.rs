//! A turning A: its pivot and its arc, the shape that it sweeps, and a step of advancement.

use super::shapes::{draw_ghost, rounded_ring};
use super::verdict::touching_point;
use crate::algorithms::convex::{Advance, Pace, Pair, Spin, contact, nearest};
use crate::algorithms::geometry::{Point, PointExt, Rect, RectExt, Vec2, Vec2Ext};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::figure::{Measure, Role, stroke};
use crate::lab::DrawOptions;
use crate::labs::convex::explain::moment::{Chapter, Moment};
use crate::labs::convex::explain::run::Step;
use crate::labs::convex::explain::stage::Stage;
use crate::labs::convex::explain::subjects;
use crate::labs::convex::outline::{degrees_of, direction};
use crate::labs::convex::world::ConvexScene;
use crate::words::short;

/// The swept shape is drawn as so many outlines of A, or fewer, to this many vertices in all.
const MAX_OUTLINES: usize = 48;
const MAX_SWEPT_VERTICES: usize = 50_000;
/// The most of an arc that is drawn, in degrees. A longer one would hide its own head.
const MAX_ARC: f64 = 340.0;

/// The arrow that shows the turn. It goes round just outside A.
#[derive(Clone, Copy)]
pub struct TurnArc {
    pub pivot: Point,
    radius: f64,
    /// In degrees, toward the vertex that is farthest from the pivot.
    pub start: f64,
}

impl TurnArc {
    pub fn of(scene: &ConvexScene) -> Self {
        let pivot = scene.pivot();
        let arms = scene.a.points().into_iter().map(|vertex| vertex - pivot);
        let arm = arms
            .max_by(|a, b| a.hypot2().total_cmp(&b.hypot2()))
            .unwrap_or_default();
        Self {
            pivot,
            radius: 1.15 * (arm.norm() + scene.a.radius()),
            start: degrees_of(arm),
        }
    }

    pub fn at(self, degrees: f64) -> Point {
        self.pivot + direction(self.start + degrees) * self.radius
    }

    pub fn points(self, turn: f64) -> Vec<Point> {
        let drawn = turn.clamp(-MAX_ARC, MAX_ARC);
        (0..=60)
            .map(|step| self.at(turn - drawn * f64::from(60 - step) / 60.0))
            .collect()
    }
}

fn draw_arc(canvas: &mut CanvasBuilder, scene: &ConvexScene) {
    let arc = TurnArc::of(scene);
    let spots: Vec<Point> = arc
        .points(scene.turn)
        .into_iter()
        .map(|p| canvas.screen(p))
        .collect();
    let (pen, tip) = (stroke(Role::P, 2.2), spots[spots.len() - 1]);
    canvas.path(&spots, pen);
    if let Some(&tail) = spots.iter().rev().find(|spot| spot.distance_to(tip) > 14.0) {
        canvas.figure.arrow(tail, tip, pen);
    }
    let middle = spots[spots.len() / 2];
    let outward = (middle - canvas.screen(arc.pivot)).unit();
    canvas.label(
        middle,
        outward,
        format!("turn {}°", short(scene.turn)),
        Role::P,
        Priority::Required,
    );
}

/// A's outline at even times up to the moment. It goes under the shapes.
pub fn draw_swept(canvas: &mut CanvasBuilder, moment: &Moment, spin: Spin) {
    let run = &moment.run;
    let (leg, share) = match moment.step {
        Step::Result => (
            run.legs[run.legs.len() - 1],
            run.legs[run.legs.len() - 1].share(),
        ),
        _ => (moment.leg(), moment.share()),
    };
    let a = &run.course.a;
    let count = MAX_OUTLINES.min(MAX_SWEPT_VERTICES / a.vertices.len());
    let times = (0..count).map(|step| step as f64 / count as f64);
    for time in times.take_while(|&time| time < share) {
        let rotation = Vec2::from_angle(spin.angle * leg.run_time(time));
        let pivot = spin.pivot + leg.from + leg.motion * time;
        let vertices = a
            .vertices
            .iter()
            .map(|&vertex| pivot + (vertex - spin.pivot).rotate_scale(rotation));
        let normals: Vec<Vec2> = a
            .normals
            .iter()
            .map(|normal| normal.rotate_scale(rotation))
            .collect();
        let ring = rounded_ring(&canvas.view, vertices, &normals, a.radius);
        let fill = (ring.len() > 2).then(|| Role::P.faded(0.02));
        canvas
            .figure
            .ring(&ring, fill, Some(stroke(Role::P.faded(0.3), 0.8)));
    }
}

pub fn draw(canvas: &mut CanvasBuilder, moment: &Moment, spin: Spin, options: DrawOptions) {
    if moment.step == Step::Start {
        draw_arc(canvas, &moment.run.scene);
    }
    if let Some(pair) = moment
        .pair_now()
        .filter(|_| moment.step != Step::Start && moment.chapter() == Chapter::Times)
    {
        if let Some(advance) = moment.advance() {
            draw_step(canvas, moment, &pair, spin, advance, options);
        }
        draw_gap(canvas, moment, &pair, options);
    }
    let pivot = canvas.screen(spin.pivot + moment.progress().0);
    canvas
        .figure
        .disc(pivot, 4.5, Role::Paper, Some(stroke(Role::Text, 2.0)));
    canvas.labels.avoid(Rect::around(pivot, 6.0));
    canvas.hint(pivot, Vec2::new(-0.6, 1.0), "pivot".into(), Role::Text);
}

fn draw_gap(canvas: &mut CanvasBuilder, moment: &Moment, pair: &Pair<'_>, options: DrawOptions) {
    let found = moment
        .advance()
        .map_or_else(|| contact(pair), |advance| advance.contact);
    let (gap, normal) = (found.gap, found.normal);
    let is_the_hit = moment.hit_time() == Some(moment.share());
    if gap == 0.0 || is_the_hit {
        let role = if is_the_hit { Role::Hit } else { Role::Visible };
        let spot = canvas.screen(touching_point(pair, normal));
        canvas.figure.disc(spot, 5.0, role, None);
    } else if gap > 0.0 {
        let [on_a, on_b] = nearest(pair).points;
        let ends = [on_b + normal * pair.b.radius, on_a - normal * pair.a.radius];
        let measure = Measure {
            name: "gap",
            value: gap,
            role: Role::Visible,
            subject: subjects::GAP,
        };
        let side = canvas.view.turned(normal.turn_90());
        let along = if moment.stage() < Stage::Whole {
            ", along n"
        } else {
            ""
        };
        canvas.labelled_measure(
            measure,
            format!("gap {}{along}", short(gap)),
            ends.map(|end| canvas.view.screen_from_world(end)),
            side,
            options.hover,
        );
    }
}

fn draw_step(
    canvas: &mut CanvasBuilder,
    moment: &Moment,
    pair: &Pair<'_>,
    spin: Spin,
    advance: Advance,
    options: DrawOptions,
) {
    if moment.stage() == Stage::Bound {
        let ends = [spin.pivot, pair.a.farthest_from(spin.pivot)]
            .map(|end| canvas.screen(end + pair.shifts[0]));
        let measure = Measure {
            name: "reach",
            value: spin.reach,
            role: Role::Active,
            subject: subjects::REACH,
        };
        canvas.measure(
            measure,
            ends,
            (ends[1] - ends[0]).turn_90().unit(),
            options.hover,
        );
    } else if moment.stage() == Stage::Whole && advance.pace != Pace::End {
        let time = (advance.time + advance.step).min(1.0);
        draw_ghost(
            canvas,
            &moment.run.course.a_at(time),
            moment.leg().motion * time,
            Role::Active,
        );
    }
}
