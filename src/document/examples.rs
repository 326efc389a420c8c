//! The built-in scenes. The gallery, the command line, the tests and the screenshots all draw on this
//! list.

use std::sync::LazyLock;

use super::Scene;
use crate::Error;
use crate::lab::{About, Example};
use crate::labs::LabKind;
use crate::words::closest_name;

/// Every lab's examples, in teaching order.
pub fn all() -> impl Iterator<Item = Example> + Clone {
    LabKind::ALL
        .into_iter()
        .flat_map(|kind| kind.info().examples.iter().copied())
}

impl Example {
    pub fn scene(self) -> Scene {
        Scene::from_json(self.json).expect("a test reads every example")
    }
}

/// The example that a lab opens on.
pub fn first(kind: LabKind) -> Scene {
    kind.info().examples[0].scene()
}

/// An edited scene loses an example's notes, and the title that came with them, as they may no longer
/// be true. What the user has written stays.
pub fn disown(about: &mut About) {
    static BUILT_IN: LazyLock<Vec<About>> =
        LazyLock::new(|| all().map(|example| example.scene().about).collect());
    if let Some(example) = BUILT_IN.iter().find(|example| example.notes == about.notes) {
        about.notes.clear();
        if about.title == example.title {
            about.title.clear();
        }
    }
}

/// The example with this name, in any letter case.
pub fn find(name: &str) -> Result<Example, Error> {
    if let Some(example) = all().find(|example| example.name.eq_ignore_ascii_case(name)) {
        return Ok(example);
    }
    let hint = match closest_name(name, all().map(|example| example.name)) {
        Some(right) => format!("did you mean \"{right}\"?"),
        None => "`sweeplab examples` lists them".to_owned(),
    };
    Err(Error::new(format!("there is no example {name:?}; {hint}")))
}
