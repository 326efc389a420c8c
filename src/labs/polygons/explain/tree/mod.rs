//! The status tree, drawn as a tree.

mod json;
mod layout;

use std::cmp::Ordering;

pub use json::TreeJson;
use layout::{EdgeNode, PlacedNode, TreeLayout};

use super::role;
use super::search::Search;
use crate::algorithms::avl::{Change, Comparison, Hand, Rotation};
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2, point, vec2};
use crate::algorithms::polygons::{EdgeId, StatusTree};
use crate::figure::{Align, Figure, Font, HitArea, Role, Subject, stroke};
use crate::lab::DrawOptions;
use crate::words::{counted, full, list, short};

// The pieces of a node's picture. Each glides from where it was in the step before.
const LINK: u8 = 0;
const HALO: u8 = 1;
const BODY: u8 = 2;
const POSITION: u8 = 3;
const ARROW: u8 = 4;

/// A tree at one place of either sweep.
pub struct TreeView<'a> {
    pub tree: &'a StatusTree,
    /// What has just been done to it.
    pub changes: Vec<Change<EdgeId>>,
    /// The descent on show, which may have no comparison.
    pub search: &'a Search,
    /// Whether one detail is on show. Only then is a rotation marked.
    pub is_detail: bool,
    /// The side whose outermost edge is the visible one. The joint sweep has none.
    pub facing: Option<Hand>,
    /// The edge that the sentence calls visible, if it calls one so.
    pub visible: Option<EdgeId>,
    /// The order of two edges in the tree.
    pub order: &'a dyn Fn(EdgeId, EdgeId) -> Ordering,
    /// Where an edge is along the sweep line.
    pub position: &'a dyn Fn(EdgeId) -> f64,
}

impl<'a> TreeView<'a> {
    /// While a question is open, the descent is left out, as it would give the answer away.
    pub fn figure(self, size: Vec2, options: DrawOptions) -> Figure {
        let hidden = Search::default();
        let search = if options.is_asking() {
            &hidden
        } else {
            self.search
        };
        let mut figure = Figure::new(size);
        TreeView { search, ..self }.draw(&mut figure, options);
        figure
    }

    fn draw(&self, figure: &mut Figure, options: DrawOptions) {
        self.note_removed(figure);
        let Some(root) = self.tree.root() else {
            figure.wanted_height = Some(70.0);
            figure.placeholder("The tree is empty.");
            return;
        };
        let mut focus = self.focus();
        if options.is_asking()
            && let Some(deciding) = focus.first().copied().and_then(deciding_child)
        {
            focus.insert(0, deciding);
        }
        let layout = TreeLayout::new(root, &focus, figure.size, options.is_asking());
        figure.wanted_height = Some(layout.wanted_height);
        let unfolded = layout.nodes.iter().filter(|placed| !placed.is_folded);
        figure.dropped_labels += self.tree.len() - unfolded.count();
        if layout.top.parent().is_some() {
            self.note_hidden_top(figure, &layout);
        }
        self.draw_footer(figure, &layout);
        // Balances would tell which rotation follows, so a question has heights to work them out from.
        let shows_balances = !options.is_asking();
        if shows_balances {
            self.draw_key(
                figure,
                "Small numbers are balances: right height − left height.",
            );
        } else if layout.nodes.iter().any(|placed| placed.is_folded) {
            self.draw_key(figure, "A triangle marked h2 is a subtree 2 levels high.");
        }

        for placed in &layout.nodes {
            // The top's link has no length, but is there to glide from in a rotation.
            let parent = placed
                .node
                .parent()
                .and_then(|parent| layout.center_of(parent));
            let link = [parent.unwrap_or(placed.center), placed.center];
            let is_lit = self.is_on_path(placed.node.key());
            figure.with_key(placed.node.key().into(), LINK, |figure| {
                if is_lit {
                    figure.line(link, stroke(Role::Current, 8.0));
                }
                figure.line(link, stroke(Role::Muted, 1.4));
            });
        }
        for placed in &layout.nodes {
            if placed.is_folded {
                draw_folded(figure, placed, options.is_asking());
            } else {
                self.draw_node(figure, placed, layout.node_radius, shows_balances, options);
            }
        }
        self.draw_entering(figure, &layout);
    }

