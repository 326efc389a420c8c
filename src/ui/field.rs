//! The fields that numbers and words are typed in. They say why they refuse something.

use egui::{Context, Event, Id, Key, Response, RichText, TextEdit, Ui};

use super::focus::{select_all, take_tab};
use crate::figure::Font;
use crate::json::Number;
use crate::words::grouped;
use crate::words::{self, excerpt, full};

const FONT: Font = Font::sans(14.0);

/// Accepts a number, or says why not.
pub type Validator = fn(f64) -> Result<f64, String>;

/// What is being typed in a field. It lasts one pass, and only while the value that it replaces
/// does.
#[derive(Clone, Default)]
struct Typing {
    text: String,
    for_pass: u64,
    replaced: String,
}

/// Takes what the last pass kept for a field, if that still stands for the value written as `shown`.
pub fn take_typing(ui: &Ui, id: Id, shown: &str) -> Option<String> {
    let pass = ui.ctx().cumulative_pass_nr();
    let typing = ui.data_mut(|data| data.remove_temp::<Typing>(id))?;
    (typing.for_pass == pass && typing.replaced == shown).then_some(typing.text)
}

/// Keeps what is being typed in place of `shown`, for the next pass.
pub fn keep_typing(ui: &Ui, id: Id, shown: String, text: String) {
    let typing = Typing {
        text,
        for_pass: ui.ctx().cumulative_pass_nr() + 1,
        replaced: shown,
    };
    ui.data_mut(|data| data.insert_temp(id, typing));
}

/// Reads a number as people type it.
pub fn parse_number(typed: &str) -> Result<f64, String> {
    let quoted = || format!("“{}”", excerpt(typed.trim()));
    match words::parse(typed) {
        Some(value) if value.is_finite() => Number::checked(value).map(|number| number.0),
        Some(_) => Err(format!("{} is not a finite number", quoted())),
        None => Err(format!(
            "{} is not a number, such as 2.5, -1e-3 or 1/60",
            quoted()
        )),
    }
}

/// Every digit; or a fraction such as 1/60, where that is the same number and shorter.
fn as_typed(value: f64) -> String {
    let digits = full(value);
    if digits.len() <= 12 {
        return digits;
    }
    let reciprocal = (1.0 / value).abs().round();
    for denominator in (2..=360).map(f64::from).chain([reciprocal]) {
        let numerator = (value * denominator).round();
        if numerator / denominator == value && numerator.abs().max(denominator) < 1e5 {
            return format!("{numerator}/{denominator}");
        }
    }
    digits
}

/// The width of each of `count` fields that share the rest of a row.
pub fn field_width(ui: &Ui, count: f32) -> f32 {
    ((ui.available_width() - ui.spacing().item_spacing.x * (count - 1.0)) / count).floor()
}

fn room_for_digits(prefix: &str, width: f32) -> f64 {
    f64::from(width) - 14.0 - FONT.width(prefix)
}

/// Whether a field of this width, marked with `prefix`, has room for all of a number.
pub fn shows_whole(value: f64, prefix: &str, width: f32) -> bool {
    FONT.width(&as_typed(value)) <= room_for_digits(prefix, width)
}

