//! The task with a game's numbers: fractions, far from the origin, in f32, and resting on faces.
//!
//! A case's first group is A as `x y w h` in tenths, its move in hundredths, and then `x y dx dy`:
//! the origin in tiles, and how many f32 ulps A is moved from where it would be. The second group is
//! the obstacles, in tenths. One may go on with its own move in hundredths, and its one-way normal.

use fastrand::Rng;
use serde_json::{Value, json};

use super::traps;
use crate::Error;
use crate::algorithms::boxes::{
    Allowance, BoxScene, Face, Fault, Frame, Numbers, Obstacle, Response, Rules,
};
use crate::algorithms::geometry::{Aabb, Axis, Point, RESTING_SHARE, vec2};
use crate::json::couple;
use crate::lab::check::{Case, CaseItem, Judge, Trap};
use crate::labs::boxes::claim::Claim;
use crate::labs::boxes::names::obstacle_name;
use crate::labs::boxes::symptoms;

/// The side of a tile, in tenths.
const TILE: i32 = 160;
/// A's least side, in tenths. With it, 4 ulps are well within 1% of A.
const MIN_SIDE: i32 = 40;
const MAX_ORIGIN: i32 = 256;

/// The first 8 have ledges, platforms and shallow overlaps. The last 16 are diagonal moves from a seam: each way, on a floor and a wall, with either tile first.
pub const CATALOGUE: &str = "
    0 170 112 144, 0 -900, 3 3 0 0 | -80 120 480 40 0 0 0 -1
    0 -60 112 144, 130 700, 3 3 0 0 | -80 120 480 40 0 0 0 -1
    0 10 112 144, 130 40, 3 3 0 0 | -80 120 480 40 0 0 0 -1
    0 0 112 144, 218 25, 9 9 0 0 | -80 144 480 80 0 -150 0 0
    0 0 112 144, 0 25, 9 9 0 0 | -80 144 480 40 120 -150 0 -1
    0 0 112 144, 0 0, 9 9 0 0 | 120 -80 160 320 -300 0 0 0
    0 4 112 144, 218 25, 9 9 0 0 | -80 144 480 160
    49 4 112 144, 218 25, 9 9 0 0 | 160 144 160 160, 0 144 160 160
    0 0 112 144, 218 25, 0 0 0 0 | 0 144 160 160, 160 144 160 160
    48 0 112 144, 218 25, 115 18 0 1 | 160 144 160 160, 0 144 160 160
    160 0 112 144, -218 25, 115 18 0 1 | 0 144 160 160, 160 144 160 160
    165 0 112 144, -218 150, 115 18 0 0 | 0 144 160 160, 160 144 160 160
    0 0 120 317, 0 25, 123 16 0 1 | -20 317 160 160
    0 0 120 317, 130 -470, 123 16 1 0 | 120 -160 160 160, 120 0 160 160
    0 0 112 144, 0 2870, 3 200 0 0 | -20 200 160 40
    0 0 112 144, 730 610, 90 90 0 0 | -160 170 480 160, 160 10 160 160
    0 0 112 144, 218 0, 40 7 0 0 | 120 -400 160 160
    0 0 160 160, 200 200, 1 1 0 0 | 160 160 160 160, 0 160 160 160
    0 0 160 160, 200 200, 1 1 0 0 | 0 160 160 160, 160 160 160 160
    0 0 160 160, 200 -200, 1 1 0 0 | 160 -160 160 160, 0 -160 160 160
    0 0 160 160, 200 -200, 1 1 0 0 | 0 -160 160 160, 160 -160 160 160
    0 0 160 160, -200 200, 1 1 0 0 | -160 160 160 160, 0 160 160 160
    0 0 160 160, -200 200, 1 1 0 0 | 0 160 160 160, -160 160 160 160
    0 0 160 160, -200 -200, 1 1 0 0 | -160 -160 160 160, 0 -160 160 160
    0 0 160 160, -200 -200, 1 1 0 0 | 0 -160 160 160, -160 -160 160 160
    0 0 160 160, 200 200, 1 1 0 0 | 160 160 160 160, 160 0 160 160
    0 0 160 160, 200 200, 1 1 0 0 | 160 0 160 160, 160 160 160 160
    0 0 160 160, 200 -200, 1 1 0 0 | 160 -160 160 160, 160 0 160 160
    0 0 160 160, 200 -200, 1 1 0 0 | 160 0 160 160, 160 -160 160 160
    0 0 160 160, -200 200, 1 1 0 0 | -160 160 160 160, -160 0 160 160
    0 0 160 160, -200 200, 1 1 0 0 | -160 0 160 160, -160 160 160 160
    0 0 160 160, -200 -200, 1 1 0 0 | -160 -160 160 160, -160 0 160 160
    0 0 160 160, -200 -200, 1 1 0 0 | -160 0 160 160, -160 -160 160 160";