    /// Whether the descent on show has reached an edge.
    fn is_on_path(&self, edge: EdgeId) -> bool {
        let made = self.search.made();
        made.iter()
            .any(|comparison| comparison.with == edge || comparison.key == edge)
    }

    /// The entering edge, on its way down past the node that it has just been compared with.
    fn draw_entering(&self, figure: &mut Figure, layout: &TreeLayout<'_>) {
        let Some(Comparison { key, with, hand }) = self.search.on_show() else {
            return;
        };
        let Some(placed) = layout.nodes.iter().find(|placed| placed.node.key() == with) else {
            return;
        };
        let (sign, text) = match hand {
            Hand::Left => (-1.0, format!("↙ {key}")),
            Hand::Right => (1.0, format!("{key} ↘")),
        };
        let font = Font::bold(13.0);
        let size = vec2(font.width(&text) + 12.0, 20.0);
        let beside = placed.center + vec2(sign * (layout.node_radius + 7.0 + size.x / 2.0), -4.0);
        // It takes the nearest spot that covers no text.
        let shifts = || (-10..=10).map(|count| 10.0 * f64::from(count));
        let spots = shifts().flat_map(|dx| shifts().map(move |dy| beside + vec2(dx, dy)));
        let words = figure.words();
        let is_free = |&spot: &Point| {
            let rect = Rect::centered(spot, size);
            figure.rect().contains_rect(rect) && words.iter().all(|(_, word)| !word.overlaps(rect))
        };
        let center = spots
            .filter(is_free)
            .min_by_key(|&spot| (spot - beside).hypot2() as usize)
            .unwrap_or(beside);
        figure.with_key(key.into(), BODY, |figure| {
            figure.block(
                Rect::centered(center, size),
                10.0,
                Role::Lit,
                Some(stroke(Role::Text, 1.4)),
            );
            figure.text(center, Align::Center, text, font, Role::Text);
        });
    }

