//! The status tree, drawn as a tree.
//!
//! A node's column is its place on the sweep line, so a rotation only moves nodes up and down. A tree that
//! does not fit keeps the path in use, opens the levels nearest the root, and folds the rest into counts.

use std::collections::{HashSet, VecDeque};

use super::moment::Moment;
use super::role;
use crate::algorithms::avl::{Change, Hand, Node};
use crate::algorithms::geometry::{Point, Rect, RectExt, point, round, vec2};
use crate::algorithms::polygons::{EdgeId, Status, Step};
use crate::figure::{Align, Figure, Font, HitArea, Role, Subject, stroke};
use crate::lab::DrawOptions;
use crate::words::{counted, full, short};

type Branch<'a> = Node<'a, EdgeId>;

const LEAST_COLUMN: f64 = 27.0;
const LEAST_LEVEL: f64 = 26.0;
const FOOTER: f64 = 34.0;

struct Placed<'a> {
    node: Branch<'a>,
    parent: Option<EdgeId>,
    depth: usize,
    folded: bool,
}

/// A tree at one place of either sweep.
pub struct TreeView<'a> {
    pub status: &'a Status,
    /// What has just been done to it.
    pub changes: Vec<Change<EdgeId>>,
    pub detailed: bool,
    /// The side whose outermost edge is the visible one. The joint sweep has none.
    pub facing: Option<Hand>,
    pub order: &'a dyn Fn(EdgeId, EdgeId) -> std::cmp::Ordering,
    /// Where an edge is along the sweep line.
    pub place: &'a dyn Fn(EdgeId) -> f64,
}

pub fn draw_sweep(figure: &mut Figure, m: &Moment, options: DrawOptions) {
    let (Step::Event(vertex), Some(status)) = (m.step, &m.status) else {
        return figure.placeholder(
            "During a sweep, the tree holds the edges that cross the sweep line, from left to right.",
        );
    };
    let (pair, facing) = (&m.run.pair, Some(vertex.side.facing()));
    let order = |a, b| pair.edge(a).left_to_right(pair.edge(b));
    let place = |edge| round(&pair.edge(edge).exact_x_at(pair.point(vertex).y));
    draw(
        figure,
        &TreeView {
            status,
            changes: m.changes().collect(),
            detailed: m.detail.is_some(),
            facing,
            order: &order,
            place: &place,
        },
        options,
    );
}

pub fn draw(figure: &mut Figure, m: &TreeView<'_>, options: DrawOptions) {
    let status = m.status;
    let Some(root) = status.root() else {
        return figure.placeholder("The tree is empty: no edge crosses the sweep line.");
    };
    let focus = focus(m);
    let levels = (((figure.size.y - FOOTER - 8.0) / LEAST_LEVEL) as usize).max(3);
    let path: Vec<Branch<'_>> =
        std::iter::successors(focus.first().copied(), |node| node.parent()).collect();
    // A path too long to show loses its top, which is the part that changes least.
    let top = path
        .get(levels - 2)
        .filter(|_| path.len() > levels)
        .copied()
        .unwrap_or(root);
    let longest = path
        .iter()
        .chain([&top])
        .map(|node| node.key().to_string().len())
        .max()
        .unwrap_or(0);
    let least_column = LEAST_COLUMN + 5.0 * longest.saturating_sub(3) as f64;
    let open = unfold(
        top,
        &focus,
        ((figure.size.x - 30.0) / least_column) as usize,
        levels,
    );
    let mut placed = Vec::new();
    walk(top, None, 0, &open, &mut placed);

    let hidden = top
        .parent()
        .map(|_| counted(status.len() - top.count(), "more edge", "more edges"));
    let deepest = placed
        .iter()
        .map(|item| item.depth)
        .max()
        .unwrap_or(0)
        .max(2) as f64;
    let column = ((figure.size.x - 44.0) / placed.len() as f64).min(76.0);
    let level = ((figure.size.y - FOOTER - 44.0) / deepest).min(58.0);
    let left = (figure.size.x - column * (placed.len() - 1) as f64) / 2.0 + 4.0;
    let radius = (level * 0.42).min(column * 0.55).clamp(10.5, 19.0);
    let spots: Vec<Point> = placed
        .iter()
        .enumerate()
        .map(|(i, item)| point(left + column * i as f64, 24.0 + level * item.depth as f64))
        .collect();
    let spot_of = |key: EdgeId| {
        placed
            .iter()
            .position(|item| item.node.key() == key)
            .map(|i| spots[i])
    };

    if let Some(hidden) = hidden {
        let is_left = spot_of(top.key()).is_some_and(|top| top.x < figure.size.x / 2.0);
        let (x, align) = if is_left {
            (figure.size.x - 4.0, Align::Right)
        } else {
            (4.0, Align::Left)
        };
        figure.text(
            point(x, 8.0),
            align,
            format!("{hidden} above"),
            Font::sans(11.0),
            Role::Muted,
        );
    }
    let top = (figure.size.y - FOOTER + 8.0).min(290.0_f64.max(64.0 + level * deepest));
    footer(figure, m, &placed, &spots, [column, top]);
    for (item, &spot) in placed.iter().zip(&spots) {
        let above = item.parent.and_then(spot_of).unwrap_or(spot);
        figure.with_key(item.node.key().into(), 0, |figure| {
            figure.line([above, spot], stroke(Role::Muted, 1.4));
        });
    }
    let outermost = m
        .facing
        .filter(|_| !options.hide_answers)
        .and_then(|facing| status.outermost(facing))
        .map(Node::key);
    for (item, &spot) in placed.iter().zip(&spots) {
        if item.folded {
            fold(figure, item.node, spot);
        } else {
            let style = Style {
                radius,
                outermost: outermost == Some(item.node.key()),
                options,
            };
            node(figure, m, item.node, spot, style);
        }
    }
}

