//! What to predict in the convex lab.

use super::moment::Moment;
use super::narrate::narrate;
use super::narrate_axes::standing;
use super::quiz_supports;
use super::run::Step;
use super::study::Study;
use crate::algorithms::convex::{Advance, AxisTest, Pace, Pair, Row};
use crate::lab::{Place, Question};
use crate::labs::convex::names::{self, cleaned};
use crate::words::{parse, short, tidy};

/// Only so many of a pair's axes are asked about.
const MAX_ASKED: usize = 8;
/// A time is right if it is this close: to two decimals, or by this share of a time past 1.
const TIME_TOLERANCE: f64 = 0.0101;

pub fn questions(moment: &Moment) -> Vec<Question> {
    if matches!(moment.step, Step::Start | Step::Leg(_)) {
        return Vec::new();
    }
    let (Some(study), Some(pair)) = (moment.study(), moment.pair_at(0.0)) else {
        return Vec::new();
    };
    let question = match moment.step {
        Step::Support { index, .. } if index < MAX_ASKED => {
            return quiz_supports::questions(moment, study, &pair, index);
        }
        Step::Advance { index, .. } if index < MAX_ASKED => {
            how_far_is_safe(moment, study.advances[index])
        }
        Step::Axis { index, .. } if index < MAX_ASKED => {
            Some(has_a_gap(moment, &pair, study.tests[index]))
        }
        Step::Row { index, .. } if index < MAX_ASKED => {
            when_it_enters(moment, &pair, study.rows[index])
        }
        Step::Span { .. } => Some(is_a_hit(moment, study)),
        _ if moment.is_verdict()
            && !moment.is_by_gjk()
            && (moment.step != Step::Result || moment.run.studies.len() == 1) =>
        {
            which_push(moment, study, &pair)
        }
        _ => None,
    };
    question.into_iter().collect()
}

fn has_a_gap(moment: &Moment, pair: &Pair<'_>, test: AxisTest) -> Question {
    let is_apart = test.gap() > pair.rounding;
    let prompt = format!(
        "Is there a gap between the shadows on {}?",
        names::axis(pair, test.source)
    );
    let places = [
        Place {
            detail: Some(0),
            ..moment.place
        },
        moment.place,
    ];
    let why = format!("The shadows {}.", standing(test, pair.rounding));
    Question {
        is_routine: !is_apart,
        ..Question::choice(
            "shadows",
            prompt,
            places,
            &["gap", "no gap"],
            &[if is_apart { "gap" } else { "no gap" }],
            why,
        )
    }
}

fn which_push(moment: &Moment, study: &Study, pair: &Pair<'_>) -> Option<Question> {
    if study.contact.gap >= 0.0 || !(2..=MAX_ASKED).contains(&study.tests.len()) {
        return None;
    }
    let names: Vec<String> = study
        .tests
        .iter()
        .map(|test| names::short_axis(pair, test.source))
        .collect();
    let choices: Vec<&str> = names.iter().map(String::as_str).collect();
    let is_least = |index: &usize| study.tests[*index].gap() >= study.contact.gap - pair.rounding;
    let right: Vec<&str> = (0..names.len())
        .filter(is_least)
        .map(|index| choices[index])
        .collect();
    let why = format!(
        "The overlap on the axis of {} is {}, and none is less.",
        right[0],
        short(-study.contact.gap)
    );
    let prompt = "Which of these gives the axis of the shortest push?".into();
    Some(Question::choice(
        "push",
        prompt,
        [moment.place; 2],
        &choices,
        &right,
        why,
    ))
}

fn when_it_enters(moment: &Moment, pair: &Pair<'_>, row: Row) -> Option<Question> {
    let entry = cleaned(row.span.filter(|_| row.speed != 0.0)?.entry, 1e-12);
    let number = |value: f64| tidy(cleaned(value, pair.rounding));
    let AxisTest { a, b, source, .. } = row.test;
    let given = format!(
        "A’s shadow is from {} to {}, and moves by {}. The other is from {} to {}.",
        number(a.low),
        number(a.high),
        number(row.speed),
        number(b.low),
        number(b.high)
    );
    let why = format!(
        "It has {} to go, at a speed of {}, so the entry is {}.",
        number(row.near()),
        number(row.speed),
        short(entry)
    );
    let judge = move |answer: &str| {
        let is_right = (parse(answer)? - entry).abs() <= TIME_TOLERANCE * entry.abs().max(1.0);
        Some(if is_right { Ok(()) } else { Err(why.clone()) })
    };
    let prompt = format!("At what t is the entry on {}?", names::axis(pair, source));
    let question = Question::new("entry", prompt, short(entry), [moment.place; 2], judge);
    entry.is_finite().then_some(Question {
        given,
        clicks: 0,
        ..question
    })
}

fn how_far_is_safe(moment: &Moment, advance: Advance) -> Option<Question> {
    let (gap, bound, step) = (
        short(advance.contact.gap),
        short(advance.bound),
        advance.step,
    );
    let given =
        format!("The gap is {gap}, and no point of A closes it faster than {bound} in a frame.");
    let why = format!(
        "The step is the gap divided by the bound on its closing speed: {gap} / {bound}, or about {}.",
        short(step)
    );
    let judge = move |answer: &str| {
        let is_right = (parse(answer)? - step).abs() <= TIME_TOLERANCE * step.max(1.0);
        Some(if is_right { Ok(()) } else { Err(why.clone()) })
    };
    let shown = Place {
        detail: Some(1),
        ..moment.place
    };
    let prompt = "For what share of a frame is A sure to be safe?".into();
    let question = Question::new(
        "safe step",
        prompt,
        short(step),
        [shown, moment.place],
        judge,
    );
    (advance.pace == Pace::Bound && step.is_finite()).then_some(Question {
        given,
        clicks: 0,
        ..question
    })
}

fn is_a_hit(moment: &Moment, study: &Study) -> Question {
    let prompt = format!(
        "Does this move hit {}?",
        moment.obstacle_name(study.obstacle)
    );
    let right = if moment.hit_time().is_some() {
        "hit"
    } else {
        "miss"
    };
    let places = [
        Place {
            time: Some(0.0),
            ..moment.place
        },
        moment.place,
    ];
    Question::choice(
        "hit",
        prompt,
        places,
        &["hit", "miss"],
        &[right],
        narrate(moment).text(),
    )
}
