//! The main picture, drawn layer by layer from the back.

mod axes;
mod marks;
mod mover;
mod obstacles;

use super::moment::Moment;
use super::steps::SweepStep;
use crate::algorithms::geometry::{Aabb, Point, Rect, Vec2};
use crate::figure::canvas::CanvasBuilder;
use crate::figure::{Figure, Viewport};
use crate::lab::DrawOptions;
use crate::labs::boxes::claim::Claim;
use crate::words::{full, full_point};

/// The two ways of picturing a sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxView {
    /// A box against boxes.
    Boxes,
    /// A ray from A's centre, against obstacles that are grown by half of A on every side.
    Minkowski,
}

impl BoxView {
    /// Box A as this view shows it.
    fn mover(self, a: Aabb) -> Aabb {
        match self {
            Self::Boxes => a,
            Self::Minkowski => Aabb {
                low: a.center(),
                size: Vec2::ZERO,
            },
        }
    }

    /// Obstacle `b` as this view shows it.
    pub(super) fn obstacle(self, a: Aabb, b: Aabb) -> Aabb {
        match self {
            Self::Boxes => b,
            Self::Minkowski => Aabb {
                low: b.low - a.size * 0.5,
                size: b.size + a.size,
            },
        }
    }
}

/// Draws a moment. `claimed` is another program's answer, which shows at the start and the result.
pub fn draw(
    moment: &Moment,
    viewport: &Viewport,
    options: DrawOptions,
    view: BoxView,
    claimed: Option<Claim>,
) -> Figure {
    let mut canvas = BoxCanvas {
        builder: CanvasBuilder::new(viewport),
        moment,
        options,
        view,
    };
    if options.hide_answers {
        mover::draw_swept_area(&mut canvas);
        obstacles::draw(&mut canvas);
        mover::draw_a(&mut canvas, moment.leg().a);
        return canvas.builder.finish();
    }

    // An overview shows the whole path, and nothing of any one leg.
    let mut tested = None;
    if !moment.is_overview() {
        tested = moment.tested;
        mover::draw_swept_area(&mut canvas);
    }
    obstacles::draw(&mut canvas);
    if let Some(tested) = tested {
        if view == BoxView::Minkowski {
            axes::draw_slabs(&mut canvas, tested.shape);
        }
        axes::draw_shadows(&mut canvas, tested.shape);
    }
    mover::draw_paths(&mut canvas);
    mover::draw_start(&mut canvas);
    mover::draw_current(&mut canvas);
    if let Some(tested) = tested
        && moment.has_reached(SweepStep::Normal)
    {
        marks::draw_contact(&mut canvas, tested);
    }
    marks::draw_finding(&mut canvas);
    if let Some(claimed) = claimed
        && moment.is_about_whole_run()
    {
        marks::draw_claim(&mut canvas, claimed);
    }
    canvas.builder.finish()
}

/// The picture so far, and what it is of.
struct BoxCanvas<'a> {
    builder: CanvasBuilder,
    moment: &'a Moment,
    options: DrawOptions,
    view: BoxView,
}

impl BoxCanvas<'_> {
    /// Where A is on the screen, as the view shows it.
    fn mover_rect(&self, a: Aabb) -> Rect {
        self.builder.rect(self.view.mover(a))
    }

    /// Where an obstacle is on the screen, as the view shows it.
    fn obstacle_rect(&self, b: Aabb) -> Rect {
        self.builder
            .rect(self.view.obstacle(self.moment.scene().a, b))
    }

    /// Where A's centre is on the screen when its low corner is at `corner` in the world.
    fn mover_center(&self, corner: Point) -> Point {
        self.builder
            .screen(self.moment.scene().a.at(corner).center())
    }
}

/// What pointing at a box shows.
fn tooltip(name: &str, shape: Aabb) -> String {
    format!(
        "{name} at {}, {} by {}",
        full_point(shape.low),
        full(shape.size.x),
        full(shape.size.y)
    )
}
