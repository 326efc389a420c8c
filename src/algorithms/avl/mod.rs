//! An AVL tree that reports each change as it makes it.
//!
//! **Invariant.** At every node the heights of the two subtrees differ by at most one.
//! **Cost.** O(log n) for an insertion or a removal.
//!
//! The tree does not know how keys are ordered. Each call brings a comparison, because the order of the
//! edges on a sweep line only exists while the line crosses them.

use std::cmp::Ordering;
use std::num::NonZeroU32;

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

/// Names a node for as long as it is in the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id(NonZeroU32);

impl Id {
    fn place(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// A place between two neighbours, left and right. `None` is an end of the tree.
pub type Opening = [Option<Id>; 2];

#[derive(Clone, Copy, Debug)]
pub struct Slot<K> {
    key: K,
    parent: Option<Id>,
    children: [Option<Id>; 2],
    /// The nodes before and after it in key order, so that no walk is needed to find them.
    neighbours: Opening,
    /// The heights of its two subtrees, in 16 bits each. Keeping them here saves looking at the children.
    heights: u32,
}

const REMOVED: u32 = u32::MAX;

impl<K> Slot<K> {
    fn below(&self, hand: Hand) -> u32 {
        self.heights >> (16 * hand as u32) & 0xffff
    }

    fn set_below(&mut self, hand: Hand, height: u32) {
        self.heights ^= (self.below(hand) ^ height) << (16 * hand as u32);
    }
}

#[derive(Clone, Debug)]
pub struct Tree<K> {
    slots: Vec<Slot<K>>,
    free: Vec<Id>,
    root: Option<Id>,
    /// The leftmost and the rightmost node.
    ends: [Option<Id>; 2],
    /// The node to be rotated next. Its ancestors have not been told of its height, as that is about to change.
    lopsided: Option<Id>,
}

impl<K> Default for Tree<K> {
    fn default() -> Self {
        Self {
            slots: Vec::new(),
            free: Vec::new(),
            root: None,
            ends: [None; 2],
            lopsided: None,
        }
    }
}

impl<K: Copy> Tree<K> {
    pub fn len(&self) -> usize {
        self.slots.len() - self.free.len()
    }

    /// What a copy costs. That follows the most nodes that it has held at once.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..]) + size_of_val(&self.free[..])
    }

    pub fn key(&self, id: Id) -> K {
        self[id].key
    }

    pub fn get(&self, id: Id) -> Node<'_, K> {
        Node { tree: self, id }
    }

    /// Whether an id that once named a key's node still does.
    pub fn holds(&self, id: Id, key: K) -> bool
    where
        K: PartialEq,
    {
        self.slots
            .get(id.place())
            .is_some_and(|slot| slot.heights != REMOVED && slot.key == key)
    }

    /// Every node and its key, in no set order.
    pub fn entries(&self) -> impl Iterator<Item = (Id, K)> {
        let ids = std::iter::successors(Some(NonZeroU32::MIN), |id| id.checked_add(1)).map(Id);
        ids.zip(&self.slots)
            .filter(|(_, slot)| slot.heights != REMOVED)
            .map(|(id, slot)| (id, slot.key))
    }

