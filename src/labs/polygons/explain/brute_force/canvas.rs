//! The picture of brute force: a vertex, its path, and the edges that it has been tested against.

use super::moment::{BruteForceMoment, BruteForceStep};
use crate::algorithms::geometry::{PointExt, Vec2Ext, vec2};
use crate::algorithms::polygons::{EdgeVerdict, Side, VertexEdge, VertexId};
use crate::figure::canvas::Priority;
use crate::figure::{Figure, Layer, Role, Viewport, stroke};
use crate::lab::DrawOptions;
use crate::labs::polygons::explain::canvas::{Canvas, draw_result};
use crate::labs::polygons::explain::drawing::Drawing;
use crate::words::short;

/// The most edges that a whole step names.
const MAX_NAMED: usize = 12;

pub fn draw(
    drawing: &Drawing,
    moment: &BruteForceMoment,
    view: &Viewport,
    options: DrawOptions,
) -> Figure {
    if moment.step == BruteForceStep::Result {
        return draw_result(drawing, moment.run.contact.as_ref(), view, options);
    }
    let mut canvas = Canvas::with_polygons(drawing, 0.0, view, options);
    if let BruteForceStep::Vertex(vertex) = moment.step {
        draw_tests(&mut canvas, moment, vertex);
    } else {
        canvas.draw_heading();
        canvas.draw_vertices();
    }
    canvas.finish()
}

fn draw_tests(canvas: &mut Canvas<'_>, moment: &BruteForceMoment, vertex: VertexId) {
    draw_path(canvas, vertex);
    if let [test] = moment.shown()
        && moment.is_detail
    {
        canvas.highlight_edge(test.facing.edge);
        canvas.name_edge(test.facing.edge, Role::Text, Priority::Required);
    }
    for test in &moment.tests {
        canvas.draw_edge(test.facing.edge, stroke(Role::Active, 3.0));
    }

    let measured = moment
        .shown()
        .iter()
        .filter(|test| matches!(test.verdict, EdgeVerdict::Measured(_)));
    for test in measured.take(MAX_NAMED) {
        canvas.name_edge(test.facing.edge, Role::Text, Priority::Required);
        if moment.is_detail && moment.best() != Some(test.facing) {
            draw_gap(canvas, moment, test.facing, Role::Text, "gap");
        }
    }
    if let Some(best) = moment.best() {
        draw_gap(canvas, moment, best, Role::Hit, "smallest");
    }
    canvas.draw_vertices();
    canvas.mark_current_vertex(vertex, vec2(0.5, -1.0));
}

/// The line along which a vertex nears the other polygon: forward for P, and backward for Q.
fn draw_path(canvas: &mut Canvas<'_>, vertex: VertexId) {
    let from = canvas.vertex_on_screen(vertex);
    let builder = &mut canvas.builder;
    let forward = builder.view.turned(canvas.drawing.direction);
    let along = match vertex.side {
        Side::P => forward,
        Side::Q => -forward,
    };
    let reach = from.distance_to(builder.figure.rect().center()) + builder.view.size.norm();
    builder.segment(
        [from, from + along * reach],
        stroke(Role::Text, 1.4).dashed(),
    );
}

fn draw_gap(
    canvas: &mut Canvas<'_>,
    moment: &BruteForceMoment,
    facing: VertexEdge,
    role: Role,
    word: &str,
) {
    if !canvas.builder.view.shows(Layer::Measures) {
        return;
    }
    let run = &moment.run;
    let [from, to] = facing
        .ends(&run.pair, run.heading)
        .0
        .map(|end| canvas.builder.screen(end));
    canvas.draw_gap_arrow([from, to], role);
    let text = format!("{word} {}", short(run.gap(facing)));
    canvas.builder.label(
        from.midpoint(to),
        -(to - from).unit().turn_90(),
        text,
        role,
        Priority::Required,
    );
}
