//! Draws box A: its move, its paths, where it started and where it is.

use super::{BoxCanvas, BoxView, tooltip};
use crate::algorithms::boxes::Waypoint;
use crate::algorithms::geometry::{Aabb, Axis, Point, Rect, RectExt, Vec2, Vec2Ext, point, vec2};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::figure::{HitArea, Role, Subject, stroke};
use crate::labs::boxes::explain::A;
use crate::labs::boxes::explain::moment::Topic;
use crate::labs::boxes::explain::steps::SweepStep;
use crate::labs::boxes::names::routine_name;
use crate::words::{full_point, time_text};

/// The routine's path has a dot at each turn only if it has no more points than this.
const MAX_DOTS: usize = 200;
/// The most turns of a path that are drawn.
const MAX_TURNS: usize = 2000;

/// The leg's whole move, as if nothing were in the way.
pub fn draw_swept_area(canvas: &mut BoxCanvas<'_>) {
    let leg = canvas.moment.leg();
    // At these steps the routine has yet to work the leg's move out.
    if matches!(
        canvas.moment.topic,
        Topic::Sweep(SweepStep::Depths | SweepStep::Remainder)
    ) {
        return;
    }
    let from = canvas.mover_rect(leg.a);
    let to = canvas.mover_rect(leg.a.moved(leg.motion));
    let builder = &mut canvas.builder;
    let area = swept_ring(from, to.origin() - from.origin());
    builder.figure.fill(area, Role::P.faded(0.07));
    for (rect, text) in [(from, "t = 0"), (to, "t = 1")] {
        builder.outlined_box(rect, stroke(Role::P, 1.4).dashed());
        hint_above(builder, rect, text);
    }
    builder.arrow([from.center(), to.center()], stroke(Role::P, 1.5).dotted());
}

/// The hexagon that a rectangle covers as it moves.
fn swept_ring(rect: Rect, motion: Vec2) -> Vec<Point> {
    let mut back = rect.origin();
    let mut front = rect.far_corner();
    for axis in Axis::BOTH {
        if motion[axis] < 0.0 {
            std::mem::swap(&mut back[axis], &mut front[axis]);
        }
    }
    let left = point(back.x, front.y);
    let right = point(front.x, back.y);
    vec![
        back,
        right,
        right + motion,
        front + motion,
        left + motion,
        left,
    ]
}

/// The paths of A's centre, unless they are both just the one move.
pub fn draw_paths(canvas: &mut BoxCanvas<'_>) {
    let run = &canvas.moment.run;
    if let Some(parting) = canvas.parting() {
        draw_robust_path(canvas, parting);
    }
    if (run.legs.len() > 1 || run.parting.is_some()) && canvas.moment.known_legs() > 0 {
        draw_own_path(canvas);
    }
}

/// The robust path from where it parts with the routine's, and a ring around that place.
fn draw_robust_path(canvas: &mut BoxCanvas<'_>, parting: Waypoint) {
    let waypoints = &canvas.moment.run.robust_path;
    let shared = waypoints.partition_point(|waypoint| waypoint.time <= parting.time);
    let start = canvas.mover_center(parting.corner);
    let mut path = vec![start];
    for waypoint in waypoints[shared..].iter().take(MAX_TURNS) {
        path.push(canvas.mover_center(waypoint.corner));
    }
    let builder = &mut canvas.builder;
    builder.path(&path, stroke(Role::Text, 2.0).dashed());
    let ring = stroke(Role::Hit, 2.2);
    builder
        .figure
        .disc(start, 8.0, Role::Paper.faded(0.0), Some(ring));
    builder.labels.avoid(Rect::around(start, 8.0));
}

/// The routine's path so far, or of a long one the part around the current leg.
fn draw_own_path(canvas: &mut BoxCanvas<'_>) {
    let legs = &canvas.moment.run.legs[..canvas.moment.known_legs()];
    let centered = canvas.moment.leg_index.saturating_sub(MAX_TURNS / 2);
    let first = centered.min(legs.len().saturating_sub(MAX_TURNS));
    let mut path = vec![canvas.mover_center(legs[first].a.low)];
    for leg in legs[first..].iter().take(MAX_TURNS) {
        path.push(canvas.mover_center(leg.end().low));
    }
    canvas.builder.path(&path, stroke(Role::P, 2.0));
    if path.len() <= MAX_DOTS {
        for turn in path {
            canvas.builder.figure.disc(turn, 2.8, Role::P, None);
        }
    }
}

/// A where the scene has it, and the tip of its move. These are what a drag changes.
pub fn draw_start(canvas: &mut BoxCanvas<'_>) {
    let moment = canvas.moment;
    let scene = moment.scene();
    let tip = canvas.mover_center(scene.a.low + scene.motion);
    let builder = &mut canvas.builder;
    let rect = builder.rect(scene.a);
    // The first leg's swept area shows the start already.
    let is_past_first_leg = moment.leg_index > 0 || moment.is_overview();

    if canvas.options.hover == Some(A) {
        builder.outlined_box(rect, stroke(Role::Hover, 9.0));
    }
    if is_past_first_leg || canvas.view == BoxView::Minkowski {
        builder.outlined_box(rect, stroke(Role::P.faded(0.55), 1.2).dashed());
    }
    if is_past_first_leg {
        hint_above(builder, rect, "start");
        builder.segment(
            [rect.center(), tip],
            stroke(Role::P.faded(0.4), 1.0).dotted(),
        );
    }
    let a_area = HitArea::Rect(rect.grow(4.0));
    builder
        .figure
        .target(A, a_area, Some(tooltip("A", scene.a)));
    // The editor draws a handle there.
    builder.labels.avoid(Rect::around(tip, 6.0));
    let tip_area = HitArea::Rect(Rect::around(tip, 9.0));
    let tip_text = format!("move {}", full_point(scene.motion.to_point()));
    builder
        .figure
        .target(Subject::Tip(0), tip_area, Some(tip_text));
}

