//! Which nodes of a tree are shown, and where.
//!
//! A node's column is its place on the sweep line, so a rotation only moves nodes up and down. A
//! tree that does not fit keeps the path in use, opens the levels nearest the root, and folds the
//! rest into counts.

use std::collections::{HashSet, VecDeque};

use crate::algorithms::avl::{Hand, NodeRef};
use crate::algorithms::geometry::{Point, Vec2, point};
use crate::algorithms::polygons::EdgeId;

const MIN_COLUMN_WIDTH: f64 = 27.0;
const MIN_LEVEL_HEIGHT: f64 = 26.0;
const PRINTED_LEVEL_HEIGHT: f64 = 41.0;
const MAX_LEVEL_HEIGHT: f64 = 84.0;
/// Room for two rows of positions, and a line of words.
const FOOTER_HEIGHT: f64 = 48.0;

/// A node of the status tree.
pub type EdgeNode<'a> = NodeRef<'a, EdgeId>;

/// A node that is shown.
pub struct PlacedNode<'a> {
    pub node: EdgeNode<'a>,
    pub center: Point,
    /// Whether it stands for its whole subtree.
    pub is_folded: bool,
}

/// A tree fitted into a figure.
pub struct TreeLayout<'a> {
    /// The highest node that is shown, which is the root unless the tree is very tall.
    pub top: EdgeNode<'a>,
    /// From left to right.
    pub nodes: Vec<PlacedNode<'a>>,
    pub column_width: f64,
    pub node_radius: f64,
    pub footer_y: f64,
    /// The height at which the levels on show are neither cramped nor stretched.
    pub wanted_height: f64,
}

impl<'a> TreeLayout<'a> {
    /// `focus` holds the nodes that should be shown, the most important first. A question `keeps_top`,
    /// since any node on the way to the root may decide it.
    pub fn new(root: EdgeNode<'a>, focus: &[EdgeNode<'a>], size: Vec2, keeps_top: bool) -> Self {
        let levels = (((size.y - FOOTER_HEIGHT - 8.0) / MIN_LEVEL_HEIGHT) as usize).max(3);
        let path: Vec<EdgeNode<'a>> = match focus.first() {
            Some(first) => first.path_to_root().collect(),
            None => Vec::new(),
        };
        // A path too long to show loses its top, which is the part that changes least.
        let top = if path.len() > levels && !keeps_top {
            path[levels - 2]
        } else {
            root
        };

        let longest_name = path
            .iter()
            .chain([&top])
            .map(|node| node.key().to_string().len())
            .max()
            .unwrap_or(0);
        let min_column_width = MIN_COLUMN_WIDTH + 5.0 * longest_name.saturating_sub(3) as f64;
        let columns = ((size.x - 30.0) / min_column_width) as usize;
        let open = open_nodes(top, focus, columns, levels);
        let mut shown = Vec::new();
        list_in_order(top, 0, &open, &mut shown);

        let deepest = shown
            .iter()
            .map(|&(_, depth)| depth)
            .max()
            .unwrap_or(0)
            .max(2) as f64;
        let column_width = ((size.x - 44.0) / shown.len() as f64).min(76.0);
        let around_levels = FOOTER_HEIGHT + 44.0;
        let level_height = ((size.y - around_levels) / deepest).min(MAX_LEVEL_HEIGHT);
        // A tree with more room than it can use stands in the middle of it.
        let spare = (size.y - around_levels - level_height * deepest) / 2.0;
        let left = (size.x - column_width * (shown.len() - 1) as f64) / 2.0 + 4.0;
        let mut nodes = Vec::new();
        for (column, (node, depth)) in shown.into_iter().enumerate() {
            nodes.push(PlacedNode {
                node,
                center: point(
                    left + column_width * column as f64,
                    spare + 24.0 + level_height * depth as f64,
                ),
                is_folded: !open.contains(&node.key()),
            });
        }

        Self {
            top,
            nodes,
            column_width,
            node_radius: (level_height * 0.42)
                .min(column_width * 0.55)
                .clamp(10.5, 19.0),
            footer_y: size.y - spare - FOOTER_HEIGHT + 8.0,
            wanted_height: around_levels + PRINTED_LEVEL_HEIGHT * deepest,
        }
    }

    /// Where a node is, if it is shown.
    pub fn center_of(&self, node: EdgeNode<'_>) -> Option<Point> {
        let placed = self
            .nodes
            .iter()
            .find(|placed| placed.node.id() == node.id())?;
        Some(placed.center)
    }
}

/// Chooses the nodes that are not folded. Opening a node shows its children, at a column each.
fn open_nodes(
    top: EdgeNode<'_>,
    focus: &[EdgeNode<'_>],
    columns: usize,
    levels: usize,
) -> HashSet<EdgeId> {
    let mut open = HashSet::new();
    let mut used_columns = 1;

    // The path to the most important node is opened even if it does not fit.
    for (nth, wanted) in focus.iter().enumerate() {
        let Some(depth) = wanted.path_to_root().position(|node| node.id() == top.id()) else {
            continue;
        };
        let closed: Vec<EdgeNode<'_>> = wanted
            .path_to_root()
            .take(depth + 1)
            .filter(|node| !open.contains(&node.key()))
            .collect();
        let needed: usize = closed.iter().map(|node| node.children().count()).sum();
        // The second may take a little more room than there is.
        let slack = usize::from(nth == 1);
        if nth == 0 || (used_columns + needed <= columns + 2 * slack && depth < levels + slack) {
            used_columns += needed;
            open.extend(closed.into_iter().map(NodeRef::key));
        }
    }

    // The room that is left goes to the levels nearest the top.
    let mut queue = VecDeque::from([(top, 0)]);
    while let Some((node, depth)) = queue.pop_front() {
        let needed = node.children().count();
        let fits = needed == 0 || (used_columns + needed <= columns && depth + 1 < levels);
        if fits && open.insert(node.key()) {
            used_columns += needed;
        }
        if open.contains(&node.key()) {
            queue.extend(node.children().map(|child| (child, depth + 1)));
        }
    }
    open
}

/// Appends the shown nodes of a subtree from left to right, each with its depth.
fn list_in_order<'a>(
    node: EdgeNode<'a>,
    depth: usize,
    open: &HashSet<EdgeId>,
    shown: &mut Vec<(EdgeNode<'a>, usize)>,
) {
    let is_open = open.contains(&node.key());
    if is_open && let Some(left) = node.child(Hand::Left) {
        list_in_order(left, depth + 1, open, shown);
    }
    shown.push((node, depth));
    if is_open && let Some(right) = node.child(Hand::Right) {
        list_in_order(right, depth + 1, open, shown);
    }
}
