//! One collision worked out, under each equation or in each order.

use super::formula::{equation_used, off_a_wall};
use super::moment::Moment;
use super::names::collider_name;
use crate::algorithms::geometry::{Axis, Rect, RectExt, Vec2, Vec2Ext, vec2};
use crate::algorithms::simulation::{
    AxisContact, Body, Collider, Detection, Equation, Event, EventKind, Guard, World, by_angles,
    closing, normal, pair_by_pair, velocities,
};
use crate::figure::{Align, Figure, Font, Role};
use crate::words::{distinct, short, short_vec};

/// The most bodies of a joint impact that get a column.
const MAX_COLUMNS: usize = 5;
/// The most rows that there is room for.
const MAX_ROWS: usize = 9;
const LABEL_WIDTH: f64 = 68.0;

/// A row of the working: a sentence alone, or a label and then cells.
pub struct WorkingRow {
    pub label: String,
    pub cells: Vec<String>,
    role: Role,
    /// Whether it is the answer that the run went on with.
    is_used: bool,
}

impl WorkingRow {
    fn sentence(text: impl Into<String>, role: Role) -> Self {
        Self::labelled(text, [], role)
    }

    fn labelled(label: impl Into<String>, cells: impl Into<Vec<String>>, role: Role) -> Self {
        Self {
            label: label.into(),
            cells: cells.into(),
            role,
            is_used: false,
        }
    }
}

pub fn draw(figure: &mut Figure, moment: &Moment) {
    let Some(event) = moment.event() else {
        figure.placeholder(
            "Step to a collision, or click one in the table or on the timeline, to see it worked \
             out.",
        );
        return;
    };
    let rows = rows(moment.world(), moment.detection(), event);
    let width = figure.size.x - 16.0;
    let row_height = (figure.size.y / MAX_ROWS as f64).min(26.0);
    let font = Font::sans(if row_height > 20.0 { 14.0 } else { 13.0 });
    let columns = rows.iter().map(|row| row.cells.len()).fold(1, usize::max);
    let column_width = (width - LABEL_WIDTH) / columns as f64;

    for (index, row) in rows.iter().enumerate() {
        let top = row_height * index as f64;
        let span = |left: f64, width: f64| Rect::from_xywh(left, top, width, row_height);
        if row.is_used {
            figure.block(span(0.0, figure.size.x), 4.0, Role::Lit, None);
        }
        let label_width = if row.cells.is_empty() {
            width
        } else {
            LABEL_WIDTH
        };
        figure.text_in(
            span(8.0, label_width),
            Align::Left,
            &row.label,
            font,
            row.role,
        );
        for (column, text) in row.cells.iter().enumerate() {
            let left = LABEL_WIDTH + 12.0 + column_width * column as f64;
            figure.text_in(
                span(left, column_width - 4.0),
                Align::Right,
                text,
                font,
                row.role,
            );
        }
    }
}

pub fn rows(world: &World, detection: Detection, event: &Event) -> Vec<WorkingRow> {
    if event.contacts.len() > 1 {
        return joint_rows(world, event);
    }
    match event.entry.other {
        Collider::Wall(_) => wall_rows(world, event),
        Collider::Body(_) if event.entry.kind == EventKind::Tunnel => tunnel_rows(event),
        Collider::Body(_) if event.entry.kind == EventKind::Skip => skip_rows(world, event),
        Collider::Body(_) => pair_rows(world, detection, event),
    }
}

/// Whether an event is worked out under each equation.
pub fn is_hit_of_two(event: &Event) -> bool {
    event.contacts.len() <= 1
        && event.entry.other.body().is_some()
        && !matches!(event.entry.kind, EventKind::Tunnel | EventKind::Skip)
}

/// The first two bodies of an event, as it found them.
fn first_two(event: &Event) -> [Body; 2] {
    [event.participants[0].before, event.participants[1].before]
}

fn wall_rows(world: &World, event: &Event) -> Vec<WorkingRow> {
    let participant = event.participants[0];
    let body = participant.before;
    let axis = event.axis;
    let speed = body.velocity[axis];

    let side = short(body.shape.front(axis, speed));
    let wall = collider_name(event.entry.other);
    let wall_place = short(world.arena.map_or(0.0, |arena| arena.front(axis, speed)));
    let momentum = short_vec((body.velocity - participant.velocity_after) * body.mass);
    let sentences = [
        format!("b{}’s side is at {axis} = {side}", participant.index),
        format!("and {wall} at {axis} = {wall_place}"),
        off_a_wall(participant, axis, world.restitution),
        format!("The wall takes momentum {momentum}"),
    ];
    sentences
        .map(|text| WorkingRow::sentence(text, Role::Text))
        .into()
}

