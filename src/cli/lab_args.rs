//! The flags and the help that are made from what the labs say about themselves.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::Error;
use crate::document::exercise::SIZES;
use crate::lab::{LabView, series};
use crate::labs::LabKind;
use crate::words::sentence;

/// One of a lab's views, which is a flag.
#[derive(Clone, Copy)]
struct ViewFlag {
    lab: LabKind,
    view: LabView,
}

fn view_flags() -> impl Iterator<Item = ViewFlag> {
    LabKind::ALL.into_iter().flat_map(|lab| {
        lab.info()
            .views
            .iter()
            .map(move |&view| ViewFlag { lab, view })
    })
}

/// Those of the labs' views that the command line asks for.
pub struct LabViewFlags {
    given: Vec<ViewFlag>,
}

impl LabViewFlags {
    pub fn is_empty(&self) -> bool {
        self.given.is_empty()
    }
    /// The view asked for, if there is one. It is an error to ask for another lab's.
    pub fn view_for(&self, lab: LabKind) -> Result<Option<LabView>, Error> {
        if let Some(stray) = self.given.iter().find(|flag| flag.lab != lab) {
            return Err(wrong_lab(stray.view.flag, stray.lab));
        }
        if let [first, second, ..] = self.given[..] {
            return Err(Error::new(format!(
                "give --{} or --{}, not both",
                first.view.flag, second.view.flag
            )));
        }
        Ok(self.given.first().map(|flag| flag.view))
    }
}

impl Args for LabViewFlags {
    fn augment_args(command: Command) -> Command {
        command.args(view_flags().map(|ViewFlag { view, .. }| {
            Arg::new(view.flag)
                .long(view.flag)
                .help(view.help)
                .action(ArgAction::SetTrue)
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for LabViewFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = view_flags().filter(|flag| matches.get_flag(flag.view.flag));
        Ok(Self {
            given: given.collect(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// The error for a flag that is given with a scene of another lab than its own.
pub fn wrong_lab(flag: &str, own_lab: LabKind) -> Error {
    Error::new(format!(
        "--{flag} is for scenes of the {} lab",
        own_lab.name()
    ))
}

/// What the two outline files become: the shape that moves, and the other.
pub fn outline_names() -> [&'static str; 2] {
    let scene = LabKind::FOR_OUTLINES.blank();
    let outlines = scene.outlines().expect("this lab is for outlines");
    outlines.slots().map(|slot| slot.name)
}

pub fn scene_help() -> String {
    let [moving, still] = outline_names();
    format!(
        "A scene; or two outline files for {moving} and {still}, each as FILE, FILE#NAME or FILE#INDEX"
    )
}

pub fn direction_help() -> String {
    let [moving, _] = outline_names();
    format!("The way that {moving} slides")
}

pub fn time_help() -> String {
    let hints: Vec<&str> = LabKind::ALL
        .iter()
        .filter_map(|lab| lab.info().time_hint)
        .collect();
    format!("The time to show: {}", series(&hints, "and"))
}

pub fn exercise_size_help() -> String {
    let items = series(&LabKind::ALL.map(|lab| lab.info().exercise_items), "or");
    let items = sentence(&items);
    format!(
        "{}: {} to {}",
        items.trim_end_matches('.'),
        SIZES.start(),
        SIZES.end()
    )
}
