//! A run as one line for each step, handed over as it is made.

use serde::Serialize;
use serde_json::value::RawValue;

use super::{Place, simulation};
use crate::Error;
use crate::scene::{Lab, Scene};

/// A key of a line, and its value as JSON.
pub type Field = (&'static str, Box<RawValue>);

pub fn field(key: &'static str, value: &impl Serialize) -> Field {
    (
        key,
        serde_json::value::to_raw_value(value).expect("a trace holds plain data"),
    )
}

pub struct Line<'a> {
    pub step: usize,
    pub phase: &'static str,
    pub text: String,
    /// What else its JSON form holds, which is made only if it is asked for.
    pub fields: &'a dyn Fn() -> Vec<Field>,
}

/// Stops at the first error, which may be the scene's own.
pub fn each_line<E: From<Error>>(
    scene: &Scene,
    write: &mut dyn FnMut(Line<'_>) -> Result<(), E>,
) -> Result<(), E> {
    // Only a simulation's run is out of all proportion to its scene, so only that is never held whole.
    if let Lab::Simulation(world) = &scene.lab {
        return simulation::each_line(world, write);
    }
    let playback = super::playback(scene, false);
    playback.refusal().map_or(Ok(()), Err)?;
    for phase in playback.phases() {
        for step in phase.steps {
            let text = playback.narration(Place::step(step)).text();
            write(Line {
                step,
                phase: phase.name,
                text,
                fields: &|| playback.trace(step),
            })?;
        }
    }
    Ok(())
}
