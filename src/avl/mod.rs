//! An AVL tree that reports each change as it makes it.
//!
//! **Invariant.** At every node the heights of the two subtrees differ by at most one.
//! **Cost.** O(log n) for an insertion or a removal.
//!
//! The tree does not know how keys are ordered. Each call brings a comparison, because the order of the
//! edges on a sweep line only exists while the line crosses them.

use std::cmp::Ordering;

#[cfg(test)]
mod tests;

/// A child's side, or the way a rotation turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Left,
    Right,
}

impl Hand {
    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// A change just made. The tree is in order after each one, and in balance after the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change<K> {
    Inserted {
        key: K,
        parent: Option<(K, Hand)>,
    },
    /// `heir` took the key's place, under `parent`.
    Removed {
        key: K,
        heir: Option<K>,
        parent: Option<K>,
    },
    Rotated(Rotation<K>),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Id(u32);

#[derive(Clone, Copy, Debug)]
struct Slot<K> {
    key: K,
    parent: Option<Id>,
    children: [Option<Id>; 2],
    height: u8,
}

#[derive(Clone, Debug)]
pub struct Tree<K> {
    slots: Vec<Slot<K>>,
    free: Vec<Id>,
    root: Option<Id>,
}

impl<K> Default for Tree<K> {
    fn default() -> Self {
        Self { slots: Vec::new(), free: Vec::new(), root: None }
    }
}

impl<K: Copy> Tree<K> {
    pub fn len(&self) -> usize {
        self.slots.len() - self.free.len()
    }

    /// The most nodes that it has held at once, which is what a copy costs.
    pub fn capacity(&self) -> usize {
        self.slots.len()
    }

    pub fn root(&self) -> Option<Node<'_, K>> {
        self.node(self.root)
    }

    /// The leftmost or rightmost node.
    pub fn outermost(&self, hand: Hand) -> Option<Node<'_, K>> {
        self.root().map(|root| root.outermost(hand))
    }

    /// The nodes from left to right.
    pub fn iter(&self) -> impl Iterator<Item = Node<'_, K>> {
        std::iter::successors(self.outermost(Hand::Left), |node| node.neighbour(Hand::Right))
    }

    /// Searches with `order`, which says how the wanted key compares with the one it is given.
    pub fn find(&self, mut order: impl FnMut(K) -> Ordering) -> Option<Node<'_, K>> {
        let mut node = self.root()?;
        loop {
            node = match order(node.key()) {
                Ordering::Less => node.child(Hand::Left)?,
                Ordering::Greater => node.child(Hand::Right)?,
                Ordering::Equal => return Some(node),
            };
        }
    }

    /// Adds `key` as a leaf and restores the balance. Returns its left and right neighbours.
    pub fn insert(
        &mut self,
        key: K,
        mut order: impl FnMut(K) -> Ordering,
        observer: &mut impl FnMut(Change<K>, &Self),
    ) -> [Option<K>; 2] {
        let (mut above, mut at, mut neighbours) = (None, self.root, [None; 2]);
        while let Some(id) = at {
            let hand = if order(self[id].key).is_lt() { Hand::Left } else { Hand::Right };
            neighbours[hand.other() as usize] = Some(self[id].key);
            (above, at) = (Some((id, hand)), self[id].children[hand as usize]);
        }
        let leaf = self.allocate(key);
        match above {
            Some((parent, hand)) => self.link(parent, hand, Some(leaf)),
            None => self.root = Some(leaf),
        }
        self.measure_upward(self[leaf].parent);
        observer(Change::Inserted { key, parent: above.map(|(id, hand)| (self[id].key, hand)) }, self);
        self.rebalance(self[leaf].parent, observer);
        neighbours
    }

    /// Takes out the key that `order` finds and restores the balance. Returns the neighbours it had.
    pub fn remove(
        &mut self,
        order: impl FnMut(K) -> Ordering,
        observer: &mut impl FnMut(Change<K>, &Self),
    ) -> Option<[Option<K>; 2]> {
        let node = self.find(order)?;
        let (id, key, parent) = (node.id, node.key(), node.parent().map(Node::key));
        let [before, after] = [Hand::Left, Hand::Right].map(|hand| node.neighbour(hand));
        let neighbours = [before, after].map(|node| node.map(Node::key));
        // A node with two children cannot be cut out, so its successor's key moves in and that node goes.
        let (cut, heir) = match (self[id].children, after) {
            ([Some(_), Some(_)], Some(successor)) => (successor.id, Some(successor.key())),
            ([left, right], _) => (id, left.or(right).map(|child| self[child].key)),
        };
        self[id].key = self[cut].key;
        let Slot { parent: above, children: [left, right], .. } = self[cut];
        self.replace(cut, left.or(right));
        self.free.push(cut);
        self.measure_upward(above);
        observer(Change::Removed { key, heir, parent }, self);
        self.rebalance(above, observer);
        Some(neighbours)
    }

    fn rebalance(&mut self, mut at: Option<Id>, observer: &mut impl FnMut(Change<K>, &Self)) {
        while let Some(id) = at {
            at = self[id].parent;
            let balance = self.balance(id);
            if balance.abs() < 2 {
                continue;
            }
            let heavy = if balance > 0 { Hand::Right } else { Hand::Left };
            let child = self[id].children[heavy as usize].expect("the heavy side has a node");
            // One rotation would only mirror a zigzag, so straighten it first.
            if self.balance(child) * balance < 0 {
                observer(self.rotate(child, heavy, id), self);
            }
            observer(self.rotate(id, heavy.other(), id), self);
        }
    }

    fn rotate(&mut self, down: Id, toward: Hand, cause: Id) -> Change<K> {
        let up = self[down].children[toward.other() as usize].expect("a child rises in a rotation");
        self.replace(down, Some(up));
        self.link(down, toward.other(), self[up].children[toward as usize]);
        self.link(up, toward, Some(down));
        self.measure(down);
        self.measure(up);
        self.measure_upward(self[up].parent);
        Change::Rotated(Rotation { down: self[down].key, up: self[up].key, toward, cause: self[cause].key })
    }

    fn allocate(&mut self, key: K) -> Id {
        let slot = Slot { key, parent: None, children: [None; 2], height: 1 };
        if let Some(id) = self.free.pop() {
            self[id] = slot;
            return id;
        }
        self.slots.push(slot);
        Id(self.slots.len() as u32 - 1)
    }

    fn link(&mut self, parent: Id, hand: Hand, child: Option<Id>) {
        self[parent].children[hand as usize] = child;
        if let Some(child) = child {
            self[child].parent = Some(parent);
        }
    }

    /// Hangs `new` where `old` hangs.
    fn replace(&mut self, old: Id, new: Option<Id>) {
        if let Some(parent) = self[old].parent {
            let hand = if self[parent].children[0] == Some(old) { Hand::Left } else { Hand::Right };
            return self.link(parent, hand, new);
        }
        self.root = new;
        if let Some(new) = new {
            self[new].parent = None;
        }
    }

    fn child_heights(&self, id: Id) -> [u8; 2] {
        self[id].children.map(|child| child.map_or(0, |child| self[child].height))
    }

    fn balance(&self, id: Id) -> i8 {
        let [left, right] = self.child_heights(id);
        right as i8 - left as i8
    }

    /// Updates a node's height, and says whether it changed.
    fn measure(&mut self, id: Id) -> bool {
        let [left, right] = self.child_heights(id);
        let height = 1 + left.max(right);
        std::mem::replace(&mut self[id].height, height) != height
    }

    /// Heights are put right before any rotation, so that an observer sees true balance factors.
    fn measure_upward(&mut self, mut at: Option<Id>) {
        while let Some(id) = at
            && self.measure(id)
        {
            at = self[id].parent;
        }
    }

    fn node(&self, id: Option<Id>) -> Option<Node<'_, K>> {
        id.map(|id| Node { tree: self, id })
    }
}

