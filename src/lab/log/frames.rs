//! A log's frames, with each obstacle stored once however many frames list it.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::LogPlace;
use crate::algorithms::geometry::{
    Aabb, Axis, BoxIndex, Point, Rect, RectExt, Response, Vec2, Vec2Ext,
};
use crate::words::round_to_digits;

/// Half a second. What lasts this long is steady, and no accident.
pub const STEADY_FRAMES: usize = 30;
/// A flight of so many frames can show gravity.
const MIN_FLIGHT: usize = 10;

/// An obstacle of some lab, as a log lists it.
pub trait Listed: Clone + PartialEq {
    /// Gives each number that tells it from another.
    fn each_number(&self, visit: &mut impl FnMut(f64));

    fn bounds(&self) -> Rect;

    /// Whether it is finite and does not move.
    fn stands_still(&self) -> bool;
}

/// One frame, but for its obstacles. Any of its numbers may be NaN.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedFrame {
    pub place: LogPlace,
    /// A box itself. For any other shape, this has its anchor and the size of its bounds.
    pub a: Aabb,
    pub motion: Vec2,
    /// `None` if the line did not say.
    pub response: Option<Response>,
    pub end: Point,
    pub is_intended: bool,
    /// Whether it comes near a shape of the level that its lab has had to leave out.
    pub is_near_left_out: bool,
}

impl LoggedFrame {
    /// Whether it asks and does just what another frame does.
    pub fn repeats(&self, other: &Self) -> bool {
        (self.a, self.motion, self.end) == (other.a, other.motion, other.end)
    }

    pub fn is_judged(&self) -> bool {
        !self.is_intended && !self.is_near_left_out
    }

    pub fn is_finite(&self) -> bool {
        self.a.low.is_finite()
            && self.a.size.is_finite()
            && self.motion.is_finite()
            && self.end.is_finite()
    }
}

/// For each frame in turn, some of a set of obstacles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Listing<T> {
    distinct: Vec<T>,
    /// Each frame's obstacles in turn, as indices into `distinct`.
    listed: Vec<u32>,
    /// Where each frame's part of `listed` ends.
    ends: Vec<usize>,
}

impl<T> Default for Listing<T> {
    fn default() -> Self {
        Self {
            distinct: Vec::new(),
            listed: Vec::new(),
            ends: Vec::new(),
        }
    }
}

