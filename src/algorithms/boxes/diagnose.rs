//! Names what goes wrong in the legs of the textbook run, by comparing it with the robust slab
//! test.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::leg::{Leg, ObstacleHit};
use super::obstacles::ObstacleIndex;

use crate::algorithms::geometry::{Aabb, Axis, ROUNDING, Slab, Vec2, Vec2Ext, slab};

/// A classic bug. They are in order of how much each explains: a cause comes before its effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Flaw {
    /// A starts inside an obstacle, but only by a rounding error.
    Rounding,
    /// A is stopped by a face that a neighbouring obstacle hides.
    Seam,
    /// A hit is reported, although the interiors would never overlap.
    Graze,
    /// A starts well inside an obstacle.
    StartsInside,
    /// Both axes enter at once, so the normal is a convention.
    CornerTie,
    /// The sweep hits, but a test of the end position alone would see nothing.
    Tunnels,
}

impl Flaw {
    /// Its name in an answer.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rounding => "rounding",
            Self::Seam => "seam",
            Self::Graze => "graze",
            Self::StartsInside => "starts-inside",
            Self::CornerTie => "corner-tie",
            Self::Tunnels => "tunnels",
        }
    }
}

/// The first time that a flaw shows against an obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub flaw: Flaw,
    pub obstacle: usize,
    /// For a seam, the obstacle that hides the face.
    pub neighbour: Option<usize>,
    /// An index into the run's legs.
    pub leg: usize,
    /// In how many frames it shows, this one included.
    pub frames: usize,
}

/// A flaw that shows in one leg.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Symptom {
    flaw: Flaw,
    obstacle: usize,
    neighbour: Option<usize>,
}

impl Symptom {
    fn new(flaw: Flaw, obstacle: usize) -> Self {
        Self {
            flaw,
            obstacle,
            neighbour: None,
        }
    }
}

/// When a finding last showed.
struct LastSeen {
    /// An index into the findings.
    finding: usize,
    frame: usize,
}

/// Examines the legs of a run in order, and keeps one finding for each flaw and obstacle.
pub struct Diagnoser<'a> {
    obstacles: &'a ObstacleIndex,
    scale: Vec2,
    findings: Vec<Finding>,
    /// By flaw and obstacle.
    last_seen: HashMap<(Flaw, usize), LastSeen>,
}

impl<'a> Diagnoser<'a> {
    pub fn new(obstacles: &'a ObstacleIndex) -> Self {
        Self {
            obstacles,
            scale: Vec2::ZERO,
            findings: Vec::new(),
            last_seen: HashMap::new(),
        }
    }

    /// A's largest coordinate on each axis, at the start of any leg so far.
    pub fn scale(&self) -> Vec2 {
        self.scale
    }

    pub fn into_findings(self) -> Vec<Finding> {
        self.findings
    }

    /// Looks for flaws in the next leg, which has this index in the run.
    pub fn examine(&mut self, leg: &Leg, index: usize) {
        self.scale = self.scale.max_each(leg.a.scale());
        let mut symptoms = self.symptoms_at_start(leg);
        if let Some(hit) = leg.hit {
            symptoms.extend(self.symptoms_of_hit(leg, hit));
        }
        symptoms.sort_unstable();
        for symptom in symptoms {
            self.record(symptom, index, leg.frame);
        }
    }

    fn record(&mut self, symptom: Symptom, leg: usize, frame: usize) {
        let Symptom {
            flaw,
            obstacle,
            neighbour,
        } = symptom;
        match self.last_seen.entry((flaw, obstacle)) {
            Entry::Vacant(entry) => {
                entry.insert(LastSeen {
                    finding: self.findings.len(),
                    frame,
                });
                self.findings.push(Finding {
                    flaw,
                    obstacle,
                    neighbour,
                    leg,
                    frames: 1,
                });
            }
            Entry::Occupied(entry) => {
                let last_seen = entry.into_mut();
                if last_seen.frame != frame {
                    last_seen.frame = frame;
                    self.findings[last_seen.finding].frames += 1;
                }
            }
        }
    }

    /// The overlaps that a leg begins with, which the textbook cannot see.
    fn symptoms_at_start(&self, leg: &Leg) -> Vec<Symptom> {
        let mut symptoms = Vec::new();
        for obstacle in self.obstacles.near(leg.a, self.scale) {
            if !leg.a.overlaps(obstacle.shape) {
                continue;
            }
            let is_sinking = matches!(
                slab(leg.a, leg.motion, obstacle.shape, self.scale),
                Slab::Hit(_)
            );
            if self.is_well_inside(leg.a, obstacle.shape) {
                symptoms.push(Symptom::new(Flaw::StartsInside, obstacle.index));
            } else if leg.number == 0 || is_sinking {
                // Later in a frame, A often bounces or slides off such an overlap with no harm
                // done.
                symptoms.push(Symptom::new(Flaw::Rounding, obstacle.index));
            }
        }
        symptoms
    }

