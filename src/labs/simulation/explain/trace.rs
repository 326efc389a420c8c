//! A simulation's trace, written as the engine runs and then forgotten.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{SimulationPlayback, invalid, kind_name, narrate, over_budget};
use crate::Error;
use crate::algorithms::simulation::{Engine, Event, World, snapshot};
use crate::json::Number;
use crate::lab::trace::{Field, LineWriter, TraceError, TraceLine, field};
use crate::lab::{Place, Playback};

pub fn time(time: f64) -> Vec<Field> {
    vec![field("time", &Number(time))]
}

pub fn fields(event: &Event) -> Vec<Field> {
    let bodies = event.before.iter().zip(&event.after);
    let bodies = bodies.map(
        |((index, _), v)| json!({"body": index, "vx": Number(v.x + 0.0), "vy": Number(v.y + 0.0)}),
    );
    let own = [
        field("kind", &kind_name(event.entry.kind)),
        field("bodies", &bodies.collect::<Value>()),
    ];
    time(event.entry.time).into_iter().chain(own).collect()
}

/// The first line tells of the first impact, so the run goes that far before it is written.
fn opening(world: &World) -> Result<String, Error> {
    let playback = SimulationPlayback::at_once(world, false);
    while playback.refusal().map_or(Ok(playback.events() == 0), Err)? && playback.work() {}
    Ok(playback.narration(Place::step(0)).text())
}

pub fn each_line(world: &World, write: &mut LineWriter<'_>) -> Result<(), TraceError> {
    write(TraceLine {
        step: 0,
        phase: "start",
        text: opening(world)?,
        fields: &|| time(0.0),
    })?;
    let mut engine = Engine::new(Arc::new(world.clone()), world.detection)
        .map_err(|cause| invalid(world, cause))?;
    let (end, mut step, mut written) = (world.end(world.detection), 1, Ok(()));
    while written.is_ok()
        && engine.advance(end, &mut |event| {
            if written.is_ok() {
                let text = narrate::event(world, world.detection, event).text();
                written = write(TraceLine {
                    step,
                    phase: "run",
                    text,
                    fields: &|| fields(event),
                });
                step += 1;
            }
        })
    {}
    written?;
    if engine.tally().is_spent() {
        return Err(over_budget(engine.time()).into());
    }
    let text = narrate::ended(
        end,
        format!("{}.", narrate::score(&snapshot(&engine, end), world)),
    )
    .text();
    write(TraceLine {
        step,
        phase: "result",
        text,
        fields: &|| time(end),
    })?;
    Ok(())
}