impl<T> Listing<T> {
    fn places_of(&self, index: usize) -> impl Iterator<Item = usize> {
        let start = index
            .checked_sub(1)
            .and_then(|before| self.ends.get(before));
        let range = start.copied().unwrap_or(0)..self.ends.get(index).copied().unwrap_or(0);
        let places = self.listed.get(range).unwrap_or_default();
        places.iter().map(|&place| place as usize)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frames<T> {
    pub all: Vec<LoggedFrame>,
    /// What the lines list.
    logged: Listing<T>,
    /// The tiles of a level that are near each frame. It is empty if there is no level.
    of_level: Listing<T>,
}

impl<T> Default for Frames<T> {
    fn default() -> Self {
        Self {
            all: Vec::new(),
            logged: Listing::default(),
            of_level: Listing::default(),
        }
    }
}

impl<T: Listed> Frames<T> {
    /// A frame's obstacles, each with a number that it has in every frame that lists it.
    pub fn numbered_obstacles_of(&self, index: usize) -> impl Iterator<Item = (usize, &T)> {
        let (logged, of_level) = (&self.logged, &self.of_level);
        let own = logged
            .places_of(index)
            .map(|place| (place, &logged.distinct[place]));
        let numbered = |place: usize| (logged.distinct.len() + place, &of_level.distinct[place]);
        own.chain(of_level.places_of(index).map(numbered))
    }

    pub fn obstacles_of(&self, index: usize) -> Vec<T> {
        let numbered = self.numbered_obstacles_of(index);
        numbered.map(|(_, obstacle)| obstacle.clone()).collect()
    }

    pub fn distinct_obstacles(&self) -> impl Iterator<Item = &T> {
        self.logged.distinct.iter().chain(&self.of_level.distinct)
    }

    pub fn indices(&self) -> Range<usize> {
        0..self.all.len()
    }

    /// Gives each frame the tiles that are near its move, in the level's order, in place of any
    /// other level's. `corner` is the way from A's anchor to the least corner of its bounds.
    pub fn pair_with(&mut self, tiles: Vec<T>, corner: impl Fn(usize) -> Vec2) {
        let index = BoxIndex::new(tiles.iter().map(Listed::bounds));
        let mut listing = Listing::default();
        for (number, frame) in self.all.iter().enumerate() {
            if frame.is_finite() {
                let a = frame.a.moved(corner(number));
                let reach = frame.motion.norm() + 0.5 * a.size.x.max(a.size.y);
                let end = a.at(frame.end + corner(number));
                let around_end = index.touching(end.rect().grow(1.0));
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
    pub fn fixed_obstacles(&self) -> Vec<T> {
        let Listing {
            distinct, listed, ..
        } = &self.logged;
        let mut uses = vec![0_u32; distinct.len()];
        for &place in listed {
            uses[place as usize] += 1;
        }
        let logged = distinct.iter().zip(uses);
        logged
            .filter(|(obstacle, uses)| *uses > 1 && obstacle.stands_still())
            .map(|(obstacle, _)| obstacle)
            .chain(&self.of_level.distinct)
            .cloned()
            .collect()
    }

    /// Whether it begins with all of an earlier log, and so is the same run of the game.
    pub fn continues(&self, earlier: &Self) -> bool {
        // Bits are compared, as a number may be NaN.
        let bits =
            |frame: &LoggedFrame| [frame.end.x, frame.end.y, frame.motion.x].map(f64::to_bits);
        let mut pairs = self.all.iter().zip(&earlier.all);
        self.all.len() >= earlier.all.len() && pairs.all(|(own, before)| bits(own) == bits(before))
    }

    /// The frames that do not begin where the last one ended, to within each one's `agreement`.
    pub fn jumps(&self, agreement: impl Fn(&LoggedFrame) -> Vec2) -> Vec<usize> {
        let is_after_jump = |&index: &usize| {
            let (before, frame) = (&self.all[index - 1], &self.all[index]);
            let agreement = agreement(frame);
            Axis::BOTH
                .into_iter()
                .any(|axis| (frame.a.low[axis] - before.end[axis]).abs() > agreement[axis])
        };
        self.indices().skip(1).filter(is_after_jump).collect()
    }

    /// The runs of judged frames, each steady in length, in all of which A `is_held`.
    pub fn steady_runs(&self, is_held: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
        let is_held = |index: usize| self.all[index].is_judged() && is_held(index);
        let (mut runs, mut end) = (Vec::new(), 0);
        // Any run that is long enough has one of these frames, so most need never be tested.
        for probe in self.indices().step_by(STEADY_FRAMES) {
            if probe < end || !is_held(probe) {
                continue;
            }
            let start = (0..probe)
                .rfind(|&index| !is_held(index))
                .map_or(0, |free| free + 1);
            end = (probe..self.all.len())
                .find(|&index| !is_held(index))
                .unwrap_or(self.all.len());
            if end - start >= STEADY_FRAMES {
                runs.push(start..end);
            }
        }
        runs
    }

    /// Whether every position is whole, though some moves are not. NaN says nothing either way.
    pub fn are_on_whole_pixels(&self) -> bool {
        let is_on_pixels =
            |frame: &LoggedFrame| is_whole(frame.a.low.to_vec2()) && is_whole(frame.end.to_vec2());
        self.all.iter().all(is_on_pixels) && !self.all.iter().all(|frame| is_whole(frame.motion))
    }

    /// What is usually added to the move on y from one frame to the next, if anything often is.
    pub fn gravity(&self) -> Vec2 {
        let change = |frames: &[LoggedFrame]| {
            (frames[frames.len() - 1].motion.y - frames[0].motion.y) / (frames.len() - 1) as f64
        };
        // If the time step varies, it shows only over a whole flight.
        let over_flights = || {
            let is_stopped = |frame: &LoggedFrame| {
                (frame.end.y - frame.a.low.y - frame.motion.y).abs() > 0.01 * frame.motion.y.abs()
            };
            let flights = self.all.split(is_stopped);
            usual(
                flights
                    .filter(|flight| flight.len() >= MIN_FLIGHT)
                    .map(change),
            )
        };
        let gravity = usual(self.all.windows(2).map(change)).or_else(over_flights);
        Axis::Y.vector(gravity.unwrap_or(0.0))
    }
}

/// The value that most of those which are not 0 are near, if there is one.
fn usual(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values
        .filter(|value| value.is_finite() && *value != 0.0)
        .collect();
    values.sort_by(f64::total_cmp);
    let median = *values.get(values.len() / 2)?;
    let alike = values
        .iter()
        .filter(|&&value| (value - median).abs() <= 0.2 * median.abs());
    (3 * alike.count() > 2 * values.len()).then(|| round_to_digits(median, 4))
}

pub fn is_whole(v: Vec2) -> bool {
    [v.x, v.y]
        .iter()
        .all(|part| !part.is_finite() || part.fract() == 0.0)
}

/// At most `count` of some indices, chosen at random but always alike, in order.
pub fn sample(indices: &[usize], count: usize) -> Vec<usize> {
    let mut chosen = fastrand::Rng::with_seed(0).choose_multiple(indices.iter().copied(), count);
    chosen.sort_unstable();
    chosen
}

/// Adds frames one at a time.
pub struct FramesBuilder<T> {
    pub frames: Frames<T>,
    /// The index of each distinct obstacle, by a hash of its numbers.
    places: HashMap<u64, u32>,
}

impl<T> Default for FramesBuilder<T> {
    fn default() -> Self {
        Self {
            frames: Frames::default(),
            places: HashMap::new(),
        }
    }
}

impl<T: Listed> FramesBuilder<T> {
    pub fn push(&mut self, frame: LoggedFrame, obstacles: Vec<T>) {
        let listing = &mut self.frames.logged;
        for obstacle in obstacles {
            let mut hasher = DefaultHasher::new();
            obstacle.each_number(&mut |number| hasher.write_u64(number.to_bits()));
            let next = listing.distinct.len() as u32;
            let place = self.places.entry(hasher.finish()).or_insert(next);
            if listing.distinct.get(*place as usize) != Some(&obstacle) {
                *place = next;
                listing.distinct.push(obstacle);
            }
            listing.listed.push(*place);
        }
        listing.ends.push(listing.listed.len());
        self.frames.all.push(frame);
    }
}
