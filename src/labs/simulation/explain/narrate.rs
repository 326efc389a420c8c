//! The sentences for each step of the simulation lab.

use std::cmp::Ordering;

use super::formula::{equation_used, formula, mentions, velocity_change};
use super::moment::{Moment, MomentKind, energy_left};
use super::names::{collider_name, seconds};
use crate::algorithms::geometry::Vec2Ext;
use crate::algorithms::simulation::{
    Collider, Detection, Equation, Event, EventKind, Guard, LogEntry, Participant, World,
    WorldState,
};
use crate::figure::{Narration, Tone};
use crate::labs::simulation::refusal;
use crate::words::{counted, distinct, list, sentence, short};

pub fn moment(moment: &Moment) -> Narration {
    if let Some(cause) = moment.main_lane().invalid {
        let why = refusal::invalid(moment.world(), cause).to_string();
        return Narration::new("This scene cannot run.", sentence(&why)).problem();
    }
    match &moment.kind {
        MomentKind::Start => start(moment),
        MomentKind::Event(happened) => event(moment.world(), moment.detection(), happened),
        MomentKind::Time => between_events(moment),
        MomentKind::End => end(moment),
    }
}

fn start(moment: &Moment) -> Narration {
    const CONTINUOUS: &str = "Continuous detection predicts each contact with the swept test, and \
                              jumps straight to the earliest.";
    let world = moment.world();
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
    if moment.is_side_by_side() {
        return Narration::new(
            format!("{moving}, under both kinds of detection."),
            format!("{discrete} {CONTINUOUS}"),
        );
    }
    match moment.detection() {
        Detection::Discrete => Narration::new(
            format!("{moving}, in steps."),
            format!("{discrete} Whatever happens between two steps is never seen."),
        ),
        Detection::Continuous => {
            let mut reason = CONTINUOUS.to_owned();
            if let Some(first) = &moment.main_lane().next {
                reason += &format!(" First, {} at t = {}.", meeting(first), seconds(first.time));
            }
            Narration::new(format!("{moving}, from impact to impact."), reason)
        }
    }
}

fn between_events(moment: &Moment) -> Narration {
    let now = seconds(moment.time);
    let headline = match moment.detection() {
        Detection::Continuous => format!("t = {now}."),
        Detection::Discrete => {
            // The quotient may fall an ulp short of a whole number.
            let frame = (moment.time / moment.world().step * (1.0 + 1e-12)).floor();
            format!("t = {now}, after frame {frame}.")
        }
    };
    let mut reason = scores(moment);
    if let Some(next) = &moment.main_lane().next {
        let then = later_time(moment.time, next.time);
        reason += &format!(" Next, {} at t = {then}.", meeting(next));
    }
    Narration::new(headline, reason)
}

fn end(moment: &Moment) -> Narration {
    let scores = scores(moment);
    let has_started = moment.lanes.iter().all(|lane| lane.invalid.is_none());
    if has_started && let Some(refusal) = moment.runs.refusal() {
        let reason = format!("{} {scores}", sentence(&refusal.to_string()));
        Narration::new("This run is too long to finish.", reason).problem()
    } else if moment.runs.is_done() {
        ended(moment.time, scores)
    } else {
        Narration::new(
            format!("Worked out to t = {} so far.", seconds(moment.time)),
            scores,
        )
    }
}

/// The last step of a run that reached its end.
pub fn ended(time: f64, scores: String) -> Narration {
    Narration::new(format!("The run ends at t = {}.", seconds(time)), scores)
}

/// The score of each run that could start.
fn scores(moment: &Moment) -> String {
    let mut sentences = Vec::new();
    for lane in moment.lanes.iter().filter(|lane| lane.invalid.is_none()) {
        let score = score(&lane.world_state, moment.world());
        if moment.is_side_by_side() {
            sentences.push(format!(
                "Under {} detection: {score}",
                lane.detection.name()
            ));
        } else {
            sentences.push(score);
        }
    }
    sentences.join(" ")
}

