//! A's move: as it is asked, as a contact turns it, and the path so far.

use super::logged;
use super::shapes::draw_ghost;
use super::verdict::touching_point;
use crate::algorithms::convex::Pair;
use crate::algorithms::geometry::{Point, Vec2, Vec2Ext};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::figure::{Role, Stroke, stroke};
use crate::lab::DrawOptions;
use crate::labs::convex::claim::Claim;
use crate::labs::convex::explain::moment::Moment;
use crate::labs::convex::explain::run::Step;
use crate::labs::convex::outline::mean;

/// The length of a normal's arrow, in points.
const NORMAL: f64 = 34.0;

pub fn draw(canvas: &mut CanvasBuilder, moment: &Moment, options: DrawOptions) {
    let run = &moment.run;
    let middle = run.scene.carried_point();
    let arrow = |canvas: &mut CanvasBuilder, from: Vec2, by: Vec2, pen: Stroke| {
        if by.norm() * canvas.view.scale > 3.0 {
            canvas.arrow(
                [from, from + by].map(|shift| canvas.view.screen_from_world(middle + shift)),
                pen,
            );
        }
    };
    let leg = moment.leg();
    match moment.step {
        Step::Leg(index) => {
            draw_path(canvas, moment, index);
            if leg.from != Vec2::ZERO && leg.motion != Vec2::ZERO {
                draw_ghost(
                    canvas,
                    &run.course.a_at(leg.run_time(0.0)),
                    leg.from,
                    Role::Muted,
                );
            }
            arrow(canvas, leg.from, leg.motion, stroke(Role::P, 2.2));
            if let Some(by) = leg.obstruction {
                arrow(
                    canvas,
                    leg.from,
                    leg.asked,
                    stroke(Role::Muted, 1.6).dashed(),
                );
                for (obstacle, normal) in [(by.obstacle, by.normal)].into_iter().chain(by.second) {
                    draw_normal(
                        canvas,
                        &run.course
                            .pair(obstacle, leg.from, leg.run_time(0.0), leg.scale),
                        normal,
                    );
                }
            }
        }
        Step::Result if run.moves() => {
            draw_path(canvas, moment, run.legs.len());
            if let Some(claim) = moment
                .claim()
                .filter(|&claim| !options.hide_answers && !moment.is_true_of_the_move(claim))
            {
                draw_claim(canvas, moment, claim);
            }
        }
        Step::Axis { .. } | Step::Support { .. } | Step::Verdict { .. } | Step::Advance { .. } => {
            arrow(
                canvas,
                Vec2::ZERO,
                leg.motion,
                stroke(Role::P.faded(0.35), 1.6),
            );
        }
        _ => arrow(canvas, Vec2::ZERO, leg.motion, stroke(Role::P, 2.2)),
    }
    if !options.hide_answers {
        logged::draw(canvas, run);
    }
    if matches!(moment.step, Step::Span { .. })
        && !options.hide_answers
        && let (Some(time), Some(study)) = (moment.hit_time(), moment.study())
        && let Some(cast) = study.cast
    {
        draw_normal(canvas, &study.pair_at(&run.course, time), cast.normal);
    }
}

/// Where a faulty test leaves A.
fn draw_claim(canvas: &mut CanvasBuilder, moment: &Moment, claim: Claim) {
    let course = &moment.run.course;
    let (shift, time, text) = match claim {
        Claim::End(shift) => (shift, 0.0, "pushed out"),
        Claim::Hit(Some(time)) => (course.first_move() * time, time, "faulty: a hit"),
        _ => (course.first_move(), 1.0, "faulty: no hit"),
    };
    let a = course.a_at(time);
    draw_ghost(canvas, &a, shift, Role::Hit);
    let spot = canvas.screen(mean(&a.vertices) + shift);
    canvas.label(
        spot,
        Vec2::new(0.0, -1.0),
        text.into(),
        Role::Hit,
        Priority::Required,
    );
}

/// Through the starts of so many legs, and on to where A is.
fn draw_path(canvas: &mut CanvasBuilder, moment: &Moment, legs: usize) {
    let run = &moment.run;
    let middle = run.scene.carried_point();
    let starts = run.legs.iter().take(legs + 1).map(|leg| leg.from);
    let mut path: Vec<Point> = starts
        .chain([moment.progress().0])
        .map(|shift| canvas.screen(middle + shift))
        .collect();
    path.dedup_by(|next, last| (*next - *last).hypot2() < 1.0);
    if path.len() > 1 {
        canvas.path(&path, stroke(Role::P, 2.2));
    }
}

fn draw_normal(canvas: &mut CanvasBuilder, pair: &Pair<'_>, normal: Vec2) {
    let spot = canvas.screen(touching_point(pair, normal));
    let along = canvas.view.turned(normal);
    canvas.figure.disc(spot, 4.5, Role::Hit, None);
    canvas.arrow([spot, spot + along * NORMAL], stroke(Role::Hit, 2.2));
    canvas.hint(spot + along * NORMAL, along, "normal".into(), Role::Hit);
}
