//! Whether a program's visible intervals are right.

use serde_json::Value;

use super::traps;
use crate::algorithms::avl::Balancing;
use crate::algorithms::geometry::Heading;
use crate::algorithms::polygons::{IntervalRun, Pair, Sides};
use crate::lab::check::{Judge, Trap};
use crate::labs::polygons::claimed_intervals::{ClaimedIntervals, WrongInterval};
use crate::labs::polygons::refusal::Refusal;
use crate::labs::polygons::scene::PolygonScene;
use crate::{Error, task};

/// Judges the intervals claimed for one scene.
pub struct IntervalJudge {
    run: Result<IntervalRun, Error>,
}

impl IntervalJudge {
    pub fn new(scene: &PolygonScene) -> Self {
        Self { run: run_of(scene) }
    }

    pub fn first_wrong(&self, answer: &Value) -> Option<WrongInterval> {
        ClaimedIntervals::read(answer)?.first_wrong(self.run.as_ref().ok()?)
    }
}

fn run_of(scene: &PolygonScene) -> Result<IntervalRun, Error> {
    if !Heading(scene.direction).is_rightward() {
        return Err(Error::new(
            "visible intervals are for a P that slides toward +x",
        ));
    }
    let rings = Sides::from_fn(|side| &scene.rings[side][..]);
    let pair = Pair::new(&scene.rings).map_err(|fault| Refusal(fault).error(&rings))?;
    Ok(task::finish(async |progress| {
        IntervalRun::new(pair, Balancing::On, progress).await
    }))
}

impl Judge for IntervalJudge {
    fn accepts(&self, answer: &Value) -> Result<bool, Error> {
        let run = self.run.as_ref().map_err(Clone::clone)?;
        Ok(
            ClaimedIntervals::read(answer)
                .is_some_and(|claimed| claimed.first_wrong(run).is_none()),
        )
    }

    fn expected(&self) -> Value {
        self.run.as_ref().map_or(Value::Null, |run| {
            ClaimedIntervals::new(run.silhouettes.clone()).json()
        })
    }

    fn traps(&self) -> Vec<Trap> {
        self.run.as_ref().map(traps::in_sweeps).unwrap_or_default()
    }

    fn symptom(&self, answer: &Value) -> Option<String> {
        self.first_wrong(answer).map(|wrong| wrong.sentence())
    }
}
