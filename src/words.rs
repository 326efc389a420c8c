//! Numbers and lists as people read them.

use std::fmt::Display;

use crate::algorithms::geometry::{Point, Vec2};

/// Every digit, as few as read back to the same f64.
pub fn full(value: f64) -> String {
    let value = value + 0.0;
    if value == 0.0 || (1e-5..1e16).contains(&value.abs()) {
        value.to_string()
    } else {
        format!("{value:e}")
    }
}

/// Every digit, with a proper minus sign.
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

/// Reads a number, or a fraction such as 3/4.
pub fn parse(text: &str) -> Option<f64> {
    let part = |text: &str| text.trim().replace('−', "-").parse::<f64>().ok();
    text.split_once('/').map_or_else(
        || part(text),
        |(top, bottom)| Some(part(top)? / part(bottom)?),
    )
}

/// Two numbers, with as many more digits as it takes for different ones to look different.
pub fn apart(a: f64, b: f64) -> [String; 2] {
    if a == b || short(a) != short(b) {
        return [a, b].map(short);
    }
    let to =
        |digits: usize| [a, b].map(|value| format!("{value:.digits$e}").parse().unwrap_or(value));
    let enough =
        |rounded: &[f64; 2]| rounded[0] != rounded[1] && rounded.map(short) == [a, b].map(short);
    (2..14).map(to).find(enough).unwrap_or([a, b]).map(long)
}

/// A number in a formula: in brackets if it is negative.
pub fn term(value: f64) -> String {
    if value < 0.0 {
        format!("({})", short(value))
    } else {
        short(value)
    }
}

pub fn at(p: Point) -> String {
    format!("({}, {})", short(p.x), short(p.y))
}

pub fn pair(v: Vec2) -> String {
    at(v.to_point())
}

pub fn exactly_at(p: Point) -> String {
    format!("({}, {})", full(p.x), full(p.y))
}

/// "a", "a and b", "a, b and c", and past four, "a, b, c and 7 more".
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
    match names.pop() {
        Some(last) if !names.is_empty() => format!("{} and {last}", names.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// A count, with commas once it has five digits.
pub fn grouped(count: usize) -> String {
    let mut digits = count.to_string();
    (3..digits.len())
        .step_by(3)
        .filter(|_| count > 9999)
        .rev()
        .for_each(|from_end| digits.insert(digits.len() - from_end, ','));
    digits
}

/// "1 edge", "2 edges".
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}

/// A message as a sentence.
pub fn sentence(message: &str) -> String {
    let mut letters = message.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .chain(['.'])
        .collect()
}

/// The known name that `found` is most likely a misspelling of.
pub fn nearest<'a>(found: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let found = excerpt(found).to_lowercase();
    let scored = known
        .into_iter()
        .map(|name| (strsim::damerau_levenshtein(&found, name), name));
    let close = |&(edits, name): &(usize, &str)| {
        edits <= name.len().div_ceil(3)
            || (found.len() > 2 && (name.starts_with(&found) || found.starts_with(name)))
    };
    scored.filter(close).min().map(|(_, name)| name)
}

/// Enough of a user's text to know it by.
pub fn excerpt(text: &str) -> String {
    let mut letters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = letters.by_ref().take(60).collect();
    if letters.next().is_some() {
        start + "…"
    } else {
        start
    }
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
        assert_eq!(apart(0.3 - 0.1, 0.4 - 0.2), ["0.19999999999999998", "0.2"]);
        assert_eq!(apart(6.711_23, 6.714_99), ["6.711", "6.715"]);
        assert_eq!(apart(1.0 / 3.0, 0.5), ["0.333", "0.5"]);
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
}
