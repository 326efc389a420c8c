//! The world of a convex run.

mod axis;
mod body_names;
mod extent;
mod logged;
mod minkowski;
mod outlines;
mod path;
mod shapes;
mod simplex;
mod supports;
mod turn;
mod verdict;

pub use extent::{bounds_of, with_room_for_the_pane};
pub use outlines::draw_outlines;
pub use shapes::{draw_solid_side, ring_of};
#[cfg(feature = "gui")]
pub use turn::TurnArc;

use super::moment::{Chapter, Moment};
use super::run::Step;
use super::stage::{Stage, stages};
use crate::algorithms::convex::Pace;
use crate::algorithms::geometry::{Rect, RectExt};
use crate::figure::canvas::CanvasBuilder;
use crate::figure::{Figure, Layer, LegendEntry, Role, Swatch, Viewport};
use crate::lab::DrawOptions;

/// The height of A − B under the world, as a share of its width.
const STACKED_HEIGHT: f64 = 0.9;

pub fn draw(moment: &Moment, view: &Viewport, options: DrawOptions) -> Figure {
    if !moment.run.shows_minkowski() {
        return world(moment, view, options);
    }
    // The world keeps its place on the canvas, so that it can be edited beside the difference.
    let (world_view, area) = if view.stacks_halves {
        let height = (STACKED_HEIGHT * view.size.x).round();
        (
            *view,
            Rect::from_xywh(0.0, view.size.y, view.size.x, height),
        )
    } else {
        let half = (view.size.x / 2.0).round();
        (
            view.with_width(half),
            Rect::new(half, 0.0, view.size.x, view.size.y),
        )
    };
    let mut figure = world(moment, &world_view, options);
    figure.size = area.far_corner().to_vec2();
    minkowski::draw_pane(&mut figure, moment, view, area, options);
    figure
}

fn world(moment: &Moment, view: &Viewport, options: DrawOptions) -> Figure {
    let mut canvas = CanvasBuilder::new(view);
    if let Some(backdrop) = &moment.run.backdrop {
        backdrop.draw(&mut canvas);
    }
    let spin = moment.run.course.spin;
    if let Some(spin) = spin {
        turn::draw_swept(&mut canvas, moment, spin);
    }
    shapes::draw_obstacles(&mut canvas, moment, options);
    shapes::draw_a(&mut canvas, moment, options);
    path::draw(&mut canvas, moment, options);
    if let Some(spin) = spin {
        turn::draw(&mut canvas, moment, spin, options);
    }
    if let (Some(study), Some(pair)) = (moment.study(), moment.pair_now()) {
        if moment.chapter() != Chapter::Legs {
            shapes::draw_parts(&mut canvas, moment, &pair, options);
        }
        if let Some(test) = moment.test() {
            axis::draw(&mut canvas, moment, study, &pair, test, options);
        }
        supports::draw(&mut canvas, moment, study, &pair, options);
        if moment.is_verdict() && !options.hide_answers {
            verdict::draw(&mut canvas, moment, study, &pair, options);
        }
        if let Some(corner) = minkowski::corner_under_pointer(&pair, options) {
            supports::light_sources(&mut canvas, &pair, corner);
        }
    }
    canvas.finish()
}

pub fn legend(moment: &Moment) -> Vec<LegendEntry> {
    let has_axis = moment.test().is_some();
    let has_path = matches!(moment.step, Step::Leg(_) | Step::Result)
        && moment.run.moves()
        && !moment.run.scene.turns();
    let search = moment.study().map(|study| &study.search);
    let (is_gjk, is_epa) = match (moment.step, search) {
        (Step::Support { index, .. }, Some(search)) => {
            (index < search.gjk.len(), index >= search.gjk.len())
        }
        _ => (false, false),
    };
    let has_regions = stages(&moment.run, moment.step).contains(&Stage::Region);
    let has_next = moment
        .advance()
        .is_some_and(|advance| advance.pace != Pace::End);
    let gap = moment
        .study()
        .filter(|_| moment.is_verdict())
        .map(|study| study.contact.gap);
    let pushes = moment.study().zip(moment.pair_now());
    let has_tied_pushes = gap.is_some_and(|gap| gap < 0.0)
        && pushes.is_some_and(|(study, pair)| study.pushes(pair.rounding).len() > 1);
    let shadow = |role: Role, label: &'static str| {
        LegendEntry::new(Swatch::Line, role, label).in_layer(Layer::Shadows)
    };
    let entries = [
        (
            moment.run.backdrop.is_some(),
            LegendEntry::new(Swatch::Line, Role::Active, "the game’s path"),
        ),
        (
            is_gjk,
            LegendEntry::new(Swatch::Line, Role::Active, "the simplex"),
        ),
        (
            is_epa,
            LegendEntry::new(Swatch::Line, Role::Active, "EPA’s polygon"),
        ),
        (
            (is_gjk || is_epa) && matches!(moment.stage(), Stage::Support | Stage::Whole),
            LegendEntry::new(Swatch::Dashed, Role::Text, "no point is further along d"),
        ),
        (
            has_regions && moment.stage() >= Stage::Region,
            LegendEntry::new(Swatch::Fill, Role::Lit, "the origin’s region"),
        ),
        (
            has_next && moment.stage() == Stage::Whole,
            LegendEntry::new(Swatch::Dashed, Role::Active, "A after this step"),
        ),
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
            has_tied_pushes,
            LegendEntry::new(
                Swatch::Line,
                Role::Visible.faded(0.6),
                "another push, just as short",
            ),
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
