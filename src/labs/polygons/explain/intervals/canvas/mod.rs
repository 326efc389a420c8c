//! The main picture of the visible-interval method: what it knows about the polygons so far.

mod claim;
mod rays;
mod silhouette;
mod strips;
mod sweep;

use super::gaps;
use super::moment::Moment;
use crate::algorithms::geometry::vec2;
use crate::algorithms::polygons::{IntervalStep, Outcome, Side};
use crate::figure::{Figure, Layer, Viewport};
use crate::lab::DrawOptions;
use crate::labs::polygons::explain::canvas::{Canvas, hover_pen};
use crate::labs::polygons::explain::drawing::Drawing;
use crate::labs::polygons::explain::gap_plot::Heights;
use crate::labs::polygons::subject::PolygonSubject;

pub fn draw(drawing: &Drawing, moment: &Moment, view: &Viewport, options: DrawOptions) -> Figure {
    let outcome = &moment.run.outcome;
    let p_slides = moment.step == IntervalStep::Result && !matches!(outcome, Outcome::Entangled(_));
    let travel = if p_slides {
        drawing.travel(outcome.contact())
    } else {
        0.0
    };
    let mut canvas = Canvas::new(drawing, travel, view, options);
    canvas.draw_hover();
    if options.asked.is_none() {
        draw_hovered_work(&mut canvas, moment);
    }
    if view.shows(Layer::Intervals) {
        draw_strip(&mut canvas, moment);
    }
    canvas.draw_polygons();

    if p_slides {
        match outcome.contact() {
            Some(contact) => canvas.draw_contact(contact),
            None => canvas.draw_miss(&moment.run.pair),
        }
        canvas.draw_claim();
    } else {
        draw_work(&mut canvas, moment);
    }
    if let Some(y) = options.probe
        && let Some(reading) = gaps::reading(&moment.run, y, Heights::new(drawing.direction, view))
    {
        reading.draw(&mut canvas);
    }
    canvas.finish()
}

/// Lights the interval that is pointed at, or the ray of the vertex that is.
fn draw_hovered_work(canvas: &mut Canvas<'_>, moment: &Moment) {
    let run = &moment.run;
    let segment = match canvas.hovered() {
        Some(PolygonSubject::Vertex(vertex)) if moment.step != IntervalStep::Result => {
            let cast = moment.casts().get(run.turn_of(vertex));
            cast.and_then(|cast| rays::on_screen(canvas, &run.pair, cast))
        }
        Some(PolygonSubject::Interval(side, index)) => {
            let interval = run.silhouettes[side].get(index);
            interval.map(|&interval| silhouette::on_screen(canvas, &run.pair, interval))
        }
        _ => None,
    };
    if let Some(segment) = segment {
        canvas.builder.figure.line(segment, hover_pen());
    }
}

/// Draws the intervals that are being found or searched. They go under all else.
fn draw_strip(canvas: &mut Canvas<'_>, moment: &Moment) {
    let side = match moment.step {
        IntervalStep::Sweep(vertex) => vertex.side,
        IntervalStep::Cast(vertex) => vertex.side.other(),
        IntervalStep::Sort | IntervalStep::Smallest | IntervalStep::Result => return,
    };
    let view = canvas.builder.view;
    let x = strips::center(canvas.drawing, side, &view);
    let strip = strips::Strip {
        moment,
        side,
        x,
        view: &view,
    };
    strip.reserve(&mut canvas.builder.labels);
    strip.draw(&mut canvas.builder.figure, canvas.options);
}

/// Any step in which P stays where it is.
fn draw_work(canvas: &mut Canvas<'_>, moment: &Moment) {
    match moment.step {
        IntervalStep::Sort => canvas.draw_heading(),
        IntervalStep::Cast(vertex) if canvas.asked().is_some() => {
            silhouette::draw_both(canvas, moment);
            rays::draw_start(canvas, vertex);
        }
        IntervalStep::Sweep(vertex) => {
            let strip_x = strips::center(canvas.drawing, vertex.side, &canvas.builder.view);
            sweep::draw(canvas, moment, vertex, strip_x);
            if let Some(wrong) = moment.wrong_interval() {
                claim::draw(canvas, &moment.run.pair, wrong, strip_x);
            }
        }
        IntervalStep::Cast(_) | IntervalStep::Smallest | IntervalStep::Result => {
            rays::draw(canvas, moment);
        }
    }
    canvas.draw_vertices();
    let is_swept = matches!(moment.step, IntervalStep::Sweep(_));
    if let Some(vertex) = moment.step.vertex()
        && (!is_swept || canvas.builder.view.shows(Layer::SweepLine))
    {
        let name_toward = match vertex.side {
            Side::P => vec2(0.5, -1.0),
            Side::Q => vec2(-0.5, -1.0),
        };
        canvas.mark_current_vertex(vertex, name_toward);
    }
}