/// The nodes that this step is about, the most important first.
fn focus<'a>(m: &TreeView<'a>) -> Vec<Branch<'a>> {
    let status = m.status;
    let keys = m.changes.iter().flat_map(|&change| match change {
        Change::Inserted { key, .. } => [Some(key), None],
        Change::Removed { heir, parent, .. } => [heir.or(parent), None],
        Change::Rotated(rotation) => [Some(rotation.up), Some(rotation.down)],
    });
    let find = |key: EdgeId| status.find(|other| (m.order)(key, other));
    let mut nodes: Vec<Branch<'a>> = keys.flatten().filter_map(find).collect();
    nodes.reverse();
    nodes.extend(m.facing.and_then(|facing| status.outermost(facing)));
    nodes
}

/// Chooses the nodes to show, within a number of columns and levels.
fn unfold(top: Branch<'_>, focus: &[Branch<'_>], columns: usize, levels: usize) -> HashSet<EdgeId> {
    let children = |node: Branch<'_>| {
        [Hand::Left, Hand::Right]
            .into_iter()
            .filter(|&h| node.child(h).is_some())
            .count()
    };
    let (mut open, mut used) = (HashSet::new(), 1);
    for (rank, &wanted) in focus.iter().enumerate() {
        let upward: Vec<Branch<'_>> =
            std::iter::successors(Some(wanted), |node| node.parent()).collect();
        let Some(depth) = upward.iter().position(|node| node.key() == top.key()) else {
            continue;
        };
        let fresh: Vec<&Branch<'_>> = upward[..=depth]
            .iter()
            .filter(|node| !open.contains(&node.key()))
            .collect();
        let needs: usize = fresh.iter().map(|&&node| children(node)).sum();
        if rank == 0 || (used + needs <= columns && depth < levels) {
            used += needs;
            open.extend(fresh.iter().map(|node| node.key()));
        }
    }
    let mut queue = VecDeque::from([(top, 0)]);
    while let Some((node, depth)) = queue.pop_front() {
        let fits = children(node) == 0 || (used + children(node) <= columns && depth + 1 < levels);
        if fits && open.insert(node.key()) {
            used += children(node);
        }
        if open.contains(&node.key()) {
            queue.extend(
                [Hand::Left, Hand::Right]
                    .into_iter()
                    .filter_map(|h| Some((node.child(h)?, depth + 1))),
            );
        }
    }
    open
}

fn walk<'a>(
    node: Branch<'a>,
    parent: Option<EdgeId>,
    depth: usize,
    open: &HashSet<EdgeId>,
    placed: &mut Vec<Placed<'a>>,
) {
    let folded = !open.contains(&node.key());
    let visit = |hand: Hand, placed: &mut Vec<Placed<'a>>| {
        if let Some(child) = node.child(hand).filter(|_| !folded) {
            walk(child, Some(node.key()), depth + 1, open, placed);
        }
    };
    visit(Hand::Left, placed);
    placed.push(Placed {
        node,
        parent,
        depth,
        folded,
    });
    visit(Hand::Right, placed);
}

#[derive(Clone, Copy)]
struct Style {
    radius: f64,
    outermost: bool,
    options: DrawOptions,
}

