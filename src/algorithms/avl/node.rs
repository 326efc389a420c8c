//! A node, and a way to walk from it to others.

use std::num::NonZeroU32;

use super::Tree;

/// Names a node for as long as it is in its tree.
///
/// It counts from 1, so that an `Option<NodeId>` takes no more room than a `NodeId`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(pub(super) NonZeroU32);

impl NodeId {
    pub(super) fn from_index(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub(super) fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// A child's side, or the way that a rotation turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Left,
    Right,
}

impl Hand {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// A key and its links.
#[derive(Clone, Copy, Debug)]
pub struct Node<K> {
    pub key: K,
    pub parent: Option<NodeId>,
    pub children: [Option<NodeId>; 2],
}

impl<K> Node<K> {
    pub fn child(&self, hand: Hand) -> Option<NodeId> {
        self.children[hand as usize]
    }
}

/// One node of a borrowed tree, for reading the tree's shape.
#[derive(Clone, Copy)]
pub struct NodeRef<'a, K> {
    tree: &'a Tree<K>,
    id: NodeId,
}

impl<'a, K: Copy> NodeRef<'a, K> {
    pub(super) fn new(tree: &'a Tree<K>, id: NodeId) -> Self {
        Self { tree, id }
    }

    pub fn id(self) -> NodeId {
        self.id
    }

    pub fn key(self) -> K {
        self.tree.key(self.id)
    }

    /// The right subtree's height less the left one's.
    pub fn balance(self) -> i32 {
        self.tree.balance(self.id)
    }

    pub fn child(self, hand: Hand) -> Option<Self> {
        let child = self.tree.nodes[self.id].child(hand)?;
        Some(self.tree.get(child))
    }

    /// The left child and then the right, of those that it has.
    pub fn children(self) -> impl Iterator<Item = Self> {
        Hand::BOTH
            .into_iter()
            .filter_map(move |hand| self.child(hand))
    }

    pub fn parent(self) -> Option<Self> {
        let parent = self.tree.nodes[self.id].parent?;
        Some(self.tree.get(parent))
    }

    /// Which child of its parent this is, or `None` for the root.
    pub fn hand(self) -> Option<Hand> {
        Some(self.tree.attachment(self.id)?.hand)
    }

    /// This node, its parent, and so on up to the root.
    pub fn path_to_root(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |node| node.parent())
    }

    /// The number of nodes in this subtree. It visits them all.
    pub fn count(self) -> usize {
        let mut count = 0;
        let mut waiting = vec![self];
        while let Some(node) = waiting.pop() {
            count += 1;
            waiting.extend(node.children());
        }
        count
    }

    /// How many levels its subtree has.
    pub fn height(self) -> u32 {
        self.tree.nodes.height(Some(self.id))
    }

    /// The leftmost or the rightmost node of this subtree.
    pub fn outermost(self, hand: Hand) -> Self {
        let mut node = self;
        while let Some(child) = node.child(hand) {
            node = child;
        }
        node
    }

    /// The next node to one side, in key order.
    pub fn neighbour(self, hand: Hand) -> Option<Self> {
        if let Some(child) = self.child(hand) {
            return Some(child.outermost(hand.other()));
        }
        // Otherwise it is the first ancestor that lies on that side.
        let mut node = self;
        while node.hand()? == hand {
            node = node.parent()?;
        }
        node.parent()
    }
}
