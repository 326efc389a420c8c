//! A shape's points as text, to be typed or pasted.

use egui::{Key, TextEdit, Ui};

use crate::algorithms::geometry::{Point, point};
use crate::labs::convex::world::MAX_VERTICES;
use crate::ui::field::{keep_typing, parse_number, take_typing};
use crate::ui::focus::note_typing;
use crate::words::{full_point, grouped};

/// A shape with more points than this is not written out, though one can be pasted over it.
const MAX_SHOWN: usize = 200;

/// Reads pairs of numbers, with any brackets, commas, semicolons or spaces between them.
fn parse(text: &str) -> Result<Vec<Point>, String> {
    let words = text.split(|letter: char| letter.is_whitespace() || "()[]{},;".contains(letter));
    let numbers = words
        .filter(|word| !word.is_empty())
        .map(parse_number)
        .collect::<Result<Vec<f64>, String>>()?;
    let (pairs, odd) = numbers.as_chunks::<2>();
    if !odd.is_empty() {
        return Err("the last point has an x, but no y".into());
    }
    // Decimal commas, or a z, would otherwise pass as more points.
    let groups: Vec<&str> = text
        .split(['\n', ';', ')', ']'])
        .filter(|group| group.contains(char::is_numeric))
        .collect();
    if groups.len() > 1 && groups.len() != pairs.len() {
        return Err(
            "each line or bracket needs just an x and a y, with a full stop for decimals".into(),
        );
    }
    if !(1..=MAX_VERTICES).contains(&pairs.len()) {
        return Err(format!(
            "a shape has from 1 to {} points",
            grouped(MAX_VERTICES)
        ));
    }
    Ok(pairs.iter().map(|&[x, y]| point(x, y)).collect())
}

/// Returns what has been typed, once the field is left. Escape drops only what cannot be read.
pub fn points_field(
    ui: &mut Ui,
    name: &str,
    points: &[Point],
) -> Option<Result<Vec<Point>, String>> {
    let id = egui::Id::unique(("points", name));
    let shown = if points.len() > MAX_SHOWN {
        Vec::new()
    } else {
        points.iter().map(|&p| full_point(p)).collect()
    }
    .join(" ");
    let mut text = take_typing(ui, id, &shown).unwrap_or_else(|| shown.clone());
    let field = TextEdit::multiline(&mut text)
        .id(id)
        .desired_rows(2)
        .return_key(None)
        .hint_text("Paste other points here");
    let response = egui::ScrollArea::vertical()
        .max_height(70.0)
        .show(ui, |ui| ui.add(field.desired_width(f32::INFINITY)))
        .inner
        .accessible_name(format!("points of {name}"));
    let is_pressed = |key: Key| ui.input(|input| input.key_pressed(key));
    let is_left = !response.has_focus() || is_pressed(Key::Enter);
    let typed = (is_left && text != shown)
        .then(|| parse(&text))
        .filter(|typed| typed.is_ok() || !is_pressed(Key::Escape));
    match typed {
        // What was typed stays, to be put right.
        Some(Err(_)) => response.request_focus(),
        _ if is_left => response.surrender_focus(),
        _ => {}
    }
    note_typing(&response);
    if response.has_focus() {
        keep_typing(ui, id, shown, text);
    }
    typed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_are_read_as_people_write_them_and_never_guessed() {
        let triangle = vec![point(0.0, 0.0), point(4.5, -1.0), point(0.5, 3.0)];
        for text in [
            "(0, 0) (4.5, −1) (1/2, 3)",
            "[[0,0],[4.5,-1],[0.5,3]]",
            "0\t0\r\n4.5\t-1\r\n.5\t3\r\n",
            "0,0 4.5,-1 0.5,3",
        ] {
            assert_eq!(parse(text), Ok(triangle.clone()), "{text}");
        }
        for text in [
            "",
            "0 0 1",
            "x1 2",
            "0,0\t0,0\n4,5\t1,0",
            "(0, 0, 0) (1, 2, 3)",
        ] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
