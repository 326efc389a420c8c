//! What a game has written, before any of it is judged.

use serde::{Deserialize, Serialize};

use super::FrameLog;
use super::frames::{Frames, LoggedFrame};
use crate::algorithms::geometry::{Axis, Point, Vec2};
use crate::json::Number;
use crate::lab::backdrop::{Ground, Recording, Stride};
use crate::lab::plot::{Curve, Plot};
use crate::words::excerpt;

/// `T` is a lab's obstacle, and `A` is what its judge allows a frame.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record<T, A> {
    pub frames: Frames<T>,
    pub y_down: bool,
    pub own_numbers: Vec<OwnNumbers>,
    pub scene_keys: SceneKeys,
    /// What a lone frame that was saved from a log was allowed there.
    pub stated: Option<A>,
}

/// The numbers under one of the game's own keys, by frame. A frame without one has NaN, or none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnNumbers {
    pub key: String,
    pub values: Vec<f32>,
}

/// The keys of a scene that a game may have meant as its own, or left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SceneKeys {
    pub has_gravity: bool,
    pub has_frames: bool,
    pub lacks_obstacles: bool,
}

impl<T, A> Default for Record<T, A> {
    fn default() -> Self {
        Self {
            frames: Frames::default(),
            y_down: false,
            own_numbers: Vec::new(),
            scene_keys: SceneKeys::default(),
            stated: None,
        }
    }
}

impl<T, A> Record<T, A> {
    /// `corner` is the way from A's anchor to the least corner of its bounds, in each frame.
    pub fn recording(
        &self,
        log: &dyn FrameLog,
        ground: Ground,
        corner: impl Fn(usize) -> Vec2,
    ) -> Recording {
        let can_be_drawn = |p: &Point| Number::checked(p.x).and(Number::checked(p.y)).is_ok();
        let mut last = Point::ZERO;
        let mut strides = Vec::with_capacity(self.frames.all.len());
        for (index, frame) in self.frames.all.iter().enumerate() {
            let [from, to] = [frame.a, frame.a.at(frame.end)].map(|a| a.center() + corner(index));
            let from = Some(from).filter(can_be_drawn).unwrap_or(last);
            last = Some(to).filter(can_be_drawn).unwrap_or(from);
            strides.push(Stride {
                frame: frame.place.frame,
                from,
                to: last,
                is_after_jump: false,
                is_fault: false,
                is_intended: frame.is_intended,
            });
        }
        for &index in log.jump_indices() {
            strides[index].is_after_jump = true;
        }
        for &index in log.fault_indices() {
            strides[index].is_fault = true;
        }
        Recording::new(ground, strides, self.plots())
    }

    /// The moves on each axis, the position, and then each of the game's own numbers.
    fn plots(&self) -> Vec<Plot> {
        let curve = |name: &str, value: &dyn Fn(&LoggedFrame) -> f64| Curve {
            name: name.into(),
            values: self
                .frames
                .all
                .iter()
                .map(|frame| value(frame) as f32)
                .collect(),
        };
        let moves = [Axis::Y, Axis::X].map(|axis| Plot {
            title: format!("Move on {axis}"),
            curves: vec![
                curve("asked", &|frame| frame.motion[axis]),
                curve("made", &|frame| frame.end[axis] - frame.a.low[axis]),
            ],
        });
        let positions = Axis::BOTH.map(|axis| Plot {
            title: format!("Position on {axis}"),
            curves: vec![curve(axis.name(), &|frame| frame.a.low[axis])],
        });
        let own = self.own_numbers.iter().map(|OwnNumbers { key, values }| {
            let mut values = values.clone();
            values.resize(self.frames.all.len(), f32::NAN);
            let name = excerpt(key);
            Plot {
                title: format!("Your \"{name}\""),
                curves: vec![Curve { name, values }],
            }
        });
        moves.into_iter().chain(positions).chain(own).collect()
    }
}
