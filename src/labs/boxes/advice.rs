//! Each finding in plain words: what happened here, and how to fix it.

use super::habits;
use super::names::obstacle_name;
use super::symptoms;
use crate::algorithms::boxes::{BoxRun, FaceHit, Fault, Finding, Flaw, Numbers};
use crate::algorithms::geometry::{Aabb, Axis, FaultKind, Vec2};
use crate::words::{counted, long, short, short_point, short_vec, time_text};

/// What to tell a student about a finding.
pub struct Advice {
    pub happened: String,
    pub fix: String,
    /// A's side and the obstacle's, if they differ too little to draw.
    pub sides: Option<[SideDigits; 2]>,
}

/// Where one side of a box is.
pub struct SideDigits {
    /// The side as code would name it, such as `a.y + a.h`.
    pub label: String,
    /// Its coordinate, with enough decimals to show one ulp.
    pub digits: String,
}

impl Advice {
    pub fn new(run: &BoxRun, finding: &Finding) -> Self {
        let leg = &run.legs[finding.leg];
        let obstacle = run.obstacle_in(leg, finding.obstacle);
        let b = obstacle.shape;
        let motion = leg.motion - obstacle.motion;
        let rules = run.scene.rules;
        let name = obstacle_name(&run.scene, finding.obstacle);
        let sweep = run.sweep_of(leg, finding.obstacle);
        // An obstacle that A starts inside is not hit, so the way out stands in for the face.
        let FaceHit { time, axis } = sweep.face_hit().unwrap_or(FaceHit {
            time: 0.0,
            axis: leg.a.shallowest(b),
        });
        let t = time_text(time);
        match finding.flaw {
            Flaw::Rounding => Self::for_rounding(leg.a, motion, b, &name, rules.numbers),
            Flaw::WrongEnd(kind) => Self::for_wrong_end(run, finding, kind),
            Flaw::Crushed => Self::plain(
                format!(
                    "A is caught between {name} and another solid, and they close on it. It cannot stay outside both."
                ),
                "Decide what a crush means in your game: end the player’s life, or stop the platform.",
            ),
            Flaw::FlippedNormal => Self::plain(
                format!(
                    "A is flush with {name}, so the gap is 0, and the routine gives the normal {}. That points into {name}.",
                    short_vec(sweep.axes[axis].normal)
                ),
                "Take the normal’s sign from the motion, and not from the gap.",
            ),
            Flaw::StartsInside if !rules.is_textbook() => {
                let axis = leg.a.shallowest(b);
                Self::plain(
                    format!(
                        "A starts {} deep inside {name} on {axis}.",
                        short(leg.a.depth(b, axis))
                    ),
                    "Place A outside every solid, or push it out before its first move.",
                )
            }
            Flaw::Tunnels => Self::plain(
                format!(
                    "A hits {name} at t = {t}, but at t = 1 it would be at {}, clear of it. \
                     A test of the end position alone sees nothing.",
                    short_point(leg.a_at(1.0).low)
                ),
                "Sweep the whole move, as this routine does, rather than moving first and testing \
                 for overlap.",
            ),
            Flaw::StartsInside => Self::plain(
                format!(
                    "A starts {} deep inside {name} on {axis}. Its entry is in the past, so the \
                     textbook calls it a miss and A moves freely.",
                    short(leg.a.depth(b, axis))
                ),
                "Test for overlap before you sweep. Push A out along the axis of least overlap, \
                 or ignore that obstacle until A has left it.",
            ),
            Flaw::Graze => Self::plain(
                format!(
                    "A only brushes {name} at t = {t}, entering on one axis just as it leaves on \
                     the other. The interiors never overlap, yet the textbook reports a hit."
                ),
                "Call it a miss unless the later entry is before the earlier exit by more than \
                 rounding: use >= where the routine has >.",
            ),
            Flaw::CornerTie => Self::plain(
                format!(
                    "A meets {name} corner to corner at t = {t}: x and y enter at once. \
                     The normal {} is only a convention.",
                    short_vec(axis.against(motion))
                ),
                "Choose one axis for ties and keep to it, and let any face that is hit at the \
                 same instant go first.",
            ),
            Flaw::Seam => {
                let face = short(b.front(axis, -motion[axis]));
                let neighbour = finding
                    .neighbour
                    .map(|index| obstacle_name(&run.scene, index))
                    .unwrap_or_default();
                Self::plain(
                    format!(
                        "At t = {t}, A catches on {name}’s face at {axis} = {face}. That face lies \
                         against {neighbour}, so it is inside the wall and cannot really be hit."
                    ),
                    "Among hits at one instant, take faces before corners and then sweep again. \
                     Or merge the tiles, or skip faces that have a neighbour.",
                )
            }
        }
    }

