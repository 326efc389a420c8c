//! Which part of the world is on view.

use crate::algorithms::geometry::{Rect, RectExt, Vec2, vec2};
use crate::figure::{Pane, PaneZoom, Viewport};
use crate::lab::Split;
use crate::lab::editor::Direction;

/// How far a key pans, in points.
const PAN_STEP: f64 = 90.0;
/// The margin that a fitted view leaves, in points.
const MARGIN: f64 = 40.0;
/// A scene that spans less than this share of a fitted view is too small in it.
const MIN_SHARE: f64 = 0.55;

/// A narrower canvas stacks two pictures that are compared.
const MIN_WIDTH_FOR_HALVES: f64 = 520.0;

/// The room over each of those for a heading.
const HEADROOM: f64 = 14.0;

/// How the part on view was chosen.
#[derive(Clone, Copy)]
enum Framing {
    /// These bounds stay fitted as the window is resized.
    Fitted(Rect),
    /// What the user who made a link had chosen to look at.
    Area(Rect),
    /// The user has panned or zoomed.
    Moved(Viewport),
}

/// The view of the canvas.
pub struct Camera {
    framing: Framing,
    canvas_size: Vec2,
    y_down: bool,
    /// Whether the canvas has two pictures, one above the other.
    stacks_halves: bool,
    /// The view as a drag began. It stays under the pointer, even if the edit brings in a panel.
    held: Option<Viewport>,
    /// Whether the world has only the left half of the canvas.
    has_pane: bool,
    pane_zoom: PaneZoom,
}

impl Camera {
    pub fn fitting(bounds: Rect) -> Self {
        // The size holds only until the canvas is first drawn.
        Self {
            framing: Framing::Fitted(bounds),
            canvas_size: vec2(800.0, 600.0),
            y_down: false,
            stacks_halves: false,
            held: None,
            has_pane: false,
            pane_zoom: PaneZoom::NONE,
        }
    }

    pub fn set_canvas(&mut self, size: Vec2, y_down: bool, split: Option<Split>) {
        self.has_pane = split == Some(Split::Pane);
        self.stacks_halves =
            split == Some(Split::Halves) && size.x < MIN_WIDTH_FOR_HALVES && size.y > 0.6 * size.x;
        self.canvas_size = size;
        self.y_down = y_down;
    }

    /// It is told in each frame, before the canvas's size is.
    pub fn hold(&mut self, is_dragging: bool) {
        self.held = is_dragging.then(|| self.view());
    }

    pub fn view(&self) -> Viewport {
        if let Some(held) = self.held {
            let size = self.canvas_size;
            let center = held.world_from_screen((size / 2.0).to_point());
            return if size == held.size {
                held
            } else {
                Viewport {
                    size,
                    center,
                    ..held
                }
            };
        }
        Viewport {
            stacks_halves: self.stacks_halves,
            pane_zoom: self.pane_zoom,
            ..self.framed()
        }
    }

    fn framed(&self) -> Viewport {
        let size = self.canvas_size;
        match self.framing {
            Framing::Fitted(bounds) if self.stacks_halves => {
                // The bounds are those of two pictures side by side.
                let one =
                    Rect::centered(bounds.center(), vec2(bounds.width() / 2.0, bounds.height()));
                let view = Viewport::fit(one, vec2(size.x, size.y / 2.0 - HEADROOM), self.y_down);
                let center = view.center - view.turned(vec2(0.0, HEADROOM / 2.0)) / view.scale;
                Viewport {
                    size,
                    center,
                    ..view
                }
            }
            Framing::Fitted(bounds) => Viewport::fit(bounds, size, self.y_down),
            Framing::Area(area) => {
                let room = size - vec2(2.0 * MARGIN, 2.0 * MARGIN);
                Viewport {
                    center: area.center(),
                    scale: (room.x.max(1.0) / area.width()).min(room.y.max(1.0) / area.height()),
                    ..Viewport::fit(area, size, self.y_down)
                }
                .within_limits()
            }
            Framing::Moved(view) => Viewport {
                size,
                y_down: self.y_down,
                ..view
            },
        }
    }

    pub fn is_moved(&self) -> bool {
        !matches!(self.framing, Framing::Fitted(_))
    }

    /// The part of the world that the user has chosen to look at, if any.
    pub fn chosen_area(&self) -> Option<Rect> {
        match self.framing {
            Framing::Fitted(_) => None,
            Framing::Area(area) => Some(area),
            Framing::Moved(view) => Some(view.world().grow(-MARGIN / view.scale)),
        }
    }

    /// Shows what `chosen_area` gave. On a canvas of the same size, that is the same view.
    pub fn show(&mut self, area: Rect) {
        self.framing = Framing::Area(area);
    }

    pub fn fit(&mut self, bounds: Rect) {
        self.framing = Framing::Fitted(bounds);
        self.pane_zoom = PaneZoom::NONE;
    }

    pub fn move_pane(&mut self, pane: Pane, view: Viewport) {
        self.pane_zoom = self.pane_zoom.changed(pane, view);
    }

    /// From the middle of the part that shows the world to that of the canvas, in points.
    fn offset(&self) -> Vec2 {
        vec2(
            if self.has_pane {
                self.canvas_size.x / 4.0
            } else {
                0.0
            },
            0.0,
        )
    }

    /// Fits the bounds if they have left a fitted view, or are a speck in it. A view that the user
    /// has chosen stays while any of them is in it.
    pub fn reveal(&mut self, bounds: Rect) {
        let shown = self.view().world();
        let is_lost = if self.is_moved() {
            !shown.overlaps(bounds)
        } else {
            let share = (bounds.width() / shown.width()).max(bounds.height() / shown.height());
            share < MIN_SHARE || !shown.contains_rect(bounds)
        };
        if is_lost {
            self.fit(bounds);
        }
    }

    pub fn move_to(&mut self, view: Viewport) {
        self.framing = Framing::Moved(view.within_limits());
        self.held = None;
    }

    pub fn zoom(&mut self, factor: f64) {
        let view = self.view();
        let (scale, offset) = (view.scale * factor, self.offset());
        self.move_to(Viewport {
            center: view.center + offset * (1.0 / scale - 1.0 / view.scale),
            scale,
            ..view
        });
    }

    pub fn pan(&mut self, direction: Direction) {
        let view = self.view();
        let center = view.center + direction.in_world(&view) * (PAN_STEP / view.scale);
        self.move_to(Viewport { center, ..view });
    }

    /// Brings a place to the middle, once it nears a side. Moving at every step would be dizzying.
    pub fn follow(&mut self, focus: Rect) {
        let view = self.view();
        let offset = self.offset() * (1.0 / view.scale);
        let middle = Rect::centered(
            view.center - offset,
            (view.world().extent() - offset * 2.0) * 0.8,
        );
        if self.is_moved() && !middle.covers(focus.center()) {
            self.move_to(Viewport {
                center: focus.center() + offset,
                ..view
            });
        }
    }

    /// The same, but also zooms in if the place is too small to make out.
    pub fn close_in(&mut self, focus: Rect) {
        let view = self.view();
        let size = focus.width().max(focus.height());
        if size > 0.0 && size * view.scale < 12.0 {
            self.move_to(Viewport {
                center: focus.center() + self.offset() * (size / 24.0),
                scale: 24.0 / size,
                ..view
            });
        } else {
            self.follow(focus);
        }
    }
}