fn node(figure: &mut Figure, m: &TreeView<'_>, node: Branch<'_>, spot: Point, style: Style) {
    let (edge, radius) = (node.key(), style.radius);
    let (subject, name) = (Subject::from(edge), edge.to_string());
    let font = Font::bold((radius * 1.5).round().clamp(22.0, 29.0) / 2.0);
    let rect = Rect::centered(
        spot,
        vec2((font.width(&name) + 8.0).max(2.0 * radius), 2.0 * radius),
    );
    let turn = m.changes.iter().find_map(|change| match change {
        Change::Rotated(turn) if m.detailed && (turn.up == edge || turn.down == edge) => {
            Some(*turn)
        }
        _ => None,
    });
    let halo = if style.options.hover == Some(subject) {
        Some(Role::Hover)
    } else {
        (turn.is_some()
            || m.changes
                .iter()
                .any(|change| matches!(change, Change::Inserted { key, .. } if *key == edge)))
        .then_some(Role::Current)
    };
    if let Some(halo) = halo {
        figure.with_key(subject, 1, |figure| {
            figure.block(rect.grow(5.0), radius + 5.0, halo, None)
        });
    }
    figure.with_key(subject, 2, |figure| {
        let [fill, rim, ink] = if style.outermost {
            [Role::Visible, Role::Visible, Role::Paper]
        } else {
            [
                Role::Paper,
                if m.facing.is_some() {
                    Role::Active
                } else {
                    role(edge.side)
                },
                Role::Text,
            ]
        };
        figure.block(rect, radius, fill, Some(stroke(rim, 2.2)));
        figure.text(spot, Align::Centre, name, font, ink);
        let balance = ["−2", "−1", "0", "+1", "+2"][(node.balance() + 2) as usize];
        let (font, ink) = if node.balance().abs() == 2 {
            (Font::bold(13.0), Role::Hit)
        } else {
            (Font::sans(11.0), Role::Muted)
        };
        // The link to the parent leaves on one side, so the balance goes on the other.
        let is_left = node
            .parent()
            .and_then(|parent| parent.child(Hand::Left))
            .is_some_and(|left| left.key() == edge);
        let clear = if halo.is_some() { 5.0 } else { 1.5 };
        let (x, align) = if is_left {
            (rect.x0 - clear, Align::Right)
        } else {
            (rect.x1 + clear, Align::Left)
        };
        figure.text(point(x, rect.y0 + 2.0), align, balance, font, ink);
    });
    if let Some(turn) = turn {
        let (way, beside) = (
            if turn.up == edge { -1.0 } else { 1.0 },
            rect.width() / 2.0 + 13.0,
        );
        // Each arrow stands on the side away from the link between the two.
        let at = spot
            + vec2(
                if turn.toward == Hand::Left {
                    -way * beside
                } else {
                    way * beside
                },
                10.0,
            );
        let arrow = |figure: &mut Figure| {
            figure.arrow(
                at - vec2(0.0, 11.0 * way),
                at + vec2(0.0, 11.0 * way),
                stroke(Role::Hit, 2.2),
            );
        };
        figure.with_key(subject, 4, arrow);
    }
    figure.target(
        subject,
        HitArea::Rect(rect),
        Some(format!(
            "{edge} is at {} on the sweep line",
            full((m.place)(edge))
        )),
    );
}

fn fold(figure: &mut Figure, node: Branch<'_>, spot: Point) {
    let corners = vec![
        spot + vec2(0.0, -9.0),
        spot + vec2(14.0, 13.0),
        spot + vec2(-14.0, 13.0),
    ];
    let count = match node.count() {
        count @ ..1000 => count.to_string(),
        count => format!("{}k", (count + 500) / 1000),
    };
    figure.fill(corners, Role::Rule);
    figure.text(
        spot + vec2(0.0, 6.0),
        Align::Centre,
        count,
        Font::sans(10.5),
        Role::Text,
    );
}

/// Each edge's x on the sweep line, under its column.
fn footer(
    figure: &mut Figure,
    m: &TreeView<'_>,
    placed: &[Placed<'_>],
    spots: &[Point],
    [column, top]: [f64; 2],
) {
    let font = Font::sans(12.0);
    let texts: Vec<String> = placed
        .iter()
        .map(|item| short((m.place)(item.node.key())))
        .collect();
    let staggered = texts.iter().any(|text| font.width(text) + 5.0 > column);
    figure.text(
        point(4.0, top + 4.0),
        Align::Left,
        if m.facing.is_some() { "x" } else { "at" },
        Font::bold(12.0),
        Role::Muted,
    );
    for (i, (item, text)) in placed
        .iter()
        .zip(&texts)
        .enumerate()
        .filter(|(_, (item, _))| !item.folded)
    {
        let at = point(
            spots[i].x,
            top + if staggered && i % 2 == 1 { 18.0 } else { 4.0 },
        );
        let room = if staggered {
            2.0 * column - 4.0
        } else {
            column
        };
        figure.with_key(item.node.key().into(), 3, |figure| {
            figure.line(
                [spots[i], at - vec2(0.0, 9.0)],
                stroke(Role::Rule, 1.0).dotted(),
            );
            figure.text_in(
                Rect::centered(at, vec2(room, 14.0)),
                Align::Centre,
                text,
                font,
                Role::Muted,
            );
        });
    }
}
