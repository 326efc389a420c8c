//! Gathers all that touches at the instant of an impact, by a breadth-first search.

use std::collections::BTreeMap;

use super::broad_phase::BroadPhase;
use super::flights::Flights;
use super::queue::Prediction;
use crate::algorithms::geometry::{Aabb, Axis, Vec2, vec2};
use crate::algorithms::simulation::event::{Collider, Participant, Wall};
use crate::algorithms::simulation::joint::AxisContact;
use crate::algorithms::simulation::tally::Tally;

/// So many members are found by looking at each in turn, and only the rest through a map.
const MAX_SCANNED: usize = 8;

/// Bodies that are joined by touching, and their contacts by place in `members`.
///
/// One value is filled again for each impact, to save allocating its lists.
#[derive(Clone, Default)]
pub struct Cluster {
    /// The body whose predicted contact this is. It is the first member.
    pub body: u32,
    /// What it was predicted to meet. If that is a body, it is the second member.
    pub other: Collider,
    pub members: Vec<Participant>,
    faces_on_x: Vec<AxisContact>,
    faces_on_y: Vec<AxisContact>,
    pub corners: Vec<CornerContact>,
    /// The place of each member past `MAX_SCANNED`, by its index in the world.
    places: BTreeMap<usize, usize>,
    near: Vec<u32>,
}

/// Two bodies that touch corner on corner, as the contact that they would make on each axis.
#[derive(Clone, Copy)]
pub struct CornerContact {
    pub on_x: AxisContact,
    pub on_y: AxisContact,
}

impl Cluster {
    /// The contacts of face on face, and of face on wall, that act along an axis.
    pub fn faces(&self, axis: Axis) -> &[AxisContact] {
        match axis {
            Axis::X => &self.faces_on_x,
            Axis::Y => &self.faces_on_y,
        }
    }

    /// Finds the predicted pair, all that touch them now, all that touch those, and so on.
    pub fn gather(
        &mut self,
        predicted: &Prediction,
        flights: &Flights,
        broad_phase: &BroadPhase,
        tally: &mut Tally,
    ) {
        self.start_from(predicted, flights);
        let mut near = std::mem::take(&mut self.near);
        let mut place = 0;
        while let Some(&Participant { index, before, .. }) = self.members.get(place) {
            if let Some(arena) = flights.world.arena {
                let slack = flights.slack_between(before, arena, Vec2::ZERO);
                self.add_wall_contacts(place, arena, slack);
            }

            broad_phase.find_near(index, flights.now, flights, tally, &mut near);
            if let Collider::Body(other) = self.other
                && place == 0
                && !near.contains(&other)
            {
                near.push(other);
            }
            // The broad phase's order must not reach the result.
            near.sort_unstable();
            for &other in &near {
                self.add_if_touching(place, other as usize, flights);
            }
            place += 1;
        }
        self.near = near;
    }

    /// Forgets the last impact, and makes members of the predicted pair.
    fn start_from(&mut self, predicted: &Prediction, flights: &Flights) {
        self.members.clear();
        self.faces_on_x.clear();
        self.faces_on_y.clear();
        self.corners.clear();
        self.places.clear();

        self.body = predicted.body;
        self.other = predicted.other;
        self.add_member(predicted.body as usize, flights);
        if let Some(other) = predicted.other.body() {
            self.add_member(other, flights);
        }
    }

    /// Whether this is the predicted contact, which counts whatever gap rounding has left.
    fn is_predicted(&self, place: usize, other: Collider) -> bool {
        place == 0 && other == self.other
    }

    fn add_wall_contacts(&mut self, place: usize, arena: Aabb, slack: Vec2) {
        let shape = self.members[place].before.shape;
        for wall in Wall::ALL {
            let axis = wall.axis();
            let outward = wall.outward();
            let gap = (arena.front(axis, outward) - shape.front(axis, outward)) * outward;
            if gap <= slack[axis].min(shape.size[axis] / 4.0)
                || self.is_predicted(place, Collider::Wall(wall))
            {
                let contact = if wall.is_high() {
                    AxisContact::face(Some(place), None)
                } else {
                    AxisContact::face(None, Some(place))
                };
                self.add_face(axis, contact);
            }
        }
    }

    /// If the body with index `other` touches the member at `place`, adds it and their contact.
    fn add_if_touching(&mut self, place: usize, other: usize, flights: &Flights) {
        let known_place = self.place_of(other);
        if known_place.is_some_and(|other_place| other_place < place) {
            // The pair was tested from its other side.
            return;
        }
        let member = self.members[place].before;
        let a = member.shape;
        let b = flights[other].shape_at(flights.now);
        let slack = flights.slack_between(member, b, flights[other].velocity);
        let depth = depth_in_slacks(a, b, slack);
        let is_touching = depth.x.min(depth.y) >= -1.0;
        if !is_touching && !self.is_predicted(place, Collider::Body(other as u32)) {
            return;
        }

        let other_place = known_place.unwrap_or_else(|| self.add_member(other, flights));
        let contact_on = |axis: Axis| {
            if a.center()[axis] < b.center()[axis] {
                AxisContact::face(Some(place), Some(other_place))
            } else {
                AxisContact::face(Some(other_place), Some(place))
            }
        };
        if depth.x.max(depth.y) <= 1.0 {
            self.corners.push(CornerContact {
                on_x: contact_on(Axis::X).into_corner(),
                on_y: contact_on(Axis::Y).into_corner(),
            });
        } else {
            let axis = a.shallowest(b);
            self.add_face(axis, contact_on(axis));
        }
    }

    fn add_face(&mut self, axis: Axis, contact: AxisContact) {
        match axis {
            Axis::X => self.faces_on_x.push(contact),
            Axis::Y => self.faces_on_y.push(contact),
        }
    }

    /// Returns the new member's place.
    fn add_member(&mut self, index: usize, flights: &Flights) -> usize {
        let place = self.members.len();
        if place >= MAX_SCANNED {
            self.places.insert(index, place);
        }
        self.members
            .push(Participant::new(index, flights.body_at(index, flights.now)));
        place
    }

    fn place_of(&self, index: usize) -> Option<usize> {
        let mut scanned = self.members.iter().take(MAX_SCANNED);
        scanned
            .position(|member| member.index == index)
            .or_else(|| self.places.get(&index).copied())
    }
}

/// How deeply two boxes overlap on each axis, in units of `slack`: from −1 to 1, they just touch.
/// Tiny boxes get a smaller slack, so that it never spans them.
fn depth_in_slacks(a: Aabb, b: Aabb, slack: Vec2) -> Vec2 {
    let on = |axis: Axis| a.depth(b, axis) / slack[axis].min((a.size[axis] + b.size[axis]) / 4.0);
    vec2(on(Axis::X), on(Axis::Y))
}
