//! Moving, resizing and typing a box, for every lab that has boxes.

use egui::{CursorIcon, Ui};

use super::editor::{Pointer, in_range};
use crate::algorithms::geometry::{Aabb, Axis, Point, Rect, RectExt, Vec2, point};
use crate::figure::{Figure, Role, Subject, Viewport, stroke};
use crate::ui::field::number;
use crate::words::{at, short};

const REACH: f64 = 6.0;
/// A box smaller than this on screen can only be moved, or there would be nowhere to hold it.
const LEAST_TO_RESIZE: f64 = 20.0;

/// Which side of a box is held on each axis: -1 the low one, 1 the high one, 0 neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grip([i8; 2]);

impl Grip {
    pub fn on(b: Aabb, pointer: &Pointer) -> Self {
        let (p, reach) = (pointer.world(), REACH / pointer.view.scale);
        Self(Axis::BOTH.map(|axis| {
            let roomy = b.size[axis] * pointer.view.scale >= LEAST_TO_RESIZE
                && b.rect().grow(reach).covers(p);
            i8::from(roomy && p[axis] >= b.high()[axis] - reach)
                - i8::from(roomy && p[axis] <= b.low[axis] + reach)
        }))
    }

    pub fn cursor(self, view: &Viewport) -> CursorIcon {
        match self.0 {
            [0, 0] => CursorIcon::Move,
            [_, 0] => CursorIcon::ResizeHorizontal,
            [0, _] => CursorIcon::ResizeVertical,
            [x, y] if (x == y) == view.y_down => CursorIcon::ResizeNwSe,
            _ => CursorIcon::ResizeNeSw,
        }
    }

    /// The box once the pointer has dragged it from the place `from` in the world.
    pub fn dragged(self, mut b: Aabb, from: Point, pointer: &Pointer) -> Aabb {
        if self == Self::default() {
            return b.at(pointer.land(b.low + (pointer.world() - from)));
        }
        let to = pointer.land(pointer.world());
        for axis in Axis::BOTH
            .into_iter()
            .filter(|&axis| self.0[axis as usize] != 0)
        {
            let fixed = b.front(axis, -f64::from(self.0[axis as usize]));
            (b.low[axis], b.size[axis]) = (fixed.min(to[axis]), tidy((to[axis] - fixed).abs()));
        }
        b
    }
}

/// A drag under way: where in the world it began, what it holds, and the lab's scene as it was then.
pub struct Drag<T> {
    pub from: Point,
    pub held: Option<Subject>,
    pub grip: Grip,
    pub before: T,
}

pub fn shifted(b: Aabb, by: Vec2) -> Aabb {
    let moved = |axis: Axis| {
        if by[axis] == 0.0 {
            b.low[axis]
        } else {
            tidy(b.low[axis] + by[axis])
        }
    };
    b.at(point(moved(Axis::X), moved(Axis::Y)))
}

/// A sum or product of short decimals, as a person would have typed it.
pub fn tidy(value: f64) -> f64 {
    in_range(point(format!("{value:.13e}").parse().unwrap_or(value), 0.0)).x
}

/// The box that has two places as opposite corners.
pub fn spanning(a: Point, b: Point) -> Aabb {
    let rect = Rect::from_points(a, b);
    Aabb::new(rect.x0, rect.y0, tidy(rect.width()), tidy(rect.height()))
}

pub fn describe(b: Aabb) -> String {
    format!("{}, {} × {}", at(b.low), short(b.size.x), short(b.size.y))
}

/// Little squares that show a box can be resized.
pub fn handles(figure: &mut Figure, view: &Viewport, b: Aabb, role: Role) {
    for corner in view.screen_rect(b).corners() {
        figure.block(
            Rect::from_points(corner, corner).grow(3.5),
            1.0,
            Role::Paper,
            Some(stroke(role, 1.5)),
        );
    }
}

/// The width of each of `count` fields that share the rest of a row.
pub fn field_width(ui: &Ui, count: f32) -> f32 {
    ((ui.available_width() - ui.spacing().item_spacing.x * (count - 1.0)) / count).floor()
}

/// Fields for a box's four numbers. Returns the box if one was changed.
pub fn fields(
    ui: &mut Ui,
    name: &str,
    b: Aabb,
    check_size: fn(f64) -> Result<f64, String>,
) -> Option<Aabb> {
    let (width, mut values) = (field_width(ui, 4.0), [b.low.x, b.low.y, b.size.x, b.size.y]);
    for (i, key) in ["x", "y", "w", "h"].into_iter().enumerate() {
        let typed = number(
            ui,
            &format!("{key} of {name}"),
            values[i],
            width,
            if i < 2 { Ok } else { check_size },
        );
        values[i] = typed.unwrap_or(values[i]);
    }
    Some(Aabb::new(values[0], values[1], values[2], values[3])).filter(|&typed| typed != b)
}
