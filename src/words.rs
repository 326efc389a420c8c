//! Numbers and lists as people read them.

use std::fmt::Display;

use crate::algorithms::geometry::{Axis, Point, TooSmall, Vec2};

/// The most letters that an excerpt keeps.
const MAX_EXCERPT: usize = 60;

/// A number in plain ASCII, with the fewest digits that read back to the same f64.
pub fn full(value: f64) -> String {
    // Adding zero turns -0 into 0.
    let value = value + 0.0;
    if value == 0.0 || (1e-5..1e16).contains(&value.abs()) {
        value.to_string()
    } else {
        format!("{value:e}")
    }
}

/// The digits of `full`, with proper signs for minus and infinity.
pub fn long(value: f64) -> String {
    match value {
        f64::INFINITY => "∞".into(),
        f64::NEG_INFINITY => "−∞".into(),
        _ => full(value).replace('-', "−"),
    }
}

/// Two decimals, or three digits of a number below 1.
pub fn short(value: f64) -> String {
    let rounded = if value.abs() < 1.0 {
        format!("{value:.2e}")
    } else {
        format!("{value:.2}")
    };
    long(rounded.parse().unwrap_or(value))
}

/// Two short numbers, with as many more digits as it takes for different ones to look different.
pub fn distinct(a: f64, b: f64) -> [String; 2] {
    let shown = [short(a), short(b)];
    if a == b || shown[0] != shown[1] {
        return shown;
    }
    for digits in 3..15 {
        let rounded = [round_to_digits(a, digits), round_to_digits(b, digits)];
        // A large number has more digits when short than this rounding may keep.
        if rounded[0] != rounded[1] && rounded.map(short) == shown {
            return rounded.map(long);
        }
    }
    [long(a), long(b)]
}

/// Rounds to a number of significant digits.
pub fn round_to_digits(value: f64, digits: usize) -> f64 {
    let decimals = digits - 1;
    format!("{value:.decimals$e}").parse().unwrap_or(value)
}

/// The numbers of an equation that can be checked by hand.
pub struct Worked {
    /// As they are printed.
    operands: Vec<f64>,
    /// What the formula gives for those.
    value: f64,
}

/// Rounds the operands of `formula` as far as they can be, while it still gives the same short result.
pub fn worked<const N: usize>(operands: [f64; N], formula: impl Fn([f64; N]) -> f64) -> Worked {
    worked_list(&operands, |operands| {
        formula(std::array::from_fn(|index| operands[index]))
    })
}

/// The same, for any number of operands.
pub fn worked_list(operands: &[f64], formula: impl Fn(&[f64]) -> f64) -> Worked {
    let result = short(formula(operands));
    let rounded = |extra: usize| -> Vec<f64> {
        let decimals = 2 + extra;
        let round = |&value: &f64| {
            let text = if value.abs() < 1.0 {
                format!("{value:.decimals$e}")
            } else {
                format!("{value:.decimals$}")
            };
            text.parse().unwrap_or(value)
        };
        operands.iter().map(round).collect()
    };
    let fewest_digits = (0..15)
        .map(rounded)
        .find(|rounded| short(formula(rounded)) == result);
    let operands = fewest_digits.unwrap_or_else(|| operands.to_vec());
    Worked {
        value: formula(&operands),
        operands,
    }
}

impl Worked {
    /// An operand on its own, or at the start of a formula.
    pub fn number(&self, index: usize) -> String {
        long(self.operands[index])
    }

    /// An operand within a formula: in brackets if it is negative.
    pub fn term(&self, index: usize) -> String {
        if self.operands[index] < 0.0 {
            format!("({})", self.number(index))
        } else {
            self.number(index)
        }
    }

    /// How the equation ends: "= 4", or "≈ 0.333" if the result is rounded.
    pub fn result(&self) -> String {
        let shown = short(self.value);
        let is_rounded =
            parse(&shown).is_some_and(|shown| (shown - self.value).abs() > 1e-11 * shown.abs());
        format!("{} {shown}", if is_rounded { "≈" } else { "=" })
    }
}

