//! The view of the canvas, and what was last drawn in it.

use super::editor::Pointer;
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2};
use crate::figure::{Figure, Viewport};
use crate::lab::DrawOptions;

/// Which part of the world is on view.
pub struct Framing {
    /// What was last fitted. It stays fitted as the window is resized, until the user pans or zooms.
    home: Rect,
    /// Whether that was fitted before the run was known, and so is to be fitted again.
    pub is_provisional: bool,
    pub moved: Option<Viewport>,
    /// The figure as last drawn, and what it was drawn from.
    pub drawn: Option<((u64, Viewport, DrawOptions), Figure)>,
    /// Whether the drag under way edits the scene.
    pub editing: bool,
}

impl Framing {
    pub fn around(home: Rect, is_provisional: bool) -> Self {
        Self {
            home,
            is_provisional,
            moved: None,
            drawn: None,
            editing: false,
        }
    }

    /// The part of the world that the user has chosen to look at, if any.
    pub fn chosen(&self) -> Option<Rect> {
        self.moved.map(|view| view.world().grow(-40.0 / view.scale))
    }

    /// The view as it was last drawn, or has been moved since.
    pub fn current(&self) -> Option<Viewport> {
        self.drawn.as_ref().map(|((_, view, _), _)| {
            self.moved.map_or(*view, |moved| Viewport {
                size: view.size,
                ..moved
            })
        })
    }

    /// Brings a place to the middle, once it nears a side. Moving at every step would be dizzying.
    pub fn follow(&mut self, focus: Rect) {
        let is_near_a_side = |view: &Viewport| {
            !Rect::centered(view.centre, view.world().extent() * 0.8).covers(focus.center())
        };
        if let Some(view) = self
            .current()
            .filter(|view| self.moved.is_some() && is_near_a_side(view))
        {
            self.moved = Some(Viewport {
                centre: focus.center(),
                ..view
            });
        }
    }

    /// Zooms in on a place, if it is too small to make out.
    pub fn close_in(&mut self, focus: Rect) {
        let size = focus.width().max(focus.height());
        match self.current() {
            Some(view) if size > 0.0 && size * view.scale < 12.0 => {
                self.moved = Some(
                    Viewport {
                        centre: focus.center(),
                        scale: 24.0 / size,
                        ..view
                    }
                    .within_limits(),
                );
            }
            _ => self.follow(focus),
        }
    }

    pub fn zoom(&mut self, factor: f64) {
        self.moved = self.current().map(|view| {
            Viewport {
                scale: view.scale * factor,
                ..view
            }
            .within_limits()
        });
    }

    /// `way` is a direction on screen.
    pub fn pan(&mut self, way: Vec2) {
        let moved = |view: Viewport| Viewport {
            centre: view.centre + view.turned(way) * (90.0 / view.scale),
            ..view
        };
        self.moved = self.current().map(|view| moved(view).within_limits());
    }

    #[cfg(test)]
    pub fn last_drawn(&self) -> (Viewport, DrawOptions) {
        self.drawn
            .as_ref()
            .map(|((_, view, options), _)| (*view, *options))
            .unwrap()
    }

    pub fn view(&self, size: Vec2, y_down: bool) -> Viewport {
        self.moved.map_or_else(
            || Viewport::fit(self.home, size, y_down),
            |view| Viewport {
                size,
                y_down,
                ..view
            },
        )
    }

    pub fn pointer(&self, screen: Point, view: Viewport, [snap, editable]: [bool; 2]) -> Pointer {
        let over = self
            .drawn
            .as_ref()
            .and_then(|(_, figure)| figure.target_at(screen))
            .map(|target| target.subject);
        Pointer {
            screen,
            over,
            view,
            snap,
            editable,
        }
    }
}
