//! The handles of A's turn: its pivot, and the head of its arc.

use super::handles::REACH;
use crate::algorithms::geometry::{Point, PointExt};
use crate::figure::{Figure, Role, Viewport, stroke};
use crate::lab::editor::Pointer;
use crate::labs::convex::explain::TurnArc;
use crate::labs::convex::outline::degrees_of;
use crate::labs::convex::world::{ConvexScene, check_turn};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TurnHandle {
    Pivot,
    Angle,
}

/// With no turn there is only the angle's, and only while A is selected.
fn all(view: &Viewport, scene: &ConvexScene, is_selected: bool) -> Vec<(TurnHandle, Point)> {
    if !scene.turns() && !is_selected {
        return Vec::new();
    }
    let arc = TurnArc::of(scene);
    let mut handles = vec![(
        TurnHandle::Angle,
        view.screen_from_world(arc.at(scene.turn)),
    )];
    if scene.turns() {
        handles.push((TurnHandle::Pivot, view.screen_from_world(arc.pivot)));
    }
    handles
}

pub fn under(pointer: &Pointer, scene: &ConvexScene, is_selected: bool) -> Option<TurnHandle> {
    let mut handles = all(&pointer.view, scene, is_selected).into_iter();
    let (handle, _) = handles.find(|(_, spot)| spot.distance_to(pointer.screen) <= REACH)?;
    Some(handle)
}

pub fn draw(
    figure: &mut Figure,
    view: &Viewport,
    scene: &ConvexScene,
    is_selected: bool,
    held: Option<TurnHandle>,
) {
    let pen = stroke(Role::P, 1.8);
    // A piece of the arc shows which way the handle goes.
    if is_selected || scene.turns() {
        let arc = TurnArc::of(scene);
        let piece = (-4..=4).map(|step| arc.at(scene.turn + 4.0 * f64::from(step)));
        figure.line(piece.map(|p| view.screen_from_world(p)), pen.dotted());
    }
    for (handle, spot) in all(view, scene, is_selected) {
        let fill = if held == Some(handle) {
            Role::P
        } else {
            Role::Paper
        };
        figure.disc(spot, 5.5, fill, Some(pen));
    }
}

impl TurnHandle {
    /// The angle follows the pointer round and round, so it can pass a whole turn.
    pub fn drag(self, scene: &mut ConvexScene, pointer: &Pointer) {
        if self == Self::Pivot {
            scene.pivot = Some(pointer.landing());
            return;
        }
        let arc = TurnArc::of(scene);
        let pointed = degrees_of(pointer.world() - arc.pivot) - arc.start;
        let change = (pointed - scene.turn + 180.0).rem_euclid(360.0) - 180.0;
        let step = if pointer.snaps_to_grid { 5.0 } else { 1.0 };
        let turn = ((scene.turn + change) / step).round() * step + 0.0;
        scene.turn = check_turn(turn).unwrap_or(scene.turn);
    }
}
