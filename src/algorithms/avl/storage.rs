//! Where a tree's nodes live. They link to each other by index, so a tree is copied in one piece.

use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

use super::Node;

/// Names a node for as long as it is in its tree.
///
/// It counts from 1, so that an `Option<NodeId>` takes no more room than a `NodeId`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    fn from_index(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// A list of nodes, in which the slot of a removed node is used again.
#[derive(Clone, Debug)]
pub struct Nodes<K> {
    /// A vacant slot has height 0.
    slots: Vec<Node<K>>,
    vacant: Vec<NodeId>,
}

impl<K> Nodes<K> {
    pub fn new() -> Self {
        Self {
            slots: Vec::new(),
            vacant: Vec::new(),
        }
    }

    pub fn add(&mut self, node: Node<K>) -> NodeId {
        if let Some(id) = self.vacant.pop() {
            self[id] = node;
            id
        } else {
            self.slots.push(node);
            NodeId::from_index(self.slots.len() - 1)
        }
    }

    pub fn free(&mut self, id: NodeId) {
        self[id].height = 0;
        self.vacant.push(id);
    }

    pub fn len(&self) -> usize {
        self.slots.len() - self.vacant.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.slots.as_slice()) + size_of_val(self.vacant.as_slice())
    }

    /// The nodes that are in use.
    pub fn ids(&self) -> impl Iterator<Item = NodeId> {
        (0..self.slots.len())
            .map(NodeId::from_index)
            .filter(|&id| self[id].height > 0)
    }
}

impl<K> Index<NodeId> for Nodes<K> {
    type Output = Node<K>;

    fn index(&self, id: NodeId) -> &Node<K> {
        &self.slots[id.index()]
    }
}

impl<K> IndexMut<NodeId> for Nodes<K> {
    fn index_mut(&mut self, id: NodeId) -> &mut Node<K> {
        &mut self.slots[id.index()]
    }
}
