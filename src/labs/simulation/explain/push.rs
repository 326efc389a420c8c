//! The one push that a hit of two bodies comes to.

use crate::algorithms::geometry::{Axis, Vec2, Vec2Ext};
use crate::algorithms::simulation::{Collider, Equation, Event, EventKind, Participant, normal};
use crate::figure::{Measure, Role, Subject};

/// The bodies of an event's one contact that bounced, in the order of their indices.
pub fn bouncing(event: &Event) -> Vec<Participant> {
    if !matches!(event.entry.kind, EventKind::Impact | EventKind::Stuck) {
        return Vec::new();
    }
    // Other bodies may touch, and a lone contact on this axis need not be that of the named ones.
    let mut places: Vec<usize> = match (&event.contacts[..], event.entry.other) {
        ([contact], _) => contact.bodies().collect(),
        ([], Collider::Body(_)) => vec![0, 1],
        ([], Collider::Wall(_)) => vec![0],
        _ => Vec::new(),
    };
    places.sort_unstable();
    places
        .into_iter()
        .map(|place| event.participants[place])
        .collect()
}

#[derive(Clone, Copy)]
pub struct Push {
    pub bodies: [Participant; 2],
    /// Of length 1, from the first body toward the second.
    pub normal: Vec2,
    pub closing_speed: Measure,
    pub impulse: Measure,
}

impl Push {
    /// `None` unless the event is a bounce of two bodies that has a normal.
    pub fn new(event: &Event, equation: Equation, restitution: f64) -> Option<Self> {
        let [a, b] = bouncing(event)[..] else {
            return None;
        };
        let normal = normal(equation, [a.before, b.before], event.axis);
        if normal.dot(normal) == 0.0 {
            return None;
        }
        let normal = normal.unit();
        let closing = (a.before.velocity - b.before.velocity).dot(normal);
        let (m, n) = (a.before.mass, b.before.mass);
        let measure = |kind: u8, name: &'static str, value: f64, role: Role| Measure {
            name,
            value,
            role,
            subject: Subject::Custom { kind, index: 0 },
        };
        Some(Self {
            bodies: [a, b],
            normal,
            closing_speed: measure(0, "closing speed", closing, Role::Visible),
            impulse: measure(
                1,
                "impulse",
                (1.0 + restitution) * closing * m * n / (m + n),
                Role::Hit,
            ),
        })
    }
}

/// The speed on `axis` with which a body has met a wall.
pub fn speed_into_wall(body: Participant, axis: Axis) -> Measure {
    Measure {
        name: ["vx was", "vy was"][axis],
        value: body.before.velocity[axis],
        role: Role::Visible,
        subject: Subject::Custom { kind: 0, index: 0 },
    }
}

/// The arrow of a body's velocity after an event.
pub fn velocity_after(index: usize) -> Subject {
    Subject::Custom { kind: 2, index }
}
