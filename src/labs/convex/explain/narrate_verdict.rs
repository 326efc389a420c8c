//! How a pair stands at the start, in words, by either method.

use std::sync::Arc;

use super::moment::Moment;
use super::run::Step;
use super::study::Study;
use super::{narrate_axes, narrate_supports, subjects};
use crate::algorithms::convex::Pair;
use crate::figure::{Mention, Narration, Role};
use crate::labs::convex::claim::Claim;
use crate::labs::convex::names::{self, unit_vector};
use crate::labs::convex::trap::Trap;
use crate::words::{list, short};

fn ties(study: &Study, pair: &Pair<'_>) -> &'static str {
    match study.pushes(pair.rounding).len() - 1 {
        _ if pair.a.vertices.len() + pair.b.vertices.len() == 2 && names::coincide(pair, 0, 0) => {
            " A push in any direction is as short."
        }
        0 => "",
        1 => " Another push is as short.",
        _ => " Other pushes are as short.",
    }
}

pub fn verdict(moment: &Moment, study: &Study, pair: &Pair<'_>) -> Narration {
    let name = moment.obstacle_name(study.obstacle);
    let gap = study.contact.gap;
    let mut narration = if moment.is_by_gjk() {
        narrate_supports::verdict(study, pair, &name)
    } else {
        narrate_axes::verdict(study, pair)
    };
    narration.headline = if gap > 0.0 {
        format!("A and {name} are {} apart.", short(gap))
    } else if gap == 0.0 {
        format!("A and {name} touch.")
    } else {
        narration.reason += ties(study, pair);
        format!(
            "A push of {} along {} parts A from {name}.",
            short(-gap),
            unit_vector(study.contact.normal)
        )
    };
    let is_another =
        |other: &&Arc<Study>| other.obstacle != study.obstacle && other.contact.gap < 0.0;
    let others: Vec<String> = moment
        .run
        .studies
        .iter()
        .filter(is_another)
        .map(|other| moment.obstacle_name(other.obstacle))
        .collect();
    if moment.step == Step::Result && !others.is_empty() {
        narration.reason += &format!(
            " A also overlaps {}, and this takes no account of that.",
            list(&others, others.len())
        );
    }
    let size = short(gap.abs());
    let mentions = ["of ", "are "].map(|before| {
        Mention::new(&size, subjects::GAP)
            .after(before)
            .coloured(Role::Visible)
    });
    let narration = narration.mentioning(mentions);
    match moment.claim() {
        Some(claim) => beside_claim(moment, narration, claim, claim.is_true_of(pair)),
        None => narration,
    }
}

/// Puts another answer in place of the reason.
pub fn beside_claim(
    moment: &Moment,
    mut narration: Narration,
    claim: Claim,
    is_right: bool,
) -> Narration {
    let cause = moment.run.scene.trap.map(Trap::cause);
    let who = cause.map_or("The program".into(), |cause| {
        format!("The faulty test {}. It", cause.mistake)
    });
    if is_right {
        narration.reason = format!("{who} {}, which is right here.", claim.words());
        return narration;
    }
    narration.reason = format!("{who} {}.", claim.words());
    if let Some(cause) = cause {
        narration.reason += &format!(" {}", cause.fix);
    }
    narration.problem()
}
