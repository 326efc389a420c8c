//! A list of steps, as it is typed.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::Error;

/// Some stretches of steps, in the order that they were given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepList(pub(super) Vec<RangeInclusive<usize>>);

impl From<RangeInclusive<usize>> for StepList {
    fn from(steps: RangeInclusive<usize>) -> Self {
        Self(vec![steps])
    }
}

/// Reads `3,7,10-12`. A range may also be `3..9` or `3:9`.
impl FromStr for StepList {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let range = |part: &str| {
            let ends = part
                .split_once("..")
                .or_else(|| part.split_once(['-', '–', ':']));
            let (first, last) = ends.unwrap_or((part, part));
            Some(first.trim().parse().ok()?..=last.trim().parse().ok()?)
        };
        let ranges: Option<Vec<RangeInclusive<usize>>> = text.split(',').map(range).collect();
        ranges.map(Self).ok_or_else(|| {
            Error::new("a range is FIRST-LAST, such as 0-20, and a list is like 3,7,10-12")
        })
    }
}
