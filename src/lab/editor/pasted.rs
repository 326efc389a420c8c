//! A rectangle or a vector, as a debugger or a game engine prints it.

use crate::algorithms::geometry::{Aabb, Vec2, vec2};
use crate::json::Number;
use crate::words;

/// What a pasted text holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pasted {
    Pair(Vec2),
    Box(Aabb),
}

/// A number, and the words that stand between it and the one before.
struct Labelled {
    words: Vec<String>,
    value: f64,
}

fn numbers_in(text: &str) -> Vec<Labelled> {
    let mut numbers = Vec::new();
    let mut words = Vec::new();
    // gdb's "$1" and a name such as "Rect2" are words.
    for token in text.split(|letter: char| !(letter.is_alphanumeric() || "._+-−$".contains(letter)))
    {
        match words::parse(token) {
            Some(value) => numbers.push(Labelled {
                words: std::mem::take(&mut words),
                value,
            }),
            None if token.is_empty() => {}
            None => words.push(token.trim_start_matches('.').to_lowercase()),
        }
    }
    numbers
}

impl Labelled {
    fn has(&self, names: &[&str]) -> bool {
        self.words.iter().any(|word| names.contains(&word.as_str()))
    }
}

const CENTER: &[&str] = &["center", "centre", "cx"];
const HALF_SIZE: &[&str] = &["extents", "half_size", "half_extents", "hw"];
const FAR_CORNER: &[&str] = &["max", "xmax", "end", "right", "x2", "x1"];
const ON_X: &[&str] = &["x", "left", "cx", "w", "width", "hw", "right"];
const ON_Y: &[&str] = &["y", "top", "cy", "h", "height", "hh", "bottom"];
const SIZE: &[&str] = &["w", "width", "size", "s"];

/// Reads two numbers, or the four of a box. A z, as Unity prints one, is left out. It is `None` for
/// a single number, and an error for any other count.
pub fn read(text: &str) -> Option<Result<Pasted, String>> {
    // A fraction, or a number with a comma in it, is for the field itself to judge.
    let is_one_word = !text.trim().contains([' ', '\t', '(', '[', '{']);
    if words::parse(text).is_some() || (is_one_word && !text.contains('.')) {
        return None;
    }
    let numbers = numbers_in(text);
    let kept: Vec<&Labelled> = match &numbers[..] {
        [] | [_] => return None,
        [x, y] | [x, y, _] => vec![x, y],
        [x, y, w, h] | [x, y, _, w, h, _] => vec![x, y, w, h],
        _ => {
            return Some(Err(format!(
                "it has {} numbers, where a vector has 2 and a rectangle 4",
                numbers.len()
            )));
        }
    };
    Some(checked(&kept))
}

fn checked(numbers: &[&Labelled]) -> Result<Pasted, String> {
    for (index, number) in numbers.iter().enumerate() {
        Number::checked(number.value)?;
        let of_other_axis = if index % 2 == 0 { ON_Y } else { ON_X };
        if number.has(of_other_axis) || (index == 0 && numbers.len() == 4 && number.has(SIZE)) {
            return Err("its numbers must be in the order x, y, width, height".into());
        }
    }
    let first = vec2(numbers[0].value, numbers[1].value);
    let [of_first, _, of_second, last] = numbers else {
        return Ok(Pasted::Pair(first));
    };
    let mut size = vec2(of_second.value, last.value);
    if of_second.has(HALF_SIZE) {
        size *= 2.0;
    } else if of_second.has(FAR_CORNER) {
        size -= first;
    }
    if size.x < 0.0 || size.y < 0.0 {
        return Err("a width or height cannot be negative".into());
    }
    let low = if of_first.has(CENTER) {
        first - size / 2.0
    } else {
        first
    };
    Ok(Pasted::Box(Aabb {
        low: low.to_point(),
        size,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rectangle_is_read_as_each_tool_prints_it() {
        for text in [
            "$1 = {x = 1840.5, y = -256, w = 12, h = 32}",
            "$12 = {min = {x = 1840.5, y = -256}, max = {x = 1852.5, y = -224}}",
            "<rect(1840.5, -256, 12, 32)>",
            "FRect(1840.500000, -256.000000, 12.000000, 32.000000)",
            "(x:1840.50, y:-256.00, width:12.00, height:32.00)",
            "Center: (1846.50, -240.00, 0.00), Extents: (6.00, 16.00, 0.50)",
            "[P: (1840.5, -256), S: (12, 32)]",
            "Rect2(1840.5, -256, 12, 32)",
            "{ .x = 1840.5f, .y = -256.f, .w = 12.0f, .h = 3.2e+1f }",
        ] {
            assert_eq!(
                read(text),
                Some(Ok(Pasted::Box(Aabb::new(1840.5, -256.0, 12.0, 32.0)))),
                "{text}"
            );
        }
    }

    #[test]
    fn so_is_a_vector() {
        for text in [
            "$2 = {x = -2.25, y = 0.5}",
            "<Vector2(-2.25, 0.5)>",
            "[-2.25, 0.5]",
            "(-2.25, 0.50, 0.00)",
        ] {
            assert_eq!(
                read(text),
                Some(Ok(Pasted::Pair(vec2(-2.25, 0.5)))),
                "{text}"
            );
        }
    }

    #[test]
    fn what_could_be_misread_is_refused() {
        for text in [
            "{y = 1, x = 2}",
            "{w = 1, h = 2, x = 3, y = 4}",
            "1 2 3 4 5",
            "(1, nan)",
            "(0, 0, -1, 1)",
        ] {
            assert!(read(text).unwrap().is_err(), "{text}");
        }
        assert_eq!(read("1840.64917f"), None);
        assert_eq!(words::parse("1840.64917f"), Some(1_840.649_17));
        assert_eq!(words::parse("inf"), Some(f64::INFINITY));
    }
}
