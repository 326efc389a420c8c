//! Finds the JSON objects in a line of a program's output.

use std::borrow::Cow;

/// Whether a word is NaN or an infinity, as any common language prints one.
pub fn is_not_a_number(word: &str) -> bool {
    let word = word.trim_start_matches(['+', '-', '−']).to_lowercase();
    // C may add a payload, as in nan(ind), and old versions of Visual C print 1.#INF.
    word.split('(').next() == Some("nan")
        || word.starts_with("1.#")
        || word == "∞"
        || word.parse().is_ok_and(f64::is_infinite)
}

/// The next object in a text, with null in place of each NaN or infinity.
pub struct Embedded<'a> {
    pub json: Cow<'a, str>,
    /// False if the text ends before it does.
    pub is_whole: bool,
    /// The text before it, and after it.
    pub before: &'a str,
    pub after: &'a str,
}

fn ends_a_word(byte: u8) -> bool {
    matches!(byte, b'{' | b'}' | b'[' | b']' | b',' | b':' | b'"') || byte.is_ascii_whitespace()
}

/// The index just past the string that opens at `start`.
fn end_of_string(bytes: &[u8], start: usize) -> usize {
    let mut at = start + 1;
    while at < bytes.len() && bytes[at] != b'"' {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    (at + 1).min(bytes.len())
}

impl<'a> Embedded<'a> {
    pub fn find(text: &'a str) -> Option<Self> {
        let (before, text) = text.split_at(text.find('{')?);
        let bytes = text.as_bytes();
        let mut mended = String::new();
        let mut copied = 0;
        let mut depth = 0;
        let mut at = 0;
        while at < bytes.len() && (depth > 0 || at == 0) {
            let start = at;
            at += 1;
            match bytes[start] {
                b'{' => depth += 1,
                b'}' => depth -= 1,
                b'"' => at = end_of_string(bytes, start),
                byte if ends_a_word(byte) => {}
                _ => {
                    at += bytes[at..]
                        .iter()
                        .take_while(|&&byte| !ends_a_word(byte))
                        .count();
                    let word = &text[start..at];
                    let is_plain = word
                        .bytes()
                        .all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-'));
                    if !is_plain && is_not_a_number(word) {
                        mended += &text[copied..start];
                        mended += "null";
                        copied = at;
                    }
                }
            }
        }
        let json = if copied == 0 {
            Cow::Borrowed(&text[..at])
        } else {
            Cow::Owned(mended + &text[copied..at])
        };
        Some(Self {
            json,
            is_whole: depth == 0,
            before,
            after: &text[at..],
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_object_is_found_among_other_text_and_its_strings_are_left_alone() {
        let found =
            Embedded::find(r#"[12:00] é {"s": "} nan \" {", "o": {}} (main.gd:4)"#).unwrap();
        assert_eq!(
            (found.before, &*found.json, found.after),
            (
                "[12:00] é ",
                r#"{"s": "} nan \" {", "o": {}}"#,
                " (main.gd:4)"
            )
        );
        assert!(found.is_whole);
        assert!(!Embedded::find(r#"{"a": {"x": "é\"#).unwrap().is_whole);
        assert!(Embedded::find("no object").is_none());
    }

    #[test]
    fn every_language_s_nan_becomes_null() {
        for word in [
            "nan",
            "-nan",
            "NaN",
            "-nan(ind)",
            "inf",
            "-Infinity",
            "+Inf",
            "1.#QNAN0",
            "-1.#INF",
            "∞",
            "1e999",
        ] {
            let text = format!("{{\"end\":[{word},2e3]}}");
            assert_eq!(
                Embedded::find(&text).unwrap().json,
                r#"{"end":[null,2e3]}"#,
                "{word}"
            );
        }
    }
}
