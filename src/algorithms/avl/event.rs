//! What a tree reports as it works.

use super::Hand;

/// One thing that a tree has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeEvent<K> {
    Compared(Comparison<K>),
    Changed(Change<K>),
}

/// One step of a search from the root: `key` was compared `with` a node's key, and belongs on
/// the side `hand` of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison<K> {
    pub key: K,
    pub with: K,
    pub hand: Hand,
}

/// A change of shape. The tree is in order after each one, and in balance after the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change<K> {
    /// `key` became a leaf where its search ended. `under` is `None` if the tree was empty.
    Inserted {
        key: K,
        under: Option<Attachment<K>>,
    },
    /// `key` was taken out with no search, and `heir` took its place under `parent`.
    Removed {
        key: K,
        heir: Option<K>,
        parent: Option<K>,
    },
    Rotated(Rotation<K>),
}

impl<K: Copy> Change<K> {
    /// The key that went in, if this is an insertion.
    pub fn inserted(self) -> Option<K> {
        match self {
            Self::Inserted { key, .. } => Some(key),
            Self::Removed { .. } | Self::Rotated(_) => None,
        }
    }

    /// The key that came out, if this is a removal.
    pub fn removed(self) -> Option<K> {
        match self {
            Self::Removed { key, .. } => Some(key),
            Self::Inserted { .. } | Self::Rotated(_) => None,
        }
    }

    pub fn rotation(self) -> Option<Rotation<K>> {
        match self {
            Self::Rotated(rotation) => Some(rotation),
            Self::Inserted { .. } | Self::Removed { .. } => None,
        }
    }
}

/// Where a node hangs: under which parent, and on which side of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attachment<K> {
    pub parent: K,
    pub hand: Hand,
}

/// `down` went down on the side `toward`, and its child `up` took its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rotation<K> {
    pub down: K,
    pub up: K,
    pub toward: Hand,
    /// The node that is out of balance. It is not `down` in the first half of a double rotation.
    pub cause: K,
}
