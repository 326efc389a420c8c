//! What is wrong with a file, in a user's words.

use crate::words::{closest_name, excerpt};

/// The one of `all` that is named `found`. An error calls it a `what`, and suggests another.
pub fn choice<T: Copy>(
    what: &str,
    found: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, String> {
    if let Some(&chosen) = all.iter().find(|&&choice| name(choice) == found) {
        return Ok(chosen);
    }
    let names: Vec<&str> = all.iter().copied().map(name).collect();
    Err(unknown(what, found, &names))
}

fn unknown(what: &str, found: &str, known: &[&str]) -> String {
    let shown = excerpt(&format!("{found:?}"));
    match closest_name(found, known.iter().copied()) {
        Some(right) => format!("unknown {what} {shown}; did you mean \"{right}\"?"),
        None => format!(
            "unknown {what} {shown}; the choices are {}",
            known.join(", ")
        ),
    }
}

/// Rewords one of serde's messages. One that is not known here is left as it is.
pub fn reword(message: &str) -> String {
    let reworded = unknown_name(message, "unknown field `", "key")
        .or_else(|| unknown_name(message, "unknown variant `", "value"))
        .or_else(|| bad_key(message, "missing field `", "is missing"))
        .or_else(|| bad_key(message, "duplicate field `", "appears twice"))
        .or_else(|| wrong_type(message));
    reworded.unwrap_or_else(|| bad_syntax(message).to_owned())
}

/// serde gives the name that it found and then those that it knows, each between backticks.
fn unknown_name(message: &str, prefix: &str, what: &str) -> Option<String> {
    let (found, known) = message.strip_prefix(prefix)?.rsplit_once("`, expected ")?;
    let known: Vec<&str> = known.split('`').skip(1).step_by(2).collect();
    Some(unknown(what, found, &known))
}

fn bad_key(message: &str, prefix: &str, fault: &str) -> Option<String> {
    let key = message.strip_prefix(prefix)?.trim_end_matches('`');
    Some(format!("the key \"{key}\" {fault}"))
}

fn wrong_type(message: &str) -> Option<String> {
    let (found, expected) = message
        .strip_prefix("invalid type: ")?
        .rsplit_once(", expected ")?;
    let found = found
        .replacen("sequence", "a list", 1)
        .replacen("map", "an object", 1);
    let expected = expected.replace("f64", "a number");
    Some(format!(
        "expected {expected}, but found {}",
        excerpt(&found)
    ))
}

fn bad_syntax(message: &str) -> &str {
    match message {
        "number out of range" => {
            "a number is past the limit: it must be finite and at most 1e15 in size"
        }
        "expected value" | "expected ident" => {
            "this is not valid JSON, which has no comments, bare words, NaN or Infinity"
        }
        _ if message.starts_with("EOF") => "the text ends before the scene does",
        _ => message,
    }
}
