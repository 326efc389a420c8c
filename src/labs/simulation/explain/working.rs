//! One collision worked out, under each equation or in each order.

use super::moment::Moment;
use super::party_name;
use crate::algorithms::geometry::{Axis, Rect, RectExt, Vec2, Vec2Ext};
use crate::algorithms::simulation::{
    Body, Contact, Detection, Equation, Event, Kind, Party, by_angles, pair_by_pair, velocities,
};
use crate::figure::{Align, Figure, Font, Role};
use crate::words::{pair, short};

const MAX_COLUMNS: usize = 5;

/// A line of the working: one sentence, or a name and then cells.
pub struct Line {
    pub cells: Vec<String>,
    role: Role,
    lit: bool,
}

fn line(role: Role, cells: impl IntoIterator<Item = String>) -> Line {
    Line {
        cells: cells.into_iter().collect(),
        role,
        lit: false,
    }
}

fn named(name: &str, role: Role, cells: impl IntoIterator<Item = String>) -> Line {
    line(role, [name.to_owned()].into_iter().chain(cells))
}

/// The four-sided test on one axis, with the signs that really hold.
fn sides([a, b]: [Body; 2], axis: Axis) -> Line {
    let (a, b) = (a.shape, b.shape);
    let slack = 1e-9 * a.magnitude();
    let compare = |low: f64, high: f64| {
        let sign = if (low - high).abs() <= slack {
            "="
        } else if low < high {
            "<"
        } else {
            ">"
        };
        format!("{} {sign} {}", short(low), short(high))
    };
    let depth = a.depth(b, axis);
    let verdict = if depth.abs() <= slack {
        "they touch".into()
    } else if depth > 0.0 {
        format!("{} deep", short(depth))
    } else {
        "apart".into()
    };
    line(
        Role::Text,
        [format!(
            "On {axis}: {} and {}, so {verdict}",
            compare(a.low[axis], b.high()[axis]),
            compare(b.low[axis], a.high()[axis])
        )],
    )
}

/// Rounding leaves crumbs such as 1e-16 where the angle equation means zero.
fn swept(v: Vec2, bodies: [Body; 2]) -> String {
    let crumb = 1e-13 * (bodies[0].velocity.norm() + bodies[1].velocity.norm());
    let [x, y] = [v.x, v.y].map(|value| if value.abs() < crumb { 0.0 } else { value });
    pair(Vec2 { x, y })
}

fn two_bodies(m: &Moment, event: &Event) -> Vec<Line> {
    let (world, bodies, axis) = (
        m.world(),
        [event.before[0].1, event.before[1].1],
        event.axis,
    );
    if event.entry.kind == Kind::Tunnel {
        let moments = [
            (
                "Before the step",
                bodies.map(|body| body.after(-world.step)),
            ),
            ("After the step", bodies),
        ];
        let lines = |(when, bodies): (&str, [Body; 2])| {
            [
                line(Role::Muted, [when.into()]),
                sides(bodies, Axis::X),
                sides(bodies, Axis::Y),
            ]
        };
        return moments
            .into_iter()
            .flat_map(lines)
            .chain([line(
                Role::Hit,
                ["Neither is an overlap, so there is no bounce.".into()],
            )])
            .collect();
    }
    let between = bodies[1].shape.centre() - bodies[0].shape.centre();
    let normal = pair(axis.vector(between[axis].signum()));
    let mut lines = vec![
        sides(bodies, Axis::X),
        sides(bodies, Axis::Y),
        line(
            Role::Text,
            [format!(
                "Face normal {normal}; centres at φ = {}°",
                short(between.y.atan2(between.x).to_degrees())
            )],
        ),
        named(
            "velocity",
            Role::Muted,
            event
                .before
                .iter()
                .take(2)
                .map(|(index, body)| format!("b{index}, mass {}", short(body.mass))),
        ),
        named("before", Role::Text, bodies.map(|body| pair(body.velocity))),
    ];
    let used = if m.detection() == Detection::Discrete {
        world.equation
    } else {
        Equation::Face
    };
    for &equation in Equation::ALL {
        let after = velocities(equation, bodies, axis, world.restitution);
        let cells = after.map_or(["no normal".into(), String::new()], |after| {
            after.map(|v| swept(v, bodies))
        });
        lines.push(Line {
            lit: equation == used,
            ..named(equation.name(), Role::Text, cells)
        });
    }
    let [right, wrong] = [|v: Vec2| v.y.atan2(v.x), |v: Vec2| (v.y / v.x).atan()]
        .map(|heading| by_angles(bodies, world.restitution, heading).map(|v| swept(v, bodies)));
    lines.push(named(
        "with atan",
        if wrong == right {
            Role::Muted
        } else {
            Role::Hit
        },
        wrong,
    ));
    lines
}

/// Orders in which to try the contacts: all of them for up to three, and otherwise forward and backward.
fn orders(contacts: &[Contact]) -> Vec<Vec<Contact>> {
    let turns = if contacts.len() == 3 { 3 } else { 1 };
    let turned = (0..turns).map(|turn| [&contacts[turn..], &contacts[..turn]].concat());
    turned
        .flat_map(|order| [order.clone(), order.into_iter().rev().collect()])
        .collect()
}

