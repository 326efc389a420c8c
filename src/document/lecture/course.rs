//! The built-in lectures.

use super::Lecture;
use crate::Error;
use crate::words::closest_name;

/// A lecture in `assets/lectures/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltIn {
    pub name: &'static str,
    json: &'static str,
}

/// In teaching order.
pub const ALL: [BuiltIn; 5] = [
    BuiltIn {
        name: "first-contact",
        json: include_str!("../../../assets/lectures/first-contact.json"),
    },
    BuiltIn {
        name: "swept-boxes",
        json: include_str!("../../../assets/lectures/swept-boxes.json"),
    },
    BuiltIn {
        name: "many-boxes",
        json: include_str!("../../../assets/lectures/many-boxes.json"),
    },
    BuiltIn {
        name: "convex-shapes",
        json: include_str!("../../../assets/lectures/convex-shapes.json"),
    },
    BuiltIn {
        name: "gjk",
        json: include_str!("../../../assets/lectures/gjk.json"),
    },
];

impl BuiltIn {
    pub fn lecture(self) -> Lecture {
        Lecture::from_json(self.json).expect("a test reads every built-in lecture")
    }
}

/// The one with this name, in any letter case.
pub fn find(name: &str) -> Result<BuiltIn, Error> {
    ALL.into_iter()
        .find(|lecture| lecture.name.eq_ignore_ascii_case(name))
        .ok_or_else(|| {
            let hint = match closest_name(name, ALL.map(|lecture| lecture.name)) {
                Some(right) => format!("did you mean \"{right}\"?"),
                None => "`sweeplab lectures` lists them".to_owned(),
            };
            Error::new(format!("there is no lecture {name:?}; {hint}"))
        })
}
