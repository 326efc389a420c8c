//! The sentences for each step of the simulation lab.

use super::moment::{Moment, Stage, View, energy_left};
use super::{invalid, party_name, seconds};
use crate::algorithms::geometry::{Axis, Vec2Ext};
use crate::algorithms::simulation::{
    Detection, Entry, Equation, Event, Guard, Kind, Snapshot, World,
};
use crate::figure::Narration;
use crate::lab::Playback;
use crate::words::{apart, counted, list, sentence, short};

pub fn moment(m: &Moment) -> Narration {
    let (world, view) = (m.world(), &m.views[0]);
    if let Some(cause) = view.invalid {
        return Narration::new(
            "This scene cannot run.",
            sentence(&invalid(world, cause).to_string()),
        )
        .problem();
    }
    let told = |view: &View| {
        let start = if m.views.len() > 1 {
            format!("Under {} detection: ", view.detection.name())
        } else {
            String::new()
        };
        view.invalid
            .is_none()
            .then(|| format!("{start}{}.", score(&view.state, world)))
    };
    let scores = || {
        m.views
            .iter()
            .filter_map(told)
            .collect::<Vec<_>>()
            .join(" ")
    };
    match &m.stage {
        Stage::Start => start(m),
        Stage::Event(happened) => event(world, m.detection(), happened),
        Stage::Time => {
            let next = view.next.as_ref().map(|next| {
                format!(
                    " Next, {} at t = {}.",
                    meeting(next),
                    later(m.time, next.time)
                )
            });
            let frame = (m.detection() == Detection::Discrete).then(|| {
                format!(
                    ", after frame {}",
                    (m.time / world.step * (1.0 + 1e-12)).floor()
                )
            });
            Narration::new(
                format!("t = {}{}.", seconds(m.time), frame.unwrap_or_default()),
                scores() + &next.unwrap_or_default(),
            )
        }
        Stage::Result => match m.playback.refusal() {
            Some(error) if m.views.iter().all(|view| view.invalid.is_none()) => Narration::new(
                "This run is too long to finish.",
                format!("{} {}", sentence(&error.to_string()), scores()),
            )
            .problem(),
            _ if m.playback.runs().any(|run| !run.borrow().reach.is_done) => Narration::new(
                format!("Worked out to t = {} so far.", seconds(m.time)),
                scores(),
            ),
            _ => ended(m.time, scores()),
        },
    }
}

pub fn ended(time: f64, scores: String) -> Narration {
    Narration::new(format!("The run ends at t = {}.", seconds(time)), scores)
}

pub fn score(state: &Snapshot, world: &World) -> String {
    let tally = state.tally;
    let mut parts = vec![counted(
        tally.collisions as usize,
        "collision",
        "collisions",
    )];
    let faults = [
        (tally.tunnelled, "pair tunnelled", "pairs tunnelled"),
        (tally.stuck, "pair stuck", "pairs stuck"),
        (tally.jams, "jam", "jams"),
        (tally.collapses, "inelastic collapse", "inelastic collapses"),
    ];
    parts.extend(
        faults
            .into_iter()
            .filter(|fault| fault.0 > 0)
            .map(|(count, one, many)| counted(count as usize, one, many)),
    );
    format!(
        "{}, with {} of the energy left",
        parts.join(", "),
        energy_left(state, world)
    )
}

fn start(m: &Moment) -> Narration {
    let world = m.world();
    if world.bodies.is_empty() {
        return Narration::new(
            "There are no bodies yet.",
            "Add a box and drag its arrow, or fill the arena with a crowd.",
        );
    }
    let moving = format!(
        "{} for {} s",
        counted(world.bodies.len(), "body moves", "bodies move"),
        seconds(world.duration)
    );
    let discrete = format!(
        "Discrete detection moves everything by {} s at a time, and only then looks for overlap.",
        seconds(world.step)
    );
    let continuous = "Continuous detection predicts each contact with the swept test, and jumps straight to the earliest.";
    match (m.views.len(), m.detection()) {
        (1, Detection::Discrete) => Narration::new(
            format!("{moving}, in steps."),
            discrete + " Whatever happens between two steps is never seen.",
        ),
        (1, _) => {
            let first = m.views[0]
                .next
                .as_ref()
                .map(|next| format!(" First, {} at t = {}.", meeting(next), seconds(next.time)));
            Narration::new(
                format!("{moving}, from impact to impact."),
                format!("{continuous}{}", first.unwrap_or_default()),
            )
        }
        _ => Narration::new(
            format!("{moving}, under both kinds of detection."),
            format!("{discrete} {continuous}"),
        ),
    }
}

