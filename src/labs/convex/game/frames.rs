//! A log's frames, as the judge takes them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::algorithms::convex::{Allowance, Convex, Frame, Solid};
use crate::algorithms::geometry::{Rect, Response, Vec2};
use crate::lab::log::frames::{Listed, LoggedFrame};
use crate::lab::log::record;
use crate::labs::convex::outline::Outline;
use crate::labs::convex::symptoms::Boxed;
use crate::labs::convex::world::Obstacle;

/// No more shapes than this are kept ready. Each place of a moving one is another.
const MAX_READY: usize = 20_000;

impl Listed for Obstacle {
    fn each_number(&self, visit: &mut impl FnMut(f64)) {
        self.outline.each_number(visit);
        let way = self.one_way.unwrap_or_default();
        for number in [self.motion.x, self.motion.y, way.x, way.y] {
            visit(number);
        }
    }

    fn bounds(&self) -> Rect {
        self.outline.bounds()
    }

    fn stands_still(&self) -> bool {
        self.motion == Vec2::ZERO && self.outline.is_finite()
    }
}

impl Obstacle {
    pub fn is_finite(&self) -> bool {
        self.motion.is_finite() && self.outline.is_finite()
    }
}

/// What a game has written. Every shape in it that is finite is convex.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub common: record::Record<Obstacle, Allowance>,
    /// A, as each frame begins.
    pub shapes: Vec<Outline>,
    /// For the lines that name none.
    pub response: Response,
}

impl Record {
    pub fn frames(&self) -> &[LoggedFrame] {
        &self.common.frames.all
    }

    /// The way from A's anchor to the least corner of its bounds.
    pub fn corner(&self, index: usize) -> Vec2 {
        self.shapes[index].bounds().origin() - self.shapes[index].anchor()
    }
}

/// Looks at a log's frames, and makes each obstacle ready only once.
pub struct Viewer<'a> {
    pub record: &'a Record,
    boxed: Boxed,
    ready: RefCell<HashMap<usize, Arc<Convex>>>,
}

fn ready(outline: &Outline, is_boxed: bool) -> Option<Convex> {
    let shape = outline
        .is_finite()
        .then(|| Convex::new(&outline.points(), outline.radius()).ok())??;
    Some(if is_boxed {
        shape.bounding_box()
    } else {
        shape
    })
}

impl<'a> Viewer<'a> {
    pub fn new(record: &'a Record) -> Self {
        Self::with_boxes(record, Boxed::default())
    }

    pub fn with_boxes(record: &'a Record, boxed: Boxed) -> Self {
        Self {
            record,
            boxed,
            ready: RefCell::default(),
        }
    }

    fn solid(&self, number: usize, obstacle: &Obstacle) -> Option<Solid> {
        let mut all = self.ready.borrow_mut();
        if all.len() > MAX_READY {
            all.clear();
        }
        let is_boxed = self.boxed.has_obstacle(obstacle.outline.radius());
        let shape = match all.entry(number) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(room) => room
                .insert(Arc::new(ready(&obstacle.outline, is_boxed)?))
                .clone(),
        };
        obstacle.motion.is_finite().then_some(Solid {
            shape,
            motion: obstacle.motion,
            one_way: obstacle.one_way,
        })
    }

    /// Looks at one frame. It is `None` if a number in it is NaN or infinite.
    pub fn with<T>(&self, index: usize, look: impl FnOnce(Frame<'_>) -> T) -> Option<T> {
        self.with_logged(index, &self.record.frames()[index], look)
    }

    /// The same, had the frame been logged in another way.
    pub fn with_logged<T>(
        &self,
        index: usize,
        logged: &LoggedFrame,
        look: impl FnOnce(Frame<'_>) -> T,
    ) -> Option<T> {
        let outline = &self.record.shapes[index];
        let a = match logged.a.low {
            _ if !logged.is_finite() => None,
            start if start == outline.anchor() => ready(outline, self.boxed.a),
            start => ready(&outline.at(start), self.boxed.a),
        }?;
        let obstacles = self.record.common.frames.numbered_obstacles_of(index);
        let solids: Vec<Solid> = obstacles
            .map(|(number, obstacle)| self.solid(number, obstacle))
            .collect::<Option<_>>()?;
        Some(look(Frame {
            a: &a,
            motion: logged.motion,
            response: logged.response.unwrap_or(self.record.response),
            solids: &solids,
            shift: logged.end - logged.a.low,
        }))
    }
}
