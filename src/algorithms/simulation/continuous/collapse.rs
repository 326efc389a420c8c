//! Notices inelastic collapse: bounces that come ever sooner, toward infinitely many in a finite
//! time. It only watches. What ends a collapse is that a tiny gap counts as a contact.

use super::flights::Flights;
use crate::algorithms::geometry::{Vec2, Vec2Ext};
use crate::algorithms::simulation::event::Event;
use crate::algorithms::simulation::tolerance::pair_scale;

/// A bounce after less than this share of the scene's size is a rattle.
const RATTLING: f64 = 1e-3;
/// A body has collapsed once it has rattled `MIN_RATTLES` times in a row, down to this share.
const COLLAPSED: f64 = 1e-9;
const MIN_RATTLES: u32 = 4;
/// The count of rattles of a body whose collapse is already reported. It stays until the body
/// flies freely again.
const REPORTED: u32 = u32::MAX;

/// Whether an impact, not yet applied to `flights`, completes a collapse. Each is reported once.
pub fn detect_collapse(impact: &Event, flights: &mut Flights) -> bool {
    let mut has_collapsed = false;
    let mut was_reported = false;
    for participant in impact.changed() {
        let kick = (participant.velocity_after - participant.before.velocity).norm();
        let flight_time = flights.now - flights[participant.index].since;
        // A vast arena must not make every bounce look like a rattle.
        let shape = participant.before.shape;
        let scale = pair_scale(flights.scene_size, shape, shape, Vec2::ZERO);
        let share_flown = kick * flight_time / scale.x.max(scale.y);

        let flight = &mut flights[participant.index];
        flight.rattles = if share_flown < RATTLING {
            flight.rattles.saturating_add(1)
        } else {
            0
        };
        was_reported |= flight.rattles == REPORTED;
        has_collapsed |= flight.rattles >= MIN_RATTLES && share_flown < COLLAPSED;
    }
    if has_collapsed || was_reported {
        for participant in impact.changed() {
            flights[participant.index].rattles = REPORTED;
        }
    }
    has_collapsed && !was_reported
}