fn aabb(item: &CaseItem) -> Aabb {
    Aabb::new(
        item[0].into(),
        item[1].into(),
        item[2].into(),
        item[3].into(),
    )
}

/// Every number of it is an f32, so that programs of either type get the same scene.
pub fn scene(case: &Case) -> BoxScene {
    let [mover, obstacles] = &case.groups;
    let [a, motion, setting] = [0, 1, 2].map(|index| &mover[index]);
    let origin = vec2(setting[0].into(), setting[1].into()) * f64::from(TILE);
    let in_world = |item: &CaseItem| {
        let Aabb { low, size } = aabb(item).moved(origin);
        Numbers::F32.shape(Aabb::new(
            low.x / 10.0,
            low.y / 10.0,
            size.x / 10.0,
            size.y / 10.0,
        ))
    };
    let mut a = in_world(a);
    for (axis, ulps) in [(Axis::X, setting[2]), (Axis::Y, setting[3])] {
        let ulp = Numbers::F32.ulp(a.low[axis].abs().max(a.size[axis]));
        a.low[axis] = Numbers::F32.round(a.low[axis] + f64::from(ulps) * ulp);
    }
    let motion = Numbers::F32.vector(vec2(
        f64::from(motion[0]) / 100.0,
        f64::from(motion[1]) / 100.0,
    ));
    let obstacle = |item: &CaseItem| {
        let [dx, dy, nx, ny] =
            [4, 5, 6, 7].map(|slot| f64::from(item.get(slot).copied().unwrap_or(0)));
        Obstacle {
            shape: in_world(item),
            motion: Numbers::F32.vector(vec2(dx / 100.0, dy / 100.0)),
            one_way: Face::ALL
                .into_iter()
                .find(|face| face.normal() == vec2(nx, ny)),
        }
    };
    BoxScene {
        obstacles: obstacles.iter().map(obstacle).collect(),
        ..BoxScene::new(a, motion, [], Response::Slide)
    }
}

pub fn is_fair(case: &Case) -> bool {
    let [mover, obstacles] = &case.groups;
    let [a, motion, setting] = &mover[..] else {
        return false;
    };
    let is_large_enough = |item: &CaseItem| item[2].min(item[3]) >= MIN_SIDE;
    a.len() == 4
        && motion.len() == 2
        && setting.len() == 4
        && setting[2].abs().max(setting[3].abs()) <= 1
        && is_large_enough(a)
        && !obstacles.is_empty()
        && obstacles.iter().all(is_large_enough)
        && has_one_answer(&scene(case))
}

/// Games differ on a start deep inside a solid, and on a crush. So a platform is alone.
fn has_one_answer(scene: &BoxScene) -> bool {
    let frame = scene.frame_ending_at(scene.a.low);
    let is_clear_cut = |b: &Obstacle| {
        let depth = scene.a.depth(b.shape, scene.a.shallowest(b.shape));
        let is_shallow = depth < 0.9 * RESTING_SHARE * frame.smaller_side();
        is_shallow || (b.one_way.is_some() && !b.moves())
    };
    let has_platform = scene.obstacles.iter().any(Obstacle::moves);
    scene.obstacles.iter().all(is_clear_cut)
        && !frame.starts_deep()
        && (!has_platform || scene.obstacles.len() == 1)
}

