//! The field that numbers are typed in.

use egui::{Context, Id, Key, RichText, TextEdit, Ui};

use super::widgets::{select_all, takes_tab};
use crate::figure::Font;
use crate::json::Number;
use crate::words;
use crate::words::{excerpt, full};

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
    let bottoms = (2..=360)
        .map(f64::from)
        .chain([(1.0 / value).abs().round()]);
    bottoms
        .map(|bottom| ((value * bottom).round(), bottom))
        .find(|&(top, bottom)| top / bottom == value && top.abs().max(bottom) < 1e5)
        .map_or(digits, |(top, bottom)| format!("{top}/{bottom}"))
}

/// A number with all its digits. Returns a new value once it is entered or left.
pub fn number(
    ui: &mut Ui,
    name: &str,
    value: f64,
    width: f32,
    check: fn(f64) -> Result<f64, String>,
) -> Option<f64> {
    let id = Id::unique(("number", name));
    // The name begins with the letter or word that the field shows.
    let prefix = name.split(' ').next().unwrap_or_default();
    let room = f64::from(width) - 14.0 - Font::sans(14.0).width(prefix);
    // What is typed lasts from one pass to the next, and only while the value that it replaces does.
    let (pass, had_focus) = (
        ui.ctx().cumulative_pass_nr(),
        ui.memory(|memory| memory.has_focus(id)),
    );
    let kept = ui.data_mut(|data| data.remove_temp::<(u64, u64, String)>(id));
    let kept = kept.filter(|&(until, bits, _)| (until, bits) == (pass, value.to_bits()));
    let at_rest = kept.is_none() && !had_focus;
    let mut typed = kept.map_or_else(|| as_typed(value), |(.., typed)| typed);
    let is_wrong = parse_number(&typed).and_then(check).is_err();
    // A number too long for its field ends in an ellipsis, until it is clicked.
    let mut cut = Font::sans(14.0).cut(&typed, room);
    let is_cut = cut != typed;
    let field = TextEdit::singleline(if at_rest { &mut cut } else { &mut typed })
        .id(id)
        .desired_width(width)
        .margin(egui::vec2(6.0, 4.0))
        .prefix(RichText::new(prefix).weak())
        .text_color_opt(is_wrong.then(|| ui.visuals().error_fg_color));
    let response = ui.add(field).accessible_name(name);
    if takes_tab(&response) || response.gained_focus() {
        select_all(ui.ctx(), id, &typed);
    }
    let is_pressed = |key: Key| response.ctx.input(|input| input.key_pressed(key));
    let mut entered = None;
    if !at_rest && !ui.memory(|memory| memory.has_focus(id)) && !is_pressed(Key::Escape) {
        match parse_number(&typed).and_then(check) {
            Ok(new) => entered = (new != value).then_some(new),
            Err(problem) => {
                let refusal = format!("{name} stays at {}: {problem}", as_typed(value));
                ui.data_mut(|data| data.insert_temp(Id::unique("refusal"), refusal));
                if is_pressed(Key::Enter) {
                    response.request_focus();
                }
            }
        }
    }
    if ui.memory(|memory| memory.has_focus(id)) {
        ui.data_mut(|data| data.insert_temp(id, (pass + 1, value.to_bits(), typed)));
    } else if is_cut {
        response.on_hover_text(full(value));
    }
    entered
}

/// Why a field has just refused what was typed in it.
pub fn refusal(ctx: &Context) -> Option<String> {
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
