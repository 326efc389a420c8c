//! The robust rules in exact rationals, with no slack and no broad phase.

use num_rational::BigRational as R;
use num_traits::{One, Signed, Zero};

use crate::algorithms::boxes::Response;

#[derive(Clone, Debug)]
pub struct Exact {
    pub low: [R; 2],
    pub size: [R; 2],
}

/// When `a` would begin to overlap `b`, and on which axes it arrives just then.
fn entry(a: &Exact, motion: &[R; 2], b: &Exact, came: &[R; 2]) -> Option<(R, [bool; 2])> {
    let mut spans = Vec::new();
    for i in 0..2 {
        let (from, to) = (
            &b.low[i] - &a.low[i] - &a.size[i],
            &b.low[i] + &b.size[i] - &a.low[i],
        );
        if motion[i].is_zero() {
            (from.is_negative() && to.is_positive()).then_some(())?;
        } else if from.is_zero() && to.is_zero() && !(&came[i] * &motion[i]).is_positive() {
            return None;
        } else {
            let (from, to) = (from / &motion[i], to / &motion[i]);
            spans.push((i, from.clone().min(to.clone()), from.max(to)));
        }
    }
    let time = spans.iter().map(|span| span.1.clone()).max()?;
    let meet = spans
        .iter()
        .all(|s| spans.iter().all(|t| s.0 == t.0 || s.1 < t.2));
    let arriving = [0, 1].map(|i| spans.iter().any(|span| span.0 == i && span.1 == time));
    (meet && !time.is_negative() && time < R::one()).then_some((time, arriving))
}

/// A's corner after each frame.
pub fn ends(
    mut a: Exact,
    mut motion: [R; 2],
    obstacles: &[Exact],
    response: Response,
    frames: usize,
) -> Vec<[R; 2]> {
    let mut came = [R::zero(), R::zero()];
    let frame = |_| {
        let (mut rest, mut blocked_here) = (motion.clone(), [false; 2]);
        while rest.iter().any(|r| !r.is_zero()) {
            let hits: Vec<_> = obstacles
                .iter()
                .filter_map(|b| entry(&a, &rest, b, &came))
                .collect();
            let time = hits
                .iter()
                .map(|hit| hit.0.clone())
                .min()
                .unwrap_or(R::one());
            let now = |arriving| hits.contains(&(time.clone(), arriving));
            let blocked = [
                now([true, false]),
                now([false, true]) || (now([true, true]) && !now([true, false])),
            ];
            for i in 0..2 {
                if !(&rest[i] * &time).is_zero() {
                    (blocked_here[i], came[i]) = (false, rest[i].clone());
                }
                a.low[i] += &rest[i] * &time;
                rest[i] *= R::one() - &time;
            }
            for i in (0..2).filter(|&i| blocked[i]) {
                came[i] = motion[i].clone();
                match response {
                    Response::Stop => rest = [R::zero(), R::zero()],
                    Response::Bounce if !blocked_here[i] => {
                        (rest[i], motion[i]) = (-&rest[i], -&motion[i])
                    }
                    _ => rest[i] = R::zero(),
                }
                blocked_here[i] = true;
            }
        }
        a.low.clone()
    };
    (0..frames).map(frame).collect()
}
