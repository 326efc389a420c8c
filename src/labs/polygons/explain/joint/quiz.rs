//! What to predict in a joint sweep.

use std::rc::Rc;

use super::moment::JointMoment;
use crate::algorithms::polygons::{EdgeId, JointRun, JointStep, VertexEdge, VertexId};
use crate::lab::{Place, Question};
use crate::labs::polygons::explain::questions::{edge_in, insertion_questions, vertex_in};
use crate::words::{distinct, short, short_point};

/// The questions to ask before a step. `moment` is the whole of that step.
pub fn questions(moment: &JointMoment, step: usize) -> Vec<Question> {
    let JointStep::Level(level) = moment.step else {
        return Vec::new();
    };
    let before = Place::step(step - 1);
    let mut questions = vec![next_vertex(moment.run.clone(), level, before)];
    for measurement in &moment.run.measurements[moment.current.clone()] {
        questions.push(first_edge_met(moment, measurement.facing, before));
    }

    let changes: Vec<_> = moment
        .details
        .iter()
        .map(|detail| detail.change())
        .collect();
    let locate = |edge: EdgeId| {
        let point = moment.hit_point(moment.vertices()[0], edge);
        format!("{edge} meets the line at {}", short_point(point))
    };
    questions.extend(insertion_questions(
        &changes,
        step,
        moment.pair(),
        moment.run.balancing,
        locate,
    ));
    questions
}

fn next_vertex(run: Rc<JointRun>, level: usize, shown: Place) -> Question {
    let judge = move |answer: &str| {
        let levels = &run.levels;
        let guess = vertex_in(answer, &levels.pair)?;
        if levels.vertices_at(level).contains(&guess) {
            return Some(Ok(()));
        }
        let next = levels.vertices_at(level)[0];
        let height_of = |vertex: VertexId| levels.heading.coordinates(levels.pair.point(vertex)).y;
        let [guess_height, height] = distinct(height_of(guess), height_of(next));
        Some(Err(format!(
            "Across the motion, {guess} has height {guess_height}. The next is {next}, at \
             {height}."
        )))
    };
    Question::new(
        "Which vertex does the sweep line reach next?".into(),
        [shown; 2],
        judge,
    )
}

fn first_edge_met(moment: &JointMoment, facing: VertexEdge, shown: Place) -> Question {
    let VertexEdge { vertex, edge } = facing;
    let run = moment.run.clone();
    let hit = moment.hit_point(vertex, edge);
    let judge = move |answer: &str| {
        let pair = &run.levels.pair;
        let guess = edge_in(answer, pair)?;
        let ends_at_the_hit = guess.side == edge.side && pair.ends(guess).contains(&hit);
        if guess == edge || ends_at_the_hit {
            return Some(Ok(()));
        }
        Some(Err(format!(
            "Along the motion, {vertex} meets {edge} first, at {}, after {}.",
            short_point(hit),
            short(run.gap(facing))
        )))
    };
    let prompt = format!("Which edge of {} will {vertex} meet first?", edge.side);
    Question::new(prompt, [shown; 2], judge)
}
