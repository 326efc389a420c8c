//! What to predict in the swept-box lab.

use super::moment::{Moment, SpanEnd, TestedObstacle, Topic};
use super::numbers::formula;
use super::steps::SweepStep;
use crate::algorithms::boxes::FaceHit;
use crate::algorithms::geometry::{Axis, Span};
use crate::lab::{Place, Playback, Question};
use crate::labs::boxes::names::time_text;
use crate::words::{parse, short_vec};

/// A time is right if it is this close: to two decimals, or by this share of a time past 1.
const TIME_TOLERANCE: f64 = 0.0051;

/// A leg's questions all come at its first step, since each later step shows more of the answers.
pub fn questions(playback: &dyn Playback, moment: &Moment) -> Vec<Question> {
    let Some(tested) = moment.tested else {
        return Vec::new();
    };
    if moment.topic != Topic::Sweep(SweepStep::Span(Axis::X)) {
        return Vec::new();
    }
    let mut questions = Vec::new();
    for axis in Axis::BOTH {
        if let Some(span) = moment.span(axis)
            && span.entry.is_finite()
        {
            questions.push(when_it_enters(moment, tested, axis, span));
        }
    }

    let here = moment.place;
    let verdict = Place::step(moment.response_of(moment.leg_index).step - 1);
    let why = playback.narration(verdict).text();
    let prompt = format!(
        "Does the routine find a hit on {} in this move?",
        moment.obstacle_name(tested.index)
    );
    let choices = ["hit", "miss"];
    if let Some(hit) = tested.sweep.face_hit() {
        // The verdict's step would give the normal away, so it is not shown yet.
        let why_hit = format!(
            "The two intervals meet, and the later entry, t = {}, is within the move.",
            time_text(hit.time)
        );
        questions.push(Question::choice(
            prompt,
            [here, here],
            &choices,
            &["hit"],
            why_hit,
        ));
        questions.push(which_normal(moment, tested, hit, verdict, why));
    } else {
        questions.push(Question::choice(
            prompt,
            [here, verdict],
            &choices,
            &["miss"],
            why,
        ));
    }
    questions
}

fn when_it_enters(moment: &Moment, tested: TestedObstacle, axis: Axis, span: Span) -> Question {
    let leg = moment.leg();
    let prompt = format!(
        "A moves by {}. At what t does it enter {} on {axis}?",
        short_vec(leg.motion),
        moment.obstacle_name(tested.index)
    );
    let why = format!(
        "The entry is the gap between the near sides over the speed: {}.",
        formula(leg.a, tested, axis, SpanEnd::Entry)
    );
    let judge = move |answer: &str| {
        let guess = parse(&answer.replace(',', "."))?;
        let is_near = |time: f64| {
            time.is_finite() && (guess - time).abs() <= TIME_TOLERANCE * time.abs().max(1.0)
        };
        Some(if is_near(span.entry) {
            Ok(())
        } else if is_near(span.exit) {
            Err(format!("That is the exit. {why}"))
        } else {
            Err(why.clone())
        })
    };
    Question {
        clicks: 0,
        ..Question::new(prompt, [moment.place; 2], judge)
    }
}

fn which_normal(
    moment: &Moment,
    tested: TestedObstacle,
    hit: FaceHit,
    verdict: Place,
    why: String,
) -> Question {
    // On a tie both axes enter at the time of the hit, and either normal is right.
    let normals: Vec<String> = Axis::BOTH
        .into_iter()
        .filter(|&axis| {
            axis == hit.axis || moment.span(axis).is_some_and(|span| span.entry == hit.time)
        })
        .map(|axis| short_vec(moment.normal(tested, axis)))
        .collect();
    let right: Vec<&str> = normals.iter().map(String::as_str).collect();
    Question::choice(
        "What is the normal?".into(),
        [moment.place, verdict],
        &["(−1, 0)", "(1, 0)", "(0, −1)", "(0, 1)"],
        &right,
        why,
    )
}
