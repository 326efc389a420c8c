//! The joint sweep's picture: its line, both polygons' edges on it, and the gaps measured so far.

use super::gaps;
use super::moment::JointMoment;
use crate::algorithms::geometry::{PointExt, Vec2, Vec2Ext, vec2};
use crate::algorithms::polygons::{EdgeId, JointStep, Side, VertexEdge};
use crate::figure::canvas::Priority;
use crate::figure::{Figure, HitArea, Layer, Role, Viewport, stroke};
use crate::lab::DrawOptions;
use crate::labs::polygons::explain::canvas::{Canvas, ScreenLine, draw_result};
use crate::labs::polygons::explain::drawing::Drawing;
use crate::labs::polygons::explain::gap_plot::Heights;
use crate::labs::polygons::explain::role;
use crate::words::short;

/// The most rays that are drawn, and the most vertices that are marked on the line.
const MAX_MARKS: usize = 40;

pub fn draw(
    drawing: &Drawing,
    moment: &JointMoment,
    view: &Viewport,
    options: DrawOptions,
) -> Figure {
    if moment.step == JointStep::Result {
        return draw_result(drawing, moment.run.contact.as_ref(), view, options);
    }
    let mut canvas = Canvas::with_polygons(drawing, 0.0, view, options);
    if moment.step == JointStep::Sort {
        canvas.draw_heading();
        canvas.draw_vertices();
    } else {
        draw_level(&mut canvas, moment);
    }
    if let Some(height) = options.probe {
        for reading in gaps::readings(moment, height, Heights::new(drawing.direction, view)) {
            reading.draw(&mut canvas);
        }
    }
    canvas.finish()
}

fn draw_level(canvas: &mut Canvas<'_>, moment: &JointMoment) {
    let through = canvas.vertex_on_screen(moment.vertices()[0]);
    let along = canvas.builder.view.turned(moment.heading().0.unit());
    let reach = through.distance_to(canvas.builder.figure.rect().center())
        + canvas.builder.view.size.norm();
    if canvas.builder.view.shows(Layer::SweepLine) {
        canvas.builder.segment(
            [through - along * reach, through + along * reach],
            stroke(Role::Text, 1.4).dashed(),
        );
    }
    let changes = moment.latest_changes().into_iter();
    let changed: Vec<EdgeId> = changes
        .filter_map(|change| change.inserted().or(change.removed()))
        .collect();
    if !canvas.options.is_asking() {
        for &edge in &changed {
            canvas.highlight_edge(edge);
        }
    }

    let Some(tree) = &moment.tree else { return };
    let levels = &moment.run.levels;
    let is_in_tree = |edge| {
        tree.find(|other| levels.back_to_front(edge, other))
            .is_some()
    };
    let pen = |side| Some(stroke(role(side), 4.0));
    let nameable = canvas.draw_active_edges(tree, ScreenLine { through, along }, is_in_tree, pen);

    // The best ray comes last, so that it lies on top.
    let count = moment.measurements().len();
    let best = moment.best();
    let latest = (count.saturating_sub(MAX_MARKS)..count).filter(|&index| Some(index) != best);
    for index in latest.chain(best) {
        draw_ray(canvas, moment, index, along);
    }

    if let Some(test) = moment.test()
        && !canvas.options.is_asking()
    {
        test.draw(canvas, moment.pair());
    }
    if moment.detail().is_some() {
        for edge in changed {
            canvas.name_edge(edge, role(edge.side), Priority::Required);
        }
    }
    for edge in nameable {
        canvas.name_edge(edge, role(edge.side), Priority::Optional);
    }
    canvas.draw_vertices();
    for &vertex in moment.vertices().iter().take(MAX_MARKS) {
        canvas.mark_current_vertex(vertex, vec2(0.5, -1.0));
    }
}

/// Draws the measurement with this index: as a labelled arrow if it is current or the best, and
/// otherwise faintly. `along` is the motion's direction on screen.
fn draw_ray(canvas: &mut Canvas<'_>, moment: &JointMoment, index: usize, along: Vec2) {
    let measurement = &moment.run.measurements[index];
    let VertexEdge { vertex, edge } = measurement.facing;
    let mut ray = [
        canvas.vertex_on_screen(vertex),
        canvas.builder.screen(moment.hit_point(vertex, edge)),
    ];
    canvas
        .builder
        .figure
        .target(vertex.into(), HitArea::Segment(ray), None);
    if !moment.current.contains(&index) && Some(index) != moment.best() {
        canvas.draw_old_ray(ray, vertex.side, moment.measurements().len() - index);
        return;
    }

    // The arrow points the way that P moves.
    if vertex.side == Side::Q {
        ray.reverse();
    }
    if !canvas.builder.view.shows(Layer::Measures) {
        return;
    }
    let (ink, word) = if moment.leads(measurement) {
        (Role::Hit, "smallest")
    } else {
        (Role::Text, "gap")
    };
    canvas.draw_gap_arrow(ray, ink);
    let builder = &mut canvas.builder;
    let text = format!("{word} {}", short(moment.run.gap(measurement.facing)));
    if !builder.has_label(&text) {
        builder.label(
            ray[0].lerp(ray[1], 0.5),
            -along.turn_90(),
            text,
            ink,
            Priority::Required,
        );
    }
}
