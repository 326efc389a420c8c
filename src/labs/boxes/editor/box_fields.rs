//! The fields of one box, by its corner and size or by its centre and half size.

use egui::Ui;

use crate::algorithms::geometry::{Aabb, Axis, Vec2};
use crate::figure::{Role, Theme};
use crate::json::LARGEST;
use crate::lab::box_file::check_size;
use crate::lab::editor::fields::{pair_fields, take_pasted_box};
use crate::ui::field::{field_width, shows_whole};
use crate::ui::widgets::{FORM_NAME_WIDTH, form_row};

/// How a box's numbers are typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BoxForm {
    #[default]
    Corner,
    Center,
}

impl BoxForm {
    pub const ALL: [Self; 2] = [Self::Corner, Self::Center];

    pub fn label(self) -> &'static str {
        match self {
            Self::Corner => "corner, size",
            Self::Center => "centre, half size",
        }
    }

    fn keys(self) -> [[&'static str; 2]; 2] {
        match self {
            Self::Corner => [["x", "y"], ["w", "h"]],
            Self::Center => [["cx", "cy"], ["hw", "hh"]],
        }
    }

    fn numbers(self, shape: Aabb) -> [Vec2; 2] {
        match self {
            Self::Corner => [shape.low.to_vec2(), shape.size],
            Self::Center => [shape.center().to_vec2(), shape.size / 2.0],
        }
    }

    /// `old` with these numbers. An axis whose numbers are the same keeps every bit.
    fn shape(self, [place, extent]: [Vec2; 2], mut old: Aabb) -> Aabb {
        let [old_place, old_extent] = self.numbers(old);
        for axis in Axis::BOTH {
            if (place[axis], extent[axis]) != (old_place[axis], old_extent[axis]) {
                (old.low[axis], old.size[axis]) = match self {
                    Self::Corner => (place[axis], extent[axis]),
                    Self::Center => (
                        (place[axis] - extent[axis]).max(-LARGEST),
                        (2.0 * extent[axis]).min(LARGEST),
                    ),
                };
            }
        }
        old
    }

    /// Numbers that would not show whole in a quarter of a row of this width get two rows.
    pub fn rows(self, shape: Aabb, width: f32) -> usize {
        let quarter = (width - FORM_NAME_WIDTH) / 4.0 - 5.0;
        let fits = |pair: &Vec2| {
            [pair.x, pair.y]
                .into_iter()
                .all(|value| shows_whole(value, "w", quarter))
        };
        if self == Self::Corner && self.numbers(shape).iter().all(fits) {
            1
        } else {
            2
        }
    }

    /// Shows a box's rows. Returns the box if it was changed.
    pub fn show(
        self,
        ui: &mut Ui,
        name: &str,
        shape: Aabb,
        role: Role,
        theme: Theme,
    ) -> Option<Aabb> {
        let [of_place, of_extent] = self
            .keys()
            .map(|keys| keys.map(|key| format!("{key} of {name}")));
        let pasted = take_pasted_box(ui, &[of_place.clone(), of_extent.clone()].concat());
        let [mut place, mut extent] = self.numbers(shape);
        let is_one_row = self.rows(shape, ui.available_width()) == 1;
        form_row(ui, name, role, theme, |ui| {
            let width = if is_one_row {
                field_width(ui, 2.0)
            } else {
                ui.available_width()
            };
            ui.allocate_ui(egui::vec2(width, 26.0), |ui| {
                place = pair_fields(ui, &of_place, place, Ok);
            });
            if is_one_row {
                extent = pair_fields(ui, &of_extent, extent, check_size);
            }
        });
        if !is_one_row {
            extent = form_row(ui, "", role, theme, |ui| {
                pair_fields(ui, &of_extent, extent, check_size)
            });
        }
        let typed = pasted.unwrap_or_else(|| self.shape([place, extent], shape));
        (typed != shape).then_some(typed)
    }
}
