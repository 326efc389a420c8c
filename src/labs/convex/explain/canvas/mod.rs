//! The world of a convex run.

mod axis;
mod extent;
mod minkowski;
mod outlines;
mod path;
mod shapes;
mod verdict;

pub use extent::bounds_of;
pub use outlines::draw_outlines;
#[cfg(feature = "gui")]
pub use shapes::ring_of;

use super::moment::{Moment, Stage};
use super::run::Step;
use crate::figure::canvas::CanvasBuilder;
use crate::figure::{Figure, Layer, LegendEntry, Role, Swatch, Viewport};
use crate::lab::DrawOptions;

pub fn draw(moment: &Moment, view: &Viewport, options: DrawOptions) -> Figure {
    if !moment.run.shows_minkowski {
        return world(moment, view, options);
    }
    // The world keeps its place on the canvas, so that it can be edited beside the difference.
    let half = (view.size.x / 2.0).round();
    let mut figure = world(moment, &view.with_width(half), options);
    figure.size = view.size;
    minkowski::draw_beside(
        &mut figure,
        moment,
        &view.with_width(view.size.x - half),
        options,
    );
    figure
}

fn world(moment: &Moment, view: &Viewport, options: DrawOptions) -> Figure {
    let mut canvas = CanvasBuilder::new(view);
    shapes::draw_obstacles(&mut canvas, moment, options);
    shapes::draw_a(&mut canvas, moment, options);
    path::draw(&mut canvas, moment, options);
    if let (Some(study), Some(pair)) = (moment.study(), moment.pair_at(moment.share())) {
        if !matches!(moment.step, Step::Leg(_))
            && (moment.step != Step::Result || !moment.run.moves())
        {
            shapes::draw_parts(&mut canvas, moment, &pair, options);
        }
        if let Some(test) = moment.test() {
            axis::draw(&mut canvas, moment, study, &pair, test, options);
        }
        if moment.is_verdict() && !options.hide_answers {
            verdict::draw(&mut canvas, moment, study, &pair, options);
        }
        minkowski::light_sources(&mut canvas, &pair, options);
    }
    canvas.finish()
}

pub fn legend(moment: &Moment) -> Vec<LegendEntry> {
    let has_axis = moment.test().is_some();
    let has_path = matches!(moment.step, Step::Leg(_) | Step::Result) && moment.run.moves();
    let gap = moment
        .study()
        .filter(|_| moment.is_verdict())
        .map(|study| study.contact.gap);
    let shadow = |role: Role, label: &'static str| {
        LegendEntry::new(Swatch::Line, role, label).in_layer(Layer::Shadows)
    };
    let entries = [
        (
            has_axis && moment.stage() >= Stage::ShadowOfA,
            shadow(Role::P, "A’s shadow"),
        ),
        (
            has_axis && moment.stage() >= Stage::ShadowOfB,
            shadow(Role::Q, "the obstacle’s shadow"),
        ),
        (
            gap.is_some_and(|gap| gap > 0.0),
            LegendEntry::new(Swatch::Dashed, Role::Text, "a line that parts them"),
        ),
        (
            gap.is_some_and(|gap| gap < 0.0),
            LegendEntry::new(Swatch::Dashed, Role::Visible, "A, pushed out"),
        ),
        (
            has_path,
            LegendEntry::new(Swatch::Line, Role::P, "the path of A’s middle"),
        ),
        (
            moment.leg().obstruction.is_some(),
            LegendEntry::new(Swatch::Dashed, Role::Muted, "the move as it was asked"),
        ),
    ];
    entries
        .into_iter()
        .filter_map(|(is_drawn, entry)| is_drawn.then_some(entry))
        .collect()
}
