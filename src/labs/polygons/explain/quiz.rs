//! What to predict in the polygon lab.

use super::joint::{JointPage, Stage};
use super::moment::{Moment, Part};
use super::narrate::hand;
use crate::algorithms::avl::{Change, Hand};
use crate::algorithms::geometry::round;
use crate::algorithms::polygons::{Action, EdgeId, Move, Pair, Side, Step, VertexId};
use crate::lab::question::{Verdict, index_in};
use crate::lab::{Place, Question};
use crate::words::{distinct, short, short_point};

fn vertex_in(answer: &str, pair: &Pair) -> Option<VertexId> {
    Side::BOTH
        .into_iter()
        .zip(['p', 'q'])
        .find_map(|(side, letter)| Some(side.vertex(index_in(answer, letter, pair[side].len())?)))
}

fn edge_in(answer: &str, pair: &Pair) -> Option<EdgeId> {
    Side::BOTH
        .into_iter()
        .zip(['e', 'f'])
        .find_map(|(side, letter)| Some(side.edge(index_in(answer, letter, pair[side].len())?)))
}

fn unless(right: bool, why: impl FnOnce() -> String) -> Verdict {
    if right { Ok(()) } else { Err(why()) }
}

/// Where an edge is at a height, or that it is not there.
fn whereabouts(pair: &Pair, id: EdgeId, y: f64) -> String {
    let edge = pair.edge(id);
    if edge.is_horizontal() || !(edge.low.y..=edge.high.y).contains(&y) {
        format!(
            "{id} only goes from y = {} to {}",
            short(edge.low.y),
            short(edge.high.y)
        )
    } else {
        format!("{id} is at x = {}", short(round(&edge.exact_x_at(y))))
    }
}

/// For each insertion among a step's details: its parent, and the rotation that follows.
fn tree(
    changes: &[Option<Change<EdgeId>>],
    step: usize,
    pair: &Pair,
    near: &dyn Fn(EdgeId) -> String,
) -> Vec<Question> {
    let detail = |index: usize| Place {
        detail: Some(index),
        ..Place::step(step)
    };
    let mut questions = Vec::new();
    for (index, change) in changes.iter().enumerate() {
        let Some(Change::Inserted {
            key,
            parent: Some((parent, on)),
        }) = *change
        else {
            continue;
        };
        let (pair, before) = (
            pair.clone(),
            index.checked_sub(1).map_or(Place::step(step - 1), detail),
        );
        let why = format!(
            "{}, and {}. Going down from the root, the search for {key} runs out {} of {parent}.",
            near(key),
            near(parent),
            hand(on)
        );
        let prompt = format!("{key} now enters the tree. Which node does it hang under?");
        questions.push(Question::new(
            prompt,
            [before, detail(index)],
            move |answer| Some(unless(edge_in(answer, &pair)? == parent, || why.clone())),
        ));

        let turns: Vec<_> = changes[index + 1..]
            .iter()
            .map_while(|change| {
                if let Some(Change::Rotated(turn)) = change {
                    Some(*turn)
                } else {
                    None
                }
            })
            .collect();
        let right = if turns.is_empty() {
            "none".into()
        } else {
            turns
                .iter()
                .map(|turn| hand(turn.toward))
                .collect::<Vec<_>>()
                .join("-")
        };
        let why = turns.last().map_or("Every balance is still −1, 0 or +1, so nothing turns.".into(), |turn| {
            let (balance, shape) = (if turn.toward == Hand::Left { "+2" } else { "−2" }, if turns.len() == 2 { "the other way" } else { "the same way" });
            format!("{} had balance {balance} and its taller child leaned {shape}, so it takes a {right} rotation.", turn.cause)
        });
        let (prompt, choices) = (
            format!("{key} is in. Which rotation follows?"),
            ["none", "left", "right", "left-right", "right-left"],
        );
        questions.push(Question::choice(
            prompt,
            [detail(index), detail(index + turns.len())],
            &choices,
            &[&right],
            why,
        ));
    }
    questions
}