fn joint(m: &Moment, event: &Event) -> Vec<Line> {
    let (axis, masses) = (
        event.axis,
        event
            .before
            .iter()
            .map(|(_, body)| body.mass)
            .collect::<Vec<f64>>(),
    );
    let before: Vec<f64> = event
        .before
        .iter()
        .map(|(_, body)| body.velocity[axis])
        .collect();
    let mut shown: Vec<usize> = (0..before.len().min(MAX_COLUMNS)).collect();
    shown.sort_unstable_by_key(|&place| event.before[place].0);
    let crumb = 1e-9 * before.iter().fold(0.0_f64, |most, v| most.max(v.abs()));
    let cells = |all: &[f64]| {
        shown
            .iter()
            .map(|&place| {
                short(if all[place].abs() < crumb {
                    0.0
                } else {
                    all[place]
                })
            })
            .collect::<Vec<String>>()
    };
    let together = cells(&event.after.iter().map(|v| v[axis]).collect::<Vec<f64>>());
    let mut lines = vec![
        named(
            &format!("v{axis} of"),
            Role::Muted,
            shown
                .iter()
                .map(|&place| format!("b{}", event.before[place].0)),
        ),
        named("before", Role::Text, cells(&before)),
        Line {
            lit: true,
            ..named("together", Role::Text, together.clone())
        },
        line(Role::Muted, ["Pair by pair, starting with".into()]),
    ];
    let (end, mut differs) = (
        |end: Option<usize>| {
            end.map_or("wall".into(), |place| format!("b{}", event.before[place].0))
        },
        false,
    );
    for order in orders(&event.contacts) {
        let after = pair_by_pair(&masses, &before, &order, m.world().restitution)
            .map_or(vec!["no end".into()], |after| cells(&after));
        let row = named(
            &format!("{}–{}", end(order[0].low), end(order[0].high)),
            if after == together {
                Role::Text
            } else {
                Role::Hit
            },
            after,
        );
        differs |= row.role == Role::Hit;
        if lines.len() < 8 && lines.iter().all(|other| other.cells != row.cells) {
            lines.push(row);
        }
    }
    let moral = if differs {
        "Conservation allows more than one answer: ours is a model."
    } else {
        "Here the order makes no difference."
    };
    lines.push(line(Role::Muted, [moral.into()]));
    lines
}

fn wall(m: &Moment, event: &Event) -> Vec<Line> {
    let ((index, body), axis, after) = (event.before[0], event.axis, event.after[0]);
    let (speed, e) = (body.velocity[axis], m.world().restitution);
    let place = m
        .world()
        .arena
        .map_or(0.0, |arena| arena.front(axis, speed));
    [
        format!(
            "b{index}’s side is at {axis} = {}",
            short(body.shape.front(axis, speed))
        ),
        format!(
            "and {} at {axis} = {}",
            party_name(event.entry.party),
            short(place)
        ),
        format!(
            "v{axis}′ = −e × v{axis} = −{} × {} = {}",
            short(e),
            crate::words::term(speed),
            short(after[axis])
        ),
        format!(
            "The wall takes momentum {}",
            pair((body.velocity - after) * body.mass)
        ),
    ]
    .map(|text| line(Role::Text, [text]))
    .into()
}

pub fn lines(m: &Moment, event: &Event) -> Vec<Line> {
    match event.entry.party {
        _ if event.contacts.len() > 1 => joint(m, event),
        Party::Body(_) => two_bodies(m, event),
        Party::Wall(..) => wall(m, event),
    }
}

pub fn draw(figure: &mut Figure, m: &Moment) {
    let Some(event) = m.event() else {
        return figure.placeholder(
            "Step to a collision, or click one in the table or on the timeline, to see it worked out.",
        );
    };
    let (lines, width) = (lines(m, event), figure.size.x - 16.0);
    let leading = (figure.size.y / 9.0).min(26.0);
    let (font, columns) = (
        Font::sans(if leading > 20.0 { 14.0 } else { 13.0 }),
        lines.iter().map(|line| line.cells.len()).max().unwrap_or(1),
    );
    let cell = (width - 68.0) / (columns - 1).max(1) as f64;
    for (row, line) in lines.iter().enumerate() {
        let top = leading * row as f64;
        if line.lit {
            figure.block(
                Rect::from_xywh(0.0, top, figure.size.x, leading),
                4.0,
                Role::Lit,
                None,
            );
        }
        figure.text_in(
            Rect::from_xywh(
                8.0,
                top,
                if line.cells.len() == 1 { width } else { 68.0 },
                leading,
            ),
            Align::Left,
            &line.cells[0],
            font,
            line.role,
        );
        for (column, text) in line.cells[1..].iter().enumerate() {
            figure.text_in(
                Rect::from_xywh(80.0 + cell * column as f64, top, cell - 4.0, leading),
                Align::Right,
                text,
                font,
                line.role,
            );
        }
    }
}
