//! The simulation lab's exercises: find the first few impacts by hand.

use fastrand::Rng;
use serde::Deserialize;

use crate::Error;
use crate::algorithms::geometry::{Aabb, vec2};
use crate::algorithms::simulation::{Body, Detection, Recording, World};
use crate::lab::exercise::{
    ExerciseOptions, ExerciseScene, Worksheet, WorksheetTable, describe_box, needs,
};
use crate::lab::{Place, Playback};
use crate::words::{counted, short_vec, tidy, tidy_vec};

/// How many impacts a sheet asks for.
const IMPACTS: usize = 4;
const MAX_BODIES: usize = 10;
/// Impacts that are closer in time than this are a tie.
const TIE: f64 = 1e-9;
/// Far more box tests than an exercise's whole run takes.
const BOX_TESTS: u64 = 1_000_000;
/// Where the table of collisions is among the page's tabs.
const COLLISIONS_TAB: usize = 0;

impl ExerciseScene for World {
    fn attempt(options: ExerciseOptions, rng: &mut Rng) -> Option<Self> {
        let world = Self {
            duration: 3.0,
            bodies: random_bodies(options.size, rng)?,
            ..Self::default()
        };
        let (_, mut recorder) =
            Recording::new(&world.clone().into(), Detection::Continuous).ok()?;
        let log = recorder.work(BOX_TESTS).log;

        // One more than is asked for, since the last that is asked for could tie with it.
        let impacts = log.get(..=IMPACTS)?;
        let bodies_meet = impacts.iter().any(|impact| impact.bodies > 1);
        let has_joint_impact = impacts[..IMPACTS].iter().any(|impact| impact.bodies > 2);
        let has_tie = impacts
            .array_windows()
            .any(|[first, next]| next.time - first.time < TIE);
        let is_as_asked = if options.degenerate {
            has_joint_impact
        } else {
            !has_joint_impact && !has_tie
        };
        (bodies_meet && is_as_asked).then_some(world)
    }

    /// Half of its impacts are between bodies, and half with walls.
    fn suits_a_class(&self, _: ExerciseOptions) -> bool {
        let Ok((_, mut recorder)) = Recording::new(&self.clone().into(), Detection::Continuous)
        else {
            return false;
        };
        let log = recorder.work(BOX_TESTS).log;
        log.iter()
            .take(IMPACTS)
            .filter(|impact| impact.bodies > 1)
            .count()
            == IMPACTS / 2
    }

    fn check_for_worksheet(&self) -> Result<(), Error> {
        if self.detection != Detection::Continuous {
            return Err(needs("continuous detection"));
        }
        if self.bodies.len() > MAX_BODIES {
            return Err(needs("at most 10 bodies"));
        }
        Ok(())
    }

    fn worksheet(&self, playback: &dyn Playback) -> Result<Worksheet, Error> {
        let describe = |(index, body): (usize, &Body)| {
            let mass = if body.mass == 1.0 {
                String::new()
            } else {
                format!(", mass {}", tidy(body.mass))
            };
            format!(
                "b{index} {}, velocity {}{mass}",
                describe_box(body.shape),
                tidy_vec(body.velocity)
            )
        };
        let bodies: Vec<String> = self.bodies.iter().enumerate().map(describe).collect();

        let page = playback.page(Place::step(IMPACTS.min(playback.steps() - 1)));
        let mut impacts =
            WorksheetTable::copied("Impacts", &page.table(COLLISIONS_TAB), &[0, 1], IMPACTS);
        impacts
            .header
            .push("each body in it, and its new velocity".into());
        // Step 0 is the start, so the first impact is step 1.
        for (step, row) in (1..).zip(&mut impacts.rows) {
            row.push(velocities_after(playback, step));
        }
        let count = impacts.rows.len();
        if count == 0 {
            return Err(needs("a run with an impact in it"));
        }
        let walls = match self.arena {
            Some(arena) => format!("The arena is {}.", describe_box(arena)),
            None => "There are no walls.".into(),
        };
        Ok(Worksheet {
            instructions: format!(
                "Find the first {}. A box is placed by its corner of least x and y. A mass is 1 unless it is given, and the restitution is {}. {walls}",
                counted(count, "impact", "impacts"),
                tidy(self.restitution)
            ),
            given: bodies,
            tables: vec![impacts],
            key_step: count,
            drawing: None,
            questions: Vec::new(),
        })
    }
}

/// Bodies that do not touch. It gives up now and then, as those placed so far may leave no room.
fn random_bodies(count: usize, rng: &mut Rng) -> Option<Vec<Body>> {
    let mut bodies: Vec<Body> = Vec::new();
    while bodies.len() < count {
        let shape = Aabb::new(rng.i32(1..18).into(), rng.i32(1..8).into(), 2.0, 2.0);
        let velocity = vec2(rng.i32(-3..=3).into(), rng.i32(-2..=2).into());
        if !bodies
            .iter()
            .any(|other| other.shape.rect().overlaps(shape.rect()))
        {
            bodies.push(Body {
                shape,
                velocity,
                mass: 1.0,
            });
        }
        if rng.u16(..2000) == 0 {
            return None;
        }
    }
    Some(bodies)
}

/// An item of `bodies` in a step's trace.
#[derive(Deserialize)]
struct TracedBody {
    body: usize,
    vx: f64,
    vy: f64,
}

/// The bodies of the impact at a step, with their new velocities: "b0 (1, 0) b2 (−3, 0)".
fn velocities_after(playback: &dyn Playback, step: usize) -> String {
    let bodies: Vec<TracedBody> = playback
        .trace(step)
        .into_iter()
        .find(|(key, _)| *key == "bodies")
        .and_then(|(_, json)| serde_json::from_str(json.get()).ok())
        .unwrap_or_default();
    let describe = |TracedBody { body, vx, vy }| format!("b{body} {}", short_vec(vec2(vx, vy)));
    bodies
        .into_iter()
        .map(describe)
        .collect::<Vec<_>>()
        .join(" ")
}