/// A where this moment has it, under both sets of rules.
pub fn draw_current(canvas: &mut BoxCanvas<'_>) {
    let moment = canvas.moment;
    let has_robust_box = canvas.parting().is_some();
    if let Some(parting) = canvas.parting() {
        draw_robust_box(canvas, parting);
    }

    let at_handle = moment.a_at_handle();
    let handle_rect = canvas.mover_rect(at_handle);
    if moment.topic == Topic::Scrub && moment.travelled_time() != moment.time {
        let outline = stroke(Role::P, 1.8).dotted();
        canvas
            .builder
            .filled_box(handle_rect, Role::P.faded(0.1), outline);
    }

    let a = moment.a_on_show();
    let rect = canvas.mover_rect(a);
    if canvas.options.hover == Some(A) && canvas.view == BoxView::Boxes && a != moment.scene().a {
        canvas.builder.outlined_box(rect, stroke(Role::Hover, 9.0));
    }
    draw_a(canvas, a);
    if let Topic::Sweep(_) = moment.topic {
        say_when(canvas, rect);
    }
    let builder = &mut canvas.builder;
    builder
        .figure
        .target(A, HitArea::Rect(rect), Some(tooltip("A", a)));
    if has_robust_box && moment.topic == Topic::Result {
        label_left(builder, rect, routine_name(moment.scene().rules), Role::P);
    }

    if !moment.is_overview()
        && let Some(tested) = moment.tested
        && let Some(overlap) =
            handle_rect.intersection(builder.rect(moment.shape_on_show(tested.index)))
    {
        builder
            .figure
            .block(overlap, 0.0, Role::Hit.faded(0.3), None);
        // No name can be read on so many fills.
        builder.labels.avoid(overlap);
    }
}

/// Says which time a step shows A at. If A is then out of the picture, an arrow points to it.
fn say_when(canvas: &mut BoxCanvas<'_>, a: Rect) {
    let time = canvas.moment.time;
    let builder = &mut canvas.builder;
    let area = builder.figure.rect();
    if area.overlaps(a) {
        if time != 0.0 && time != 1.0 {
            let text = format!("t = {}", time_text(time));
            builder.label(
                point(a.center().x, a.y0),
                vec2(0.0, -1.0),
                text,
                Role::P,
                Priority::Required,
            );
        }
        return;
    }
    let toward = (a.center() - area.center()).unit();
    let reach = (area.width() / toward.x.abs()).min(area.height() / toward.y.abs()) / 2.0;
    let tip = area.center() + toward * (reach - 8.0);
    let tail = tip - toward * 36.0;
    builder.arrow([tail, tip], stroke(Role::P, 3.0));
    let text = format!("A is out here at t = {}", time_text(time));
    builder.label(tail, -toward, text, Role::P, Priority::Required);
}

/// A itself, with its name.
pub fn draw_a(canvas: &mut BoxCanvas<'_>, a: Aabb) {
    let rect = canvas.mover_rect(a);
    canvas
        .builder
        .filled_box(rect, Role::P.faded(0.28), stroke(Role::P, 2.2));
    canvas.builder.name(rect, "A".into(), Priority::Required);
}

/// Names the place where the paths part, and after it shows A under the robust rules. The start and
/// the result show where that ends.
fn draw_robust_box(canvas: &mut BoxCanvas<'_>, parting: Waypoint) {
    let moment = canvas.moment;
    let time = if moment.is_about_whole_run() {
        f64::INFINITY
    } else {
        moment.leg().run_time(moment.travelled_time())
    };
    if time > parting.time {
        // A routine that does not sweep has no times within a frame, so only the ends compare.
        let time = if moment.scene().rules.routine.sweeps() {
            time
        } else {
            time.ceil()
        };
        let rect = canvas.mover_rect(moment.scene().a.at(moment.run.robust_at(time)));
        let outline = stroke(Role::Text, 2.0).dashed();
        canvas
            .builder
            .filled_box(rect, Role::Text.faded(0.06), outline);
        label_left(&mut canvas.builder, rect, "robust", Role::Text);
    }
    let anchor = canvas.mover_center(parting.corner) - vec2(6.0, 0.0);
    canvas
        .builder
        .hint(anchor, vec2(-1.0, 0.4), "paths part".into(), Role::Hit);
}

fn hint_above(builder: &mut CanvasBuilder, rect: Rect, text: &str) {
    let anchor = point(rect.center().x, rect.y0);
    builder.hint(anchor, vec2(0.0, -1.0), text.into(), Role::Muted);
}

fn label_left(builder: &mut CanvasBuilder, rect: Rect, text: &str, role: Role) {
    let anchor = point(rect.x0, rect.center().y);
    builder.label(
        anchor,
        vec2(-1.0, 0.0),
        text.into(),
        role,
        Priority::Required,
    );
}
