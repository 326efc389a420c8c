//! A game on whole pixels does not log its remainder, but each frame narrows down what it can be.

use super::frames::Frames;
use crate::algorithms::boxes::{Fraction, Obstacle};
use crate::algorithms::geometry::Axis;

/// What the sums of a game's remainder may be off by, in f32.
const SLACK: f64 = 1e-4;
/// A remainder is between −1 and 1, so it can make up for no more than this.
const MAX_CHANGE: f64 = 2.0;

/// The frames that no remainder fits, given those before them, in order.
pub fn misfits(frames: &Frames, jumps: &[usize], fraction: Fraction) -> Vec<usize> {
    let any = fraction.numbers_giving(0.0);
    let mut possible = [any; 2];
    let mut misfits = Vec::new();
    for (index, frame) in frames.all.iter().enumerate() {
        if jumps.binary_search(&index).is_ok() {
            possible = [any; 2];
        }
        let mut fits = true;
        for axis in Axis::BOTH {
            let asked = frame.motion[axis];
            let whole = (frame.end[axis] - frame.a.low[axis]).round();
            let [least, most] = fraction.numbers_giving(whole);
            let low = (possible[axis][0] + asked - SLACK).max(least);
            let high = (possible[axis][1] + asked + SLACK).min(most);
            // A game may keep its remainder at a face or a halt, or clear it.
            let is_halted =
                asked == 0.0 || frames.with(index, |frame| frame.is_near_a_face(axis, 0.999));
            fits &= is_halted || low <= high;
            possible[axis] = if is_halted || low > high {
                any
            } else {
                [low - whole, high - whole]
            };
        }
        if !fits {
            misfits.push(index);
        }
    }
    misfits
}

/// The frames in runs whose whole moves stray too far from those asked, each by a pixel or less.
pub fn drifts(frames: &Frames, axis: Axis) -> Vec<usize> {
    let stray = |index: usize| {
        let frame = &frames.all[index];
        let (start, asked, end) = (frame.a.low[axis], frame.motion[axis], frame.end[axis]);
        let reached = start + asked;
        let dropped = [
            reached.round(),
            (reached + 0.5).floor(),
            reached.floor(),
            reached.trunc(),
            start + asked.trunc(),
        ];
        let is_explained = dropped.contains(&end)
            || !frame.is_judged()
            || frames.with(index, |frame| {
                frame.is_near_a_face(axis, 1.0) || frame.obstacles.iter().any(Obstacle::moves)
            });
        (!is_explained && (end - reached).abs() <= 1.0).then_some((index, end - reached))
    };
    let strays: Vec<(usize, f64)> = frames.indices().filter_map(stray).collect();
    strays
        .chunk_by(|before, after| before.0 + 1 == after.0)
        .filter(|run| run.iter().map(|(_, error)| error).sum::<f64>().abs() > MAX_CHANGE)
        .flat_map(|run| run.iter().map(|&(index, _)| index))
        .collect()
}
