//! The pointer on the canvas.

use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2, point};
use crate::figure::{Align, Figure, Font, Role, Subject, Viewport};
use crate::json::LARGEST;

/// What the pointer has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click,
    DoubleClick,
    /// A drag begins. The pointer is given where the button went down.
    Grab,
    Drag,
    Drop,
}

/// Where the pointer is, and what it is over.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub screen: Point,
    pub over: Option<Subject>,
    pub view: Viewport,
    pub snaps_to_grid: bool,
    /// Whether the canvas shows the scene as given, so that things are where an edit expects them.
    pub is_at_start: bool,
}

impl Pointer {
    pub fn world(&self) -> Point {
        self.view.world_from_screen(self.screen)
    }

    /// Where something put at `p` lands: on the grid, or else on a number no longer than the zoom
    /// warrants.
    pub fn land(&self, p: Point) -> Point {
        if self.snaps_to_grid {
            return in_range(self.view.snap(p));
        }
        let decimals = self.view.scale.log10().ceil().max(0.0) as usize;
        // Adding 0 turns −0 into 0.
        let round = |value: f64| format!("{value:.decimals$}").parse().unwrap_or(value) + 0.0;
        in_range(point(round(p.x), round(p.y)))
    }

    /// Where something put under the pointer lands.
    pub fn landing(&self) -> Point {
        self.land(self.world())
    }

    /// How far a whole shape has been dragged since the pointer was at `from` in the world.
    pub fn shift_from(&self, from: Point) -> Vec2 {
        self.land(Point::ZERO + (self.world() - from)).to_vec2()
    }
}

/// The nearest point that a scene file can hold.
pub fn in_range(p: Point) -> Point {
    point(p.x.clamp(-LARGEST, LARGEST), p.y.clamp(-LARGEST, LARGEST))
}

/// A tag beside a place in the world, for the numbers of what is being drawn or dragged.
pub fn draw_readout(figure: &mut Figure, view: &Viewport, place: Point, words: String) {
    let font = Font::sans(13.0);
    let spot = view.screen_from_world(place);
    let width = font.width(&words) + 10.0;
    let rect = Rect::from_xywh(
        (spot.x + 9.0).min(view.size.x - width),
        (spot.y - 26.0).max(0.0),
        width,
        20.0,
    );
    figure.block(rect, 4.0, Role::Text, None);
    figure.text(rect.center(), Align::Center, words, font, Role::Paper);
}
