//! Names what goes wrong in a run. The textbook's legs are compared with the robust slab test, and
//! any other routine's frames are judged as a game's are.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::run_frame::{RunFrame, allowance_of};
use super::seam::hides_face;
use super::{
    Fault, HitOutcome, Leg, LegKind, MAX_HITS, Mover, Obstacle, ObstacleHit, ObstacleIndex,
    Routine, Rules, When, textbook, tutorial,
};
use crate::algorithms::geometry::{Aabb, Axis, FaultKind, ROUNDING, Slab, Vec2, Vec2Ext, slab};

/// A classic bug. They are in order of how much each explains: a cause comes before its effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Flaw {
    /// A is caught between a moving obstacle and another solid.
    Crushed,
    /// A frame does not end where any sound mover's would.
    WrongEnd(FaultKind),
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
    /// The tutorial's normal points into the obstacle.
    FlippedNormal,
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
            Self::Crushed => "crushed",
            Self::WrongEnd(kind) => kind.name(),
            Self::FlippedNormal => "flipped-normal",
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
    /// For a wrong end, the axis on which it shows.
    pub axis: Axis,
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
    axis: Axis,
}

impl Symptom {
    fn new(flaw: Flaw, obstacle: usize) -> Self {
        Self {
            flaw,
            obstacle,
            neighbour: None,
            axis: Axis::X,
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
    rules: Rules,
    scale: Vec2,
    findings: Vec<Finding>,
    /// By flaw and obstacle.
    last_seen: HashMap<(Flaw, usize), LastSeen>,
}

impl<'a> Diagnoser<'a> {
    pub fn new(obstacles: &'a ObstacleIndex, rules: Rules) -> Self {
        Self {
            obstacles,
            rules,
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

    /// Looks for flaws in the next frame, whose legs are those from `first` on. `before` is the mover
    /// as the frame began.
    pub fn examine(&mut self, before: &Mover, legs: &[Leg], first: usize) {
        let mut found: Vec<(usize, Symptom)> = Vec::new();
        for (index, leg) in legs.iter().enumerate().skip(first) {
            self.scale = self.rules.numbers.scale(self.scale, leg.a);
            found.extend(
                self.symptoms_of_leg(leg)
                    .into_iter()
                    .map(|symptom| (index, symptom)),
            );
        }
        // The textbook's legs tell its faults, unless it ran out of hits before a crush could show.
        let gave_up = legs.len() - first == MAX_HITS
            && legs[legs.len() - 1].hit.is_some()
            && !found
                .iter()
                .any(|(_, symptom)| symptom.flaw == Flaw::Crushed);
        if (!self.rules.is_textbook() || gave_up)
            && let Some(symptom) = self.symptom_of_frame(before, &legs[first..])
        {
            let is_at_fault =
                |leg: &Leg| leg.hit.is_some_and(|hit| hit.obstacle == symptom.obstacle);
            let at_fault = legs[first..].iter().rposition(is_at_fault);
            found.push((
                at_fault.map_or(legs.len() - 1, |number| first + number),
                symptom,
            ));
        }
        found.sort_unstable();
        for (index, symptom) in found {
            self.record(symptom, index, before.frame);
        }
    }

    fn symptoms_of_leg(&self, leg: &Leg) -> Vec<Symptom> {
        let mut symptoms = Vec::new();
        if self.rules.is_textbook() {
            symptoms = self.symptoms_at_start(leg);
            symptoms.extend(
                leg.hit
                    .into_iter()
                    .flat_map(|hit| self.symptoms_of_hit(leg, hit)),
            );
        } else if leg.frame == 0 && leg.number == 0 {
            let first_leg = Leg {
                kind: LegKind::Swept,
                ..*leg
            };
            symptoms = self.symptoms_at_start(&first_leg);
            symptoms.retain(|symptom| symptom.flaw == Flaw::StartsInside);
        }
        if self.rules.routine == Routine::Tutorial
            && let Some(hit) = leg.hit
        {
            let b = self.obstacles.at(hit.obstacle, leg.when());
            let sweep = tutorial::test(leg.a, leg.motion, b, self.rules);
            if sweep.axes[hit.axis].normal != hit.axis.against(sweep.motion()) {
                symptoms.push(Symptom::new(Flaw::FlippedNormal, hit.obstacle));
            }
        }
        symptoms
    }

    /// Judges the frame that some legs make up.
    fn symptom_of_frame(&self, before: &Mover, legs: &[Leg]) -> Option<Symptom> {
        let cut_out = RunFrame::new(
            before.frame,
            before.a,
            before.next_move(),
            before.response,
            legs,
            self.obstacles,
        );
        let (frame, indices) = (cut_out.frame(), &cut_out.indices);
        if self.obstacles.has_movers()
            && let (_, Some(crusher)) = frame.robust_end(self.rules.numbers, self.rules.ties)
        {
            return Some(Symptom::new(Flaw::Crushed, indices[crusher]));
        }
        if self.rules.routine == Routine::Robust || self.rules.is_textbook() {
            return None;
        }
        let Fault {
            kind,
            axis,
            obstacle,
            neighbour,
        } = frame.judge(allowance_of(self.rules))?;
        // The last hit on the axis is the one that left A there.
        let hit_on_axis = legs
            .iter()
            .rev()
            .filter_map(|leg| leg.hit)
            .min_by_key(|hit| hit.axis != axis);
        Some(Symptom {
            flaw: Flaw::WrongEnd(kind),
            obstacle: obstacle
                .map(|place| indices[place])
                .or(hit_on_axis.map(|hit| hit.obstacle))?,
            neighbour: neighbour.map(|place| indices[place]),
            axis,
        })
    }

    fn record(&mut self, symptom: Symptom, leg: usize, frame: usize) {
        let Symptom {
            flaw,
            obstacle,
            neighbour,
            axis,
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
                    axis,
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
        for (index, b) in self.obstacles.near(leg.a, self.scale, leg.when()) {
            if !self.rules.numbers.overlaps(leg.a, b.shape) {
                continue;
            }
            let motion = leg.motion - b.motion;
            let is_sinking = match slab(leg.a, motion, b.shape, self.scale) {
                Slab::Hit(hit) => hit.face().is_none_or(|axis| b.faces(axis, motion[axis])),
                Slab::Miss | Slab::Inside => false,
            };
            let is_solid = b.one_way.is_none();
            if self.is_well_inside(leg.a, b.shape) {
                if is_solid {
                    symptoms.push(Symptom::new(Flaw::StartsInside, index));
                }
            } else if (leg.number == 0 && is_solid) || is_sinking {
                // Later in a frame, A often bounces or slides off such an overlap with no harm done.
                symptoms.push(Symptom::new(Flaw::Rounding, index));
            }
        }
        symptoms
    }

    /// What is wrong with the hit that ends a leg.
    fn symptoms_of_hit(&self, leg: &Leg, hit: ObstacleHit) -> Vec<Symptom> {
        if hit.outcome == HitOutcome::Crushed {
            return vec![Symptom::new(Flaw::Crushed, hit.obstacle)];
        }
        let b = self.obstacles.at(hit.obstacle, leg.when());
        let textbook = textbook::test(leg.a, leg.motion, b, self.rules);
        let robust = slab(leg.a, leg.motion - b.motion, b.shape, self.scale);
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
        let is_exact_tie = matches!(textbook.spans(), [Some(x), Some(y)] if x.entry == y.entry);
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
        let when = When::after(leg.frame);
        let b = self.obstacles.at(hit.obstacle, when).shape;
        let end = leg.a.moved(leg.motion);
        let slack = ROUNDING * self.scale.max_each(end.scale());
        let touches_b = |other: Aabb| {
            other.depth(b, Axis::X) >= -slack.x && other.depth(b, Axis::Y) >= -slack.y
        };
        // A sliding box ends many tiles on, but then it has not left the row that `b` is part of.
        let is_level_with_b = |other: Aabb| other.depth(b, hit.axis) > 0.0;
        let ends_in_same_wall = self
            .obstacles
            .near(end, self.scale, when)
            .map(|(_, obstacle)| obstacle.shape)
            .filter(|&other| end.overlaps(other))
            .any(|other| touches_b(other) || (is_level_with_b(end) && is_level_with_b(other)));
        !ends_in_same_wall
    }

    /// The first obstacle that lies against the face that was hit, and covers all of it that A met.
    fn neighbour_hiding_face(&self, leg: &Leg, hit: ObstacleHit) -> Option<usize> {
        let a = leg.end();
        let when = When::during(leg.frame, leg.frame_time(hit.time));
        let b = self.obstacles.at(hit.obstacle, when).shape;
        let sign =
            (leg.motion - self.obstacles.at(hit.obstacle, leg.when()).motion)[hit.axis].signum();
        let slack = ROUNDING * self.scale.max_each(a.scale());
        // From inside the neighbour, the face is there to be hit.
        let hides = |other: Obstacle| {
            other.one_way.is_none()
                && hides_face(other.shape, a, b, hit.axis, sign, slack)
                && !self.is_well_inside(a, other.shape)
        };
        let nearby = self.obstacles.near(a, self.scale, when);
        nearby
            .filter(|&(_, other)| hides(other))
            .map(|(index, _)| index)
            .min()
    }

    /// Whether two boxes overlap by more than rounding.
    fn is_well_inside(&self, a: Aabb, b: Aabb) -> bool {
        slab(a, Vec2::ZERO, b, self.scale) == Slab::Inside
    }
}