/// A sentence with the counts of collisions and faults so far, and the energy left.
pub fn score(state: &WorldState, world: &World) -> String {
    let tally = state.tally;
    let mut counts = vec![counted(
        tally.collisions as usize,
        "collision",
        "collisions",
    )];
    let mut add_if_any = |count: u64, one: &str, many: &str| {
        if count > 0 {
            counts.push(counted(count as usize, one, many));
        }
    };
    add_if_any(tally.tunnelled, "pair tunnelled", "pairs tunnelled");
    add_if_any(tally.stuck, "pair stuck", "pairs stuck");
    add_if_any(tally.skipped, "pair skipped", "pairs skipped");
    add_if_any(tally.jams, "jam", "jams");
    add_if_any(tally.collapses, "inelastic collapse", "inelastic collapses");
    format!(
        "{}, with {} of the energy left.",
        counts.join(", "),
        energy_left(state, world)
    )
}

/// A time, with enough digits to differ from the present.
fn later_time(now: f64, then: f64) -> String {
    if seconds(now) == seconds(then) {
        let [_, then] = distinct(now, then);
        then
    } else {
        seconds(then)
    }
}

fn meeting(entry: &LogEntry) -> String {
    let pair = format!("b{} meets {}", entry.body, collider_name(entry.other));
    if entry.unnamed_bodies() == 0 {
        return pair;
    }
    format!("{pair} in a joint impact of {} bodies", entry.bodies)
}

/// What happened in an event, and why.
pub fn event(world: &World, detection: Detection, event: &Event) -> Narration {
    let narrator = EventNarrator {
        world,
        event,
        body: format!("b{}", event.entry.body),
        other: collider_name(event.entry.other),
        when: format!("at t = {}", seconds(event.entry.time)),
    };
    let narration = match event.entry.kind {
        EventKind::Impact => match detection {
            Detection::Discrete => narrator.discrete_impact(),
            Detection::Continuous => narrator.continuous_impact(),
        },
        EventKind::Tunnel => narrator.tunnel().problem(),
        EventKind::Stuck => narrator.stuck().problem(),
        EventKind::Skip => narrator.skip().problem(),
        EventKind::Jam => narrator.jam().problem(),
        EventKind::Collapse => narrator.collapse().problem(),
    };
    let equation = equation_used(world, detection);
    match formula(world, equation, event) {
        Some(formula) => narration
            .with_formula(formula, Tone::Plain)
            .mentioning(mentions(world, equation, event)),
        None => narration,
    }
}

/// An event, and the phrases that all its sentences use.
struct EventNarrator<'a> {
    world: &'a World,
    event: &'a Event,
    body: String,
    other: String,
    /// As in "at t = 2".
    when: String,
}