pub fn sweep(m: &Moment, step: usize) -> Vec<Question> {
    let (Step::Event(vertex) | Step::Cast(vertex)) = m.step else {
        return Vec::new();
    };
    let (side, v, before) = (vertex.side, m.run.pair.point(vertex), Place::step(step - 1));
    let run = m.run.clone();
    if m.step == Step::Cast(vertex) {
        let hit = run.cast(vertex).and_then(|cast| cast.hit);
        let judge = move |answer: &str| {
            let (pair, guess) = (
                &run.pair,
                if answer == "none" {
                    None
                } else {
                    Some(edge_in(answer, &run.pair)?)
                },
            );
            let rival =
                hit.and_then(|hit| Some((hit, run.silhouettes[side.other()][hit.rival()?].edge)));
            let joined = rival.is_some_and(|(hit, rival)| {
                guess == Some(rival)
                    && pair
                        .gap(vertex, rival)
                        .compare(&hit.gap(pair, vertex))
                        .is_eq()
            });
            Some(unless(joined || guess == hit.map(|hit| hit.edge), || {
                let truth = hit.map_or(
                    format!("no edge of {} reaches that height", side.other()),
                    |hit| format!("{}, and is outermost", whereabouts(pair, hit.edge, v.y)),
                );
                format!(
                    "At y = {}, {}{truth}.",
                    short(v.y),
                    guess
                        .map(|guess| whereabouts(pair, guess, v.y) + "; ")
                        .unwrap_or_default()
                )
            }))
        };
        let prompt = format!(
            "Which edge of {} does the ray from {vertex} {} meet?",
            side.other(),
            short_point(v)
        );
        return vec![Question::new(prompt, [before, Place::step(step)], judge).offering(&["none"])];
    }

    let next = move |answer: &str| {
        let guess = vertex_in(answer, &run.pair)?;
        let [theirs, ours] = distinct(run.pair.point(guess).y, v.y);
        Some(unless(guess == vertex, || {
            format!(
                "{guess} has y = {theirs}. The next vertex of {side} by y, and then by x, is {vertex}, with y = {ours}."
            )
        }))
    };
    // The line moves to the vertex, but what it finds there is the next question.
    let mut questions = vec![Question::new(
        format!("Which vertex of {side} does the sweep line reach next?"),
        [before; 2],
        next,
    )];
    if let Some(interval) = m.added() {
        let (run, y) = (m.run.clone(), interval.from.midpoint(interval.to));
        let judge = move |answer: &str| {
            let guess = edge_in(answer, &run.pair)?;
            let [theirs, ours] = [guess, interval.edge].map(|edge| whereabouts(&run.pair, edge, y));
            Some(unless(guess == interval.edge, || {
                format!(
                    "At y = {}, {theirs}; {ours}, and is {}most.",
                    short(y),
                    hand(side.facing())
                )
            }))
        };
        let prompt = format!(
            "Which edge of {side} is visible from the {}, from y = {} to {}?",
            hand(side.facing()),
            short(interval.from),
            short(interval.to)
        );
        questions.push(Question::new(
            prompt,
            [
                before,
                Place {
                    detail: Some(1),
                    ..Place::step(step)
                },
            ],
            judge,
        ));
    }
    let changes: Vec<_> = m
        .parts
        .iter()
        .map(|part| {
            if let Part::Sweep(Action::Tree(change)) = part {
                Some(*change)
            } else {
                None
            }
        })
        .collect();
    questions.extend(tree(&changes, step, &m.run.pair, &|edge| {
        whereabouts(&m.run.pair, edge, v.y)
    }));
    questions
}

pub fn joint(p: &JointPage, step: usize) -> Vec<Question> {
    let Stage::Level(level) = p.stage else {
        return Vec::new();
    };
    let (run, first, before) = (p.run.clone(), p.vertices()[0], Place::step(step - 1));
    let next = move |answer: &str| {
        let guess = vertex_in(answer, &run.pair)?;
        let [theirs, ours] =
            [guess, first].map(|vertex| run.heading.coordinates(run.pair.point(vertex)).y);
        let [theirs, ours] = distinct(theirs, ours);
        Some(unless(
            run.events[run.level(level)].contains(&guess),
            || {
                format!(
                    "Across the motion, {guess} has height {theirs}. The next is {first}, at {ours}."
                )
            },
        ))
    };
    let mut questions = vec![Question::new(
        "Which vertex does the sweep line reach next?".into(),
        [before; 2],
        next,
    )];
    for measure in p.measures().iter().filter(|measure| measure.level == level) {
        let (run, vertex, edge, hit) = (
            p.run.clone(),
            measure.vertex,
            measure.edge,
            p.hit(measure.vertex, measure.edge),
        );
        let judge = move |answer: &str| {
            let guess = edge_in(answer, &run.pair)?;
            let joined =
                guess.side == edge.side && guess.ends(run.pair[guess.side].ring()).contains(&hit);
            Some(unless(guess == edge || joined, || {
                format!(
                    "Along the motion, {vertex} meets {edge} first, at {}, after {}.",
                    short_point(hit),
                    short(run.gap(vertex, edge))
                )
            }))
        };
        questions.push(Question::new(
            format!("Which edge of {} will {vertex} meet first?", edge.side),
            [before; 2],
            judge,
        ));
    }
    let changes: Vec<_> = p
        .moves
        .iter()
        .map(|seen| {
            if let Move::Tree(change) = seen {
                Some(*change)
            } else {
                None
            }
        })
        .collect();
    let near = |edge: EdgeId| {
        format!(
            "{edge} meets the line at {}",
            short_point(p.hit(first, edge))
        )
    };
    questions.extend(tree(&changes, step, &p.run.pair, &near));
    questions
}
