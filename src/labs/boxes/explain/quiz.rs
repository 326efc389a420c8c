//! What to predict in the swept-box lab.

use super::moment::{Moment, SpanEnd, TestedObstacle, Topic};
use super::numbers::formula;
use super::steps::SweepStep;
use crate::algorithms::boxes::{Leg, Sweep};
use crate::algorithms::geometry::{Aabb, Axis, Span, Vec2, vec2};
use crate::lab::{Place, Playback, Question};
use crate::words::{long, parse, round_to_tidy, short_vec, tidy, time_text};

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
    let given = given(moment, tested);
    for question in &mut questions {
        question.given.clone_from(&given);
    }
    questions
}

/// The leg's numbers. They have every digit if an answer hangs on the last ones.
fn given(moment: &Moment, tested: TestedObstacle) -> String {
    let leg = moment.leg();
    let tidied = |v: Vec2| vec2(round_to_tidy(v.x), round_to_tidy(v.y));
    let tidy_leg = Leg {
        a: leg.a.at(tidied(leg.a.low.to_vec2()).to_point()),
        motion: tidied(leg.motion),
        ..*leg
    };
    let answers = |sweep: Sweep| {
        let entries = sweep
            .spans()
            .map(|span| span.map(|span| (span.entry / TIME_TOLERANCE).round()));
        (entries, sweep.face_hit().map(|hit| hit.axis))
    };
    let hangs_on_rounding =
        answers(moment.run.would_find(&tidy_leg, tested.index)) != answers(tested.sweep);
    let number = if hangs_on_rounding { long } else { tidy };
    let vector = |v: Vec2| format!("({}, {})", number(v.x), number(v.y));
    let shape = |Aabb { low, size }: Aabb| {
        format!(
            "at {}, {} × {}",
            vector(low.to_vec2()),
            number(size.x),
            number(size.y)
        )
    };
    let mut given = format!(
        "A is {}, and moves by {}. {} is {}.",
        shape(leg.a),
        vector(leg.motion),
        moment.obstacle_name(tested.index),
        shape(tested.shape)
    );
    if tested.sweep.motion() != leg.motion {
        given += &format!(
            " Relative to it, A moves by {}.",
            vector(tested.sweep.motion())
        );
    }
    given
}

fn when_it_enters(moment: &Moment, tested: TestedObstacle, axis: Axis, span: Span) -> Question {
    let prompt = format!(
        "At what t does A enter {} on {axis}?",
        moment.obstacle_name(tested.index)
    );
    let why = format!(
        "The entry is the gap between the near sides over the speed: {}.",
        formula(tested.sweep.axes[axis], SpanEnd::Entry)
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
    let obstacle = moment.run.obstacle_in(moment.leg(), tested.index);
    let right: Vec<String> = match tested.sweep.face_hit() {
        // On a tie both axes enter at the time of the hit, and the normal of either solid face is right.
        Some(hit) => [hit.axis, hit.axis.other()]
            .into_iter()
            .filter(|&axis| {
                axis == hit.axis || moment.span(axis).is_some_and(|span| span.entry == hit.time)
            })
            .filter(|&axis| obstacle.faces(axis, tested.sweep.motion()[axis]))
            .map(|axis| short_vec(tested.sweep.axes[axis].normal))
            .collect(),
        None => vec!["no hit".into()],
    };
    // The routine does not test an obstacle that has given way in a crush.
    let is_passed_over = tested.sweep.face_hit().is_some() && moment.leg().hit.is_none();
    let opening = if is_passed_over {
        "Would the swept test"
    } else {
        "Does the routine"
    };
    Question::choice(
        "normal",
        format!(
            "{opening} find a hit on {} in this move, and with which normal?",
            moment.obstacle_name(tested.index)
        ),
        [moment.place, verdict],
        &["no hit", "(−1, 0)", "(1, 0)", "(0, −1)", "(0, 1)"],
        &right.iter().map(String::as_str).collect::<Vec<_>>(),
        playback.narration(verdict).text(),
    )
}
