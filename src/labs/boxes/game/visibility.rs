//! Some episodes are easier to see than others.

use super::frames::Frames;
use crate::algorithms::boxes::{Frame, Numbers};
use crate::algorithms::geometry::{Axis, FaultKind, PointExt};
use crate::lab::log::Episode;
use crate::lab::log::frames::STEADY_FRAMES;

/// How far A is from where it should be, summed over the frames in which a player sees that.
pub fn visibility(frames: &Frames, episode: Episode, kind: FaultKind) -> f64 {
    if kind == FaultKind::NotANumber {
        return f64::INFINITY;
    }
    let during: f64 = (episode.first..=episode.last)
        .map(|index| frames.with(index, |frame| error(&frame)))
        .sum();
    let afterward = match kind {
        // A stays on the wrong side.
        FaultKind::Tunnels => {
            frames.all[episode.last].among(&[]).smaller_side() * STEADY_FRAMES as f64
        }
        FaultKind::EndsInside | FaultKind::Rounding => frames
            .indices()
            .skip(episode.last + 1)
            .take(STEADY_FRAMES)
            .map(|index| frames.with(index, |frame| depth_at_start(&frame)))
            .take_while(|&depth| depth > 0.0)
            .sum(),
        _ => 0.0,
    };
    during + afterward
}

fn error(frame: &Frame<'_>) -> f64 {
    let a = frame.freed_start();
    let (right, _) = Frame { a, ..*frame }.robust_end(Numbers::F32, Axis::Y);
    frame.end.distance_to(right)
}

fn depth_at_start(frame: &Frame<'_>) -> f64 {
    if frame.is_finite() {
        frame.a.low.distance_to(frame.freed_start().low)
    } else {
        0.0
    }
}