fn tunnel_rows(event: &Event) -> Vec<WorkingRow> {
    let after = first_two(event);
    let before = [event.step_start[0], event.step_start[1]];
    vec![
        WorkingRow::sentence("Before the step", Role::Muted),
        overlap_test(before, Axis::X),
        overlap_test(before, Axis::Y),
        WorkingRow::sentence("After the step", Role::Muted),
        overlap_test(after, Axis::X),
        overlap_test(after, Axis::Y),
        WorkingRow::sentence("Neither is an overlap, so there is no bounce.", Role::Hit),
    ]
}

/// The overlap that was found, and the guard's test that threw it away.
fn skip_rows(world: &World, event: &Event) -> Vec<WorkingRow> {
    let bodies @ [a, b] = first_two(event);
    let pair = format!(
        "b{}, {}",
        event.entry.body,
        collider_name(event.entry.other)
    );
    let test = if world.guard == Guard::LastPair {
        vec![
            format!("Last pair to bounce: {pair}"),
            format!("This pair: {pair}, the same"),
        ]
    } else {
        vec![
            format!(
                "Relative velocity v = {}",
                short_vec(a.velocity - b.velocity)
            ),
            format!(
                "Normal n = {}",
                short_vec(normal(world.equation, bodies, event.axis))
            ),
            format!(
                "v · n = {}, so not closing",
                short(closing(world.equation, bodies))
            ),
        ]
    };
    let mut rows = vec![
        WorkingRow::sentence("After the step", Role::Muted),
        overlap_test(bodies, Axis::X),
        overlap_test(bodies, Axis::Y),
        WorkingRow::sentence(format!("The {} guard", world.guard.name()), Role::Muted),
    ];
    rows.extend(
        test.into_iter()
            .map(|text| WorkingRow::sentence(text, Role::Text)),
    );
    rows.push(WorkingRow::sentence(
        "They overlap, but there is no bounce.",
        Role::Hit,
    ));
    rows
}

/// The two comparisons of the overlap test on one axis, with the signs that really hold.
fn overlap_test(bodies: [Body; 2], axis: Axis) -> WorkingRow {
    let [a, b] = bodies.map(|body| body.shape);
    let slack = 1e-9 * a.magnitude();
    let compare = |low: f64, high: f64| {
        let sign = if (low - high).abs() <= slack {
            "="
        } else if low < high {
            "<"
        } else {
            ">"
        };
        let [low, high] = distinct(low, if sign == "=" { low } else { high });
        format!("{low} {sign} {high}")
    };
    let first = compare(a.low[axis], b.high()[axis]);
    let second = compare(b.low[axis], a.high()[axis]);

    let depth = a.depth(b, axis);
    let verdict = if depth.abs() <= slack {
        "they touch".into()
    } else if depth > 0.0 {
        format!("{} deep", short(depth))
    } else {
        "apart".into()
    };
    WorkingRow::sentence(
        format!("On {axis}: {first} and {second}, so {verdict}"),
        Role::Text,
    )
}

