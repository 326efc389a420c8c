//! What to predict in the swept-box lab.

use super::moment::{Line, Moment, Stage, normal};
use super::numbers::{formulas, time};
use crate::algorithms::geometry::Axis;
use crate::lab::{Place, Playback, Question};
use crate::words::{pair, parse};

/// A leg's questions all come at its first step, since each later step shows more of the answers.
pub fn questions(playback: &dyn Playback, m: &Moment) -> Vec<Question> {
    let (Stage::Line(Line::Span(Axis::X)), Some(against)) = (m.stage, m.against) else {
        return Vec::new();
    };
    let (leg, name, here) = (m.leg(), m.name(against.index), m.place);
    let verdict = Place::step(m.end_of(m.leg).step - 1);
    let mut questions = Vec::new();
    for (axis, span) in Axis::BOTH
        .into_iter()
        .filter(|&axis| leg.motion[axis] != 0.0)
        .filter_map(|axis| Some((axis, m.span(axis)?)))
    {
        let [entry, _] = formulas(leg, against, axis);
        let judge = move |answer: &str| {
            let guess = parse(&answer.replace(',', "."))?;
            let near = |t: f64| (guess - t).abs() <= 0.0051 * t.abs().max(1.0);
            let slip = if near(span.exit) {
                "That is the exit. "
            } else {
                ""
            };
            Some(if near(span.entry) {
                Ok(())
            } else {
                Err(format!(
                    "{slip}The entry is the gap between the near sides over the speed: {entry} = {}.",
                    time(span.entry)
                ))
            })
        };
        let prompt = format!(
            "A moves by {}. At what t does it enter {name} on {axis}?",
            pair(leg.motion)
        );
        questions.push(Question {
            clicks: 0,
            ..Question::new(prompt, [here; 2], judge)
        });
    }
    let why = playback.narration(verdict).text();
    let hit = against.swept.hit();
    let after = if hit.is_some() { here } else { verdict };
    let told = hit.map_or(why.clone(), |(t, _)| {
        format!(
            "The two intervals meet, and the later entry, t = {}, is within the move.",
            time(t)
        )
    });
    questions.push(Question::choice(
        format!("Does A hit {name} in this move?"),
        [here, after],
        &["hit", "miss"],
        &[if hit.is_some() { "hit" } else { "miss" }],
        told,
    ));
    if let Some((t, axis)) = hit {
        // On a tie either normal is an honest answer.
        let right = Axis::BOTH.map(|other| {
            pair(normal(
                leg,
                if m.span(other).is_some_and(|span| span.entry == t) {
                    other
                } else {
                    axis
                },
            ))
        });
        let choices = ["(−1, 0)", "(1, 0)", "(0, −1)", "(0, 1)"];
        questions.push(Question::choice(
            "What is the normal?".into(),
            [here, verdict],
            &choices,
            &[&right[0], &right[1]],
            why,
        ));
    }
    questions
}
