//! The strip of counts at the top of a lane's canvas.

use super::moment::{LaneState, energy_left};
use super::names::{detection_label, kind_name, kind_role};
use crate::algorithms::geometry::{Rect, RectExt, point, vec2};
use crate::algorithms::simulation::{Detection, EventKind, Guard, World};
use crate::figure::canvas::CanvasBuilder;
use crate::figure::{Align, Font, Role, stroke};
use crate::words::{counted, grouped};

/// The height of the strip's middle.
const MIDDLE: f64 = 13.0;
const HEIGHT: f64 = 22.0;

/// A few words on the strip.
struct Item {
    text: String,
    role: Role,
}

impl Item {
    fn new(text: impl Into<String>, role: Role) -> Self {
        Self {
            text: text.into(),
            role,
        }
    }

    /// A count of faults, which is quiet while it is zero.
    fn faults(count: u64, kind: EventKind) -> Self {
        let role = if count > 0 {
            kind_role(kind)
        } else {
            Role::Muted
        };
        Self::new(
            format!("{} {}", grouped(count as usize), kind_name(kind)),
            role,
        )
    }

    fn font(&self, size: f64) -> Font {
        if self.role == Role::Muted {
            Font::sans(size)
        } else {
            Font::bold(size)
        }
    }

    /// Its width, with the gap after it.
    fn advance(&self, size: f64) -> f64 {
        self.font(size).width(&self.text) + size
    }
}

fn items(lane: &LaneState, world: &World) -> Vec<Item> {
    let heading = Item::new(detection_label(lane.detection), Role::Text);
    if lane.invalid.is_some() {
        return vec![
            heading,
            Item::new("cannot start from the marked bodies", Role::Hit),
        ];
    }
    let tally = lane.world_state.tally;
    let collisions = counted(tally.collisions as usize, "collision", "collisions");
    let energy = format!("energy {}", energy_left(&lane.world_state, world));
    let mut items = vec![
        heading,
        Item::new(collisions, Role::Muted),
        Item::faults(tally.tunnelled, EventKind::Tunnel),
        Item::faults(tally.stuck, EventKind::Stuck),
    ];
    if lane.detection == Detection::Discrete && world.guard != Guard::None {
        items.push(Item::faults(tally.skipped, EventKind::Skip));
    }
    items.push(Item::new(energy, Role::Muted));
    items
}

pub fn draw(canvas: &mut CanvasBuilder, lane: &LaneState, world: &World) {
    let mut items = items(lane, world);
    let canvas_width = canvas.view.size.x;
    let spaced_out: String = items
        .iter()
        .flat_map(|item| [&item.text, "     "])
        .collect();
    let size = Font::bold(14.0)
        .shrunk_to_fit(&spaced_out, canvas_width - 16.0)
        .size;

    // A second row would cover the bodies, so in a narrow picture the quiet items make way.
    let width_of = |items: &[Item]| items.iter().map(|item| item.advance(size)).sum::<f64>();
    while width_of(&items) + 8.0 > canvas_width && items.len() > 1 {
        let quiet = items.iter().rposition(|item| item.role == Role::Muted);
        items.remove(quiet.unwrap_or(items.len() - 1));
    }
    draw_row(canvas, &items, size);
}

fn draw_row(canvas: &mut CanvasBuilder, items: &[Item], size: f64) {
    let width: f64 = items.iter().map(|item| item.advance(size)).sum();
    let center = point(canvas.view.size.x / 2.0, MIDDLE);
    let board = Rect::centered(center, vec2(width + 8.0, HEIGHT));
    canvas
        .figure
        .block(board, 7.0, Role::Panel, Some(stroke(Role::Rule, 1.0)));
    canvas.labels.avoid(board);

    let mut left = board.x0 + 4.0 + size / 2.0;
    for item in items {
        let (at, font) = (point(left, MIDDLE), item.font(size));
        canvas
            .figure
            .text(at, Align::Left, &item.text, font, item.role);
        left += item.advance(size);
    }
}
