//! The status tree as a trace shows it.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::algorithms::avl::{Hand, NodeRef};
use crate::algorithms::polygons::{EdgeId, StatusTree};

/// Serializes as `{"edge": .., "left": .., "right": ..}`, or as null if it is empty.
pub struct TreeJson<'a, T> {
    subtree: Option<NodeRef<'a, EdgeId>>,
    name: fn(EdgeId) -> T,
}

impl<'a, T> TreeJson<'a, T> {
    /// `name` gives what stands for an edge.
    pub fn new(tree: &'a StatusTree, name: fn(EdgeId) -> T) -> Self {
        Self {
            subtree: tree.root(),
            name,
        }
    }
}

impl<T: Serialize> Serialize for TreeJson<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Some(node) = self.subtree else {
            return serializer.serialize_none();
        };
        let child = |hand| Self {
            subtree: node.child(hand),
            name: self.name,
        };
        let mut object = serializer.serialize_map(Some(3))?;
        object.serialize_entry("edge", &(self.name)(node.key()))?;
        object.serialize_entry("left", &child(Hand::Left))?;
        object.serialize_entry("right", &child(Hand::Right))?;
        object.end()
    }
}
