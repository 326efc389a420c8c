//! The main picture, drawn layer by layer from the back.

mod axes;
mod gaps;
mod inset;
mod marks;
mod mover;
mod obstacles;

pub use obstacles::draw_traits;

use super::moment::{Moment, Topic};
use super::setting::{BoxView, Setting};
use super::steps::SweepStep;
use crate::algorithms::boxes::{LegKind, Waypoint, When};
use crate::algorithms::geometry::{Aabb, Point, Rect};
use crate::figure::canvas::{CanvasBuilder, side_by_side};
use crate::figure::{Figure, Layer, Viewport};
use crate::lab::DrawOptions;
use inset::Inset;
use marks::FaultSite;

use crate::words::{full, full_point};

/// Draws a moment.
pub fn draw(
    moment: &Moment,
    viewport: &Viewport,
    options: DrawOptions,
    setting: &Setting,
) -> Figure {
    if !setting.is_beside_boxes {
        return draw_view(setting.view, moment, viewport, options, setting);
    }
    let views = [BoxView::Boxes, setting.view];
    side_by_side(viewport, |half, viewport| {
        draw_view(views[half], moment, viewport, options, setting)
    })
}

fn draw_view(
    view: BoxView,
    moment: &Moment,
    viewport: &Viewport,
    options: DrawOptions,
    setting: &Setting,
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

    if let Some(backdrop) = &setting.backdrop {
        backdrop.draw(&mut canvas.builder);
    }
    let inset = Inset::needed_by(moment, viewport, setting);
    if inset.is_some_and(|inset| inset.holds_all_of_a) {
        // A is a speck, and its labels would bury it.
        obstacles::draw(&mut canvas);
        mover::draw_paths(&mut canvas);
        mover::draw_a(&mut canvas, moment.a_on_show());
    } else {
        draw_in_full(&mut canvas, setting);
    }
    match inset {
        Some(inset) => inset.finish(canvas, setting),
        None => canvas.builder.finish(),
    }
}

fn draw_in_full(canvas: &mut BoxCanvas<'_>, setting: &Setting) {
    let moment = canvas.moment;
    // An overview shows the whole path, and nothing of any one leg.
    let mut tested = None;
    if !moment.is_overview() {
        tested = moment.tested;
        mover::draw_swept_area(canvas);
    }
    obstacles::draw(canvas);
    if let Some(tested) = tested
        && canvas.view == BoxView::Minkowski
    {
        axes::draw_slabs(canvas, moment.shape_on_show(tested.index));
    }
    mover::draw_paths(canvas);
    mover::draw_start(canvas);
    mover::draw_current(canvas);
    if let Some(tested) = tested
        && moment.has_reached(SweepStep::Normal)
        && moment.leg().is_swept()
    {
        marks::draw_contact(canvas, tested);
    }
    if let (Some(tested), Topic::Sweep(SweepStep::Span(axis))) = (tested, moment.topic) {
        gaps::draw(canvas, tested, axis);
    }
    if let (Some(tested), LegKind::Pushed { depths }) = (tested, moment.leg().kind)
        && moment.topic == Topic::Sweep(SweepStep::Depths)
    {
        gaps::draw_depths(canvas, tested, depths);
    }
    if let Some(site) = FaultSite::on_show(moment, setting) {
        site.draw(&mut canvas.builder);
    }
    if let Some(claimed) = &setting.claimed {
        marks::draw_claim(canvas, claimed);
    }
    if let Some(tested) = tested
        && canvas.builder.view.shows(Layer::Shadows)
    {
        axes::draw_shadows(canvas, moment.shape_on_show(tested.index));
    }
}

/// The picture so far, and what it is of.
struct BoxCanvas<'a> {
    builder: CanvasBuilder,
    moment: &'a Moment,
    options: DrawOptions,
    view: BoxView,
}

impl BoxCanvas<'_> {
    /// When the obstacles are drawn. With the answers hidden, all stands as the leg begins.
    fn when(&self) -> When {
        if self.options.hide_answers {
            self.moment.leg().when()
        } else {
            self.moment.when()
        }
    }

    /// Where the two paths part, if the robust one is drawn.
    fn parting(&self) -> Option<Waypoint> {
        self.moment
            .parting()
            .filter(|_| self.builder.view.shows(Layer::RobustPath))
    }

    fn shape_of(&self, obstacle: usize) -> Aabb {
        self.moment.run.obstacles.at(obstacle, self.when()).shape
    }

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