/// A time, with enough digits to differ from the present.
fn later(now: f64, then: f64) -> String {
    if seconds(now) == seconds(then) {
        apart(now, then)[1].clone()
    } else {
        seconds(then)
    }
}

fn meeting(entry: &Entry) -> String {
    format!("b{} meets {}", entry.body, party_name(entry.party))
}

/// Each velocity that changed, from what to what.
fn changes(event: &Event) -> String {
    let changed = || {
        event
            .before
            .iter()
            .zip(&event.after)
            .filter(|((_, body), after)| body.velocity != **after)
    };
    let told = changed().map(|((index, body), &after)| {
        let [[x0, x1], [y0, y1]] = Axis::BOTH.map(|axis| apart(body.velocity[axis], after[axis]));
        format!("b{index} goes from ({x0}, {y0}) to ({x1}, {y1})")
    });
    match changed().count() {
        0 => "No velocity changes.".into(),
        count @ ..=3 => format!("In velocity, {}.", list(told, count)),
        count => format!("{count} velocities change."),
    }
}

pub fn event(world: &World, detection: Detection, event: &Event) -> Narration {
    let (entry, axis, changes) = (event.entry, event.axis, changes(event));
    let (a, b, now) = (
        format!("b{}", entry.body),
        party_name(entry.party),
        format!("at t = {}", seconds(entry.time)),
    );
    let indices: std::collections::BTreeSet<usize> =
        event.before.iter().map(|&(index, _)| index).collect();
    let all = list(
        indices.iter().map(|index| format!("b{index}")),
        indices.len(),
    );
    let across = axis.other();
    let both = event
        .before
        .iter()
        .zip(&event.after)
        .any(|((_, body), after)| body.velocity[across] != after[across]);
    let also = if both && detection == Detection::Continuous {
        format!("At the same instant there is a contact on {across} too. ")
    } else {
        String::new()
    };
    let changes = format!("{also}{changes}");
    let is_wall = entry.pair().count() == 1;
    match (entry.kind, detection) {
        (Kind::Tunnel, _) => {
            let moved = (event.before[0].1.velocity - event.before[1].1.velocity).norm() * world.step;
            let reason = format!(
                "They overlapped during this step, but at neither end of it, so the test never saw them. In one step, one moves {} relative to the other.",
                short(moved)
            );
            Narration::new(format!("{a} tunnels through {b}, in the step that ends {now}."), reason).problem()
        }
        (Kind::Stuck, _) => {
            let why = match world.guard {
                Guard::None => "With no guard, every step that finds them overlapping bounces them, even while they part.",
                Guard::LastPair => "The last-pair guard has forgotten them, as another pair has bounced since.",
                Guard::Approaching => "Something has turned them toward each other again, so the guard lets it through.",
            };
            Narration::new(format!("{a} and {b} are stuck: they still overlap {now}, and bounce again."), format!("{why} {changes}")).problem()
        }
        (Kind::Jam, _) => Narration::new(
            format!("A row is jammed between the walls {now}."),
            format!("It reaches from wall to wall on {axis}, so reflections would never end. It stops on that axis, and loses that energy. {also}"),
        )
        .problem(),
        (Kind::Collapse, _) => Narration::new(
            format!("Inelastic collapse {now}, where {a} meets {b}."),
            "Each bounce has come sooner than the last, toward infinitely many in a finite time. It ends because a gap under 1e-12 of the scene is a contact.",
        )
        .problem(),
        (_, Detection::Discrete) if is_wall => Narration::new(format!("{a} is past {b} {now}, and turns back."), format!("Its position is not corrected. {changes}")),
        (_, Detection::Discrete) => {
            let how = match world.equation {
                Equation::Face => format!("They overlap least on {axis}, so the face equation acts on {axis}."),
                equation => format!("The {} equation treats them as discs, and pushes along the line between their centres.", equation.name()),
            };
            Narration::new(format!("{a} and {b} overlap {now}, and bounce."), format!("{how} {changes}"))
        }
        _ if event.contacts.len() > 1 => Narration::new(
            format!("{} contacts hold at once on {axis} {now}, among {all}.", event.contacts.len()),
            format!("They are solved together, in {} of reflections. {changes}", counted(event.rounds as usize, "round", "rounds")),
        ),
        _ if is_wall => Narration::new(format!("{a} reaches {b} {now}."), format!("The wall takes the momentum that it loses. {changes}")),
        _ => Narration::new(format!("{a} and {b} meet on {axis} {now}."), format!("They touch and never overlap, and the impulse acts along {axis}. {changes}")),
    }
}
