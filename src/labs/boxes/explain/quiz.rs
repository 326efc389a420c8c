//! What to predict in the swept-box lab.

use super::moment::{Moment, SpanEnd, TestedObstacle, Topic};
use super::numbers::formula;
use super::steps::SweepStep;
use crate::algorithms::geometry::{Axis, Span};
use crate::lab::exercise::describe_box;
use crate::lab::{Place, Playback, Question};
use crate::labs::boxes::names::time_text;
use crate::words::{parse, short_vec, tidy_vec};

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

    questions.push(how_it_ends(playback, moment, tested));
    let given = format!(
        "A is {}, and moves by {}. {} is {}.",
        describe_box(moment.leg().a),
        tidy_vec(moment.leg().motion),
        moment.obstacle_name(tested.index),
        describe_box(tested.shape)
    );
    let relative = if tested.motion == moment.leg().motion {
        String::new()
    } else {
        format!(" Relative to it, A moves by {}.", tidy_vec(tested.motion))
    };
    for question in &mut questions {
        question.given = format!("{given}{relative}");
    }
    questions
}

fn when_it_enters(moment: &Moment, tested: TestedObstacle, axis: Axis, span: Span) -> Question {
    let leg = moment.leg();
    let prompt = format!(
        "At what t does A enter {} on {axis}?",
        moment.obstacle_name(tested.index)
    );
    let why = format!(
        "The entry is the gap between the near sides over the speed: {}.",
        formula(leg.a, tested, axis, SpanEnd::Entry)
    );
    let explanation = Some(why.clone());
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
        explanation,
        ..Question::new(
            "entry",
            prompt,
            time_text(span.entry),
            [moment.place; 2],
            judge,
        )
    }
}

/// One question asks for both the verdict and the normal, as a second would tell that it is a hit.
fn how_it_ends(playback: &dyn Playback, moment: &Moment, tested: TestedObstacle) -> Question {
    let verdict = Place::step(moment.response_of(moment.leg_index).step - 1);
    let right: Vec<String> = match tested.sweep.face_hit() {
        // On a tie both axes enter at the time of the hit, and either normal is right.
        Some(hit) => [hit.axis, hit.axis.other()]
            .into_iter()
            .filter(|&axis| {
                axis == hit.axis || moment.span(axis).is_some_and(|span| span.entry == hit.time)
            })
            .map(|axis| short_vec(moment.normal(tested, axis)))
            .collect(),
        None => vec!["no hit".into()],
    };
    Question::choice(
        "normal",
        format!(
            "Does the routine find a hit on {} in this move, and with which normal?",
            moment.obstacle_name(tested.index)
        ),
        [moment.place, verdict],
        &["no hit", "(−1, 0)", "(1, 0)", "(0, −1)", "(0, 1)"],
        &right.iter().map(String::as_str).collect::<Vec<_>>(),
        playback.narration(verdict).text(),
    )
}
