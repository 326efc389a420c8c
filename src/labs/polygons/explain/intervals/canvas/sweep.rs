//! The sweep line at a vertex, and the edges on it.

use super::silhouette;
use crate::algorithms::geometry::{point, vec2};
use crate::algorithms::polygons::VertexId;
use crate::figure::canvas::Priority;
use crate::figure::{Role, stroke};
use crate::labs::polygons::explain::canvas::{Canvas, ScreenLine};
use crate::labs::polygons::explain::intervals::moment::Moment;
use crate::words::short;

/// `strip_x` is the middle of this polygon's strip of intervals.
pub fn draw(canvas: &mut Canvas<'_>, moment: &Moment, vertex: VertexId, strip_x: f64) {
    let pair = &moment.run.pair;
    if let Some(interval) = moment.being_added() {
        let [a, b] = silhouette::on_screen(canvas, pair, interval);
        let band = vec![a, b, point(strip_x, b.y), point(strip_x, a.y)];
        canvas.builder.figure.fill(band, Role::Visible.faded(0.13));
    }

    let through = canvas.vertex_on_screen(vertex);
    let y = through.y;
    let builder = &mut canvas.builder;
    let width = builder.view.size.x;
    builder
        .figure
        .horizontal_line(y, stroke(Role::Text, 1.4).dashed());
    builder.labels.avoid_segment(point(0.0, y), point(width, y));
    let text = format!("y = {}", short(pair.point(vertex).y));
    builder.label(
        point(width - 4.0, y),
        vec2(-1.0, -1.0),
        text,
        Role::Text,
        Priority::Required,
    );

    let mut highlighted = moment.inserted();
    highlighted.extend(moment.skipped());
    if moment.detail().is_some() {
        highlighted.extend(moment.removed());
    }
    if !canvas.options.is_asking() {
        for edge in highlighted {
            canvas.highlight_edge(edge);
        }
    }

    let Some(tree) = &moment.tree else { return };
    let is_in_tree = |edge| {
        let found = tree.find(|other| pair.edge(edge).left_to_right(pair.edge(other)));
        found.is_some_and(|node| node.key() == edge)
    };
    let pen = |side| {
        if side == vertex.side {
            Some(stroke(Role::Active, 3.0))
        } else {
            None
        }
    };
    let line = ScreenLine {
        through,
        along: vec2(1.0, 0.0),
    };
    let nameable = canvas.draw_active_edges(tree, line, is_in_tree, pen);
    silhouette::draw_both(canvas, moment);

    match moment.test().filter(|_| !canvas.options.is_asking()) {
        Some(test) => test.draw(canvas),
        None => name_edges_in_play(canvas, moment),
    }
    for edge in nameable {
        canvas.name_edge(edge, Role::Active, Priority::Optional);
    }
}

/// Names the edges that the narration is about.
fn name_edges_in_play(canvas: &mut Canvas<'_>, moment: &Moment) {
    if let Some(edge) = moment.visible_edge() {
        canvas.name_edge(edge, Role::Visible, Priority::Required);
    }
    for edge in moment.inserted() {
        canvas.name_edge(edge, Role::Active, Priority::Required);
    }
    for edge in moment.removed() {
        canvas.name_edge(edge, Role::Muted, Priority::Required);
    }
    for edge in moment.skipped() {
        canvas.name_edge(edge, Role::Muted, Priority::Required);
    }
}
