//! Mistakes in the logging, which would make a sound game look wrong in most of its frames.

use super::frames::{LoggedFrame, STEADY_FRAMES, sample};
use crate::algorithms::geometry::{Axis, Response, Vec2, vec2};
use crate::words::{grouped, short};

pub const NO_OBSTACLES: &str =
    "the key \"obstacles\" is missing; it may be left out only with --level";

/// The most frames that each change is tried on.
const MAX_TRIED: usize = 3000;
/// A frame lasts from 1/1000 to 1/4 of the time that a velocity is given for.
const TIME_STEPS: std::ops::RangeInclusive<f64> = 0.001..=0.25;

/// The points of A that `end` may be, as shares of its size.
const POINTS: [([f64; 2], &str); 7] = [
    ([0.0, 0.0], "the corner (x, y)"),
    ([0.5, 0.5], "the centre of A"),
    ([1.0, 1.0], "the corner (x + w, y + h)"),
    ([0.0, 1.0], "the corner (x, y + h)"),
    ([1.0, 0.0], "the corner (x + w, y)"),
    ([0.5, 1.0], "the point (x + w/2, y + h)"),
    ([0.5, 0.0], "the point (x + w/2, y)"),
];

/// A judged log, in which a mistake is looked for.
pub struct Suspect<'a> {
    pub frames: &'a [LoggedFrame],
    /// The indices of the wrong frames, in order.
    pub wrong: &'a [usize],
    /// What `end` should be, in words.
    pub anchor: &'static str,
    /// The way from A's anchor to the least corner of its bounds, in a frame.
    pub corner: &'a dyn Fn(usize) -> Vec2,
    /// Whether a frame would be wrong, had it been logged like this.
    pub is_wrong_as: &'a dyn Fn(usize, &LoggedFrame) -> bool,
}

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
    fn mended(self, log: &Suspect<'_>, index: usize) -> LoggedFrame {
        let mut frame = log.frames[index];
        match self {
            Self::EndIsAnotherPoint([x, y], _) => {
                frame.end -= (log.corner)(index) + vec2(x * frame.a.size.x, y * frame.a.size.y);
            }
            Self::MoveIsAVelocity(usual) => {
                // A real clock gives each frame a time of its own.
                let own =
                    time_step(&frame).filter(|step| (0.5 * usual..=2.0 * usual).contains(step));
                frame.motion *= own.unwrap_or(usual);
            }
            Self::StartTakenAfter if frame.a.low == frame.end => {
                frame.a.low = log.frames[index.saturating_sub(1)].end;
            }
            Self::StartTakenAfter => {}
            Self::NoResponse => frame.response = frame.response.or(Some(Response::Slide)),
            Self::FlippedY => frame.motion.y = -frame.motion.y,
        }
        frame
    }

    fn words(self, anchor: &str) -> String {
        match self {
            Self::EndIsAnotherPoint(_, point) => format!("\"end\" seems to be {point}, and it should be {anchor}"),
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

/// A shape that never moves on y shows nothing of which way y grows.
fn goes_against_y(frame: &LoggedFrame) -> bool {
    (frame.end.y - frame.a.low.y) * frame.motion.y < 0.0
}

/// If most frames start where the last one ended, `end` is the point of A that it should be.
fn is_continuous(frames: &[LoggedFrame]) -> bool {
    let joined = frames
        .windows(2)
        .filter(|pair| pair[0].end == pair[1].a.low);
    2 * joined.count() > frames.len()
}

fn usual_time_step(frames: &[LoggedFrame], tried: &[usize]) -> Option<f64> {
    let mut steps: Vec<f64> = tried
        .iter()
        .filter_map(|&index| time_step(&frames[index]))
        .collect();
    steps.sort_by(f64::total_cmp);
    steps
        .get(steps.len() / 2)
        .copied()
        .filter(|step| TIME_STEPS.contains(step))
}

/// The one simple change that mends most of the wrong frames, and at least 30, if there is one.
pub fn find(log: &Suspect<'_>) -> Option<String> {
    let frames = log.frames;
    if log.wrong.len() < STEADY_FRAMES {
        return None;
    }
    let is_moving =
        |&index: &usize| frames[index].motion != Vec2::ZERO && frames[index].is_judged();
    let moving: Vec<usize> = (0..frames.len()).filter(is_moving).collect();
    let tried = sample(&moving, MAX_TRIED);
    let is_wrong = |index: usize| log.wrong.binary_search(&index).is_ok();
    let wrong_before = tried.iter().filter(|&&index| is_wrong(index)).count();

    let is_wrong_without = |mistake: Mistake, index: usize| {
        let frame = mistake.mended(log, index);
        if frame == frames[index] {
            return is_wrong(index);
        }
        (log.is_wrong_as)(index, &frame)
    };
    let mistakes = POINTS
        .map(|(shares, name)| Mistake::EndIsAnotherPoint(shares, name))
        .into_iter()
        .filter(|_| !is_continuous(frames))
        .chain(usual_time_step(frames, &tried).map(Mistake::MoveIsAVelocity))
        .chain([Mistake::StartTakenAfter, Mistake::NoResponse])
        .chain(
            frames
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
        mistake.words(log.anchor),
        grouped(tried.len()),
        grouped(tried.len() - wrong_before),
        grouped(tried.len() - wrong_after)
    ))
}
