//! The tree and the plot of gaps, for the joint sweep.

use super::moment::JointMoment;
use crate::algorithms::geometry::Vec2;
use crate::algorithms::geometry::point;
use crate::figure::Figure;
use crate::lab::DrawOptions;
use crate::labs::polygons::explain::gap_plot::{Dot, GapPlot, sampled};
use crate::labs::polygons::explain::tree::TreeView;

/// So many of the current measurements get a dot, however many others there are.
const MAX_CURRENT_DOTS: usize = 20;

pub fn tree(moment: &JointMoment, size: Vec2, options: DrawOptions) -> Figure {
    let mut figure = Figure::new(size);
    let Some(tree) = &moment.tree else {
        figure.placeholder(
            "During the joint sweep, one tree holds both polygons’ edges on the sweep line, from \
             back to front.",
        );
        return figure;
    };
    let vertex = moment.vertices()[0];
    let view = TreeView {
        tree,
        changes: moment.latest_changes(),
        search: &moment.search,
        is_detail: moment.detail().is_some(),
        facing: None,
        visible: None,
        order: &|a, b| moment.run.levels.back_to_front(a, b),
        position: &|edge| {
            moment
                .heading()
                .coordinates(moment.hit_point(vertex, edge))
                .x
        },
    };
    view.draw(&mut figure, options);
    figure
}

pub fn draw_gaps(figure: &mut Figure, moment: &JointMoment, options: DrawOptions) {
    let run = &moment.run;
    let dot = |index: usize| {
        let measurement = &run.measurements[index];
        let vertex = measurement.facing.vertex;
        Dot {
            vertex,
            at: point(run.gap(measurement.facing), moment.height(vertex)),
            is_measured: index < moment.current.end,
            is_current: moment.current.contains(&index),
            leads: moment.leads(measurement),
        }
    };
    let wanted = moment
        .current
        .clone()
        .take(MAX_CURRENT_DOTS)
        .chain(moment.best());
    let plot = GapPlot {
        curve: &[],
        dots: sampled(run.measurements.len(), wanted).map(dot).collect(),
        current_height: moment
            .vertices()
            .first()
            .map(|&vertex| moment.height(vertex)),
        height_name: "height",
    };
    plot.draw(figure, options);
}
