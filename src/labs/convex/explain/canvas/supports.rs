//! A support point in the world: the direction, and the two vertices that are farthest.

use super::axis::draw_own_handle;
use super::shapes::{draw_named_arrow, name_vertex};
use crate::algorithms::convex::{Cores, Corner, Pair};
use crate::algorithms::geometry::{Point, Vec2};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::figure::{Role, Subject, stroke};
use crate::lab::DrawOptions;
use crate::labs::convex::explain::moment::Moment;
use crate::labs::convex::explain::run::Step;
use crate::labs::convex::explain::stage::Stage;
use crate::labs::convex::explain::study::Study;
use crate::labs::convex::explain::subjects::{ROLES, SUPPORT_KIND};
use crate::labs::convex::outline::mean;

/// The length of a direction's arrow, and of the line across it to each side, in points.
const ARROW: f64 = 40.0;
const ACROSS: f64 = 56.0;

pub fn draw_direction(canvas: &mut CanvasBuilder, from: Point, direction: Vec2, name: &str) {
    let pen = stroke(Role::Text, 2.6);
    draw_named_arrow(
        canvas,
        from,
        direction,
        ARROW,
        pen,
        (name.into(), Role::Text),
    );
}

fn draw_farthest(canvas: &mut CanvasBuilder, pair: &Pair<'_>, direction: Vec2, corner: Corner) {
    let vertices = pair.vertices(corner.of_a, corner.of_b);
    for (side, (way, name)) in [(direction, "d"), (-direction, "−d")]
        .into_iter()
        .enumerate()
    {
        let spot = canvas.screen(vertices[side]);
        let across = canvas.view.turned(way.turn_90()) * ACROSS * canvas.view.weight();
        canvas.segment(
            [spot - across, spot + across],
            stroke(Role::Text, 1.4).dashed(),
        );
        draw_direction(canvas, spot, way, name);
        canvas.figure.disc(spot, 6.0, ROLES[side], None);
        name_vertex(canvas, pair, side, [corner.of_a, corner.of_b][side]);
    }
}

pub fn draw(
    canvas: &mut CanvasBuilder,
    moment: &Moment,
    study: &Study,
    pair: &Pair<'_>,
    options: DrawOptions,
) {
    if let Some(direction) = moment.own_direction() {
        let handle = draw_own_handle(canvas, study, pair, direction);
        canvas.label(
            handle,
            canvas.view.turned(direction),
            "d".into(),
            Role::Active,
            Priority::Required,
        );
        draw_farthest(canvas, pair, direction, pair.support(direction));
    }
    if let Some(Subject::Custom {
        kind: SUPPORT_KIND,
        index,
    }) = options.hover
        && index < study.search.len()
    {
        light_sources(canvas, pair, study.search.support(index).1);
    }
    let Step::Support { index, .. } = moment.step else {
        return;
    };
    let (direction, corner) = study.search.support(index);
    if moment.stage() > Stage::Direction {
        return draw_farthest(canvas, pair, direction, corner);
    }
    for (side, (way, name)) in [(direction, "d"), (-direction, "−d")]
        .into_iter()
        .enumerate()
    {
        let middle = mean(&[pair.a, pair.b][side].vertices) + pair.shifts[side];
        draw_direction(canvas, canvas.screen(middle), way, name);
    }
}

/// Lights the two vertices that make a point of A − B.
pub fn light_sources(canvas: &mut CanvasBuilder, pair: &Pair<'_>, corner: Corner) {
    let vertices = pair.vertices(corner.of_a, corner.of_b);
    for (side, vertex) in [corner.of_a, corner.of_b].into_iter().enumerate() {
        canvas
            .figure
            .disc(canvas.screen(vertices[side]), 9.0, Role::Hover, None);
        name_vertex(canvas, pair, side, vertex);
    }
}
