//! The sentences for each step of the visible-interval method, made from what the step reported.

mod cast;
mod sweep;

use super::moment::{Detail, Moment};
use crate::algorithms::polygons::{Contact, IntervalStep, Outcome, Pair, Side, VertexId};
use crate::figure::{Mention, Narration, Tone};
use crate::labs::polygons::explain::cost::brute_force_tests;
use crate::labs::polygons::explain::search::narrate_test;
use crate::labs::polygons::explain::sentences::narrate_contact;
use crate::labs::polygons::subject::PolygonSubject;
use crate::words::{distinct, grouped, grouped_u64, list, short};

/// What the second half of the method does, for its first step.
const RAYS_INTRODUCTION: &str = "Both silhouettes are known. They are straight between vertices, so a first touch is \
    always at a vertex: each now casts a ray at the other polygon, to measure its gap.";

pub fn narrate(moment: &Moment) -> Narration {
    let narration = words_of(moment);
    let side = match moment.step {
        IntervalStep::Sweep(vertex) => vertex.side,
        IntervalStep::Cast(vertex) => vertex.side.other(),
        _ => return narration,
    };
    let text = format!("{} {}", narration.headline, narration.reason);
    narration.mentioning(intervals_in(&text, side))
}

/// The intervals of `side` that a text names, as in "#3".
fn intervals_in(text: &str, side: Side) -> Vec<Mention> {
    let mention = |rest: &str| {
        let digits = rest.split(|letter: char| !letter.is_ascii_digit()).next()?;
        let interval = PolygonSubject::Interval(side, digits.parse().ok()?);
        Some(Mention::new(format!("#{digits}"), interval.into()))
    };
    text.split('#').skip(1).filter_map(mention).collect()
}

fn words_of(moment: &Moment) -> Narration {
    if let Some(test) = moment.test() {
        return narrate_test(&moment.search, &test, &moment.run.pair);
    }
    match moment.step {
        IntervalStep::Sort => sort(&moment.run.pair),
        IntervalStep::Sweep(vertex) => {
            let narration = match moment.detail() {
                Some(Detail::Sweep(event)) => sweep::one_event(moment, vertex, event),
                _ => sweep::whole_step(moment, vertex),
            };
            match moment.wrong_interval() {
                Some(wrong) => narration.with_formula(
                    format!("The claim has {} here.", wrong.claimed_words()),
                    Tone::Problem,
                ),
                None => narration,
            }
        }
        IntervalStep::Cast(vertex) => {
            let mut narration = match moment.detail() {
                Some(Detail::Probe(probe)) => cast::probe(&moment.run, vertex, probe),
                _ => cast::outcome(moment, vertex),
            };
            if moment.run.turn_of(vertex) == 0 && moment.detail_index.unwrap_or(0) == 0 {
                narration.reason = format!("{RAYS_INTRODUCTION} {}", narration.reason);
            }
            narration
        }
        IntervalStep::Smallest | IntervalStep::Result => match &moment.run.outcome {
            Outcome::Contact(contact) if moment.step == IntervalStep::Smallest => {
                smallest(moment, contact)
            }
            Outcome::Contact(contact) => narrate_contact(contact),
            Outcome::Miss => miss(&moment.run.pair),
            Outcome::Entangled(vertex) => entangled(*vertex),
        },
    }
}

/// "from y = 1 to 4".
fn heights(low: f64, high: f64) -> String {
    let [low, high] = distinct(low, high);
    format!("from y = {low} to {high}")
}

fn sort(pair: &Pair) -> Narration {
    let reason = format!(
        "Brute force would try every vertex against every edge: {} tests. But only edges that face the other polygon can \
         touch first. To find those, sort P’s {} vertices and Q’s {} by y. A level sweep line will stop at each, as only \
         at a vertex do the edges that cross it change.",
        grouped_u64(brute_force_tests(pair)),
        grouped(pair[Side::P].len()),
        grouped(pair[Side::Q].len())
    );
    Narration::new(
        "P slides toward +x. How far does it get before it touches Q?",
        reason,
    )
}

fn smallest(moment: &Moment, contact: &Contact) -> Narration {
    let winners = list(contact.vertices(), moment.run.winners().len());
    let headline = format!(
        "The smallest gap is {}, at {winners}.",
        short(contact.distance)
    );
    let mut reason = String::from(
        "Between the heights of two vertices both silhouettes are straight, so the gap only grows, shrinks or stays \
         the same. No height in between can have less than both ends, which is why only vertices were tested.",
    );
    if let Some(loser) = moment.overview.close_loser {
        reason += &format!(
            " The gap of {loser} looks the same, and loses by rounding alone: a coordinate means \
             its f64 value."
        );
    }
    Narration::new(headline, reason)
}

fn miss(pair: &Pair) -> Narration {
    let p = &pair[Side::P];
    let q = &pair[Side::Q];
    let spare = (q.min_y() - p.max_y()).max(p.min_y() - q.max_y());
    let reason = format!(
        "P reaches {} and Q {}. They share no height, with {} to spare, so no vertex has \
         anything to hit.",
        heights(p.min_y(), p.max_y()),
        heights(q.min_y(), q.max_y()),
        short(spare),
    );
    Narration::new("P slides past Q without touching it.", reason)
}

fn entangled(vertex: VertexId) -> Narration {
    let reason = format!(
        "They hold only when every gap is positive, and {vertex}’s is not: Q is left of P there, \
         or one sits in a pocket of the other. The joint sweep takes over from here."
    );
    Narration::new("Visible intervals cannot answer for this pair.", reason).problem()
}