/// A point as "(x, y)", in short numbers.
pub fn short_point(p: Point) -> String {
    format!("({}, {})", short(p.x), short(p.y))
}

/// A vector as "(x, y)", in short numbers.
pub fn short_vec(v: Vec2) -> String {
    short_point(v.to_point())
}

/// A point as "(x, y)", with every digit.
pub fn full_point(p: Point) -> String {
    format!("({}, {})", full(p.x), full(p.y))
}

/// Why a box is too small, to follow its name.
pub fn too_small_for_rounding(cause: TooSmall) -> String {
    let side = match cause.axis {
        Axis::X => "width",
        Axis::Y => "height",
    };
    format!(
        "is too small for the rounding on {}: that reaches {:.1e}, a quarter or more of its {side} \
         of {}, so a hit cannot be told from a touch",
        cause.axis,
        cause.rounding,
        full(cause.size)
    )
}

/// The number in a literal of C, C# or Rust, such as `1.5f`.
fn without_type_suffix(text: &str) -> &str {
    let digits = ["_f32", "_f64", "f32", "f64", "f", "F"]
        .into_iter()
        .find_map(|suffix| text.strip_suffix(suffix));
    digits
        .filter(|digits| digits.ends_with(|last: char| last.is_ascii_digit() || last == '.'))
        .unwrap_or(text)
}

/// Reads a number, or a fraction such as 3/4.
pub fn parse(text: &str) -> Option<f64> {
    let number = |text: &str| {
        without_type_suffix(text.trim())
            .replace('−', "-")
            .parse::<f64>()
            .ok()
    };
    match text.split_once('/') {
        Some((numerator, denominator)) => Some(number(numerator)? / number(denominator)?),
        None => number(text),
    }
}

/// "a", "a and b", "a, b and c", and past four, "a, b, c and 7 more". `count` is how many items
/// there are.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, count: usize) -> String {
    let named = if count > 4 { 3 } else { count };
    let mut names: Vec<String> = items
        .into_iter()
        .take(named)
        .map(|item| item.to_string())
        .collect();
    if count > named {
        names.push(format!("{} more", grouped(count - named)));
    }
    match names.as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

/// A count, with commas once it has five digits.
pub fn grouped(count: usize) -> String {
    grouped_u64(count as u64)
}

/// The same, for a count that may be past a browser's `usize`.
pub fn grouped_u64(count: u64) -> String {
    let mut digits = count.to_string();
    if count >= 10_000 {
        let mut group_start = digits.len();
        while group_start > 3 {
            group_start -= 3;
            digits.insert(group_start, ',');
        }
    }
    digits
}

/// "1 edge", "2 edges".
pub fn counted(count: usize, singular: &str, plural: &str) -> String {
    let noun = if count == 1 { singular } else { plural };
    format!("{} {noun}", grouped(count))
}

/// A message with a capital letter and a full stop.
pub fn sentence(message: &str) -> String {
    let mut letters = message.chars();
    match letters.next() {
        Some(first) => format!("{}{}.", first.to_uppercase(), letters.as_str()),
        None => ".".into(),
    }
}

/// The known name that `found` is most likely a misspelling of.
pub fn closest_name<'a>(found: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let found = excerpt(found).to_lowercase();
    let edits = |name: &str| strsim::damerau_levenshtein(&found, name);
    let is_close = |name: &&str| {
        let is_prefix = name.starts_with(&found) || found.starts_with(name);
        // One letter more or less makes a short name another word, as with x and cx.
        let max_edits = if name.len() <= 2 {
            0
        } else {
            name.len().div_ceil(3)
        };
        // So does a word that is joined on, as with x and x_speed, or move and move_x.
        let is_compound =
            found.contains('_') && !name.contains(['_', '-']) && found.replace('_', "") != *name;
        let is_spelt_out = matches!((*name, found.as_str()), ("w", "width") | ("h", "height"));
        is_spelt_out
            || (!is_compound
                && (edits(name) <= max_edits || (found.len() > 2 && name.len() > 2 && is_prefix)))
    };
    known
        .into_iter()
        .filter(is_close)
        .min_by_key(|&name| (edits(name), name))
}

