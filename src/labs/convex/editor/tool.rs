//! The tools that add an obstacle.

use crate::algorithms::convex::Convex;
use crate::algorithms::geometry::{Point, PointExt, Vec2, vec2};
use crate::figure::{Figure, Narration, Role, Viewport, stroke};
use crate::json::LARGEST;
use crate::lab::Action;
use crate::lab::editor::box_editor::handles::spanning;
use crate::lab::editor::{Pointer, draw_readout, in_range};
use crate::labs::convex::explain::ring_of;
use crate::labs::convex::outline::Outline;
use crate::labs::convex::{ADD_BOX, ADD_CAPSULE, ADD_CIRCLE, ADD_POLYGON};
use crate::words::{counted, round_to_digits, short_point};

/// How near the first vertex a click closes a polygon, in points.
const CLOSING_REACH: f64 = 10.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Circle,
    Capsule,
    Box,
    Polygon,
}

pub fn closes(draft: &[Point], pointer: &Pointer) -> bool {
    draft.len() >= 3
        && (pointer.landing() == draft[0]
            || pointer
                .view
                .screen_from_world(draft[0])
                .distance_to(pointer.screen)
                <= CLOSING_REACH)
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Circle, Self::Capsule, Self::Box, Self::Polygon];

    pub fn action(self) -> Action {
        match self {
            Self::Circle => ADD_CIRCLE,
            Self::Capsule => ADD_CAPSULE,
            Self::Box => ADD_BOX,
            Self::Polygon => ADD_POLYGON,
        }
    }

    /// What a drag makes. One of no length makes a shape of a few grid steps.
    pub fn shape(self, from: Point, to: Point, view: &Viewport) -> Outline {
        let step = view.grid_step();
        let usual = if self == Self::Box {
            vec2(2.0, 2.0)
        } else {
            vec2(2.0, 0.0)
        };
        let to = if to == from {
            in_range(from + usual * step)
        } else {
            to
        };
        match self {
            Self::Circle => Outline::Circle {
                center: from,
                radius: round_to_digits(from.distance_to(to), 3).min(LARGEST),
            },
            Self::Capsule => Outline::Points {
                points: vec![from, to],
                radius: step,
            },
            Self::Box => Outline::Box {
                upright: spanning(from, to),
                angle: 0.0,
            },
            Self::Polygon => Outline::polygon(vec![from, to]),
        }
    }

    pub fn prompt(self, placed: usize) -> Narration {
        let headline = match self {
            Self::Circle => "Drag from a circle’s centre to its rim.".into(),
            Self::Capsule => "Drag from one end of a capsule to the other.".into(),
            Self::Box => "Drag out a box.".into(),
            Self::Polygon if placed == 0 => "Click to place a polygon’s first vertex.".into(),
            Self::Polygon => format!(
                "It has {}. Click to add the next.",
                counted(placed, "vertex", "vertices")
            ),
        };
        let reason = match self {
            Self::Polygon => {
                "Click the first vertex or press Enter to close it. Backspace takes a vertex back, and Escape cancels."
            }
            _ => {
                "It becomes an obstacle, and its card can make it A. A click or Enter adds a small one."
            }
        };
        Narration::new(headline, reason)
    }

    pub fn draw_draft(
        self,
        draft: &[Point],
        figure: &mut Figure,
        view: &Viewport,
        pointer: Option<&Pointer>,
    ) {
        let pen = stroke(Role::Q, 2.0);
        let next = pointer.map(Pointer::landing);
        if self == Self::Polygon {
            let spots: Vec<Point> = draft
                .iter()
                .chain(&next)
                .map(|&p| view.screen_from_world(p))
                .collect();
            figure.line(spots.iter().copied(), pen);
            for spot in spots {
                figure.disc(spot, 4.0, Role::Paper, Some(pen));
            }
        } else if let (Some(&from), Some(to)) = (draft.first(), next) {
            let outline = self.shape(from, to, view);
            if let Ok(shape) = Convex::new(&outline.points(), outline.radius()) {
                figure.ring(
                    &ring_of(view, &shape, Vec2::ZERO),
                    Some(Role::Q.faded(0.15)),
                    Some(pen),
                );
            }
        }
        if let Some(next) = next {
            draw_readout(figure, view, next, short_point(next));
        }
    }
}