    pub fn root(&self) -> Option<Node<'_, K>> {
        self.node(self.root)
    }

    /// The leftmost or rightmost node.
    pub fn outermost(&self, hand: Hand) -> Option<Node<'_, K>> {
        self.node(self.ends[hand as usize])
    }

    /// The nodes from left to right.
    pub fn iter(&self) -> impl Iterator<Item = Node<'_, K>> {
        std::iter::successors(self.outermost(Hand::Left), |node| {
            node.neighbour(Hand::Right)
        })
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

    /// Searches for the place of a key that is not in the tree.
    pub fn opening(&self, mut order: impl FnMut(K) -> Ordering) -> Opening {
        let (mut at, mut opening) = (self.root, [None; 2]);
        while let Some(id) = at {
            let hand = if order(self[id].key).is_lt() {
                Hand::Left
            } else {
                Hand::Right
            };
            opening[hand.other() as usize] = Some(id);
            at = self[id].children[hand as usize];
        }
        opening
    }

    /// The place on one side of a node.
    pub fn opening_beside(&self, id: Id, hand: Hand) -> Opening {
        let mut opening = [Some(id); 2];
        opening[hand as usize] = self[id].neighbours[hand as usize];
        opening
    }

    /// Adds `key` as a leaf and restores the balance.
    #[inline]
    pub fn insert(
        &mut self,
        key: K,
        [left, right]: Opening,
        observer: &mut impl FnMut(Change<K>, &Self),
    ) -> Id {
        // Of two neighbours, exactly one has no child on the side that faces the other.
        let under_left = left.filter(|&left| self[left].children[Hand::Right as usize].is_none());
        let above = under_left
            .map(|id| (id, Hand::Right))
            .or(right.map(|id| (id, Hand::Left)));
        let leaf = self.allocate(Slot {
            key,
            parent: None,
            children: [None; 2],
            neighbours: [left, right],
            heights: 0,
        });
        self.join([left, Some(leaf)]);
        self.join([Some(leaf), right]);
        self.hang(above, Some(leaf));
        self.measure_upward(self[leaf].parent);
        observer(
            Change::Inserted {
                key,
                parent: above.map(|(id, hand)| (self[id].key, hand)),
            },
            self,
        );
        self.rebalance(observer);
        leaf
    }

    /// Takes a node out and restores the balance. Returns the place that it leaves.
    #[inline]
    pub fn remove(&mut self, id: Id, observer: &mut impl FnMut(Change<K>, &Self)) -> Opening {
        let Slot {
            key,
            parent,
            children: [left, right],
            neighbours: opening,
            ..
        } = self[id];
        self.join(opening);
        // A node with two children cannot be cut out, so its successor is cut out and takes its place.
        let (heir, shortened) = if let Some(successor) = left.and(right).and(opening[1]) {
            let above = self[successor].parent.filter(|&above| above != id);
            self.hang(
                self.hook(successor),
                self[successor].children[Hand::Right as usize],
            );
            self.take_place(successor, id);
            (Some(successor), above.or(Some(successor)))
        } else {
            self.hang(self.hook(id), left.or(right));
            (left.or(right), parent)
        };
        self[id].heights = REMOVED;
        self.free.push(id);
        self.measure_upward(shortened);
        let [heir, parent] = [heir, parent].map(|id| id.map(|id| self[id].key));
        observer(Change::Removed { key, heir, parent }, self);
        self.rebalance(observer);
        opening
    }

    fn rebalance(&mut self, observer: &mut impl FnMut(Change<K>, &Self)) {
        while let Some(id) = self.lopsided {
            let balance = self.balance(id);
            let heavy = if balance > 0 { Hand::Right } else { Hand::Left };
            let child = self[id].children[heavy as usize].expect("the heavy side has a node");
            // One rotation would only mirror a zigzag, so straighten it first.
            if self.balance(child) * balance < 0 {
                self.rotate(child, heavy, id, observer);
            }
            self.rotate(id, heavy.other(), id, observer);
        }
    }

    fn rotate(
        &mut self,
        down: Id,
        toward: Hand,
        cause: Id,
        observer: &mut impl FnMut(Change<K>, &Self),
    ) {
        let up = self[down].children[toward.other() as usize].expect("a child rises in a rotation");
        let (above, inner) = (self.hook(down), self[up].children[toward as usize]);
        self.link(down, toward.other(), inner);
        self.link(up, toward, Some(down));
        self.hang(above, Some(up));
        self.measure_upward(self[up].parent);
        let [down, up, cause] = [down, up, cause].map(|id| self[id].key);
        observer(
            Change::Rotated(Rotation {
                down,
                up,
                toward,
                cause,
            }),
            self,
        );
    }

    fn allocate(&mut self, slot: Slot<K>) -> Id {
        if let Some(id) = self.free.pop() {
            self[id] = slot;
            return id;
        }
        self.slots.push(slot);
        Id(NonZeroU32::MIN.saturating_add(self.slots.len() as u32 - 1))
    }

    /// Makes two nodes neighbours.
    fn join(&mut self, [left, right]: Opening) {
        *left.map_or(&mut self.ends[0], |left| {
            &mut self.slots[left.place()].neighbours[1]
        }) = right;
        *right.map_or(&mut self.ends[1], |right| {
            &mut self.slots[right.place()].neighbours[0]
        }) = left;
    }

    fn link(&mut self, parent: Id, hand: Hand, child: Option<Id>) {
        let height = child.map_or(0, |child| {
            self[child].parent = Some(parent);
            self.height(child)
        });
        self[parent].children[hand as usize] = child;
        self[parent].set_below(hand, height);
    }

    /// Where a node hangs: under which parent, on which side. The root has none.
    fn hook(&self, id: Id) -> Option<(Id, Hand)> {
        self[id].parent.map(|parent| {
            (
                parent,
                if self[parent].children[0] == Some(id) {
                    Hand::Left
                } else {
                    Hand::Right
                },
            )
        })
    }

    fn hang(&mut self, hook: Option<(Id, Hand)>, node: Option<Id>) {
        if let Some((parent, hand)) = hook {
            return self.link(parent, hand, node);
        }
        self.root = node;
        node.into_iter().for_each(|root| self[root].parent = None);
    }

    /// Gives `heir` the links of `old`. No height changes, so that `measure_upward` finds what has.
    fn take_place(&mut self, heir: Id, old: Id) {
        match self.hook(old) {
            Some((parent, hand)) => self[parent].children[hand as usize] = Some(heir),
            None => self.root = Some(heir),
        }
        self[heir] = Slot {
            key: self[heir].key,
            neighbours: self[heir].neighbours,
            ..self[old]
        };
        self[old]
            .children
            .into_iter()
            .flatten()
            .for_each(|child| self[child].parent = Some(heir));
    }

    fn height(&self, id: Id) -> u32 {
        1 + self[id].below(Hand::Left).max(self[id].below(Hand::Right))
    }

    fn balance(&self, id: Id) -> i8 {
        self[id].below(Hand::Right) as i8 - self[id].below(Hand::Left) as i8
    }

    /// Tells a node's ancestors of its height, as far as the first node that is out of balance.
    fn measure_upward(&mut self, from: Option<Id>) {
        self.lopsided = None;
        let Some(mut id) = from else { return };
        while self.balance(id).abs() < 2 {
            let (height, Some((parent, hand))) = (self.height(id), self.hook(id)) else {
                return;
            };
            if self[parent].below(hand) == height {
                return;
            }
            self[parent].set_below(hand, height);
            id = parent;
        }
        self.lopsided = Some(id);
    }

    fn node(&self, id: Option<Id>) -> Option<Node<'_, K>> {
        id.map(|id| Node { tree: self, id })
    }
}

