//! The sweep line at a vertex, and the edges on it.

use super::silhouette;
use crate::algorithms::geometry::{point, round, vec2};
use crate::algorithms::polygons::{EdgeId, VertexId};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::figure::{Layer, Role, stroke};
use crate::labs::polygons::explain::canvas::{Canvas, ScreenLine};
use crate::labs::polygons::explain::intervals::moment::Moment;
use crate::words::short;

/// With more edges on the line than this, their numbers would be a crowd.
const MAX_CROSSINGS: usize = 8;

/// `strip_x` is the middle of this polygon's strip of intervals.
pub fn draw(canvas: &mut Canvas<'_>, moment: &Moment, vertex: VertexId, strip_x: f64) {
    let pair = &moment.run.pair;
    if let Some(interval) = moment.being_added()
        && canvas.builder.view.shows(Layer::Intervals)
    {
        let [a, b] = silhouette::on_screen(canvas, pair, interval);
        let band = vec![a, b, point(strip_x, b.y), point(strip_x, a.y)];
        canvas.builder.figure.fill(band, Role::Visible.faded(0.13));
    }

    let through = canvas.vertex_on_screen(vertex);
    if canvas.builder.view.shows(Layer::SweepLine) {
        draw_line(&mut canvas.builder, pair.point(vertex).y);
    }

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
        Some(test) => test.draw(canvas, pair),
        None if canvas.builder.view.shows(Layer::SweepLine) => name_edges_in_play(canvas, moment),
        None => {}
    }
    if moment.detail().is_some() || canvas.hovered().is_some() {
        draw_crossings(canvas, moment, vertex, &nameable);
    }
    for edge in nameable {
        canvas.name_edge(edge, Role::Active, Priority::Optional);
    }
}

fn draw_line(builder: &mut CanvasBuilder, height: f64) {
    let y = builder.view.screen_y(height);
    let width = builder.view.size.x;
    builder
        .figure
        .horizontal_line(y, stroke(Role::Text, 1.4).dashed());
    builder.labels.avoid_segment(point(0.0, y), point(width, y));
    let text = format!("y = {}", short(height));
    builder.label(
        point(width - 4.0, y),
        vec2(-1.0, -1.0),
        text,
        Role::Text,
        Priority::Required,
    );
}

/// Where the edges cross the sweep line, with the x that the tree has under each. A whole step has
/// only that of an edge that is pointed at.
fn draw_crossings(canvas: &mut Canvas<'_>, moment: &Moment, vertex: VertexId, edges: &[EdgeId]) {
    if !canvas.builder.view.shows(Layer::Measures) || canvas.builder.view.is_small() {
        return;
    }
    let pair = &moment.run.pair;
    let y = pair.point(vertex).y;
    let shows_all =
        moment.detail().is_some() && moment.test().is_none() && edges.len() <= MAX_CROSSINGS;
    for &edge in edges {
        let is_hovered = canvas.options.hover == Some(edge.into());
        if shows_all || is_hovered {
            let x = round(&pair.edge(edge).exact_x_at(y));
            let builder = &mut canvas.builder;
            let at = builder.screen(point(x, y));
            builder.figure.disc(at, 3.5, Role::Active, None);
            let text = format!("x = {}", short(x));
            if builder.has_label(&text) {
                continue;
            }
            // The vertex's own mark would crowd a hint out.
            if x == pair.point(vertex).x {
                builder.label(at, vec2(0.4, 1.0), text, Role::Active, Priority::Required);
            } else {
                builder.hint(at, vec2(0.4, 1.0), text, Role::Active);
            }
        }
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