/// A player at the corner of a floor and a wall, of which either may be missing or have gaps. It is
/// turned to face any way.
pub fn random_case(rng: &mut Rng) -> Case {
    let tile = [TILE, TILE, 80, 321, 157][rng.usize(..5)];
    let size = [rng.i32(MIN_SIDE..200), rng.i32(MIN_SIDE..330)];
    let mut gap = || {
        if rng.usize(..3) > 0 {
            0
        } else {
            rng.i32(0..30)
        }
    };
    let mut a = vec![-size[0] - gap(), -size[1] - gap(), size[0], size[1]];
    let mut obstacles = Vec::new();
    let has_wall = rng.usize(..3) == 0;
    if !has_wall {
        // Some of these begin just at a seam.
        a[0] = [a[0], 0, rng.i32(0..20), rng.i32(-tile..tile)][rng.usize(..4)];
    }
    for step in -2..=1 {
        let thickness = if rng.usize(..6) == 0 { MIN_SIDE } else { tile };
        obstacles.push(vec![step * tile, 0, tile, thickness]);
        if has_wall && step < 0 {
            obstacles.push(vec![0, step * tile, thickness, tile]);
        }
    }
    obstacles.retain(|_| rng.usize(..6) > 0);
    rng.shuffle(&mut obstacles);

    let mut speed = || match rng.usize(..8) {
        0 => 0,
        1 => rng.i32(-1000..5000),
        _ => rng.i32(-300..600),
    };
    let mut motion = vec![speed(), speed()];
    if rng.bool() {
        // Gravity presses A on the floor.
        motion[1] = motion[1].abs();
    }
    if !has_wall && rng.usize(..4) == 0 {
        // On a diagonal from a seam, the next tile's corner ties with the floor, or nearly does.
        let speed = rng.i32(1..600);
        let lead = if rng.bool() {
            0
        } else {
            rng.i32(-speed..speed) / 3
        };
        [a[0], a[1]] = [0, -size[1]];
        motion = vec![-speed, speed + lead];
    }
    match rng.usize(..8) {
        0 if a[1] == -size[1] => a[1] += rng.i32(1..=size[0].min(size[1]) / 25),
        1 | 2 => {
            // One ledge or platform takes the tiles' place. A may be part of the way through a ledge.
            let moves = rng.bool();
            let is_one_way = !moves || rng.bool();
            let [dx, dy] = [(); 2].map(|()| if moves { rng.i32(-300..300) } else { 0 });
            obstacles = vec![vec![
                -tile,
                0,
                2 * tile,
                MIN_SIDE,
                dx,
                dy,
                0,
                -i32::from(is_one_way),
            ]];
            if !moves && rng.bool() {
                a[1] += rng.i32(0..size[1] + 2 * MIN_SIDE);
            }
        }
        _ => {}
    }
    let mut items: Vec<&mut CaseItem> = obstacles.iter_mut().chain([&mut a]).collect();
    for axis in 0..2 {
        if rng.bool() {
            motion[axis] = -motion[axis];
            for item in &mut items {
                item[axis] = -item[axis] - item[axis + 2];
                for part in item.iter_mut().skip(4 + axis).step_by(2) {
                    *part = -*part;
                }
            }
        }
    }
    if rng.bool() {
        motion.swap(0, 1);
        for item in items {
            item.chunks_mut(2).for_each(<[i32]>::reverse);
        }
    }
    let nudge = |rng: &mut Rng| [-1, 0, 0, 1][rng.usize(..4)];
    let setting = vec![
        rng.i32(-20..MAX_ORIGIN),
        rng.i32(-20..MAX_ORIGIN),
        nudge(rng),
        nudge(rng),
    ];
    Case {
        groups: [vec![a, motion, setting], obstacles],
    }
}

/// Judges where A ends up, as a log's frames are judged.
pub struct GameJudge {
    pub scene: BoxScene,
    pub skin: Option<f64>,
}

impl GameJudge {
    fn is_right(&self, end: Point) -> bool {
        self.fault(end).is_none()
    }

    fn fault(&self, end: Point) -> Option<Fault> {
        let is_whole = |p: Point| p.x.fract() == 0.0 && p.y.fract() == 0.0;
        let whole_pixels = is_whole(self.scene.a.low)
            && is_whole(end)
            && !is_whole(self.scene.first_move().to_point());
        let allowance = Allowance {
            skin: self.skin,
            whole_pixels,
            ..Allowance::default()
        };
        self.scene.frame_ending_at(end).judge(allowance)
    }

    /// The robust end, and the numbers that it was found in: f64, unless A rests within f32's rounding.
    fn robust_end(&self) -> (Point, Numbers) {
        let frame = self.scene.frame_ending_at(self.scene.a.low);
        // A box that rests a little way in is pushed out first.
        let a = if frame.starts_deep() {
            frame.a
        } else {
            frame.freed_start()
        };
        let end_in =
            |numbers: Numbers| (Frame { a, ..frame }.robust_end(numbers, Axis::Y).0, numbers);
        let (fine, coarse) = (end_in(Numbers::F64), end_in(Numbers::F32));
        if self.is_right(fine.0) { fine } else { coarse }
    }
}

impl Judge for GameJudge {
    fn accepts(&self, answer: &Value) -> Result<bool, Error> {
        if self.scene.frames > 1 {
            return Err(Error::new("the game task is for a scene of one frame"));
        }
        Ok(matches!(Claim::read(answer), Some(Claim::End(end)) if self.is_right(end)))
    }

    fn expected(&self) -> Value {
        // Adding zero turns -0 into 0.
        json!({"end": couple(self.robust_end().0.to_vec2() + vec2(0.0, 0.0))})
    }

    fn symptom(&self, answer: &Value) -> Option<String> {
        let Claim::End(end) = Claim::read(answer)? else {
            return None;
        };
        let name = |index: usize| obstacle_name(&self.scene, index);
        Some(symptoms::describe(
            &self.scene.frame_ending_at(end),
            self.fault(end)?,
            name,
        ))
    }

    fn traps(&self) -> Vec<Trap> {
        let rules = Rules {
            numbers: self.robust_end().1,
            ..Rules::default()
        };
        traps::shown_by(
            &BoxScene {
                rules,
                ..self.scene.clone()
            },
            None,
        )
    }
}