impl<K> std::ops::Index<Id> for Tree<K> {
    type Output = Slot<K>;
    fn index(&self, id: Id) -> &Slot<K> {
        &self.slots[id.place()]
    }
}

impl<K> std::ops::IndexMut<Id> for Tree<K> {
    fn index_mut(&mut self, id: Id) -> &mut Slot<K> {
        &mut self.slots[id.place()]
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
        let (tree, mut below) = (
            self.tree,
            self.tree.lopsided.map(|id| (id, self.tree.height(id))),
        );
        while let Some((id, height)) = below
            && let Some((parent, hand)) = tree.hook(id)
        {
            let other = tree[parent].below(hand.other());
            if parent == self.id {
                return (height as i8 - other as i8) * if hand == Hand::Right { 1 } else { -1 };
            }
            below = Some((parent, 1 + height.max(other)));
        }
        tree.balance(self.id)
    }

    pub fn child(self, hand: Hand) -> Option<Self> {
        self.tree.node(self.tree[self.id].children[hand as usize])
    }

    pub fn parent(self) -> Option<Self> {
        self.tree.node(self.tree[self.id].parent)
    }

    /// The number of nodes in this subtree. O(that number).
    pub fn count(self) -> usize {
        1 + self.child(Hand::Left).map_or(0, Self::count)
            + self.child(Hand::Right).map_or(0, Self::count)
    }

    /// The next node to one side, in key order.
    pub fn neighbour(self, hand: Hand) -> Option<Self> {
        self.tree.node(self.tree[self.id].neighbours[hand as usize])
    }
}