    /// For a frame that the scene's routine ends where no sound mover would.
    fn for_wrong_end(run: &BoxRun, finding: &Finding, kind: FaultKind) -> Self {
        let scene = &run.scene;
        let frame = run.frame_of(finding);
        let place_of = |index: usize| frame.indices.iter().position(|&other| other == index);
        let is_about_a_solid = !matches!(
            kind,
            FaultKind::Phantom | FaultKind::Jump | FaultKind::NotANumber | FaultKind::Stuck
        );
        let fault = Fault {
            kind,
            axis: finding.axis,
            obstacle: place_of(finding.obstacle).filter(|_| is_about_a_solid),
            neighbour: finding.neighbour.and_then(place_of),
        };
        let name = |place: usize| obstacle_name(scene, frame.indices[place]);
        let symptom = symptoms::describe(&frame.frame(), fault, name);
        match run.cause_of(finding).map(habits::words) {
            Some(words) => Self::plain(format!("{symptom} {}", words.why), words.fix),
            None => Self::plain(
                symptom,
                "Mending one habit alone does not put this frame right. Compare it with the robust routine.",
            ),
        }
    }

    fn plain(happened: String, fix: &str) -> Self {
        Self {
            happened,
            fix: fix.into(),
            sides: None,
        }
    }

    /// For a leg that starts inside `b` by a rounding error.
    fn for_rounding(a: Aabb, motion: Vec2, b: Aabb, name: &str, numbers: Numbers) -> Self {
        let axis = a.shallowest(b);
        let is_on_low_side = a.high()[axis] - b.low[axis] <= b.high()[axis] - a.low[axis];
        let inward = if is_on_low_side { 1.0 } else { -1.0 };
        let a_side = numbers.front(a, axis, inward);
        let b_side = numbers.front(b, axis, -inward);
        let depth = (a_side - b_side).abs();
        let magnitude = a_side.abs().max(b_side.abs());

        let outcome = if motion[axis] * inward > 0.0 {
            format!(
                "So its entry is {}, below 0, and the textbook calls it a miss.",
                short((b_side - a_side) / motion[axis])
            )
        } else {
            "The textbook would call any move into it a miss.".to_owned()
        };
        let happened = format!(
            "A’s side at {axis} = {} is {}{} inside {name}’s, at {}. {outcome}",
            as_printed(a_side, numbers),
            short(depth),
            in_ulps(depth, magnitude, numbers),
            as_printed(b_side, numbers)
        );

        let size = match axis {
            Axis::X => "w",
            Axis::Y => "h",
        };
        let flush;
        let a_label;
        let b_label;
        if is_on_low_side {
            flush = format!("b.{axis} − a.{size}");
            a_label = format!("a.{axis} + a.{size}");
            b_label = format!("b.{axis}");
        } else {
            flush = format!("b.{axis} + b.{size}");
            a_label = format!("a.{axis}");
            b_label = flush.clone();
        }
        let (digits, allowance) = match numbers {
            Numbers::F64 => (16.0, "1e-12"),
            Numbers::F32 => (8.0, "4 ulps"),
        };
        let decimals = (digits - magnitude.log10().floor()).clamp(1.0, 24.0) as usize;
        let side = |label: String, value: f64| SideDigits {
            label,
            digits: format!("{value:.decimals$}"),
        };
        Self {
            happened,
            fix: format!(
                "After a hit, set a.{axis} = {flush}, and count an overlap under {allowance} of the \
                 coordinates as touching."
            ),
            sides: Some([side(a_label, a_side), side(b_label, b_side)]),
        }
    }
}

/// An error in a number of this magnitude as " (3 ulps)", or nothing if it is very many.
fn in_ulps(error: f64, magnitude: f64, numbers: Numbers) -> String {
    let ulp = numbers.ulp(magnitude);
    let ulps = (error / ulp).round().max(1.0);
    if ulps < 1e4 {
        format!(" ({})", counted(ulps as usize, "ulp", "ulps"))
    } else {
        String::new()
    }
}

/// A number with the digits that tell it from its neighbours of that type.
fn as_printed(value: f64, numbers: Numbers) -> String {
    match numbers {
        Numbers::F64 => long(value),
        Numbers::F32 => long((value as f32).to_string().parse().unwrap_or(value)),
    }
}
