//! What a lab says about itself: its names, views, actions and examples.

use super::{Action, LabView, Term};
use crate::figure::Layer;

pub const MOVER_LANGUAGES: [&str; 4] = ["Python", "JavaScript", "Lua", "C"];

/// The facts about a lab that hold for all its scenes.
#[derive(Debug)]
pub struct LabInfo {
    /// The value of a scene's `lab` key.
    pub name: &'static str,
    /// Its name in the window.
    pub label: &'static str,
    /// Keys by which a file that lacks its `lab` key is still known to be meant as a scene.
    pub telltale_keys: &'static [&'static str],
    /// What can be named in the Go to dialog, as in "a body, such as b0".
    pub name_hint: Option<&'static str>,
    /// If its runs happen in time, the unit of `--time`, as in "in seconds for a simulation".
    pub time_hint: Option<&'static str>,
    /// Whether some pages have a `SidePlot`. The window then keeps room for it on all of them.
    pub has_side_plot: bool,
    /// The ways to show a run besides the usual one. A stored `lens` of true means the first of
    /// those on the toolbar.
    pub views: &'static [LabView],
    /// The layers of its canvas, besides those that every lab has.
    pub layers: &'static [Layer],
    /// What its editor can be asked to do.
    pub actions: &'static [Action],
    /// The action that opens `Page::related_scene`.
    pub open_related: Option<Action>,
    /// The words that are explained on hover and in the help.
    pub terms: &'static [Term],
    /// The source of the mover that games copy, in each of `MOVER_LANGUAGES`, if it has one.
    pub movers: Option<[&'static str; 4]>,
    /// In teaching order. The lab opens on the first.
    pub examples: &'static [Example],
}

impl LabInfo {
    /// A lab with nothing more than its names and its examples.
    pub const fn new(
        name: &'static str,
        label: &'static str,
        examples: &'static [Example],
    ) -> Self {
        Self {
            name,
            label,
            telltale_keys: &[],
            name_hint: None,
            time_hint: None,
            has_side_plot: false,
            views: &[],
            layers: &[],
            actions: &[],
            open_related: None,
            terms: &[],
            movers: None,
            examples,
        }
    }

    #[cfg(feature = "gui")]
    pub fn all_layers(&self) -> impl Iterator<Item = Layer> {
        Layer::COMMON.iter().chain(self.layers).copied()
    }
}

/// A built-in scene, whose `notes` say what it teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    pub name: &'static str,
    /// The heading that it is under in the gallery.
    pub group: &'static str,
    pub json: &'static str,
}

/// Joins a phrase from each lab: "a, b, or c". The phrases may be long, so even two have a comma.
pub fn series(phrases: &[&str], conjunction: &str) -> String {
    match phrases {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [others @ .., last] => format!("{}, {conjunction} {last}", others.join(", ")),
    }
}

/// Lists examples under their headings, by the names of their files in `assets/scenes/`.
macro_rules! examples {
    ($(($group:literal, [$($name:literal),* $(,)?])),* $(,)?) => {
        &[$($($crate::lab::Example {
            name: $name,
            group: $group,
            json: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/scenes/", $name, ".json")),
        }),*),*]
    };
}
pub(crate) use examples;
