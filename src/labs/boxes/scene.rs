//! The swept-box lab's scene.

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::box_keys::{BoxKeys, ObstacleFile};
use super::explain::{self, BoxView};
use super::{ALL_ROUTINES, MINKOWSKI};
use crate::algorithms::boxes::{
    BoxScene, Fraction, Habit, Numbers, Obstacle, Response, Routine, Rules,
};
use crate::algorithms::geometry::{Aabb, Axis, Vec2, vec2};
use crate::figure::Subject;
use crate::json::{Couple, Object, couple};
use crate::lab::box_file::{BoxFile, MAX_BOXES};
use crate::lab::marks::{Part, Parts};
use crate::lab::motion_keys::{FrameCount, ResponseName};
use crate::lab::question::index_in;
use crate::lab::scene::scene_file;
use crate::lab::{About, LabScene, Prepared, Preview, RunOptions, SceneSize, series};
use crate::task::{BoxFuture, Progress};
use crate::words::counted;
use crate::{Error, json};

scene_file! {
    struct File {
        a: BoxKeys,
        #[serde(rename = "move")]
        motion: Couple,
        #[serde(default)]
        obstacles: Obstacles,
        routine: Option<String>,
        #[serde(default)]
        habits: Vec<String>,
        #[serde(default)]
        mended: Vec<String>,
        fraction: Option<String>,
        numbers: Option<String>,
        ties: Option<String>,
        gravity: Option<Couple>,
        remainder: Option<Couple>,
        response: Option<ResponseName>,
        #[serde(default, deserialize_with = "json::present")]
        frames: Option<FrameCount>,
    }
}

/// The list of obstacles, checked box by box as it is read.
#[derive(Default)]
struct Obstacles(Vec<Obstacle>);

impl<'de> Deserialize<'de> for Obstacles {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut obstacles = Vec::new();
        json::each(deserializer, "a list of boxes", |obstacle: BoxKeys| {
            if obstacles.len() == MAX_BOXES {
                return Err("\"obstacles\" is past the limit of 100,000 boxes".into());
            }
            let name = format!("obstacle {}", obstacles.len());
            obstacles.push(obstacle.obstacle(&name)?);
            Ok(())
        })?;
        Ok(Self(obstacles))
    }
}

/// Reads the text of a scene file.
pub fn read(text: &str) -> Result<(About, BoxScene), Error> {
    let mut file: File = json::parse(text)?;
    let about = file.take_about();
    let vector = |couple: Option<Couple>| couple.map_or(Vec2::ZERO, |Couple([x, y])| vec2(x, y));
    let rules = read_rules(text, &file)?;
    let scene = BoxScene {
        a: file
            .a
            .mover()
            .map_err(|cause| json::error_at(text, "a", cause))?,
        motion: vector(Some(file.motion)),
        obstacles: file.obstacles.0,
        response: file.response.map(|name| name.0).unwrap_or_default(),
        frames: file.frames.map_or(1, |frames| frames.0),
        gravity: vector(file.gravity),
        remainder: vector(file.remainder),
        rules,
    };
    Ok((about, scene))
}

fn read_rules(text: &str, file: &File) -> Result<Rules, Error> {
    let usual = Rules::default();
    let routine = chosen(
        text,
        "routine",
        file.routine.as_ref(),
        &Routine::ALL,
        Routine::name,
    )?
    .unwrap_or(usual.routine);
    let mut rules = Rules {
        numbers: chosen(
            text,
            "numbers",
            file.numbers.as_ref(),
            &Numbers::ALL,
            Numbers::name,
        )?
        .unwrap_or(usual.numbers),
        ties: chosen(text, "ties", file.ties.as_ref(), &Axis::BOTH, Axis::name)?
            .unwrap_or(usual.ties),
        fraction: chosen(
            text,
            "fraction",
            file.fraction.as_ref(),
            &Fraction::ALL,
            Fraction::name,
        )?
        .unwrap_or(usual.fraction),
        ..Rules::of(routine)
    };
    for name in &file.habits {
        let refusal = |cause: String| json::error_at(text, "habits", cause);
        let habit = json::choice("habits", name, &Habit::ALL, Habit::name).map_err(refusal)?;
        if !routine.may_have(habit) {
            let others: Vec<&str> = Routine::ALL
                .into_iter()
                .filter(|other| other.may_have(habit))
                .map(Routine::name)
                .collect();
            return Err(refusal(format!(
                "{name} is a habit of {}, and not of {}",
                series(&others, "or"),
                routine.name()
            )));
        }
        if let Some(rival) = rules.habits.iter().find(|own| own.excludes(habit)) {
            return Err(refusal(format!(
                "no routine has both {} and {name}",
                rival.name()
            )));
        }
        rules = rules.taking(habit);
    }
    for name in &file.mended {
        let refusal = |cause: String| json::error_at(text, "mended", cause);
        let habit = json::choice("mended", name, &Habit::ALL, Habit::name).map_err(refusal)?;
        if !routine.own_habits().contains(&habit) {
            return Err(refusal(format!(
                "{} does not come with {name}, so that cannot be mended",
                routine.name()
            )));
        }
        rules = rules.mending(habit);
    }
    Ok(rules)
}

