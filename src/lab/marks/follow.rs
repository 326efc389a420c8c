//! Keeps marks on their parts when an edit renumbers those.

use super::{Mark, MarkShape, Parts, Spot};
use crate::algorithms::geometry::Point;
use crate::figure::Subject;

/// A mark whose part is gone stays where that was. In the diagram, it goes too.
pub fn follow_edit(marks: &mut Vec<Mark>, before: &dyn Parts, after: &dyn Parts) {
    marks.retain_mut(|mark| {
        let mut is_attached = follow(&mut mark.at, before, after);
        if let MarkShape::Arrow { from } = &mut mark.shape {
            is_attached &= follow(from, before, after);
        }
        // A ring that hugged its part has no size of its own.
        is_attached || !(mark.is_in_diagram || mark.shape == MarkShape::Ring { radius: None })
    });
}

/// Removes the marks that are on parts which a scene lacks.
pub fn remove_detached(marks: &mut Vec<Mark>, scene: &dyn Parts) {
    let has_its_part = |spot: &Spot| match spot {
        Spot::Free(_) | Spot::InPane(_) | Spot::OfLabel { .. } => true,
        Spot::On { name, .. } => scene
            .part_named(&name.to_lowercase())
            .is_some_and(|subject| scene.part(subject).is_some()),
    };
    marks.retain(|mark| mark.spots().into_iter().all(has_its_part));
}

/// Returns false if the spot has lost its part.
fn follow(spot: &mut Spot, before: &dyn Parts, after: &dyn Parts) -> bool {
    let Spot::On { name, .. } = spot else {
        return true;
    };
    let Some(subject) = before.part_named(&name.to_lowercase()) else {
        return true;
    };
    let position = position_in(before, subject);
    if position_in(after, subject) == position {
        return true;
    }
    let parts = after.parts();
    let has_same_count = parts.len() == before.parts().len();
    // A part that was already there under its own name is another one.
    let successor = parts.iter().find(|&&other| {
        position_in(after, other) == position && position_in(before, other) != position
    });
    // An edit either moves parts or renumbers them. A part that is dragged to where this one was
    // does not become this one.
    if let Some(part) = successor.and_then(|&other| after.part(other))
        && (!has_same_count || sorted_positions(before) == sorted_positions(after))
    {
        *name = part.name;
        return true;
    }
    let has_only_moved = has_same_count && after.part(subject).is_some();
    if !has_only_moved {
        *spot = Spot::Free(position.unwrap_or_default());
    }
    has_only_moved
}

fn position_in(scene: &dyn Parts, subject: Subject) -> Option<Point> {
    scene.part(subject).map(|part| part.position)
}

fn sorted_positions(scene: &dyn Parts) -> Vec<Point> {
    let mut positions: Vec<Point> = scene
        .parts()
        .into_iter()
        .filter_map(|subject| position_in(scene, subject))
        .collect();
    positions.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    positions
}
