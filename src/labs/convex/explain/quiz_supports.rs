//! What to predict of GJK and EPA: the next support point, the region, and the point that is dropped.

use super::moment::Moment;
use super::narrate_supports::{dropped, farthest, where_the_origin_is};
use super::search::Search;
use super::study::Study;
use crate::algorithms::convex::{Corner, GjkStep, Pair, Simplex, corners};
use crate::algorithms::geometry::{Point, PointExt};
use crate::lab::{Place, Question};
use crate::labs::convex::names::{self, unit_vector};

/// With more corners than this, the support point is not asked for.
const MAX_CHOICES: usize = 12;

pub fn questions(moment: &Moment, study: &Study, pair: &Pair<'_>, index: usize) -> Vec<Question> {
    let search = &study.search;
    let at = |detail: usize| Place {
        detail: Some(detail),
        ..moment.place
    };
    let growing = search
        .gjk
        .get(index)
        .filter(|step| index > 0 && step.grown.is_some());
    let revealed = if growing.is_some() {
        at(1)
    } else {
        moment.place
    };
    let mut questions: Vec<Question> = support(moment, study, pair, index, [at(0), revealed])
        .into_iter()
        .collect();
    if let Some(step) = growing.filter(|step| is_clear_cut(pair, step)) {
        questions.push(region(search, step, [at(1), at(2)]));
        questions.extend(drop(search, step, [at(2), moment.place]));
    }
    questions
}

fn choice(
    topic: &'static str,
    prompt: String,
    places: [Place; 2],
    choices: &[String],
    right: &[String],
    why: String,
) -> Question {
    let [choices, right]: [Vec<&str>; 2] =
        [choices, right].map(|all| all.iter().map(String::as_str).collect());
    Question::choice(topic, prompt, places, &choices, &right, why)
}

fn support(
    moment: &Moment,
    study: &Study,
    pair: &Pair<'_>,
    index: usize,
    places: [Place; 2],
) -> Option<Question> {
    let (direction, found) = study.search.support(index);
    let mut offered: Vec<Corner> = corners(pair).take(MAX_CHOICES + 2).chain([found]).collect();
    offered.sort_by_key(|corner| {
        (
            pair.a.vertex_number(corner.of_a),
            pair.b.vertex_number(corner.of_b),
        )
    });
    offered.dedup();
    let name = |corner: &Corner| names::corner(pair, *corner);
    let is_as_far = |corner: &&Corner| (found.at - corner.at).dot(direction) <= pair.rounding;
    let right: Vec<String> = [&found]
        .into_iter()
        .chain(offered.iter().filter(is_as_far))
        .map(name)
        .collect();
    let choices: Vec<String> = offered.iter().map(name).collect();
    let prompt = format!(
        "Which is the support point along d = {}?",
        unit_vector(direction)
    );
    let why = farthest(pair, found, &moment.obstacle_name(study.obstacle));
    (2..=MAX_CHOICES)
        .contains(&choices.len())
        .then(|| choice("support", prompt, places, &choices, &right, why))
}

/// Whether the origin is plainly in one region, and not on a border between two.
fn is_clear_cut(pair: &Pair<'_>, step: &GjkStep) -> bool {
    let points: Vec<Point> = step
        .grown
        .iter()
        .flat_map(Simplex::corners)
        .map(|corner| corner.at.to_point())
        .collect();
    let is_clear_of = |from: Point, to: Point| {
        let is_level_with_the_end =
            (to - from).dot(to.to_vec2()).abs() <= pair.rounding * from.distance_to(to);
        let distance = Point::ZERO.distance_to(Point::ZERO.nearest_on(from, to));
        from == to || (!is_level_with_the_end && distance > pair.rounding)
    };
    points
        .iter()
        .all(|&from| points.iter().all(|&to| is_clear_of(from, to)))
}

fn region(search: &Search, step: &GjkStep, places: [Place; 2]) -> Question {
    let name = |part: &[Corner]| {
        if part.len() == 3 {
            "inside".into()
        } else {
            search.names(part).replace('–', "-")
        }
    };
    let choices: Vec<String> = step
        .grown
        .iter()
        .flat_map(Simplex::parts)
        .map(|part| name(&part))
        .collect();
    let prompt = "In the region of which part of the simplex is the origin?".into();
    let why = format!("{}.", where_the_origin_is(search, step));
    choice(
        "region",
        prompt,
        places,
        &choices,
        &[name(step.nearest.simplex.corners())],
        why,
    )
}

fn drop(search: &Search, step: &GjkStep, places: [Place; 2]) -> Option<Question> {
    let mut choices: Vec<String> = step
        .grown?
        .corners()
        .iter()
        .map(|&corner| search.name(corner))
        .collect();
    choices.push("none".into());
    let right = match dropped(step)[..] {
        [] => "none".into(),
        [only] => search.name(only),
        _ => return None,
    };
    let why = format!(
        "{}, and only the points of that part are kept.",
        where_the_origin_is(search, step)
    );
    let is_routine = right == "none";
    let question = choice(
        "dropped",
        "Which point is dropped?".into(),
        places,
        &choices,
        &[right],
        why,
    );
    Some(Question {
        is_routine,
        ..question
    })
}
