//! A log's frames, with each obstacle stored once however many frames list it.

use std::collections::HashMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::algorithms::boxes::{Frame, Obstacle, Response};
use crate::algorithms::geometry::{Aabb, BoxIndex, Point, RectExt, Vec2, Vec2Ext};
use crate::lab::log::LogPlace;

/// Half a second. What lasts this long is steady, and no accident.
pub const STEADY_FRAMES: usize = 30;

/// One frame, but for its obstacles. Any of its numbers may be NaN.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedFrame {
    pub place: LogPlace,
    pub a: Aabb,
    pub motion: Vec2,
    /// `None` if the line did not say.
    pub response: Option<Response>,
    pub end: Point,
    pub is_intended: bool,
}

impl LoggedFrame {
    /// Whether it asks and does just what another frame does.
    pub fn repeats(&self, other: &Self) -> bool {
        (self.a, self.motion, self.end) == (other.a, other.motion, other.end)
    }

    pub fn among<'a>(&self, obstacles: &'a [Obstacle]) -> Frame<'a> {
        Frame {
            a: self.a,
            motion: self.motion,
            response: self.response.unwrap_or_default(),
            obstacles,
            end: self.end,
        }
    }
}

/// For each frame in turn, some of a set of obstacles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Listing {
    distinct: Vec<Obstacle>,
    /// Each frame's obstacles in turn, as indices into `distinct`.
    listed: Vec<u32>,
    /// Where each frame's part of `listed` ends.
    ends: Vec<usize>,
}

impl Listing {
    fn of(&self, index: usize) -> impl Iterator<Item = Obstacle> {
        let start = index
            .checked_sub(1)
            .and_then(|before| self.ends.get(before));
        let range = start.copied().unwrap_or(0)..self.ends.get(index).copied().unwrap_or(0);
        let places = self.listed.get(range).unwrap_or_default();
        places.iter().map(|&place| self.distinct[place as usize])
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frames {
    pub all: Vec<LoggedFrame>,
    /// What the lines list.
    logged: Listing,
    /// The tiles of a level that are near each frame. It is empty if there is no level.
    of_level: Listing,
}

impl Frames {
    pub fn obstacles_of(&self, index: usize) -> Vec<Obstacle> {
        self.logged
            .of(index)
            .chain(self.of_level.of(index))
            .collect()
    }

    /// Looks at one frame, with its obstacles.
    pub fn with<T>(&self, index: usize, look: impl FnOnce(Frame<'_>) -> T) -> T {
        look(self.all[index].among(&self.obstacles_of(index)))
    }

    pub fn indices(&self) -> Range<usize> {
        0..self.all.len()
    }

    pub fn has_one_way_faces(&self) -> bool {
        let mut obstacles = self.logged.distinct.iter().chain(&self.of_level.distinct);
        obstacles.any(|obstacle| obstacle.one_way.is_some())
    }

    /// Gives each frame the tiles that are near its move, in the level's order, in place of any
    /// other level's.
    pub fn pair_with(&mut self, tiles: Vec<Obstacle>) {
        let index = BoxIndex::new(tiles.iter().map(|tile| tile.shape.rect()));
        let mut listing = Listing::default();
        for frame in &self.all {
            if frame.among(&[]).is_finite() {
                let a = frame.a;
                let reach = frame.motion.norm() + 0.5 * a.size.x.max(a.size.y);
                let around_end = index.touching(a.at(frame.end).rect().grow(1.0));
                let mut places: Vec<usize> = index
                    .touching(a.rect().grow(reach))
                    .chain(around_end)
                    .collect();
                places.sort_unstable();
                places.dedup();
                listing
                    .listed
                    .extend(places.into_iter().map(|place| place as u32));
            }
            listing.ends.push(listing.listed.len());
        }
        listing.distinct = tiles;
        self.of_level = listing;
    }

    /// The level's tiles, and the obstacles that stand in one place in several frames. A platform
    /// on the move seldom does.
    pub fn fixed_obstacles(&self) -> Vec<Obstacle> {
        let Listing {
            distinct, listed, ..
        } = &self.logged;
        let mut uses = vec![0_u32; distinct.len()];
        for &place in listed {
            uses[place as usize] += 1;
        }
        let is_fixed = |(obstacle, uses): &(&Obstacle, u32)| {
            *uses > 1 && obstacle.is_finite() && !obstacle.moves()
        };
        let logged = distinct.iter().zip(uses).filter(is_fixed);
        logged
            .map(|(obstacle, _)| obstacle)
            .chain(&self.of_level.distinct)
            .copied()
            .collect()
    }
}

/// At most `count` of some indices, chosen at random but always alike, in order.
pub fn sample(indices: &[usize], count: usize) -> Vec<usize> {
    let mut chosen = fastrand::Rng::with_seed(0).choose_multiple(indices.iter().copied(), count);
    chosen.sort_unstable();
    chosen
}

/// Adds frames one at a time.
#[derive(Default)]
pub struct FramesBuilder {
    pub frames: Frames,
    /// The index of each distinct obstacle, by its bits.
    places: HashMap<[u64; 7], u32>,
}

impl FramesBuilder {
    pub fn push(&mut self, frame: LoggedFrame, obstacles: &[Obstacle]) {
        let frames = &mut self.frames.logged;
        for &obstacle in obstacles {
            let Obstacle {
                shape: Aabb { low, size },
                motion,
                one_way,
            } = obstacle;
            let face = one_way.map_or(0.0, |face| face.normal().dot(Vec2::new(1.0, 2.0)));
            let bits = [low.x, low.y, size.x, size.y, motion.x, motion.y, face].map(f64::to_bits);
            let place = *self.places.entry(bits).or_insert_with(|| {
                frames.distinct.push(obstacle);
                frames.distinct.len() as u32 - 1
            });
            frames.listed.push(place);
        }
        frames.ends.push(frames.listed.len());
        self.frames.all.push(frame);
    }
}
