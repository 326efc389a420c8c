//! What to predict in a joint sweep.

use std::rc::Rc;

use super::moment::JointMoment;
use crate::algorithms::polygons::{EdgeId, JointRun, JointStep, VertexEdge, VertexId};
use crate::lab::{Place, Question};
use crate::labs::polygons::explain::questions::{
    TreeStep, at_detail, edge_in, is_hit_too, vertex_in,
};
use crate::words::{distinct, short, short_point};

/// Only so many of a level's rays are asked about.
const MAX_RAYS: usize = 4;

/// The questions to ask before a step. `moment` is the whole of that step, and `before` the last
/// detail of the one before it.
pub fn questions(moment: &JointMoment, step: usize, before: Place) -> Vec<Question> {
    let JointStep::Level(level) = moment.step else {
        return Vec::new();
    };
    let mut questions = Vec::new();
    let changes: Vec<_> = moment
        .details
        .iter()
        .map(|detail| detail.change())
        .collect();
    let inserted = changes
        .iter()
        .filter_map(|&change| change?.inserted())
        .count();
    // A vertex that starts a new part of an outline is the one that is easy to miss.
    if level > 0 && inserted >= 2 {
        questions.push(next_vertex(moment.run.clone(), level, before));
    }
    let looks = moment.details.iter().enumerate();
    let rays = looks.filter_map(|(index, detail)| Some((index, detail.look()?.facing()?)));
    for (index, facing) in rays.take(MAX_RAYS) {
        let shown = index
            .checked_sub(1)
            .map_or(before, |previous| at_detail(step, previous));
        questions.push(first_edge_met(
            moment,
            facing,
            [shown, at_detail(step, index)],
        ));
    }
    let locate = |edge: EdgeId| {
        let point = moment.hit_point(moment.vertices()[0], edge);
        format!("{edge} meets the line at {}", short_point(point))
    };
    // A whole level has its tree as it is between the insertions and the removals.
    if let Some(tree) = &moment.tree {
        let tree = TreeStep {
            step,
            size_before: tree.len() - inserted,
            changes,
            pair: moment.pair(),
            balancing: moment.run.balancing,
            locate: &locate,
        };
        questions.extend(tree.questions());
    }
    // In the order of the run, so that no picture tells a later answer.
    questions.sort_by_key(|question| {
        (
            question.shown.step,
            question.shown.detail,
            question.shown.comparison.is_none(),
            question.about.is_some(),
        )
    });
    questions
}

fn next_vertex(run: Rc<JointRun>, level: usize, shown: Place) -> Question {
    let next = run.levels.vertices_at(level)[0];
    let judge = move |answer: &str| {
        let levels = &run.levels;
        let guess = vertex_in(answer, &levels.pair)?;
        if levels.vertices_at(level).contains(&guess) {
            return Some(Ok(()));
        }

        let height_of = |vertex: VertexId| levels.heading.coordinates(levels.pair.point(vertex)).y;
        let [guess_height, height] = distinct(height_of(guess), height_of(next));
        Some(Err(format!(
            "Across the motion, {guess} has height {guess_height}. The next is {next}, at \
             {height}."
        )))
    };
    Question::new(
        "next vertex",
        "Which vertex does the sweep line reach next?".into(),
        next.to_string(),
        [shown; 2],
        judge,
    )
}

fn first_edge_met(moment: &JointMoment, facing: VertexEdge, places: [Place; 2]) -> Question {
    let VertexEdge { vertex, edge } = facing;
    let run = moment.run.clone();
    let hit = moment.hit_point(vertex, edge);
    let judge = move |answer: &str| {
        let pair = &run.levels.pair;
        let guess = edge_in(answer, pair)?;
        if is_hit_too(pair, guess, edge, hit) {
            return Some(Ok(()));
        }
        Some(Err(format!(
            "Along the motion, {vertex} meets {edge} first, at {}, after {}.",
            short_point(hit),
            short(run.gap(facing))
        )))
    };
    let prompt = format!("Which edge of {} will {vertex} meet first?", edge.side);
    Question {
        about: Some(vertex.into()),
        ..Question::new("edge hit", prompt, edge.to_string(), places, judge)
    }
}
