//! Fields for the numbers of vectors, boxes and moves.

use egui::Ui;

use super::pasted::{self, Pasted};
use crate::algorithms::geometry::{Aabb, Axis, Response, Vec2};
use crate::figure::{Role, Theme};
use crate::lab::box_file::check_positive;
use crate::lab::motion_keys::check_frames;
use crate::ui::field::{Validator, edit_number, field_width, number, take_paste};
use crate::ui::widgets::{choices, form_row};

/// Fields for the four numbers of a box that must have an area.
pub fn box_fields(ui: &mut Ui, name: &str, shape: &mut Aabb) {
    let width = field_width(ui, 4.0);
    let mut field = |key: &str, value: &mut f64, validate: Validator| {
        edit_number(ui, &format!("{key} of {name}"), value, width, validate);
    };
    field("x", &mut shape.low.x, Ok);
    field("y", &mut shape.low.y, Ok);
    field("w", &mut shape.size.x, check_positive);
    field("h", &mut shape.size.y, check_positive);
}

/// A row of a form for a vector, which it returns as it is now.
pub fn vector_row(
    ui: &mut Ui,
    label: &str,
    names: [&str; 2],
    vector: Vec2,
    role: Role,
    theme: Theme,
) -> Vec2 {
    form_row(ui, label, role, theme, |ui| {
        pair_fields(ui, &names.map(String::from), vector, Ok)
    })
}

/// A row of a form for the response and the count of frames, which it returns as they are now.
pub fn response_row(
    ui: &mut Ui,
    response: Response,
    frames: usize,
    theme: Theme,
) -> (Response, usize) {
    form_row(ui, "on hit", Role::Muted, theme, |ui| {
        let chosen = choices(ui, &Response::ALL, response, Response::name, theme);
        let width = field_width(ui, 1.0);
        let typed = number(ui, "frames", frames as f64, width, check_frames);
        (
            chosen.unwrap_or(response),
            typed.map_or(frames, |typed| typed as usize),
        )
    })
}

/// Fields for the two numbers of a vector or a point. One that is pasted into either fills both.
pub fn pair_fields(ui: &mut Ui, names: &[String; 2], mut pair: Vec2, validate: Validator) -> Vec2 {
    let read = |text: &str| {
        Some(pasted::read(text)?.and_then(|pasted| match pasted {
            Pasted::Pair(pair) => validate(pair.x).and(validate(pair.y)).map(|_| pair),
            Pasted::Box(_) => Err("it is a rectangle, and these fields are for a vector".into()),
        }))
    };
    let pasted = take_paste(ui, names, read);
    let width = field_width(ui, 2.0);
    for axis in Axis::BOTH {
        edit_number(ui, &names[axis], &mut pair[axis], width, validate);
    }
    pasted.unwrap_or(pair)
}

/// Takes a rectangle that is pasted into any of these fields.
pub fn take_pasted_box(ui: &Ui, names: &[String]) -> Option<Aabb> {
    take_paste(ui, names, |text| match pasted::read(text)? {
        Ok(Pasted::Box(shape)) => Some(Ok(shape)),
        Ok(Pasted::Pair(_)) => None,
        Err(problem) => Some(Err(problem)),
    })
}
