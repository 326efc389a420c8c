//! A contact, as seen along one axis.

use crate::algorithms::simulation::tolerance::Creep;

/// Two things that touch, the lower on the axis first. A body is given by its place in the lists
/// of masses and velocities, and `None` is a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AxisContact {
    pub low: Option<usize>,
    pub high: Option<usize>,
    /// Whether they touch only corner on corner.
    pub is_corner: bool,
}

impl AxisContact {
    /// A contact of face on face, or of face on wall.
    pub fn face(low: Option<usize>, high: Option<usize>) -> Self {
        Self {
            low,
            high,
            is_corner: false,
        }
    }

    pub fn into_corner(self) -> Self {
        Self {
            is_corner: true,
            ..self
        }
    }

    /// The same contact with the axis turned round.
    pub fn mirrored(&self) -> Self {
        Self {
            low: self.high,
            high: self.low,
            ..*self
        }
    }

    /// Those of its two ends that are bodies.
    pub fn bodies(&self) -> impl Iterator<Item = usize> + use<> {
        self.low.into_iter().chain(self.high)
    }

    pub fn is_on_wall(&self) -> bool {
        self.low.is_none() || self.high.is_none()
    }

    /// How fast it closes. It is negative if the two are parting.
    pub fn closing_speed(&self, velocities: &[f64]) -> f64 {
        let velocity = |end: Option<usize>| end.map_or(0.0, |body| velocities[body]);
        velocity(self.low) - velocity(self.high)
    }

    /// Whether it closes faster than rounding could account for.
    pub fn is_approaching(&self, velocities: &[f64], creep: Creep) -> bool {
        let velocity = |end: Option<usize>| end.map_or(0.0, |body| velocities[body]);
        creep.is_closing(velocity(self.low), velocity(self.high))
    }

    /// Resolves it as if nothing else touched: the textbook's bounce in one dimension.
    pub fn bounce_alone(&self, masses: &[f64], velocities: &mut [f64], restitution: f64) {
        let change = (1.0 + restitution) * self.closing_speed(velocities);
        // The lighter body takes more of the change, and a wall takes none.
        let share = |body: usize, other: Option<usize>| match other {
            Some(other) => masses[other] / (masses[body] + masses[other]),
            None => 1.0,
        };
        if let Some(low) = self.low {
            velocities[low] -= change * share(low, self.high);
        }
        if let Some(high) = self.high {
            velocities[high] += change * share(high, self.low);
        }
    }
}

/// For each of `count` bodies, the places in `contacts` of its own.
pub fn contacts_by_body(count: usize, contacts: &[AxisContact]) -> Vec<Vec<usize>> {
    let mut by_body = vec![Vec::new(); count];
    for (index, contact) in contacts.iter().enumerate() {
        for body in contact.bodies() {
            by_body[body].push(index);
        }
    }
    by_body
}