/// Shows a number with all its digits. Returns a new value once it is entered or the field is left.
///
/// The field is marked with the first word of `name`.
pub fn number(ui: &mut Ui, name: &str, value: f64, width: f32, validate: Validator) -> Option<f64> {
    let id = id_of(name);
    let has_focus = |ui: &Ui| ui.memory(|memory| memory.has_focus(id));
    let is_pressed = |ui: &Ui, key: Key| ui.input(|input| input.key_pressed(key));

    let shown = as_typed(value);
    let typing = take_typing(ui, id, &shown);
    let is_editing = typing.is_some() || has_focus(ui);
    let mut text = typing.unwrap_or_else(|| shown.clone());
    let is_wrong = parse_number(&text).and_then(validate).is_err();

    // A number too long for its field takes room from a long name, and then ends in an ellipsis
    // until it is clicked.
    let mut prefix = name.split(' ').next().unwrap_or_default().to_owned();
    if prefix.chars().count() > 5 && FONT.width(&text) > room_for_digits(&prefix, width) {
        prefix = prefix.chars().take(2).chain(['.']).collect();
    }
    let mut shortened = FONT.cut(&text, room_for_digits(&prefix, width));
    let is_shortened = shortened != text;
    let mut field = TextEdit::singleline(if is_editing {
        &mut text
    } else {
        &mut shortened
    })
    .id(id)
    .desired_width(width)
    .margin(egui::vec2(6.0, 4.0))
    .prefix(RichText::new(prefix).weak());
    if is_wrong {
        field = field.text_color(ui.visuals().error_fg_color);
    }
    let response = ui.add(field).accessible_name(name);
    if take_tab(&response) || response.gained_focus() {
        select_all(ui.ctx(), id, &text);
    }

    let mut entered = None;
    if is_editing && !has_focus(ui) && !is_pressed(ui, Key::Escape) {
        match parse_number(&text).and_then(validate) {
            Ok(new) if new == value => {}
            Ok(new) => entered = Some(new),
            Err(problem) => refuse(&response, format!("{name} stays at {shown}: {problem}")),
        }
    }
    if has_focus(ui) {
        keep_typing(ui, id, shown, text);
    } else if is_shortened {
        response.on_hover_text(full(value));
    }
    entered
}

/// The same, for a value that is changed in place.
pub fn edit_number(ui: &mut Ui, name: &str, value: &mut f64, width: f32, validate: Validator) {
    if let Some(entered) = number(ui, name, *value, width, validate) {
        *value = entered;
    }
}

/// Takes a text that is pasted into one of these fields, if `read` has a use for it. An error from
/// `read` is shown as a refusal.
pub fn take_paste<T>(
    ui: &Ui,
    names: &[String],
    read: impl Fn(&str) -> Option<Result<T, String>>,
) -> Option<T> {
    let id = ui
        .memory(egui::Memory::focused)
        .filter(|&id| names.iter().any(|name| id == id_of(name)))?;
    let mut taken = None;
    ui.input_mut(|input| {
        input.events.retain(|event| {
            let Event::Paste(text) = event else {
                return true;
            };
            taken = read(text);
            taken.is_none()
        });
    });
    match taken? {
        Ok(value) => {
            ui.memory_mut(|memory| memory.surrender_focus(id));
            ui.data_mut(|data| data.remove_temp::<Typing>(id));
            Some(value)
        }
        Err(problem) => {
            ui.data_mut(|data| {
                data.insert_temp(
                    Id::unique("refusal"),
                    format!("The pasted text was not taken: {problem}"),
                )
            });
            None
        }
    }
}

/// A field for text of at most `limit` letters. Typing or pasting that would pass the limit is
/// refused whole, and not cut. `make` gives the field its looks.
pub fn limited_text(
    ui: &mut Ui,
    text: &mut String,
    limit: usize,
    make: impl FnOnce(&mut String) -> TextEdit<'_>,
) -> Response {
    let mut typed = text.clone();
    let response = ui.add(make(&mut typed));
    let letters = typed.chars().count();
    if letters <= limit {
        *text = typed;
    } else {
        let [letters, limit] = [letters, limit].map(grouped);
        refuse(
            &response,
            format!(
                "That was not taken, as it would make {letters} letters. This field holds {limit}."
            ),
        );
    }
    response
}

fn id_of(name: &str) -> Id {
    Id::unique(("number", name))
}

/// After Enter the field keeps the keyboard, so that the number can be mended.
fn refuse(field: &Response, reason: String) {
    field
        .ctx
        .data_mut(|data| data.insert_temp(Id::unique("refusal"), reason));
    if field.ctx.input(|input| input.key_pressed(Key::Enter)) {
        field.request_focus();
    }
}

/// Why a field has just refused what was typed in it.
pub fn take_refusal(ctx: &Context) -> Option<String> {
    ctx.data_mut(|data| data.remove_temp(Id::unique("refusal")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_shown_in_a_short_form_that_reads_back_the_same() {
        let values = [-1.0 / 3.0, 100.0 / 60.0, 1.0 / 1001.0, 0.25, 0.1 + 0.2];
        assert_eq!(
            values.map(as_typed),
            ["-1/3", "5/3", "1/1001", "0.25", "0.30000000000000004"]
        );
        assert_eq!(
            values.map(|value| parse_number(&as_typed(value)).unwrap()),
            values
        );
    }
}
