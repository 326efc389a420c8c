//! The questions that both methods ask, and the reading of their answers.

use super::sentences::{hand_name, lopsided_balance};
use crate::algorithms::avl::{Attachment, Balancing, Change, Rotation};
use crate::algorithms::geometry::Point;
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

/// Whether a ray that meets `hit` at `point` meets `guess` there too, as it does at a corner.
pub fn is_hit_too(pair: &Pair, guess: EdgeId, hit: EdgeId, point: Point) -> bool {
    guess == hit || (guess.side == hit.side && pair.ends(guess).contains(&point))
}

/// Only so many of a step's first details are asked about.
const MAX_DETAILS: usize = 60;

/// What one step does to the tree.
pub struct TreeStep<'a> {
    pub step: usize,
    pub size_before: usize,
    /// Each detail's change to the tree, if it makes one.
    pub changes: Vec<Option<Change<EdgeId>>>,
    pub pair: &'a Pair,
    pub balancing: Balancing,
    /// Says in words where an edge is on the sweep line.
    pub locate: &'a dyn Fn(EdgeId) -> String,
}

impl TreeStep<'_> {
    /// Asks where each edge goes and what turns after each change, wherever there is a choice.
    pub fn questions(&self) -> Vec<Question> {
        let mut questions = Vec::new();
        let mut size = self.size_before;
        for (detail, &change) in self.changes.iter().enumerate().take(MAX_DETAILS) {
            let (topic, event) = match change {
                Some(Change::Inserted { key, under }) => {
                    if let Some(under) = under
                        && size >= 2
                    {
                        questions.push(self.parent_question(detail, key, under));
                    }
                    size += 1;
                    ("rotation", format!("{key} is in"))
                }
                Some(Change::Removed { key, .. }) => {
                    size -= 1;
                    ("rotation after removal", format!("{key} is out"))
                }
                Some(Change::Rotated(_)) | None => continue,
            };
            // A smaller tree cannot be out of balance.
            if self.balancing == Balancing::On && size >= 3 {
                questions.push(self.rotation_question(detail, topic, &event));
            }
        }
        questions
    }

    fn parent_question(
        &self,
        detail: usize,
        key: EdgeId,
        Attachment { parent, hand }: Attachment<EdgeId>,
    ) -> Question {
        // The first comparison has the line at this vertex, and the edge not yet in the tree.
        let before = Place {
            comparison: Some(0),
            ..at_detail(self.step, detail)
        };
        let why = format!(
            "{}, and {}. Going down from the root, the search for {key} runs out {} of {parent}.",
            (self.locate)(key),
            (self.locate)(parent),
            hand_name(hand)
        );
        let pair = self.pair.clone();
        let judge = move |answer: &str| {
            if edge_in(answer, &pair)? == parent {
                Some(Ok(()))
            } else {
                Some(Err(why.clone()))
            }
        };
        let prompt = format!(
            "{key} now enters the tree. Which node does it hang under, before any rotation?"
        );
        let places = [before, at_detail(self.step, detail)];
        Question {
            about: Some(key.into()),
            ..Question::new("parent", prompt, parent.to_string(), places, judge)
        }
    }

    /// Asks about the first node that a change puts out of balance. A removal may unbalance more.
    fn rotation_question(&self, detail: usize, topic: &'static str, event: &str) -> Question {
        const CHOICES: &[&str] = &["none", "left", "right", "left-right", "right-left"];
        let following = self.changes[detail + 1..]
            .iter()
            .map_while(|&change| change?.rotation());
        let mut rotations: Vec<Rotation<EdgeId>> = following.collect();
        // Only the first half of a double rotation leaves the unbalanced node where it is.
        let is_double = rotations
            .first()
            .is_some_and(|first| first.down != first.cause);
        rotations.truncate(if is_double { 2 } else { 1 });

        let prompt = format!("{event}. Which rotation comes next, if any?");
        let places = [detail, detail + rotations.len()].map(|detail| at_detail(self.step, detail));
        let Some(last) = rotations.last() else {
            let why = "Every balance is still −1, 0 or +1, so nothing turns.".into();
            return Question {
                is_routine: true,
                ..Question::choice(topic, prompt, places, CHOICES, &["none"], why)
            };
        };
        let correct = rotation_name(&rotations);
        let lean = if is_double { "leaned" } else { "did not lean" };
        let why = format!(
            "{} had balance {} and its taller child {lean} the other way, so it takes a {correct} rotation.",
            last.cause,
            lopsided_balance(last.toward.other())
        );
        Question::choice(topic, prompt, places, CHOICES, &[&correct], why)
    }
}

/// A single or a double rotation, as in "left" or "left-right".
pub fn rotation_name(rotations: &[Rotation<EdgeId>]) -> String {
    let ways: Vec<&str> = rotations
        .iter()
        .map(|rotation| hand_name(rotation.toward))
        .collect();
    ways.join("-")
}
