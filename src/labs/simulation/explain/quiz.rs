//! What to predict in the simulation lab.

use super::{SimulationPlayback, party_name, seconds};
use crate::algorithms::geometry::{Axis, Slab, slab};
use crate::algorithms::simulation::{Entry, Kind, Party};
use crate::lab::question::index_in;
use crate::lab::{Clock, Place, Question};

const WALLS: [(&str, Axis, bool); 4] = [
    ("-x", Axis::X, false),
    ("+x", Axis::X, true),
    ("-y", Axis::Y, false),
    ("+y", Axis::Y, true),
];

pub fn questions(playback: &SimulationPlayback, step: usize) -> Vec<Question> {
    let Some(run) = playback
        .run()
        .filter(|_| (1..=playback.events()).contains(&step))
    else {
        return Vec::new();
    };
    let (now, arena) = (
        playback.time_of(Place::step(step - 1)),
        playback.world.arena,
    );
    let mut run = run.borrow_mut();
    let entry = run.log[step - 1];
    if entry.kind == Kind::Stuck || (step > 1 && entry.time == now) {
        return Vec::new();
    }
    let bodies = if step == 1 {
        run.start().bodies
    } else {
        run.at_event(step - 2).0.bodies
    };
    let together: Vec<Entry> = run.log[step - 1..]
        .iter()
        .copied()
        .take_while(|other| other.time == entry.time)
        .collect();
    let judge = move |answer: &str| {
        let answer = answer.replace('−', "-");
        let words = || answer.split([' ', ',']);
        let mut named = words().filter_map(|word| index_in(word, 'b', bodies.len()));
        let (first, wall) = (
            named.next()?,
            WALLS
                .into_iter()
                .find(|wall| words().any(|word| word == wall.0)),
        );
        let (a, party) = match (named.next().filter(|&second| second != first), wall) {
            (Some(second), _) => (first.min(second), Party::Body(first.max(second) as u32)),
            (None, wall) => (first, wall.map(|(_, axis, high)| Party::Wall(axis, high))?),
        };
        let wait = match party {
            Party::Body(b) => match slab(
                bodies[a].shape,
                bodies[a].velocity - bodies[b as usize].velocity,
                bodies[b as usize].shape,
                bodies[a].shape.magnitude(),
            ) {
                Slab::Hit(hit) => Some(hit.time),
                _ => None,
            },
            Party::Wall(axis, high) => {
                let speed = bodies[a].velocity[axis];
                arena
                    .filter(|_| speed != 0.0 && (speed > 0.0) == high)
                    .map(|arena| {
                        (arena.front(axis, speed) - bodies[a].shape.front(axis, speed)) / speed
                    })
            }
        };
        let ties = wait.is_some_and(|wait| (now + wait - entry.time).abs() <= 1e-9 * entry.time);
        if ties
            || together
                .iter()
                .any(|other| (other.body as usize, other.party) == (a, party))
        {
            return Some(Ok(()));
        }
        let theirs = wait.map_or("never meet".into(), |wait| {
            format!("would meet at t = {}", seconds(now + wait))
        });
        Some(Err(format!(
            "As they move now, b{a} and {} {theirs}. First, b{} meets {} at t = {}.",
            party_name(party),
            entry.body,
            party_name(entry.party),
            seconds(entry.time)
        )))
    };
    let question = Question::new(
        "Which two meet next?".into(),
        [step - 1, step].map(Place::step),
        judge,
    );
    vec![Question {
        clicks: 2,
        ..question.offering(if arena.is_some() {
            &["−x wall", "+x wall", "−y wall", "+y wall"]
        } else {
            &[]
        })
    }]
}
