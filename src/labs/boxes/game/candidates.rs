//! The combinations of habits that a log could show.

use super::frames::Frames;
use crate::algorithms::boxes::{Fraction, Habit, Numbers, Response, Routine, Rules};
use crate::algorithms::geometry::Axis;
use crate::lab::log::frames::{LoggedFrame, is_whole};

/// Each of them, with the likeliest numbers, ties and fraction first.
pub fn for_log(frames: &Frames, is_on_pixels: bool) -> Vec<Rules> {
    let moves_by_pixels = frames
        .all
        .iter()
        .all(|frame| is_whole(frame.end - frame.a.low));
    let bounces = frames
        .all
        .iter()
        .any(|frame| frame.response == Some(Response::Bounce));
    let could_show = |habit: Habit| match habit {
        Habit::DroppedFraction | Habit::KeptRemainder => is_on_pixels,
        Habit::OneWayBySign => frames.has_one_way_faces(),
        Habit::NoSeparation => bounces,
        Habit::NoSlack => !is_on_pixels,
        Habit::NoSweep => frames.all.iter().any(is_fast),
        // To mend these is to take another routine.
        Habit::ShortestWay | Habit::Tutorial => false,
        _ => true,
    };
    let habits: Vec<Habit> = Habit::ALL
        .into_iter()
        .filter(|&habit| could_show(habit))
        .collect();
    let numbers: &[Numbers] =
        if frames.all.iter().any(is_rounded_as_f32) && frames.all.iter().all(could_be_f32) {
            &[Numbers::F32, Numbers::F64]
        } else {
            &[Numbers::F64]
        };

    let mut all = Vec::new();
    for routine in Routine::ALL {
        if routine != Routine::Pixels || moves_by_pixels {
            for rules in combinations(routine, &habits) {
                all.extend(variants(rules, numbers));
            }
        }
    }
    all
}

/// The routine with and without each of these habits that it may have.
fn combinations(routine: Routine, habits: &[Habit]) -> Vec<Rules> {
    let mut all = vec![Rules::of(routine)];
    for &habit in habits.iter().filter(|&&habit| routine.may_have(habit)) {
        let changed = |rules: &Rules| {
            if rules.has(habit) {
                Some(rules.mending(habit))
            } else {
                let has_rival = rules.habits.iter().any(|own| own.excludes(habit));
                (!has_rival).then(|| rules.taking(habit))
            }
        };
        let more: Vec<Rules> = all.iter().filter_map(changed).collect();
        all.extend(more);
    }
    // These have no order of axes, so one routine is enough for them.
    all.retain(|rules| routine != Routine::YThenX || !rules.moves_whole());
    all
}

fn variants(rules: Rules, numbers: &[Numbers]) -> Vec<Rules> {
    let ties: &[Axis] = if rules.routine.has_ties() {
        &[Axis::Y, Axis::X]
    } else {
        &[Axis::Y]
    };
    let fractions: &[Fraction] = if rules.keeps_remainder() || rules.routine == Routine::Pixels {
        &[
            Fraction::Nearest,
            Fraction::HalfUp,
            Fraction::Cut,
            Fraction::Floor,
        ]
    } else if rules.is_on_pixels() {
        &Fraction::ALL
    } else {
        &[Fraction::Nearest]
    };
    let mut all = Vec::new();
    for &numbers in numbers {
        for &ties in ties {
            all.extend(fractions.iter().map(|&fraction| Rules {
                numbers,
                ties,
                fraction,
                ..rules
            }));
        }
    }
    all
}

fn is_fast(frame: &LoggedFrame) -> bool {
    Axis::BOTH
        .into_iter()
        .any(|axis| 2.0 * frame.motion[axis].abs() > frame.a.size[axis])
}

/// An f32 is printed in full, with 9 digits, or with the fewest that give it back.
fn could_be_f32(frame: &LoggedFrame) -> bool {
    let is_printed_f32 = |value: f64| {
        let nearest = Numbers::F32.round(value);
        (value - nearest).abs() <= 5e-9 * value.abs()
            || (value as f32).to_string().parse() == Ok(value)
    };
    !frame.end.is_finite() || (is_printed_f32(frame.end.x) && is_printed_f32(frame.end.y))
}

/// Whether the end is the start plus the move, but for an error that f64 would not make.
fn is_rounded_as_f32(frame: &LoggedFrame) -> bool {
    Axis::BOTH.into_iter().any(|axis| {
        let end = frame.end[axis].abs();
        let error = (frame.a.low[axis] + frame.motion[axis] - frame.end[axis]).abs();
        1e-12 * end < error && error <= 2.0 * Numbers::F32.ulp(end)
    })
}