/// The one of `all` that a key names, if the key is there.
fn chosen<T: Copy>(
    text: &str,
    key: &str,
    found: Option<&String>,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<Option<T>, Error> {
    let choice = found.map(|found| json::choice(key, found, all, name));
    choice
        .transpose()
        .map_err(|cause| json::error_at(text, key, cause))
}

async fn write(scene: &BoxScene, object: &mut Object, progress: &Progress) {
    object.put("a", &BoxFile::from(scene.a));
    object.put("move", &couple(scene.motion));
    object
        .put_each(
            "obstacles",
            scene.obstacles.iter().copied().map(ObstacleFile::from),
            true,
            progress,
        )
        .await;
    object.put("response", &scene.response.name());
    object.put("frames", &scene.frames);

    // What is left at its default is not written, so that every release can read such a scene.
    let usual = Rules::default();
    for (key, name, usual) in [
        ("routine", scene.rules.routine.name(), usual.routine.name()),
        ("numbers", scene.rules.numbers.name(), usual.numbers.name()),
        ("ties", scene.rules.ties.name(), usual.ties.name()),
        (
            "fraction",
            scene.rules.fraction.name(),
            usual.fraction.name(),
        ),
    ] {
        if name != usual {
            object.put(key, &name);
        }
    }
    for (key, habits) in [
        ("habits", scene.rules.added()),
        ("mended", scene.rules.mended()),
    ] {
        if !habits.is_empty() {
            object.put(key, &habits.iter().map(Habit::name).collect::<Vec<_>>());
        }
    }
    for (key, vector) in [("gravity", scene.gravity), ("remainder", scene.remainder)] {
        if vector != Vec2::ZERO {
            object.put(key, &couple(vector));
        }
    }
}

/// The scene that the user starts from: a box that moves, and nothing in its way.
pub fn blank() -> BoxScene {
    let a = Aabb::new(0.0, 0.0, 2.0, 2.0);
    BoxScene::new(a, vec2(12.0, 4.0), [], Response::Slide)
}

impl LabScene for BoxScene {
    fn size(&self) -> SceneSize {
        let items = self.obstacles.len();
        SceneSize {
            items,
            numbers: 4 * items,
        }
    }

    fn describe(&self, _: Option<&Value>) -> String {
        format!(
            "a swept box and {}",
            counted(self.obstacles.len(), "obstacle", "obstacles")
        )
    }

    fn write<'a>(&'a self, object: &'a mut Object, progress: &'a Progress) -> BoxFuture<'a, ()> {
        Box::pin(write(self, object, progress))
    }

    fn prepare<'a>(
        &'a self,
        options: RunOptions<'a>,
        progress: &'a Progress,
    ) -> BoxFuture<'a, Prepared> {
        if options.views.has(ALL_ROUTINES) {
            return Box::pin(explain::compare_routines(self, progress));
        }
        let view = if options.views.has(MINKOWSKI) {
            BoxView::Minkowski
        } else {
            BoxView::Boxes
        };
        Box::pin(explain::prepare(self, view, options, progress))
    }

    fn preview(&self) -> Preview {
        let mut boxes = vec![self.a];
        boxes.extend(self.obstacles.iter().map(|obstacle| obstacle.shape));
        Preview::of_boxes(boxes, 1, explain::code_of(self.rules))
    }
}

/// A is body 0, and the obstacles follow it.
impl Parts for BoxScene {
    fn part_named(&self, name: &str) -> Option<Subject> {
        let index = match name {
            "a" => 0,
            "b" if !self.obstacles.is_empty() => 1,
            _ => 1 + index_in(name, 'b', self.obstacles.len())?,
        };
        Some(Subject::Body(index))
    }

    fn part(&self, subject: Subject) -> Option<Part> {
        let Subject::Body(index) = subject else {
            return None;
        };
        let (name, shape) = match index.checked_sub(1) {
            None => ("A".into(), self.a),
            Some(index) => (format!("B{index}"), self.obstacles.get(index)?.shape),
        };
        Some(Part {
            name,
            position: shape.center(),
        })
    }

    fn parts(&self) -> Vec<Subject> {
        (0..=self.obstacles.len()).map(Subject::Body).collect()
    }
}
