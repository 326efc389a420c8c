//! The words for each step, and those of the start.

use super::moment::Moment;
use super::run::Step;
use super::{narrate_axes, narrate_moves, narrate_supports, narrate_turns, narrate_verdict};
use crate::algorithms::geometry::Vec2;
use crate::figure::Narration;
use crate::words::{grouped, list, short, short_point, short_vec};

pub fn narrate(moment: &Moment) -> Narration {
    let scene = &moment.run.scene;
    if let (Step::Start | Step::Result, Some(logged)) = (moment.step, &moment.run.logged) {
        let rest = match moment.step {
            Step::Start => format!(
                "A is to move by {}.",
                short_vec(moment.run.course.first_move())
            ),
            _ => format!(
                "Under {}, {}",
                scene.routine.name(),
                narrate_moves::result(moment).headline
            ),
        };
        return logged.narration(scene, &rest);
    }
    match moment.step {
        Step::Leg(_) if moment.run.scene.turns() => {
            return narrate_turns::leg(moment, moment.leg());
        }
        Step::Leg(_) => return narrate_moves::leg(moment, moment.leg()),
        Step::Result if moment.run.moves() => return narrate_moves::result(moment),
        _ => {}
    }
    let (Some(study), Some(pair)) = (moment.study(), moment.pair_at(0.0)) else {
        return Narration::new(
            "There is no obstacle yet.",
            "Draw a circle, a capsule, a box or a polygon.",
        );
    };
    match moment.step {
        Step::Start => match (moment.test(), moment.own_direction()) {
            (Some(test), _) => narrate_axes::own_axis(study, &pair, test),
            (_, Some(direction)) => {
                narrate_supports::own_direction(moment, study, &pair, direction)
            }
            _ => start(moment),
        },
        Step::Axis { index, .. } => narrate_axes::axis(moment, study, &pair, index),
        Step::Support { index, .. } => narrate_supports::support(moment, study, &pair, index),
        Step::Row { index, .. } => narrate_moves::row(study, &pair, index),
        Step::Span { .. } => narrate_moves::span(moment, study, &pair),
        Step::Advance { index, .. } => narrate_turns::advance(moment, study, index),
        Step::Impact { .. } => narrate_turns::impact(moment, study),
        Step::Verdict { .. } | Step::Leg(_) | Step::Result => {
            narrate_verdict::verdict(moment, study, &pair)
        }
    }
}

fn start(moment: &Moment) -> Narration {
    let run = &moment.run;
    let scene = &run.scene;
    let studied = list(
        run.studies
            .iter()
            .map(|study| moment.obstacle_name(study.obstacle)),
        run.studies.len(),
    );
    let turn = format!(
        "turn by {}° about {}",
        short(scene.turn),
        short_point(scene.pivot())
    );
    let mut headline = match (scene.motion != Vec2::ZERO, scene.turns()) {
        _ if !run.moves() => format!("Does A overlap {}", studied.replace(" and ", " or ")),
        (false, false) => "A starts at rest".into(),
        (false, true) => format!("A is to {turn}"),
        (true, false) => format!("A is to move by {}", short_vec(scene.motion)),
        (true, true) => format!("A is to move by {}, and {turn}", short_vec(scene.motion)),
    };
    if run.moves() && scene.gravity != Vec2::ZERO {
        headline += &format!(", with gravity {}", short_vec(scene.gravity));
    }
    if run.moves() && scene.frames > 1 {
        headline += &format!(", for {} frames", grouped(scene.frames));
    }
    headline.push(if run.moves() { '.' } else { '?' });
    let mut reason = if moment.is_by_gjk() {
        "A − B is every point of A minus every point of the obstacle, so the two meet exactly if it holds the origin."
    } else if scene.turns() {
        "A turn has no entry and exit to work out, so A goes forward in steps that are known to be safe."
    } else {
        "Two convex shapes are apart exactly if their shadows are apart on some axis."
    }
    .to_owned();
    if run.studies.len() < scene.obstacles.len() {
        reason += &format!(
            " Of the {} obstacles, the test is stepped for {studied}.",
            grouped(scene.obstacles.len())
        );
    }
    Narration::new(headline, reason)
}
