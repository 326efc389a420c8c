//! The questions that both methods ask, and the reading of their answers.

use super::sentences::{hand_name, lopsided_balance};
use crate::algorithms::avl::{Attachment, Balancing, Change, Rotation};
use crate::algorithms::polygons::{EdgeId, Pair, Side, VertexId};
use crate::lab::question::index_in;
use crate::lab::{Place, Question};

/// The vertex that an answer names.
pub fn vertex_in(answer: &str, pair: &Pair) -> Option<VertexId> {
    Side::BOTH.into_iter().find_map(|side| {
        let index = index_in(answer, side.vertex_letter(), pair[side].len())?;
        Some(side.vertex(index))
    })
}

/// The edge that an answer names.
pub fn edge_in(answer: &str, pair: &Pair) -> Option<EdgeId> {
    Side::BOTH.into_iter().find_map(|side| {
        let index = index_in(answer, side.edge_letter(), pair[side].len())?;
        Some(side.edge(index))
    })
}

pub fn at_detail(step: usize, detail: usize) -> Place {
    Place {
        detail: Some(detail),
        ..Place::step(step)
    }
}

/// Asks of each insertion into a tree that is not empty: under which node, and what turns then?
///
/// `changes` has each detail's change to the tree, if it makes one. `locate` says in words where an
/// edge is on the sweep line.
pub fn insertion_questions(
    changes: &[Option<Change<EdgeId>>],
    step: usize,
    pair: &Pair,
    balancing: Balancing,
    locate: impl Fn(EdgeId) -> String,
) -> Vec<Question> {
    let mut questions = Vec::new();
    for (detail, &change) in changes.iter().enumerate() {
        let Some(Change::Inserted {
            key,
            under: Some(Attachment { parent, hand }),
        }) = change
        else {
            continue;
        };
        let before = match detail.checked_sub(1) {
            Some(previous) => at_detail(step, previous),
            None => Place::step(step - 1),
        };
        let inserted = at_detail(step, detail);

        let why = format!(
            "{}, and {}. Going down from the root, the search for {key} runs out {} of {parent}.",
            locate(key),
            locate(parent),
            hand_name(hand)
        );
        let pair = pair.clone();
        let judge = move |answer: &str| {
            if edge_in(answer, &pair)? == parent {
                Some(Ok(()))
            } else {
                Some(Err(why.clone()))
            }
        };
        let prompt = format!("{key} now enters the tree. Which node does it hang under?");
        questions.push(Question::new(prompt, [before, inserted], judge));
        if balancing == Balancing::Off {
            continue;
        }

        let rotations: Vec<_> = changes[detail + 1..]
            .iter()
            .map_while(|&change| change?.rotation())
            .collect();
        let balanced = at_detail(step, detail + rotations.len());
        questions.push(rotation_question(key, &rotations, [inserted, balanced]));
    }
    questions
}

fn rotation_question(
    inserted: EdgeId,
    rotations: &[Rotation<EdgeId>],
    places: [Place; 2],
) -> Question {
    const CHOICES: &[&str] = &["none", "left", "right", "left-right", "right-left"];
    let prompt = format!("{inserted} is in. Which rotation follows?");
    let Some(last) = rotations.last() else {
        let why = "Every balance is still −1, 0 or +1, so nothing turns.".into();
        return Question::choice(prompt, places, CHOICES, &["none"], why);
    };

    let ways: Vec<&str> = rotations
        .iter()
        .map(|rotation| hand_name(rotation.toward))
        .collect();
    let correct = ways.join("-");
    let lean = if rotations.len() == 2 {
        "the other way"
    } else {
        "the same way"
    };
    let why = format!(
        "{} had balance {} and its taller child leaned {lean}, so it takes a {correct} rotation.",
        last.cause,
        lopsided_balance(last.toward.other())
    );
    Question::choice(prompt, places, CHOICES, &[&correct], why)
}