impl EventNarrator<'_> {
    fn discrete_impact(&self) -> Narration {
        let Self {
            body, other, when, ..
        } = self;
        let changes = self.velocity_changes();
        if let Collider::Wall(_) = self.event.entry.other {
            return Narration::new(
                format!("{body} is past {other} {when}, and turns back."),
                format!("Its position is not corrected. {changes}"),
            );
        }
        let axis = self.event.axis;
        let how = match self.world.equation {
            Equation::Face => {
                format!("They overlap least on {axis}, so the face equation acts on {axis}.")
            }
            Equation::Vector | Equation::Angle => format!(
                "The {} equation treats them as discs, and pushes along the line between their \
                 centres.",
                self.world.equation.name()
            ),
        };
        Narration::new(
            format!("{body} and {other} overlap {when}, and bounce."),
            format!("{how} {changes}"),
        )
    }

    fn continuous_impact(&self) -> Narration {
        let Self {
            body, other, when, ..
        } = self;
        let axis = self.event.axis;
        let contacts = self.event.contacts.len();
        let changes = self.note_on_other_axis() + &self.velocity_changes();
        if contacts > 1 {
            let all = self.participant_names();
            let rounds = counted(self.event.rounds as usize, "round", "rounds");
            let blend = if self.world.restitution < 1.0 && self.event.rounds > 1 {
                " The restitution then scales the whole rebound."
            } else {
                ""
            };
            return Narration::new(
                format!("{contacts} contacts hold at once on {axis} {when}, among {all}."),
                format!(
                    "Bouncing one pair at a time could give an answer that depends on which pair is first. So all bodies that press on each other bounce together, which takes {rounds} here.{blend} {changes}"
                ),
            );
        }
        match self.event.entry.other {
            Collider::Wall(_) => Narration::new(
                format!("{body} reaches {other} {when}."),
                format!("The wall takes the momentum that it loses. {changes}"),
            ),
            Collider::Body(_) => Narration::new(
                format!("{body} and {other} meet on {axis} {when}."),
                format!(
                    "They touch and never overlap. The impulse acts along the normal, straight out of the faces that meet. {changes}"
                ),
            ),
        }
    }

    fn tunnel(&self) -> Narration {
        let Self {
            body, other, when, ..
        } = self;
        let pair = &self.event.participants;
        let relative_velocity = pair[0].before.velocity - pair[1].before.velocity;
        let moved = short(relative_velocity.norm() * self.world.step);
        let [speed, other_speed] = [0, 1].map(|index| pair[index].before.velocity.norm());
        let passing = match speed.total_cmp(&other_speed) {
            Ordering::Greater => format!("{body} tunnels through {other}"),
            Ordering::Less => format!("{other} tunnels through {body}"),
            Ordering::Equal => format!("{body} and {other} tunnel through each other"),
        };
        Narration::new(
            format!("{passing}, in the step that ends {when}."),
            format!(
                "They overlapped during this step, but at neither end of it, so the test never \
                 saw them. In one step, one moves {moved} relative to the other."
            ),
        )
    }

    fn stuck(&self) -> Narration {
        let Self {
            body, other, when, ..
        } = self;
        let why = match self.world.guard {
            Guard::None => {
                "With no guard, every step that finds them overlapping bounces them, even while \
                 they part."
            }
            Guard::LastPair => {
                "The last-pair guard has forgotten them, as another pair has bounced since."
            }
            Guard::Approaching => {
                "Something has turned them toward each other again, so the guard lets it through."
            }
        };
        let fix = match self.world.guard {
            Guard::None | Guard::LastPair => {
                "To fix it, bounce only a pair that is closing: choose the approaching guard."
            }
            Guard::Approaching => {
                "To fix it, push overlapping bodies apart, or choose continuous detection."
            }
        };
        Narration::new(
            format!("{body} and {other} are stuck: they still overlap {when}, and bounce again."),
            format!("{why} {} {fix}", self.velocity_changes()),
        )
    }

    fn skip(&self) -> Narration {
        let Self {
            body, other, when, ..
        } = self;
        let why = if self.world.guard == Guard::LastPair {
            "They are still the last pair that bounced, since walls do not count. They pass \
             through each other, unless another pair bounces and the guard forgets them."
                .into()
        } else {
            format!(
                "They met during this step, but by its end they are not closing along the {} \
                 equation’s normal, so the guard takes them to be parting.",
                self.world.equation.name()
            )
        };
        Narration::new(
            format!(
                "{body} runs into {other} {when}, but the {} guard skips them.",
                self.world.guard.name()
            ),
            why,
        )
    }

    fn jam(&self) -> Narration {
        Narration::new(
            format!("A row is jammed between the walls {}.", self.when),
            format!(
                "It reaches from wall to wall on {}, so reflections would never end. It stops on \
                 that axis, and loses that energy. {}",
                self.event.axis,
                self.note_on_other_axis()
            ),
        )
    }

    fn collapse(&self) -> Narration {
        let Self {
            body, other, when, ..
        } = self;
        Narration::new(
            format!("Inelastic collapse {when}, where {body} meets {other}."),
            "Each bounce has come sooner than the last, toward infinitely many in a finite time. \
             It ends because a gap as small as rounding is a contact.",
        )
    }

    /// As in "b0, b1 and b4".
    fn participant_names(&self) -> String {
        let participants = self.event.participants.iter();
        let mut indices: Vec<usize> = participants.map(|participant| participant.index).collect();
        indices.sort_unstable();
        list(
            indices.iter().map(|index| format!("b{index}")),
            indices.len(),
        )
    }

    /// A sentence and a space if the impact also acted on the other axis, and otherwise nothing.
    fn note_on_other_axis(&self) -> String {
        let across = self.event.axis.other();
        let has_changed_across = |participant: &Participant| {
            participant.before.velocity[across] != participant.velocity_after[across]
        };
        if self.event.participants.iter().any(has_changed_across) {
            format!("At the same instant there is a contact on {across} too. ")
        } else {
            String::new()
        }
    }

    /// Each velocity that changed, from what to what.
    fn velocity_changes(&self) -> String {
        let change = |participant: &Participant| {
            let (start, velocity) = velocity_change(participant);
            start + &velocity
        };
        match self.event.changed().count() {
            0 => "No velocity changes.".into(),
            count @ 1..=3 => format!(
                "In velocity, {}.",
                list(self.event.changed().map(change), count)
            ),
            count => format!("{count} velocities change."),
        }
    }
}
