//! What every page of a run shows, besides the run itself.

use super::claimed::Claimed;
use super::moment::Moment;
use super::narrate::narrate;
use crate::algorithms::boxes::Habit;
use crate::algorithms::geometry::{Aabb, Vec2};
use crate::figure::Narration;
use crate::lab::backdrop::Backdrop;

/// The way that a run is pictured, and what is beside it.
pub struct Setting {
    pub view: BoxView,
    /// Whether the boxes themselves are drawn beside that view.
    pub is_beside_boxes: bool,
    pub claimed: Option<Claimed>,
    pub backdrop: Option<Backdrop>,
    /// The habit whose line is marked in the pseudocode.
    pub guilty: Option<Habit>,
}

impl Setting {
    /// A moment's sentences. The start and the result tell of any claim.
    pub fn narrate(&self, moment: &Moment) -> Narration {
        let narration = narrate(moment);
        let has_answer = moment.run.small_box.is_none() && !moment.run.exhausted;
        match &self.claimed {
            Some(claimed) if moment.is_about_whole_run() && has_answer => {
                claimed.told_with(narration)
            }
            _ => narration,
        }
    }
}

/// The two ways of picturing a sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxView {
    /// A box against boxes.
    Boxes,
    /// A ray from A's centre, against obstacles that are grown by half of A on every side.
    Minkowski,
}

impl BoxView {
    /// Box A as this view shows it.
    pub(super) fn mover(self, a: Aabb) -> Aabb {
        match self {
            Self::Boxes => a,
            Self::Minkowski => Aabb {
                low: a.center(),
                size: Vec2::ZERO,
            },
        }
    }

    /// Obstacle `b` as this view shows it.
    pub(super) fn obstacle(self, a: Aabb, b: Aabb) -> Aabb {
        match self {
            Self::Boxes => b,
            Self::Minkowski => Aabb {
                low: b.low - a.size * 0.5,
                size: b.size + a.size,
            },
        }
    }
}
