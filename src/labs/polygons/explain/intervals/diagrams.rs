//! The tree and the plot of gaps, for the visible-interval method.

use super::moment::Moment;
use crate::algorithms::geometry::Vec2;
use crate::algorithms::geometry::{point, round};
use crate::algorithms::polygons::IntervalStep;
use crate::figure::Figure;
use crate::lab::DrawOptions;
use crate::labs::polygons::explain::gap_plot::{Dot, GapPlot, sampled};
use crate::labs::polygons::explain::tree::TreeView;
use crate::labs::polygons::subject::PolygonSubject;

pub fn tree(moment: &Moment, size: Vec2, options: DrawOptions) -> Figure {
    let mut figure = Figure::new(size);
    let (IntervalStep::Sweep(vertex), Some(tree)) = (moment.step, &moment.tree) else {
        figure.placeholder(
            "During a sweep, the tree holds the edges that cross the sweep line, from left to \
             right.",
        );
        return figure;
    };
    let pair = &moment.run.pair;
    let y = pair.point(vertex).y;
    let view = TreeView {
        tree,
        changes: moment.changes().collect(),
        search: &moment.search,
        is_detail: moment.detail().is_some(),
        facing: Some(vertex.side.facing()),
        visible: moment.visible_edge(),
        order: &|a, b| pair.edge(a).left_to_right(pair.edge(b)),
        position: &|edge| round(&pair.edge(edge).exact_x_at(y)),
    };
    view.draw(&mut figure, options);
    figure
}

/// The gap between the silhouettes at each height, which shows that its minimum lies at a vertex.
pub fn draw_gaps(figure: &mut Figure, moment: &Moment, options: DrawOptions) {
    if matches!(moment.step, IntervalStep::Sort | IntervalStep::Sweep(_)) {
        figure.placeholder(
            "Once both silhouettes are known, this plots the gap between them at each height.",
        );
        return;
    }
    let run = &moment.run;
    let pair = &run.pair;
    let hovered = match options.hover.and_then(PolygonSubject::of) {
        Some(PolygonSubject::Vertex(vertex)) if vertex.index() < pair[vertex.side].len() => {
            Some(vertex)
        }
        _ => None,
    };
    let wanted = [hovered, moment.caster(), moment.best()]
        .into_iter()
        .flatten()
        .map(|vertex| run.turn_of(vertex));
    let dot = |turn: usize| {
        let cast = run.casts.get(turn)?;
        Some(Dot {
            vertex: cast.vertex,
            at: point(cast.gap(pair)?.estimate(), pair.point(cast.vertex).y),
            is_measured: turn < moment.casts().len(),
            is_current: moment.caster() == Some(cast.vertex),
            leads: moment.leads(cast),
        })
    };
    let plot = GapPlot {
        curve: &moment.overview.curve,
        dots: sampled(run.casts.len(), wanted).filter_map(dot).collect(),
        current_height: moment.caster().map(|vertex| pair.point(vertex).y),
        height_name: "y",
    };
    plot.draw(figure, options);
}
