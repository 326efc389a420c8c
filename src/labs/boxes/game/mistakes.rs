//! Mistakes in the logging, which would make a sound game look wrong in most of its frames.

use super::frames::{Frames, LoggedFrame, STEADY_FRAMES, sample};
use super::verdicts::{Verdicts, is_whole};
use crate::algorithms::boxes::{Allowance, Hindsight, Response};
use crate::algorithms::geometry::{Axis, Vec2, vec2};
use crate::words::{grouped, short};

pub const NO_OBSTACLES: &str =
    "the key \"obstacles\" is missing; it may be left out only with --level";

/// The most frames that each change is tried on.
const MAX_TRIED: usize = 3000;
/// A frame lasts from 1/1000 to 1/4 of the time that a velocity is given for.
const TIME_STEPS: std::ops::RangeInclusive<f64> = 0.001..=0.25;

/// The points of A that `end` may be, as shares of its size.
const POINTS: [([f64; 2], &str); 6] = [
    ([0.5, 0.5], "the centre of A"),
    ([1.0, 1.0], "the corner (x + w, y + h)"),
    ([0.0, 1.0], "the corner (x, y + h)"),
    ([1.0, 0.0], "the corner (x + w, y)"),
    ([0.5, 1.0], "the point (x + w/2, y + h)"),
    ([0.5, 0.0], "the point (x + w/2, y)"),
];

#[derive(Clone, Copy)]
enum Mistake {
    EndIsAnotherPoint([f64; 2], &'static str),
    /// With the usual time of a frame.
    MoveIsAVelocity(f64),
    StartTakenAfter,
    NoResponse,
    FlippedY,
}

impl Mistake {
    /// A frame as it would have been logged without the mistake.
    fn mended(self, frames: &Frames, index: usize) -> LoggedFrame {
        let mut frame = frames.all[index];
        match self {
            Self::EndIsAnotherPoint([x, y], _) => {
                frame.end -= vec2(x * frame.a.size.x, y * frame.a.size.y);
            }
            Self::MoveIsAVelocity(usual) => {
                // A real clock gives each frame a time of its own.
                let own =
                    time_step(&frame).filter(|step| (0.5 * usual..=2.0 * usual).contains(step));
                frame.motion *= own.unwrap_or(usual);
            }
            Self::StartTakenAfter if frame.a.low == frame.end => {
                frame.a.low = frames.all[index.saturating_sub(1)].end;
            }
            Self::StartTakenAfter => {}
            Self::NoResponse => frame.response = frame.response.or(Some(Response::Slide)),
            Self::FlippedY => frame.motion.y = -frame.motion.y,
        }
        frame
    }

    fn words(self) -> String {
        match self {
            Self::EndIsAnotherPoint(_, point) => format!("\"end\" seems to be {point}, and it should be the corner (x, y) that \"a\" has"),
            Self::MoveIsAVelocity(usual) => format!("\"move\" seems to be a velocity, and it should be multiplied by the frame’s time, which is about 1/{}", short((1.0 / usual).round())),
            Self::StartTakenAfter => "\"a\" seems to have been taken after the move, and it should be a copy made before it".into(),
            Self::NoResponse => "\"response\" is missing, which means \"stop\", and the game seems to need \"response\": \"slide\"".into(),
            Self::FlippedY => "y seems to be flipped in \"move\", which should grow the way that y does in \"a\" and \"end\"".into(),
        }
    }
}

/// The share of its move that A makes, on the axis where that is more.
fn time_step(frame: &LoggedFrame) -> Option<f64> {
    let share = |axis: Axis| (frame.end[axis] - frame.a.low[axis]) / frame.motion[axis];
    let shares = Axis::BOTH.into_iter().map(share);
    shares
        .filter(|share| share.is_finite() && *share > 0.0)
        .reduce(f64::max)
}

/// A box that never moves on y shows nothing of which way y grows.
fn goes_against_y(frame: &LoggedFrame) -> bool {
    (frame.end.y - frame.a.low.y) * frame.motion.y < 0.0
}

fn usual_time_step(frames: &Frames, tried: &[usize]) -> Option<f64> {
    let mut steps: Vec<f64> = tried
        .iter()
        .filter_map(|&index| time_step(&frames.all[index]))
        .collect();
    steps.sort_by(f64::total_cmp);
    steps
        .get(steps.len() / 2)
        .copied()
        .filter(|step| TIME_STEPS.contains(step))
}

/// The one simple change that mends most of the wrong frames, and at least 30, if there is one.
pub fn find(frames: &Frames, verdicts: &Verdicts) -> Option<String> {
    if verdicts.wrong.len() < STEADY_FRAMES {
        return None;
    }
    let is_moving = |&index: &usize| {
        let frame = &frames.all[index];
        frame.motion != Vec2::ZERO && !frame.is_intended
    };
    let moving: Vec<usize> = frames.indices().filter(is_moving).collect();
    let tried = sample(&moving, MAX_TRIED);
    let wrong_before = tried
        .iter()
        .filter(|&&index| verdicts.kind_at(index).is_some())
        .count();

    let is_wrong_without = |mistake: Mistake, index: usize| {
        let frame = mistake.mended(frames, index);
        let allowance = Allowance {
            whole_pixels: is_whole(frame.a.low.to_vec2())
                && is_whole(frame.end.to_vec2())
                && !is_whole(frame.motion),
            hindsight: Hindsight::None,
            ..verdicts.allowance
        };
        if frame == frames.all[index] {
            return verdicts.kind_at(index).is_some();
        }
        frame
            .among(&frames.obstacles_of(index))
            .judge(allowance)
            .is_some()
    };
    let mistakes = POINTS
        .map(|(shares, name)| Mistake::EndIsAnotherPoint(shares, name))
        .into_iter()
        .chain(usual_time_step(frames, &tried).map(Mistake::MoveIsAVelocity))
        .chain([Mistake::StartTakenAfter, Mistake::NoResponse])
        .chain(
            frames
                .all
                .iter()
                .any(goes_against_y)
                .then_some(Mistake::FlippedY),
        );
    let most_left = (wrong_before / 2).min(wrong_before.checked_sub(STEADY_FRAMES)?);
    let (wrong_after, mistake) = mistakes
        .map(|mistake| {
            let wrong = tried
                .iter()
                .filter(|&&index| is_wrong_without(mistake, index));
            (wrong.take(most_left + 1).count(), mistake)
        })
        .filter(|&(wrong_after, _)| wrong_after <= most_left)
        .min_by_key(|&(wrong_after, _)| wrong_after)?;
    Some(format!(
        "{}. Of {} moving frames that were tried, {} fit as they are logged, and {} with that change",
        mistake.words(),
        grouped(tried.len()),
        grouped(tried.len() - wrong_before),
        grouped(tried.len() - wrong_after)
    ))
}