impl<K> std::ops::Index<Id> for Tree<K> {
    type Output = Slot<K>;
    fn index(&self, id: Id) -> &Slot<K> {
        &self.slots[id.0 as usize]
    }
}

impl<K> std::ops::IndexMut<Id> for Tree<K> {
    fn index_mut(&mut self, id: Id) -> &mut Slot<K> {
        &mut self.slots[id.0 as usize]
    }
}

/// A view of one node, for reading the tree's shape.
#[derive(Clone, Copy)]
pub struct Node<'a, K> {
    tree: &'a Tree<K>,
    id: Id,
}

impl<K: Copy> Node<'_, K> {
    pub fn key(self) -> K {
        self.tree[self.id].key
    }

    /// The right subtree's height less the left one's.
    pub fn balance(self) -> i8 {
        self.tree.balance(self.id)
    }

    pub fn child(self, hand: Hand) -> Option<Self> {
        self.tree.node(self.tree[self.id].children[hand as usize])
    }

    pub fn parent(self) -> Option<Self> {
        self.tree.node(self.tree[self.id].parent)
    }

    /// The number of nodes in this subtree. O(that number).
    pub fn count(self) -> usize {
        1 + self.child(Hand::Left).map_or(0, Self::count) + self.child(Hand::Right).map_or(0, Self::count)
    }

    /// The next node to one side, in key order.
    pub fn neighbour(mut self, hand: Hand) -> Option<Self> {
        if let Some(child) = self.child(hand) {
            return Some(child.outermost(hand.other()));
        }
        loop {
            let parent = self.parent()?;
            if parent.child(hand).is_none_or(|child| child.id != self.id) {
                return Some(parent);
            }
            self = parent;
        }
    }

    fn outermost(mut self, hand: Hand) -> Self {
        while let Some(child) = self.child(hand) {
            self = child;
        }
        self
    }
}