    /// What is wrong with the hit that ends a leg.
    fn symptoms_of_hit(&self, leg: &Leg, hit: ObstacleHit) -> Vec<Symptom> {
        let b = self.obstacles[hit.obstacle];
        let textbook = leg.sweep(b);
        let robust = slab(leg.a, leg.motion, b, self.scale);
        let neighbour = self.neighbour_hiding_face(leg, hit);
        let is_hidden = neighbour.is_some();
        let mut symptoms = Vec::new();

        if is_hidden {
            symptoms.push(Symptom {
                neighbour,
                ..Symptom::new(Flaw::Seam, hit.obstacle)
            });
        }
        let lasts_no_time = textbook.both().is_some_and(|both| both.entry == both.exit);
        if robust == Slab::Miss && (!is_hidden || lasts_no_time) {
            symptoms.push(Symptom::new(Flaw::Graze, hit.obstacle));
        }
        let is_exact_tie = matches!(textbook.spans, [Some(x), Some(y)] if x.entry == y.entry);
        let is_near_tie = matches!(robust, Slab::Hit(real) if real.face().is_none());
        if is_exact_tie || is_near_tie {
            symptoms.push(Symptom::new(Flaw::CornerTie, hit.obstacle));
        }
        let is_real_hit = matches!(robust, Slab::Hit(real) if real.is_within(1.0));
        if is_real_hit && !is_hidden && self.ends_clear(leg, hit) {
            symptoms.push(Symptom::new(Flaw::Tunnels, hit.obstacle));
        }
        symptoms
    }

    /// Whether the unblocked move would end clear of the obstacle hit, and of any tile joined to
    /// it.
    fn ends_clear(&self, leg: &Leg, hit: ObstacleHit) -> bool {
        let b = self.obstacles[hit.obstacle];
        let end = leg.a_at(1.0);
        let slack = ROUNDING * self.scale.max_each(end.scale());
        let touches_b = |other: Aabb| {
            other.depth(b, Axis::X) >= -slack.x && other.depth(b, Axis::Y) >= -slack.y
        };
        // A sliding box ends many tiles on, but then it has not left the row that `b` is part of.
        let is_level_with_b = |other: Aabb| other.depth(b, hit.axis) > 0.0;
        let ends_in_same_wall = self
            .obstacles
            .near(end, self.scale)
            .map(|obstacle| obstacle.shape)
            .filter(|&other| end.overlaps(other))
            .any(|other| touches_b(other) || (is_level_with_b(end) && is_level_with_b(other)));
        !ends_in_same_wall
    }

    /// The first obstacle that lies against the face that was hit, and covers all of it that A met.
    fn neighbour_hiding_face(&self, leg: &Leg, hit: ObstacleHit) -> Option<usize> {
        let a = leg.end();
        let b = self.obstacles[hit.obstacle];
        let axis = hit.axis;
        let across = axis.other();
        let sign = leg.motion[axis].signum();
        let slack = ROUNDING * self.scale.max_each(a.scale());
        let face = b.front(axis, -sign);
        let met_from = a.low[across].max(b.low[across]);
        let met_to = a.high()[across].min(b.high()[across]);

        let hides_face = |other: Aabb| {
            let reaches_face = (other.front(axis, sign) - face) * sign >= -slack[axis];
            let begins_before_face = (face - other.front(axis, -sign)) * sign > slack[axis];
            let covers_contact = other.depth(b, across) > slack[across]
                && other.low[across] <= met_from + slack[across]
                && other.high()[across] >= met_to - slack[across];
            // From inside the neighbour, the face is there to be hit.
            reaches_face && begins_before_face && covers_contact && !self.is_well_inside(a, other)
        };
        self.obstacles
            .near(a, self.scale)
            .filter(|obstacle| hides_face(obstacle.shape))
            .map(|obstacle| obstacle.index)
            .min()
    }

    /// Whether two boxes overlap by more than rounding.
    fn is_well_inside(&self, a: Aabb, b: Aabb) -> bool {
        slab(a, Vec2::ZERO, b, self.scale) == Slab::Inside
    }
}