/// Enough of a user's text to know it by, on one line.
pub fn excerpt(text: &str) -> String {
    let mut letters = text
        .chars()
        .map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(MAX_EXCERPT).collect();
    if letters.next().is_some() {
        start + "…"
    } else {
        start
    }
}

/// A file's name without its extension, made from the first words of a title.
#[cfg(feature = "gui")]
pub fn file_stem(title: &str, otherwise: &str) -> String {
    let title = title.to_lowercase();
    let words: Vec<&str> = title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(6)
        .collect();
    if words.is_empty() {
        otherwise.to_owned()
    } else {
        words.join("-")
    }
}

/// Text for an XML element or attribute. What XML cannot hold becomes a space.
pub fn escape_xml(text: &str) -> String {
    let is_unwritable = |letter: char| {
        (letter.is_control() && letter != '\n') || matches!(letter, '\u{fffe}' | '\u{ffff}')
    };
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace(is_unwritable, " ")
}

/// Up to ten digits: all that anyone types, and none of what rounding has added.
pub fn tidy(value: f64) -> String {
    long(round_to_tidy(value))
}

/// The number that `tidy` shows.
pub fn round_to_tidy(value: f64) -> f64 {
    round_to_digits(value, 10)
}

pub fn tidy_vec(v: Vec2) -> String {
    format!("({}, {})", tidy(v.x), tidy(v.y))
}

/// A time, with enough digits to tell it from 0 and 1.
pub fn time_text(time: f64) -> String {
    let [text, _] = distinct(time, 1.0);
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_numbers_keep_what_matters() {
        let numbers = [
            16.0 / 3.0,
            -0.0,
            -2.5,
            1e9 + 0.75,
            0.012_345,
            1e-15,
            f64::NEG_INFINITY,
        ];
        assert_eq!(
            numbers.map(short),
            [
                "5.33",
                "0",
                "−2.5",
                "1000000000.75",
                "0.0123",
                "1e−15",
                "−∞"
            ]
        );
    }

    #[test]
    fn different_numbers_never_look_the_same() {
        assert_eq!(
            distinct(0.3 - 0.1, 0.4 - 0.2),
            ["0.19999999999999998", "0.2"]
        );
        assert_eq!(distinct(6.711_23, 6.714_99), ["6.711", "6.715"]);
        assert_eq!(distinct(1.0 / 3.0, 0.5), ["0.333", "0.5"]);
    }

    #[test]
    fn only_long_counts_get_commas() {
        assert_eq!(
            [0, 9999, 10_000, 400_002, 1_234_567].map(grouped),
            ["0", "9999", "10,000", "400,002", "1,234,567"]
        );
    }

    #[test]
    fn long_lists_are_cut() {
        assert_eq!(
            [1, 2, 4, 9].map(|n| list(1.., n)),
            ["1", "1 and 2", "1, 2, 3 and 4", "1, 2, 3 and 6 more"]
        );
    }

    #[test]
    fn an_equation_has_the_digits_that_it_needs_to_hold() {
        let printed = |operands: [f64; 3]| {
            let sum = worked(operands, |[a, b, c]| (a - b) / c);
            format!(
                "({} − {}) / {} {}",
                sum.number(0),
                sum.term(1),
                sum.term(2),
                sum.result()
            )
        };
        assert_eq!(
            printed([1.196, 1.214, -0.02]),
            "(1.196 − 1.214) / (−0.02) = 0.9"
        );
        assert_eq!(
            printed([11.0, 29.0 / 3.0, 1.0 / 3.0]),
            "(11 − 9.667) / 0.3333 ≈ 4"
        );
        assert_eq!(printed([3.0, -1.0, 3.0]), "(3 − (−1)) / 3 ≈ 1.33");
    }
}