    /// The node of the visible edge.
    fn outermost(&self) -> Option<EdgeNode<'a>> {
        self.tree.outermost(self.facing?)
    }

    /// The nodes that this step is about: the latest changed first, and then the outermost.
    fn focus(&self) -> Vec<EdgeNode<'a>> {
        let mut edges = Vec::from_iter(self.search.on_show().map(|comparison| comparison.with));
        for &change in self.changes.iter().rev() {
            match change {
                Change::Inserted { key, .. } => edges.push(key),
                Change::Removed { heir, parent, .. } => edges.extend(heir.or(parent)),
                Change::Rotated(rotation) => edges.extend([rotation.down, rotation.up]),
            }
        }
        let find = |edge: EdgeId| self.tree.find(|other| (self.order)(edge, other));
        let mut nodes: Vec<EdgeNode<'a>> = edges.into_iter().filter_map(find).collect();
        if let Some(outermost) = self.outermost() {
            nodes.insert(nodes.len().min(1), outermost);
        }
        nodes
    }

    /// Says what the small numbers are, if there is room beside any note of removals.
    fn draw_key(&self, figure: &mut Figure, key: &str) {
        let font = Font::sans(11.0);
        let has_note = self.changes.iter().any(|change| change.removed().is_some());
        let room = figure.size.x - if has_note { 170.0 } else { 8.0 };
        if font.width(key) <= room {
            figure.text(
                point(4.0, figure.size.y - 7.0),
                Align::Left,
                key,
                font,
                Role::Muted,
            );
        }
    }

    /// Names the edges that have just left, as a sentence may still speak of them.
    fn note_removed(&self, figure: &mut Figure) {
        let removed: Vec<EdgeId> = self
            .changes
            .iter()
            .filter_map(|change| change.removed())
            .collect();
        if !removed.is_empty() {
            let text = format!("just removed: {}", list(&removed, removed.len()));
            let at = point(figure.size.x - 4.0, figure.size.y - 7.0);
            figure.text(at, Align::Right, text, Font::bold(12.0), Role::Text);
        }
    }

    /// Counts the edges outside the subtree on show, in the corner that is further from its top.
    fn note_hidden_top(&self, figure: &mut Figure, layout: &TreeLayout<'_>) {
        let hidden = counted(
            self.tree.len() - layout.top.count(),
            "more edge",
            "more edges",
        );
        let top_is_left = layout
            .center_of(layout.top)
            .is_some_and(|top| top.x < figure.size.x / 2.0);
        let (x, align) = if top_is_left {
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

    /// Each edge's position on the sweep line, under its column. Long numbers take two rows.
    fn draw_footer(&self, figure: &mut Figure, layout: &TreeLayout<'_>) {
        let font = Font::sans(12.0);
        let y = layout.footer_y;
        let title = if self.facing.is_some() { "x" } else { "at" };
        figure.text(
            point(4.0, y + 4.0),
            Align::Left,
            title,
            Font::bold(12.0),
            Role::Muted,
        );

        let texts: Vec<String> = layout
            .nodes
            .iter()
            .map(|placed| short((self.position)(placed.node.key())))
            .collect();
        let is_staggered = texts
            .iter()
            .any(|text| font.width(text) + 5.0 > layout.column_width);
        let room = if is_staggered {
            2.0 * layout.column_width - 4.0
        } else {
            layout.column_width
        };
        for (column, placed) in layout.nodes.iter().enumerate() {
            if placed.is_folded {
                continue;
            }
            let drop = if is_staggered && column % 2 == 1 {
                18.0
            } else {
                4.0
            };
            let at = point(placed.center.x, y + drop);
            figure.with_key(placed.node.key().into(), POSITION, |figure| {
                figure.line(
                    [placed.center, at - vec2(0.0, 9.0)],
                    stroke(Role::Rule, 1.0).dotted(),
                );
                let rect = Rect::centered(at, vec2(room, 14.0));
                let role = if self.facing.is_some() {
                    Role::Active
                } else {
                    Role::Muted
                };
                figure.text_in(rect, Align::Center, &texts[column], font, role);
            });
            let number = Rect::centered(at, vec2(room, 14.0));
            figure.target(
                placed.node.key().into(),
                HitArea::Segment([number.origin(), number.far_corner()]),
                None,
            );
        }
    }

    /// The rotation on show that moves an edge's node.
    fn rotation_of(&self, edge: EdgeId) -> Option<Rotation<EdgeId>> {
        if !self.is_detail {
            return None;
        }
        let mut rotations = self.changes.iter().filter_map(|change| change.rotation());
        rotations.find(|rotation| rotation.up == edge || rotation.down == edge)
    }

    fn draw_node(
        &self,
        figure: &mut Figure,
        placed: &PlacedNode<'_>,
        radius: f64,
        shows_balance: bool,
        options: DrawOptions,
    ) {
        let edge = placed.node.key();
        let subject = Subject::from(edge);
        let name = edge.to_string();
        let font = Font::bold((radius * 1.5).round().clamp(22.0, 29.0) / 2.0);
        let width = (font.width(&name) + 8.0).max(2.0 * radius);
        let rect = Rect::centered(placed.center, vec2(width, 2.0 * radius));

        let rotation = self.rotation_of(edge);
        let is_new = self
            .changes
            .iter()
            .any(|change| change.inserted() == Some(edge));
        let is_compared = self
            .search
            .on_show()
            .is_some_and(|comparison| comparison.with == edge);
        let halo = if options.hover == Some(subject) {
            Some(Role::Hover)
        } else if !options.is_asking() && (is_new || is_compared || rotation.is_some()) {
            Some(Role::Current)
        } else {
            None
        };
        if let Some(halo) = halo {
            figure.with_key(subject, HALO, |figure| {
                figure.block(rect.grow(5.0), radius + 5.0, halo, None);
            });
        }

        let is_marked_visible = !options.hide_answers && self.visible == Some(edge);
        let (fill, rim, ink) = if is_marked_visible {
            (Role::Visible, Role::Visible, Role::Paper)
        } else if self.facing.is_some() {
            (Role::Paper, Role::Active, Role::Text)
        } else {
            (Role::Paper, role(edge.side), Role::Text)
        };
        figure.with_key(subject, BODY, |figure| {
            figure.block(rect, radius, fill, Some(stroke(rim, 2.2)));
            figure.text(placed.center, Align::Center, name, font, ink);
            let clearance = if halo.is_some() { 5.0 } else { 1.5 };
            if shows_balance {
                draw_balance(figure, placed.node, rect, clearance);
            }
        });

        if let Some(rotation) = rotation {
            draw_rotation_arrow(figure, placed, rect.width(), rotation);
        }
        let tip = format!(
            "{edge} is at {} on the sweep line",
            full((self.position)(edge))
        );
        figure.target(subject, HitArea::Rect(rect), Some(tip));
    }
}

/// The taller child of the lowest node above a change that is out of balance, unless that child is on
/// the way to the change. Its balance decides between a single rotation and a double one.
fn deciding_child(changed: EdgeNode<'_>) -> Option<EdgeNode<'_>> {
    let tipped = changed
        .path_to_root()
        .find(|node| node.balance().abs() > 1)?;
    let taller = if tipped.balance() < 0 {
        Hand::Left
    } else {
        Hand::Right
    };
    let child = tipped.child(taller)?;
    changed
        .path_to_root()
        .all(|node| node.id() != child.id())
        .then_some(child)
}

/// Writes a node's balance at a top corner: the one that the link to its parent leaves free.
fn draw_balance(figure: &mut Figure, node: EdgeNode<'_>, rect: Rect, clearance: f64) {
    let balance = node.balance();
    let text = match balance.cmp(&0) {
        Ordering::Less => format!("−{}", -balance),
        Ordering::Equal => "0".into(),
        Ordering::Greater => format!("+{balance}"),
    };
    let (font, ink) = if balance.abs() > 1 {
        (Font::bold(13.0), Role::Hit)
    } else {
        (Font::sans(11.0), Role::Muted)
    };
    let (x, align) = match node.hand() {
        Some(Hand::Left) => (rect.x0 - clearance, Align::Right),
        Some(Hand::Right) | None => (rect.x1 + clearance, Align::Left),
    };
    figure.text(point(x, rect.y0 + 2.0), align, text, font, ink);
}

/// An arrow up or down beside a node, on the side away from the other node of the rotation.
fn draw_rotation_arrow(
    figure: &mut Figure,
    placed: &PlacedNode<'_>,
    node_width: f64,
    rotation: Rotation<EdgeId>,
) {
    let edge = placed.node.key();
    let went_up = rotation.up == edge;
    let side = if went_up {
        rotation.toward.other()
    } else {
        rotation.toward
    };
    let distance = node_width / 2.0 + 13.0;
    let middle = match side {
        Hand::Left => placed.center + vec2(-distance, 10.0),
        Hand::Right => placed.center + vec2(distance, 10.0),
    };
    let half = vec2(0.0, if went_up { -11.0 } else { 11.0 });
    figure.with_key(edge.into(), ARROW, |figure| {
        figure.arrow(middle - half, middle + half, stroke(Role::Hit, 2.2));
    });
}

/// A triangle with the number of nodes in a subtree, or with its height.
fn draw_folded(figure: &mut Figure, placed: &PlacedNode<'_>, shows_height: bool) {
    let center = placed.center;
    let corners = vec![
        center + vec2(0.0, -9.0),
        center + vec2(14.0, 13.0),
        center + vec2(-14.0, 13.0),
    ];
    figure.fill(corners, Role::Rule);
    let count = placed.node.count();
    let text = if shows_height {
        format!("h{}", placed.node.height())
    } else if count < 1000 {
        count.to_string()
    } else {
        format!("{}k", (count + 500) / 1000)
    };
    figure.text(
        center + vec2(0.0, 6.0),
        Align::Center,
        text,
        Font::sans(10.5),
        Role::Text,
    );
}
