//! Shares the sidebar's height among its sections. One that has no room to be read is folded to its
//! heading.

use super::tabs;
use crate::app::state::Panel;

/// How much a section is wanted at this step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// It has no heading, and is never folded.
    Always,
    /// The step is about it, or the user has opened it.
    Now,
    IfRoom,
    /// It stays folded.
    NotNow,
}

/// A section's claim to room. All of its heights include its heading.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub panel: Panel,
    pub need: Need,
    /// What it can be pressed to for a moment, by a long sentence or a notice.
    pub squeezed: f32,
    /// What it is opened with.
    pub least: f32,
    /// What it takes before a later section is opened.
    pub wanted: f32,
    /// Its part of any room that is left over.
    pub stretch: f32,
}

impl Claim {
    pub fn exactly(panel: Panel, need: Need, height: f32) -> Self {
        Self {
            panel,
            need,
            squeezed: height,
            least: height,
            wanted: height,
            stretch: 0.0,
        }
    }
}

pub fn is_open(height: f32) -> bool {
    height > tabs::HEIGHT
}

/// The height of each section. The most important claim comes first.
///
/// What is open is decided for the `usual` room, so that nothing folds just because one step's
/// sentence is longer than another's. `room` is what there really is.
pub fn share_out(claims: &[Claim], usual: f32, room: f32) -> Vec<f32> {
    let mut heights = open_those_that_fit(claims, usual);
    let mut excess = heights.iter().sum::<f32>() - room;
    for (claim, height) in claims.iter().zip(&mut heights).rev() {
        let cut = excess.min(*height - claim.squeezed).max(0.0);
        *height -= cut;
        excess -= cut;
    }
    for (claim, height) in claims.iter().zip(&mut heights).skip(1).rev() {
        if excess > 0.0 && claim.need != Need::Always {
            excess -= *height - tabs::HEIGHT;
            *height = tabs::HEIGHT;
        }
    }
    let spare = grow_to_wanted(claims, &mut heights, -excess);
    stretch(claims, &mut heights, spare);
    heights.into_iter().map(f32::floor).collect()
}

fn open_those_that_fit(claims: &[Claim], room: f32) -> Vec<f32> {
    let folded = |claim: &Claim| match claim.need {
        Need::Always => claim.least,
        _ => tabs::HEIGHT,
    };
    let mut heights: Vec<f32> = claims.iter().map(folded).collect();
    let mut spare = room - heights.iter().sum::<f32>();
    for (index, (claim, height)) in claims.iter().zip(&mut heights).enumerate() {
        let most = *height + spare;
        let opened = match claim.need {
            Need::Now if index == 0 || claim.least <= most => claim.least,
            Need::IfRoom if claim.least <= most => claim.wanted.min(most),
            _ => *height,
        };
        spare -= opened - *height;
        *height = opened;
    }
    grow_to_wanted(claims, &mut heights, spare);
    heights
}

/// Returns the room that is still spare.
fn grow_to_wanted(claims: &[Claim], heights: &mut [f32], mut spare: f32) -> f32 {
    for (claim, height) in claims.iter().zip(heights) {
        if is_open(*height) {
            let more = spare.min(claim.wanted - *height).max(0.0);
            *height += more;
            spare -= more;
        }
    }
    spare
}

/// Gives out what is left over. If that is less than nothing, the sections that stretch pay for it.
fn stretch(claims: &[Claim], heights: &mut [f32], spare: f32) {
    let share = |claim: &Claim, height: f32| if is_open(height) { claim.stretch } else { 0.0 };
    let total: f32 = claims
        .iter()
        .zip(&*heights)
        .map(|(claim, &height)| share(claim, height))
        .sum();
    if total > 0.0 {
        for (claim, height) in claims.iter().zip(heights) {
            *height = (*height + spare * share(claim, *height) / total).max(tabs::HEIGHT);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn claims() -> [Claim; 3] {
        [
            Claim {
                squeezed: 150.0,
                stretch: 1.0,
                ..Claim::exactly(Panel::Diagram, Need::Now, 200.0)
            },
            Claim {
                squeezed: 80.0,
                wanted: 250.0,
                ..Claim::exactly(Panel::Code, Need::IfRoom, 130.0)
            },
            Claim::exactly(Panel::Numbers, Need::IfRoom, 150.0),
        ]
    }

    #[test]
    fn sections_open_in_order_as_room_allows() {
        let shared = |room| share_out(&claims(), room, room);
        assert_eq!(shared(300.0), [240.0, 30.0, 30.0]);
        assert_eq!(shared(400.0), [200.0, 170.0, 30.0]);
        assert_eq!(shared(700.0), [300.0, 250.0, 150.0]);
    }

    #[test]
    fn a_long_sentence_squeezes_the_sections_before_it_folds_any() {
        assert_eq!(share_out(&claims(), 600.0, 500.0), [200.0, 150.0, 150.0]);
        assert_eq!(share_out(&claims(), 600.0, 300.0), [190.0, 80.0, 30.0]);
    }
}
