//! The sentences that both methods use.

use crate::algorithms::avl::{Attachment, Hand, Rotation};
use crate::algorithms::polygons::{Contact, EdgeId, Pair, Side, VertexEdge, VertexId};
use crate::figure::Narration;
use crate::labs::polygons::answer::touch_in_words;
use crate::words::{counted, distinct, grouped, list, short, short_point};

/// How a removal finds its node.
pub const REMEMBERED_NODE: &str = "Its node was remembered when it went in, so there is no search.";
/// What the tree is, for the step at which it is first used.
pub const TREE_INTRODUCTION: &str = "The status tree is a binary search tree of the edges that cross the sweep line, in \
    their order along it.";
/// Why a tree that has grown lopsided is rotated.
const WHY_BALANCE: &str = "An AVL tree rotates so that it cannot sink into a list: a search among n edges then takes \
    about log n comparisons, where a list could take n.";

pub fn hand_name(hand: Hand) -> &'static str {
    match hand {
        Hand::Left => "left",
        Hand::Right => "right",
    }
}

/// The balance of a node whose `heavy` side is two levels taller.
pub fn lopsided_balance(heavy: Hand) -> &'static str {
    match heavy {
        Hand::Left => "−2",
        Hand::Right => "+2",
    }
}

/// "p3 (4, 1)".
pub fn vertex_and_point(pair: &Pair, vertex: VertexId) -> String {
    format!("{vertex} {}", short_point(pair.point(vertex)))
}

pub fn insertion_headline(edge: EdgeId, under: Option<Attachment<EdgeId>>) -> String {
    match under {
        Some(Attachment { parent, hand }) => format!(
            "Insert {edge} as the {} child of {parent}.",
            hand_name(hand)
        ),
        None => format!("Insert {edge} as the root."),
    }
}

pub fn narrate_rotation(rotation: Rotation<EdgeId>) -> Narration {
    let Rotation {
        down,
        up,
        toward,
        cause,
    } = rotation;
    let reason = if cause == down {
        let heavy = toward.other();
        format!(
            "{down} had balance {}: its {} side was two levels taller. Lifting {up} evens that \
             out, and keeps the order from left to right. {WHY_BALANCE}",
            lopsided_balance(heavy),
            hand_name(heavy)
        )
    } else {
        format!(
            "{cause} has balance {}, but its {} child {down} leaned the other way. This first \
             half of a double rotation straightens the zigzag.",
            lopsided_balance(toward),
            hand_name(toward)
        )
    };
    let way = hand_name(toward);
    let headline = format!("Rotate {way} at {down}: {up} goes up and {down} goes down.");
    Narration::new(headline, reason)
}

/// A sentence on a whole step's rotations, with a space before it. It is empty if there are none.
pub fn summary_of_rotations(rotations: &[Rotation<EdgeId>]) -> String {
    let done = match rotations {
        [] => return String::new(),
        [only] => format!("A {} rotation at {} has", hand_name(only.toward), only.down),
        several => format!("{} rotations have", several.len()),
    };
    format!(" {done} kept it balanced, so that a search takes about log n comparisons.")
}

/// What a whole step's insertions cost in a tree that never rotates, with a space before it.
pub fn summary_without_balancing(comparisons: usize) -> String {
    if comparisons == 0 {
        return String::new();
    }
    format!(
        " That took {}. Balancing is off, so nothing rotates.",
        counted(comparisons, "comparison", "comparisons")
    )
}

/// How far P could go on.
fn after_graze(contact: &Contact) -> String {
    let Some(block) = &contact.later_block else {
        return " A touch counts as contact, but P could move on for ever without the interiors \
                overlapping."
            .into();
    };
    let VertexEdge { vertex, edge } = block.facing;
    let meeting = match vertex.side {
        Side::P => format!("{vertex} runs into {edge}"),
        Side::Q => format!("{edge} runs into {vertex}"),
    };
    let [_, blocked_at] = distinct(contact.distance, block.distance);
    format!(
        " A touch counts as contact, but P could move on until it has slid {blocked_at} in all, \
         where {meeting}."
    )
}

pub fn narrate_contact(contact: &Contact) -> Narration {
    let distance = short(contact.distance);
    let count = contact.touches.len();
    let touches = contact
        .touches
        .iter()
        .map(|touch| touch_in_words(touch, short_point));
    let mut reason = list(touches, count) + ".";
    if let Some(flush) = contact.flush.first() {
        reason += &format!(
            " Edges {} and {} lie flush, so the whole stretch between touches.",
            flush.edge_of_p, flush.edge_of_q
        );
    }

    if contact.is_graze() {
        reason += &after_graze(contact);
        return Narration::new(format!("P grazes Q after sliding {distance}."), reason);
    }
    reason += " Any further and they would overlap.";
    let places = if count > 1 {
        format!(", in {} places at once", grouped(count))
    } else {
        String::new()
    };
    Narration::new(
        format!("P hits Q after sliding {distance}{places}."),
        reason,
    )
}
