//! Keeps marks on their parts when an edit renumbers those.

use super::{Mark, MarkShape, Parts, Spot};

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

/// Returns false if the spot has lost its part.
fn follow(spot: &mut Spot, before: &dyn Parts, after: &dyn Parts) -> bool {
    let Spot::On { name, .. } = spot else {
        return true;
    };
    let Some(subject) = before.part_named(&name.to_lowercase()) else {
        return true;
    };
    let position_in = |scene: &dyn Parts, subject| scene.part(subject).map(|part| part.position);
    let position = position_in(before, subject);
    if position_in(after, subject) == position {
        return true;
    }
    // A part that was already there under its own name is another one.
    let parts = after.parts();
    let renamed = parts.iter().find(|&&other| {
        position_in(after, other) == position && position_in(before, other) != position
    });
    if let Some(part) = renamed.and_then(|&other| after.part(other)) {
        *name = part.name;
        return true;
    }
    let has_only_moved = parts.len() == before.parts().len() && after.part(subject).is_some();
    if !has_only_moved {
        *spot = Spot::Free(position.unwrap_or_default());
    }
    has_only_moved
}
