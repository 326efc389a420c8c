//! What to predict in a run of the visible-interval method.

use std::rc::Rc;

use super::moment::Moment;
use crate::algorithms::geometry::round;
use crate::algorithms::polygons::{EdgeId, Interval, IntervalRun, IntervalStep, Pair, VertexId};
use crate::lab::{Place, Question};
use crate::labs::polygons::explain::questions::{
    at_detail, edge_in, insertion_questions, vertex_in,
};
use crate::labs::polygons::explain::sentences::{hand_name, vertex_and_point};
use crate::words::{distinct, short};

/// An interval is added just after the outermost edge is read, which is detail 0.
const ADDING_DETAIL: usize = 1;

/// The questions to ask before a step. `moment` is the whole of that step.
pub fn questions(moment: &Moment, step: usize) -> Vec<Question> {
    let pair = &moment.run.pair;
    match moment.step {
        IntervalStep::Sweep(vertex) => {
            let mut questions = vec![next_vertex(pair.clone(), vertex, step)];
            if let Some(interval) = moment.added() {
                questions.push(visible_edge(pair.clone(), interval, step));
            }
            let changes: Vec<_> = moment
                .details
                .iter()
                .map(|detail| detail.change())
                .collect();
            let y = pair.point(vertex).y;
            questions.extend(insertion_questions(
                &changes,
                step,
                pair,
                moment.run.balancing,
                |edge| locate(pair, edge, y),
            ));
            questions
        }
        IntervalStep::Cast(vertex) => vec![edge_hit(moment.run.clone(), vertex, step)],
        IntervalStep::Sort | IntervalStep::Smallest | IntervalStep::Result => Vec::new(),
    }
}

fn next_vertex(pair: Pair, vertex: VertexId, step: usize) -> Question {
    let side = vertex.side;
    let judge = move |answer: &str| {
        let guess = vertex_in(answer, &pair)?;
        if guess == vertex {
            return Some(Ok(()));
        }
        let [guess_y, y] = distinct(pair.point(guess).y, pair.point(vertex).y);
        Some(Err(format!(
            "{guess} has y = {guess_y}. The next vertex of {side} by y, and then by x, is \
             {vertex}, with y = {y}."
        )))
    };
    let prompt = format!("Which vertex of {side} does the sweep line reach next?");
    // The answer reveals nothing, because what the line finds there is the next question.
    Question::new(prompt, [Place::step(step - 1); 2], judge)
}

fn visible_edge(pair: Pair, interval: Interval, step: usize) -> Question {
    let side = interval.edge.side;
    let facing = hand_name(side.facing());
    let y = interval.from.midpoint(interval.to);
    let judge = move |answer: &str| {
        let guess = edge_in(answer, &pair)?;
        if guess == interval.edge {
            return Some(Ok(()));
        }
        Some(Err(format!(
            "At y = {}, {}; {}, and is {facing}most.",
            short(y),
            locate(&pair, guess, y),
            locate(&pair, interval.edge, y)
        )))
    };
    let prompt = format!(
        "Which edge of {side} is visible from the {facing}, from y = {} to {}?",
        short(interval.from),
        short(interval.to)
    );
    Question::new(
        prompt,
        [Place::step(step - 1), at_detail(step, ADDING_DETAIL)],
        judge,
    )
}

fn edge_hit(run: Rc<IntervalRun>, vertex: VertexId, step: usize) -> Question {
    let other = vertex.side.other();
    let prompt = format!(
        "Which edge of {other} does the ray from {} meet?",
        vertex_and_point(&run.pair, vertex)
    );
    let judge = move |answer: &str| {
        let pair = &run.pair;
        let guess = if answer == "none" {
            None
        } else {
            Some(edge_in(answer, pair)?)
        };
        let correct = run.hit(vertex).map(|hit| hit.edge);
        if guess == correct || (guess.is_some() && guess == tied_rival(&run, vertex)) {
            return Some(Ok(()));
        }

        let y = pair.point(vertex).y;
        let about_guess = match guess {
            Some(edge) => locate(pair, edge, y) + "; ",
            None => String::new(),
        };
        let truth = match correct {
            Some(edge) => format!("{}, and is outermost", locate(pair, edge, y)),
            None => format!("no edge of {other} reaches that height"),
        };
        Some(Err(format!("At y = {}, {about_guess}{truth}.", short(y))))
    };
    Question::new(prompt, [Place::step(step - 1), Place::step(step)], judge).offering(&["none"])
}

/// The edge across a border from a vertex's hit, if the ray meets it at the same point.
fn tied_rival(run: &IntervalRun, vertex: VertexId) -> Option<EdgeId> {
    let hit = run.hit(vertex)?;
    let rival = run.silhouettes[vertex.side.other()][hit.rival()?].edge;
    let order = run
        .pair
        .gap(vertex, rival)
        .compare(&hit.gap(&run.pair, vertex));
    if order.is_eq() { Some(rival) } else { None }
}

/// Where an edge is at a height, or that it is not there.
fn locate(pair: &Pair, id: EdgeId, y: f64) -> String {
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
