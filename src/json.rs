//! JSON that checks ranges at the door and explains what it refuses.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::Error;
use crate::task::Progress;
use crate::words::{excerpt, nearest};

/// No number in a scene is larger in size than this.
pub const LARGEST: f64 = 1e15;

/// A number within range. Whole numbers are written without a fraction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number(pub f64);

impl Number {
    pub fn checked(value: f64) -> Result<Self, String> {
        if value.abs() <= LARGEST {
            Ok(Self(value))
        } else {
            Err(format!(
                "{value:e} is past the limit: numbers must be finite and at most 1e15 in size"
            ))
        }
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = self.0 as i64;
        if (whole as f64).to_bits() == self.0.to_bits() && whole.unsigned_abs() < 1 << 53 {
            serializer.serialize_i64(whole)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::checked(f64::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// A point or a direction, written `[x, y]`.
pub struct Couple(pub [f64; 2]);

impl<'de> Deserialize<'de> for Couple {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Two;
        impl<'de> Visitor<'de> for Two {
            type Value = Couple;
            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("two numbers, as in [3, 2]")
            }
            fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Couple, A::Error> {
                let mut next = || items.next_element::<Number>();
                if let (Some(x), Some(y)) = (next()?, next()?)
                    && next()?.is_none()
                {
                    return Ok(Couple([x.0, y.0]));
                }
                Err(de::Error::custom(
                    "expected exactly two numbers, as in [3, 2]",
                ))
            }
        }
        deserializer.deserialize_seq(Two)
    }
}

/// Reads a list item by item, so that `take` can refuse one that is too long before it fills the memory.
pub fn each<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
    expected: &'static str,
    take: impl FnMut(T) -> Result<(), String>,
) -> Result<(), D::Error> {
    struct Each<T, F>(&'static str, F, PhantomData<T>);
    impl<'de, T: Deserialize<'de>, F: FnMut(T) -> Result<(), String>> Visitor<'de> for Each<T, F> {
        type Value = ();
        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(self.0)
        }
        fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
            while let Some(item) = items.next_element()? {
                self.1(item).map_err(de::Error::custom)?;
            }
            Ok(())
        }
    }
    deserializer.deserialize_seq(Each(expected, take, PhantomData))
}

/// For a number that may be left out, but is not to be null: that is how JavaScript writes NaN.
pub fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

/// The first keys of the outermost object, with their values unread.
pub struct Keys<'a>(pub Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Keys<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Outermost;
        impl<'de> Visitor<'de> for Outermost {
            type Value = Keys<'de>;
            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a scene, which is one JSON object with a \"lab\" key")
            }
            fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Keys<'de>, A::Error> {
                let mut keys = Vec::new();
                while let Some(entry) = entries.next_entry()? {
                    if keys.len() == 1000 {
                        return Err(de::Error::custom(
                            "this is not a scene: it has over 1,000 keys",
                        ));
                    }
                    keys.push(entry);
                }
                Ok(Keys(keys))
            }
        }
        deserializer.deserialize_map(Outermost)
    }
}

/// The keys of the outermost object, if the text is one sound JSON object.
pub fn outermost_keys(text: &str) -> Option<Vec<String>> {
    serde_json::from_str(text)
        .ok()
        .map(|Keys(keys)| keys.into_iter().map(|(key, _)| key).collect())
}

pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|error| {
        let place = format!("line {}, column {}", error.line(), error.column().max(1));
        let cause = error.to_string();
        Error::new(reworded(
            cause
                .rsplit_once(" at line ")
                .map_or(&cause, |(cause, _)| cause),
        ))
        .within(place)
    })
}

