//! Drawing a polygon one vertex at a time.

use crate::algorithms::geometry::{Point, PointExt};
use crate::algorithms::polygons::Side;
use crate::figure::{Align, Figure, Font, Narration, Role, Viewport, stroke};
use crate::lab::editor::{Pointer, draw_readout};
use crate::labs::polygons::explain::role;
use crate::labs::polygons::scene::{Draft, PolygonScene};
use crate::words::{counted, short_point};

/// How near the first vertex a click closes the polygon, in points.
const CLOSING_REACH: f64 = 10.0;

pub fn add_vertex(draft: &mut Draft, vertex: Point) {
    if draft.points.last() != Some(&vertex) {
        draft.points.push(vertex);
    }
}

/// Whether a click here would close the polygon.
pub fn closes(draft: &Draft, pointer: &Pointer) -> bool {
    let [first, _, _, ..] = draft.points[..] else {
        return false;
    };
    pointer
        .view
        .screen_from_world(first)
        .distance_to(pointer.screen)
        <= CLOSING_REACH
        || pointer.landing() == first
}

pub fn prompt(draft: &Draft) -> Narration {
    let side = draft.side;
    if draft.points.is_empty() {
        let what = match side {
            Side::P => "the polygon that slides to the right",
            Side::Q => "the polygon that stands still, to the right of P",
        };
        return Narration::new(
            format!("Click to place the first vertex of {side}."),
            format!(
                "{side} is {what}. Drag to pan, scroll to zoom, or press Tab to type the vertices."
            ),
        );
    }
    let vertices = counted(draft.points.len(), "vertex", "vertices");
    Narration::new(
        format!("{side} has {vertices}. Click to add the next."),
        "Click the first vertex or press Enter to close it. Backspace takes a vertex back, and Escape cancels.",
    )
}

pub fn draw(
    draft: &Draft,
    figure: &mut Figure,
    view: &Viewport,
    pointer: Option<&Pointer>,
    scene: &PolygonScene,
) {
    let role = role(draft.side);
    let spots: Vec<Point> = draft
        .points
        .iter()
        .map(|&p| view.screen_from_world(p))
        .collect();
    figure.line(spots.iter().copied(), stroke(role, 2.2));
    if let Some(pointer) = pointer {
        draw_next_edge(draft, figure, view, pointer);
    } else if spots.is_empty() && scene.rings[draft.side.other()].is_empty() {
        let invitation = format!("Click anywhere to start drawing {}", draft.side);
        figure.text(
            figure.rect().center(),
            Align::Center,
            invitation,
            Font::sans(18.0),
            Role::Muted,
        );
    }
    if let [first, rest @ ..] = &spots[..] {
        figure.disc(*first, 6.0, role, Some(stroke(role, 1.8)));
        for &spot in rest {
            figure.disc(spot, 4.0, Role::Paper, Some(stroke(role, 1.8)));
        }
    }
}

/// Shows what a click would do.
fn draw_next_edge(draft: &Draft, figure: &mut Figure, view: &Viewport, pointer: &Pointer) {
    let role = role(draft.side);
    let is_closing = closes(draft, pointer);
    let next = if is_closing {
        draft.points[0]
    } else {
        pointer.landing()
    };
    let spot = view.screen_from_world(next);
    if let Some(&last) = draft.points.last() {
        figure.line(
            [view.screen_from_world(last), spot],
            stroke(role, 1.6).dashed(),
        );
    }
    if is_closing {
        figure.disc(spot, 11.0, role.faded(0.4), None);
        draw_readout(figure, view, next, format!("Close {}", draft.side));
    } else {
        figure.disc(spot, 5.0, role.faded(0.4), None);
        draw_readout(figure, view, next, short_point(next));
    }
}
