//! Gathers each layer's boxes and shapes, and counts what it has to leave out.

use std::collections::BTreeMap;

use super::budget::LevelBudget;
use crate::Error;
use crate::algorithms::geometry::{Aabb, Point, Rect, RectExt, Vec2};
use crate::json::Number;
use crate::lab::box_file::MAX_BOXES;
use crate::lab::level::{Level, LevelShape};
use crate::words::{excerpt, grouped};

pub const MAX_LAYERS: usize = 10_000;
const MAX_NAME_BYTES: usize = 1000;

/// A layer's or a group's name, after the `path` of those around it. Each that it holds repeats it.
pub fn full_name(path: &str, name: &str) -> Result<String, Error> {
    if path.len() + name.len() > MAX_NAME_BYTES {
        return Err(Error::new(format!(
            "the name \"{}\", with those of its groups, is past the limit of 1,000 bytes",
            excerpt(name)
        )));
    }
    Ok(format!("{path}{name}"))
}

pub fn past_the_limit(has_shapes: bool) -> &'static str {
    if has_shapes {
        "past the limit of 100,000 boxes, round shapes and vertices of other shapes"
    } else {
        "past the limit of 100,000 boxes"
    }
}

/// The layers of a file, as far as it has been read.
pub struct Layers {
    done: Vec<Level>,
    count: LevelBudget,
    boxes: LevelBudget,
    shapes: LevelBudget,
    vertices: LevelBudget,
}

impl Layers {
    pub fn new() -> Self {
        Self {
            done: Vec::new(),
            count: LevelBudget::new(MAX_LAYERS, "layers"),
            boxes: LevelBudget::new(2_000_000, "boxes"),
            shapes: LevelBudget::new(4_000_000, "shapes, counting those that are left out"),
            vertices: LevelBudget::new(2_000_000, "vertices"),
        }
    }

    /// Adds the layer that `fill` makes.
    pub fn add(
        &mut self,
        name: String,
        cell: Vec2,
        fill: impl FnOnce(&mut LayerBuilder<'_>),
    ) -> Result<(), Error> {
        self.count.spend(1)?;
        let mut builder = LayerBuilder {
            level: Level {
                name,
                cell,
                ..Level::default()
            },
            remarks: BTreeMap::new(),
            pieces: 0,
            shapes: &mut self.shapes,
            vertices: &mut self.vertices,
        };
        fill(&mut builder);
        let level = builder.finish();
        self.boxes.spend(level.tiles.len())?;
        self.done.push(level);
        Ok(())
    }

    pub fn finish(self) -> Vec<Level> {
        self.done
    }
}

/// One layer. Whatever fills it asks `has_room_for` first, and stops once it is refused.
pub struct LayerBuilder<'a> {
    level: Level,
    /// How often each remark applies.
    remarks: BTreeMap<String, usize>,
    /// The most obstacles that its boxes and shapes can come to.
    pieces: usize,
    shapes: &'a mut LevelBudget,
    vertices: &'a mut LevelBudget,
}

impl LayerBuilder<'_> {
    /// Counts shapes that are about to be added or left out. It is false if the layer is refused.
    pub fn has_room_for(&mut self, shapes: usize) -> bool {
        if !self.is_refused()
            && let Err(error) = self.shapes.spend(shapes)
        {
            self.refuse(&error.to_string());
        }
        !self.is_refused()
    }

    pub fn add(&mut self, rect: Rect) {
        if [rect.x0, rect.y0, rect.width(), rect.height()]
            .into_iter()
            .any(|value| Number::checked(value).is_err())
        {
            self.refuse("a box in it is past the limit of 1e15");
        } else if self.takes_pieces(1) {
            // Adding zero turns -0 into 0.
            self.level.tiles.push(Aabb::new(
                rect.x0 + 0.0,
                rect.y0 + 0.0,
                rect.width(),
                rect.height(),
            ));
        }
    }

    pub fn add_shape(&mut self, shape: LevelShape) {
        let is_in_range = |p: &Point| Number::checked(p.x).and(Number::checked(p.y)).is_ok();
        if !shape
            .points()
            .iter()
            .chain(&shape.bounds().corners())
            .all(is_in_range)
        {
            self.refuse("a shape in it is past the limit of 1e15");
        } else if let Err(error) = self.vertices.spend(shape.points().len()) {
            self.refuse(&error.to_string());
        } else if self.takes_pieces(shape.most_pieces()) {
            self.level.shapes.push(shape);
        }
    }

    /// It is false if the layer is refused for them.
    fn takes_pieces(&mut self, count: usize) -> bool {
        self.pieces += count;
        if self.pieces > MAX_BOXES {
            self.refuse(&format!(
                "it is {}",
                past_the_limit(self.pieces > self.level.tiles.len() + 1)
            ));
        }
        self.pieces <= MAX_BOXES
    }

    pub fn set_values(&mut self, values: Vec<u32>) {
        self.level.values = values;
    }

    pub fn refuse(&mut self, problem: &str) {
        self.level.problem.get_or_insert_with(|| problem.into());
    }

    pub fn is_refused(&self) -> bool {
        self.level.problem.is_some()
    }

    /// Counts one more of something, such as "points and texts left out".
    pub fn remark(&mut self, what: &str) {
        if let Some(count) = self.remarks.get_mut(what) {
            *count += 1;
        } else {
            self.remarks.insert(what.into(), 1);
        }
    }

    fn finish(mut self) -> Level {
        if self.is_refused() {
            (self.level.tiles, self.level.shapes) = (Vec::new(), Vec::new());
        } else {
            self.level.notices = self
                .remarks
                .iter()
                .map(|(what, &count)| format!("{what}: {}", grouped(count)))
                .collect();
        }
        self.level
    }
}