/// A hit of two bodies. One that treats them as discs is shown under every equation.
fn pair_rows(world: &World, detection: Detection, event: &Event) -> Vec<WorkingRow> {
    let bodies @ [a, b] = first_two(event);
    let axis = event.axis;
    let between = b.shape.center() - a.shape.center();
    let normal = short_vec(axis.vector(between[axis].signum()));
    let used = equation_used(world, detection);
    let phi = short(between.y.atan2(between.x).to_degrees());
    let headings: Vec<String> = event.participants[..2]
        .iter()
        .map(|participant| {
            format!(
                "b{}, mass {}",
                participant.index,
                short(participant.before.mass)
            )
        })
        .collect();
    let mut rows = vec![
        overlap_test(bodies, Axis::X),
        overlap_test(bodies, Axis::Y),
        WorkingRow::sentence(
            if used == Equation::Face {
                format!("Face normal {normal}")
            } else {
                format!("Face normal {normal}; centres at φ = {phi}°")
            },
            Role::Text,
        ),
        WorkingRow::labelled("velocity", headings, Role::Muted),
        WorkingRow::labelled(
            "before",
            [short_vec(a.velocity), short_vec(b.velocity)],
            Role::Text,
        ),
    ];

    // Rounding leaves values such as 1e-16 where the angle equation means zero.
    let noise = 1e-13 * (a.velocity.norm() + b.velocity.norm());
    let cells = |after: [Vec2; 2]| {
        after.map(|v| short_vec(vec2(denoised(v.x, noise), denoised(v.y, noise))))
    };
    // A scene that bounces off faces has no use for the equations of discs.
    let equations = if used == Equation::Face {
        &[Equation::Face]
    } else {
        Equation::ALL
    };
    for &equation in equations {
        let after = match velocities(equation, bodies, axis, world.restitution) {
            Some(after) => cells(after),
            None => ["no normal".into(), String::new()],
        };
        let mut row = WorkingRow::labelled(equation.name(), after, Role::Text);
        row.is_used = equation == used;
        rows.push(row);
    }
    if used == Equation::Face {
        return rows;
    }

    let with_atan2 = cells(by_angles(bodies, world.restitution, |v| v.y.atan2(v.x)));
    let with_atan = cells(by_angles(bodies, world.restitution, |v| (v.y / v.x).atan()));
    let role = if with_atan == with_atan2 {
        Role::Muted
    } else {
        Role::Hit
    };
    rows.push(WorkingRow::labelled("with atan", with_atan, role));
    rows
}

/// A joint impact's answer, beside those that resolving one pair at a time would give.
fn joint_rows(world: &World, event: &Event) -> Vec<WorkingRow> {
    let axis = event.axis;
    let participants = &event.participants;
    let masses: Vec<f64> = participants.iter().map(|one| one.before.mass).collect();
    let before: Vec<f64> = participants
        .iter()
        .map(|one| one.before.velocity[axis])
        .collect();
    let after: Vec<f64> = participants
        .iter()
        .map(|one| one.velocity_after[axis])
        .collect();

    // The places of the participants that get a column, in the order of their names.
    let mut columns: Vec<usize> = (0..participants.len().min(MAX_COLUMNS)).collect();
    columns.sort_unstable_by_key(|&place| participants[place].index);
    let name = |place: usize| format!("b{}", participants[place].index);
    let names: Vec<String> = columns.iter().map(|&place| name(place)).collect();
    let noise = 1e-9 * before.iter().map(|v| v.abs()).fold(0.0, f64::max);
    let cells = |velocities: &[f64]| -> Vec<String> {
        columns
            .iter()
            .map(|&place| short(denoised(velocities[place], noise)))
            .collect()
    };

    let together = cells(&after);
    let mut rows = vec![
        WorkingRow::labelled(format!("v{axis} of"), names, Role::Muted),
        WorkingRow::labelled("before", cells(&before), Role::Text),
        WorkingRow {
            is_used: true,
            ..WorkingRow::labelled("together", together.clone(), Role::Text)
        },
        WorkingRow::sentence("Pair by pair, starting with", Role::Muted),
    ];

    let mut moral = "Here the order makes no difference.";
    for order in orders(&event.contacts) {
        let [low, high] = [order[0].low, order[0].high].map(|end| end.map_or("wall".into(), name));
        let result = match pair_by_pair(&masses, &before, &order, world.restitution) {
            Some(velocities) => cells(&velocities),
            None => vec!["no end".into()],
        };
        let mut row = WorkingRow::labelled(format!("{low}–{high}"), result, Role::Text);
        if row.cells != together {
            row.role = Role::Hit;
            moral = "Each keeps momentum. We choose “together”.";
        }
        let is_repeat = rows
            .iter()
            .any(|other| other.label == row.label && other.cells == row.cells);
        // The last row is kept for the moral.
        if rows.len() < MAX_ROWS - 1 && !is_repeat {
            rows.push(row);
        }
    }
    rows.push(WorkingRow::sentence(moral, Role::Muted));
    rows
}

/// Orders in which to try the contacts: every one for up to three, and otherwise forward and
/// backward.
fn orders(contacts: &[AxisContact]) -> Vec<Vec<AxisContact>> {
    let rotations = if contacts.len() == 3 { 3 } else { 1 };
    let mut orders = Vec::new();
    for rotation in 0..rotations {
        let mut order = contacts.to_vec();
        order.rotate_left(rotation);
        orders.push(order.clone());
        order.reverse();
        orders.push(order);
    }
    orders
}

/// Zero for a value so small that it is only rounding.
fn denoised(value: f64, noise: f64) -> f64 {
    if value.abs() < noise { 0.0 } else { value }
}