/// serde's message in a user's words.
fn reworded(cause: &str) -> String {
    for (prefix, what) in [("unknown field `", "key"), ("unknown variant `", "value")] {
        if let Some((found, known)) = cause
            .strip_prefix(prefix)
            .and_then(|rest| rest.rsplit_once("`, expected "))
        {
            let known: Vec<&str> = known.split('`').skip(1).step_by(2).collect();
            return unknown(what, &excerpt(&format!("{found:?}")), found, &known);
        }
    }
    for (prefix, verdict) in [
        ("missing field `", "is missing"),
        ("duplicate field `", "appears twice"),
    ] {
        if let Some(key) = cause.strip_prefix(prefix) {
            return format!("the key \"{}\" {verdict}", key.trim_end_matches('`'));
        }
    }
    if let Some((found, expected)) = cause
        .strip_prefix("invalid type: ")
        .and_then(|r| r.rsplit_once(", expected "))
    {
        let found = found
            .replacen("sequence", "a list", 1)
            .replacen("map", "an object", 1);
        return format!(
            "expected {}, but found {}",
            expected.replace("f64", "a number"),
            excerpt(&found)
        );
    }
    match cause {
        "number out of range" => {
            "a number is past the limit: it must be finite and at most 1e15 in size".into()
        }
        "expected value" | "expected ident" => {
            "this is not valid JSON, which has no comments, bare words, NaN or Infinity".into()
        }
        _ if cause.starts_with("EOF") => "the text ends before the scene does".into(),
        _ => cause.into(),
    }
}

/// The choice that has this name.
pub fn choice<T: Copy>(
    what: &str,
    found: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, String> {
    let names: Vec<&str> = all.iter().copied().map(name).collect();
    let index = names.iter().position(|&name| name == found);
    index
        .map(|index| all[index])
        .ok_or_else(|| unknown(what, &excerpt(&format!("{found:?}")), found, &names))
}

/// An error about one of the outermost keys, with its place.
pub fn error_at(text: &str, key: &str, cause: String) -> Error {
    let value = parse(text)
        .ok()
        .and_then(|Keys(keys)| keys.into_iter().find(|(name, _)| name == key));
    let error = Error::new(cause);
    if let Some((_, value)) = value {
        error.within(position(text, value))
    } else {
        error
    }
}

fn unknown(what: &str, shown: &str, found: &str, known: &[&str]) -> String {
    match nearest(found, known.iter().copied()) {
        Some(right) => format!("unknown {what} {shown}; did you mean \"{right}\"?"),
        None => format!(
            "unknown {what} {shown}; the choices are {}",
            known.join(", ")
        ),
    }
}

/// Where a value borrowed from `text` starts.
pub fn position(text: &str, value: &RawValue) -> String {
    let before = &text[..value.get().as_ptr().addr() - text.as_ptr().addr()];
    let line = before.rsplit('\n').next().unwrap_or_default();
    format!(
        "line {}, column {}",
        before.matches('\n').count() + 1,
        line.len() + 1
    )
}

pub fn compact(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("scenes hold plain data")
}

/// Writes an object with one key to a line.
#[derive(Default)]
pub struct Object(String);

impl Object {
    fn key(&mut self, key: &str) {
        self.0 += &format!(
            "{}\n  \"{key}\": ",
            if self.0.is_empty() { '{' } else { ',' }
        );
    }

    pub fn put(&mut self, key: &str, value: &impl Serialize) {
        self.key(key);
        self.0 += &compact(value);
    }

    /// A long list: on one line, or with one item to a line.
    pub async fn put_each(
        &mut self,
        key: &str,
        items: impl Iterator<Item = impl Serialize>,
        stacked: bool,
        progress: &Progress,
    ) {
        let [before, end] = if stacked {
            ["\n    ", "\n  ]"]
        } else {
            ["", "]"]
        };
        self.key(key);
        self.0.push('[');
        for (index, item) in items.enumerate() {
            self.0
                .extend([if index > 0 { "," } else { "" }, before, &compact(&item)]);
            progress.tick(index).await;
        }
        self.0 += end;
    }

    pub fn finish(self) -> String {
        self.0 + "\n}\n"
    }
}
