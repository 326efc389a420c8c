//! The names and keys of commands. Menus, buttons and the help sheet all take their words from
//! here.

use crate::figure::Layer;
use std::sync::LazyLock;

use clap::ValueEnum;
use egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::command::{
    AppCommand, Command, EditCommand, FileCommand, LectureCommand, LogCommand, PlaybackCommand,
    QuizCommand, ViewCommand,
};
use super::mode::{Mode, Panel};
use crate::app::platform::IS_BROWSER;
use crate::document::link::LinkForm;
use crate::io::export::LectureForm;
use crate::io::export::table;
use crate::lab::editor::{Direction, EditorCommand};
use crate::lab::{Action, LabInfo};
use crate::labs::LabKind;

const CTRL: Modifiers = Modifiers::COMMAND;
const SHIFT: Modifiers = Modifiers::SHIFT;
const ALT: Modifiers = Modifiers::ALT;
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);
/// A browser keeps Ctrl with N and T for its own windows and tabs.
const CTRL_OR_ALT: Modifiers = if IS_BROWSER { ALT } else { CTRL };

/// A command that has a name.
pub struct Shortcut {
    pub command: Command,
    pub label: &'static str,
    pub keys: Vec<KeyboardShortcut>,
    /// The lab that it belongs to, if it is not the window's own.
    lab: Option<LabKind>,
}

impl Shortcut {
    /// A lab's keys work only while it is open, so every lab has the same ones to choose from.
    pub fn is_for(&self, lab: LabKind) -> bool {
        self.lab.is_none_or(|own| own == lab)
    }
}

/// A part of the help sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpSection {
    Stepping,
    Drawing,
    Files,
    View,

    Lectures,
}

impl HelpSection {
    pub const ALL: [Self; 5] = [
        Self::Stepping,
        Self::Drawing,
        Self::Files,
        Self::Lectures,
        Self::View,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Stepping => "Stepping",
            Self::Drawing => "Drawing",
            Self::Files => "Files",
            Self::View => "View",
            Self::Lectures => "Lectures",
        }
    }

    pub fn entries(self) -> &'static [Shortcut] {
        match self {
            Self::Stepping => &STEPPING,
            Self::Drawing => &DRAWING,
            Self::Files => &FILES,
            Self::View => &VIEW,
            Self::Lectures => &LECTURES,
        }
    }

    pub fn has(self, command: &Command) -> bool {
        self.entries().iter().any(|entry| entry.command == *command)
    }
}

pub fn entries() -> impl Iterator<Item = &'static Shortcut> {
    HelpSection::ALL.into_iter().flat_map(HelpSection::entries)
}

fn chord(modifiers: Modifiers, key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(modifiers, key)
}

fn key(key: Key) -> KeyboardShortcut {
    chord(Modifiers::NONE, key)
}

/// The key that types a letter or a digit.
fn key_for(symbol: &str) -> KeyboardShortcut {
    key(Key::from_name(symbol).expect("a lab's keys are letters and digits"))
}

fn entry(command: impl Into<Command>, label: &'static str, keys: &[KeyboardShortcut]) -> Shortcut {
    Shortcut {
        command: command.into(),
        label,
        keys: keys.to_vec(),
        lab: None,
    }
}

fn editor_entry(command: EditorCommand, keys: &[KeyboardShortcut]) -> Shortcut {
    entry(command, command.label(), keys)
}

/// The entries for what `of` finds in each lab.
fn lab_entries<I: Iterator<Item = (Command, Action)>>(
    of: fn(&'static LabInfo) -> I,
) -> Vec<Shortcut> {
    let mut entries = Vec::new();
    for lab in LabKind::ALL {
        entries.extend(of(lab.info()).map(|(command, action)| Shortcut {
            lab: Some(lab),
            ..entry(command, action.label, &[key_for(&action.key.to_string())])
        }));
    }
    entries
}

#[rustfmt::skip]
static STEPPING: LazyLock<Vec<Shortcut>> = LazyLock::new(|| {
    let mut entries = vec![
        entry(PlaybackCommand::Forward, "Step forward", &[key(Key::ArrowRight), key(Key::PageDown)]),
        entry(PlaybackCommand::Back, "Step back", &[key(Key::ArrowLeft), key(Key::PageUp)]),
        entry(PlaybackCommand::TogglePlay, "Play or pause", &[key(Key::Space)]),
        entry(PlaybackCommand::First, "Go to the start", &[key(Key::Home)]),
        entry(PlaybackCommand::Last, "Go to the end", &[key(Key::End)]),
        entry(PlaybackCommand::NextPhase, "Next phase", &[chord(SHIFT, Key::ArrowRight)]),
        entry(PlaybackCommand::PreviousPhase, "Previous phase", &[chord(SHIFT, Key::ArrowLeft)]),
        entry(PlaybackCommand::NextFault, "Next fault", &[key(Key::N)]),
        entry(LogCommand::PreviousFault, "Previous fault", &[chord(SHIFT, Key::N)]),
        entry(LogCommand::NextFrame, "Next frame of a log", &[key(Key::CloseBracket)]),
        entry(LogCommand::PreviousFrame, "Previous frame", &[key(Key::OpenBracket)]),
        entry(LogCommand::ToggleReplay, "Replay a log", &[chord(SHIFT, Key::Space)]),
        entry(LogCommand::ToggleWholePath, "Whole path", &[chord(SHIFT, Key::F)]),
        entry(LogCommand::StopTrying, "Stop trying the routine", &[]),
        entry(LogCommand::Close, "Close the log", &[]),
        entry(AppCommand::ShowReport, "Report…", &[]),
        entry(LogCommand::TogglePlayIt, "Play it", &[key(Key::H)]),
        entry(AppCommand::AskWhereToGo, "Go to…", &[key(Key::J)]),
        entry(PlaybackCommand::RunUntilSelected, "Run until it is involved", &[key(Key::U)]),
    ];
    entries.extend(lab_entries(|lab| {
        let related = lab.open_related.into_iter();
        related.map(|action| (FileCommand::OpenRelated(action).into(), action))
    }));
    entries.extend([
        entry(PlaybackCommand::ToggleDetail, "Step in detail", &[key(Key::D)]),
        entry(PlaybackCommand::ToggleComparisons, "Step by comparison", &[chord(SHIFT, Key::D)]),
        entry(QuizCommand::Start, "Quiz me", &[key(Key::Z)]),
        entry(PlaybackCommand::Faster, "Play faster", &[key(Key::ArrowUp)]),
        entry(PlaybackCommand::Slower, "Play slower", &[key(Key::ArrowDown)]),
        entry(AppCommand::Stop, "Stop working it out", &[chord(CTRL, Key::Period)]),
        entry(PlaybackCommand::RunAgain, "Work it out", &[chord(CTRL, Key::Enter)]),
    ]);
    entries
});

#[rustfmt::skip]
static DRAWING: LazyLock<Vec<Shortcut>> = LazyLock::new(|| {
    let mut entries = lab_entries(|lab| {
        let actions = lab.actions.iter();
        actions.map(|&action| (EditorCommand::Action(action).into(), action))
    });
    entries.extend([
        editor_entry(EditorCommand::UseMoveTool, &[key(Key::V)]),
        editor_entry(EditorCommand::Confirm, &[key(Key::Enter)]),
        editor_entry(EditorCommand::TakeBack, &[key(Key::Backspace)]),
        editor_entry(EditorCommand::Cancel, &[key(Key::Escape)]),
        editor_entry(EditorCommand::SelectNext, &[key(Key::Period)]),
        editor_entry(EditorCommand::SelectPrevious, &[key(Key::Comma)]),
        editor_entry(EditorCommand::Nudge(Direction::Left), &[chord(ALT, Key::ArrowLeft)]),
        editor_entry(EditorCommand::Nudge(Direction::Right), &[chord(ALT, Key::ArrowRight)]),
        editor_entry(EditorCommand::Nudge(Direction::Up), &[chord(ALT, Key::ArrowUp)]),
        editor_entry(EditorCommand::Nudge(Direction::Down), &[chord(ALT, Key::ArrowDown)]),
        editor_entry(EditorCommand::Delete, &[key(Key::Delete)]),
        entry(AppCommand::AskForTitle, "Title and notes…", &[key(Key::F2)]),
        entry(EditCommand::ToggleSnap, "Snap to grid", &[key(Key::G)]),
        entry(EditCommand::Undo, "Undo", &[chord(CTRL, Key::Z)]),
        entry(EditCommand::Redo, "Redo", &[chord(CTRL_SHIFT, Key::Z), chord(CTRL, Key::Y)]),
    ]);
    entries
});

#[rustfmt::skip]
static FILES: LazyLock<Vec<Shortcut>> = LazyLock::new(|| {
    vec![
        entry(FileCommand::New, "New", &[chord(CTRL_OR_ALT, Key::N)]),
        entry(FileCommand::Open, "Open…", &[chord(CTRL, Key::O)]),
        entry(FileCommand::Import, "Import an outline…", &[chord(CTRL, Key::I)]),
        entry(FileCommand::EarlierWork, "Earlier work…", &[chord(CTRL_SHIFT, Key::O)]),
        entry(FileCommand::Save, "Save", &[chord(CTRL, Key::S)]),
        entry(FileCommand::SaveAs, "Save as…", &[chord(CTRL_SHIFT, Key::S)]),
        entry(FileCommand::Export, "Export…", &[chord(CTRL, Key::E)]),
        entry(FileCommand::Worksheet, "Worksheet…", &[chord(CTRL, Key::P)]),
        entry(FileCommand::Screenshot, "Save a screenshot…", &[chord(CTRL_SHIFT, Key::E)]),
        entry(FileCommand::CopyLink, "Copy link", &[chord(CTRL, Key::K)]),
        entry(FileCommand::CopyEmbedCode, "Copy embed code", &[chord(CTRL_SHIFT, Key::K)]),
        entry(FileCommand::CopyPicture, "Copy the picture", &[chord(CTRL, Key::C)]),
        entry(FileCommand::CopyTable(table::TableFormat::Csv), "Copy table as CSV", &[chord(CTRL_OR_ALT, Key::T)]),
        entry(FileCommand::CopyTable(table::TableFormat::Markdown), "Copy table as Markdown", &[chord(CTRL_OR_ALT.plus(SHIFT), Key::T)]),
    ]
});

#[rustfmt::skip]
static LECTURES: LazyLock<Vec<Shortcut>> = LazyLock::new(|| {
    vec![
        entry(LectureCommand::AddView, "Add this view as a slide", &[chord(CTRL, Key::M)]),
        entry(LectureCommand::Next, "Next", &[chord(SHIFT, Key::PageDown)]),
        entry(LectureCommand::Previous, "Back", &[chord(SHIFT, Key::PageUp)]),
        entry(LectureCommand::Reset, "Reset the slide", &[chord(SHIFT, Key::R)]),
        entry(LectureCommand::AddText, "Add a slide of words…", &[]),
        entry(LectureCommand::KeepView, "Keep this view", &[]),
        entry(LectureCommand::AskForWords, "Words and steps…", &[]),
        entry(LectureCommand::AskForTitle, "Title of the lecture…", &[]),
        entry(LectureCommand::Delete, "Delete the slide", &[]),
        entry(LectureCommand::Undo, "Undo in the lecture", &[]),
        entry(LectureCommand::Redo, "Redo in the lecture", &[]),
        entry(LectureCommand::ToggleEditing, "Edit the lecture", &[]),
        entry(LectureCommand::Save, "Save the lecture", &[]),
        entry(LectureCommand::SaveAs, "Save the lecture as…", &[]),
        entry(LectureCommand::Export(LectureForm::Slides), "PDF of slides…", &[]),
        entry(LectureCommand::Export(LectureForm::Handouts), "PDF of handouts…", &[]),
        entry(LectureCommand::CopyLink(LinkForm::Address), "Copy the lecture’s link", &[]),
        entry(LectureCommand::CopyLink(LinkForm::EmbedCode), "Copy the lecture’s embed code", &[]),
        entry(LectureCommand::Close, "Close the lecture", &[]),
    ]
});

#[rustfmt::skip]
static VIEW: LazyLock<Vec<Shortcut>> = LazyLock::new(|| {
    let mut entries = Vec::new();
    for (index, lab) in LabKind::ALL.into_iter().enumerate() {
        entries.push(entry(
            AppCommand::SwitchLab(lab),
            lab.info().label,
            &[key_for(&(index + 1).to_string())],
        ));
    }
    entries.extend(lab_entries(|lab| {
        let views = lab.views.iter();
        views.map(|&view| (ViewCommand::ToggleLabView(view).into(), view.toggle))
    }));
    entries.extend([
        entry(ViewCommand::Fit, "Fit", &[key(Key::F)]),
        entry(ViewCommand::ZoomIn, "Zoom in", &[key(Key::Plus), key(Key::Equals)]),
        entry(ViewCommand::ZoomOut, "Zoom out", &[key(Key::Minus)]),
        entry(ViewCommand::Pan(Direction::Left), "Pan left", &[chord(CTRL, Key::ArrowLeft)]),
        entry(ViewCommand::Pan(Direction::Right), "Pan right", &[chord(CTRL, Key::ArrowRight)]),
        entry(ViewCommand::Pan(Direction::Up), "Pan up", &[chord(CTRL, Key::ArrowUp)]),
        entry(ViewCommand::Pan(Direction::Down), "Pan down", &[chord(CTRL, Key::ArrowDown)]),
        entry(ViewCommand::ToggleFollow, "Follow", &[key(Key::L)]),
        entry(EditCommand::ToggleMarking, "Mark", &[chord(SHIFT, Key::M)]),
        entry(EditCommand::ClearMarks, "Clear the marks on show", &[]),
        entry(AppCommand::ToggleEnlarged(Panel::Code), "Enlarge the code", &[chord(SHIFT, Key::C)]),
        entry(AppCommand::ToggleEnlarged(Panel::Diagram), "Enlarge the diagram", &[key(Key::E)]),
        entry(AppCommand::ToggleEnlarged(Panel::Table), "Enlarge the table", &[chord(SHIFT, Key::T)]),
        entry(AppCommand::ToggleTheme, "Dark theme", &[key(Key::T)]),
        entry(EditCommand::ToggleYDown, "y grows downward", &[key(Key::Y)]),
        entry(AppCommand::TogglePresenting, "Present", &[key(Key::F5), chord(SHIFT, Key::F5)]),
        entry(AppCommand::ToggleBar, "Hide a presentation’s bar", &[chord(SHIFT, Key::B)]),
        entry(AppCommand::ShowGallery, "Examples", &[]),
        entry(AppCommand::DismissWelcome, "Not now", &[]),
        entry(AppCommand::ShowHelp, "Keys and mouse", &[key(Key::F1)]),
        entry(AppCommand::ShowTerms, "Terms", &[chord(SHIFT, Key::F1)]),
    ]);
    for &layer in Layer::value_variants() {
        entries.push(entry(ViewCommand::ToggleLayer(layer), layer.label(), &[]));
    }
    for panel in Panel::ALL {
        entries.push(entry(AppCommand::TogglePanel(panel), panel.label(), &[]));
    }
    if !IS_BROWSER {
        entries.push(entry(AppCommand::Quit, "Quit", &[chord(CTRL, Key::Q)]));
    }
    entries
});

impl Command {
    fn entry(&self) -> Option<&'static Shortcut> {
        entries().find(|entry| entry.command == *self)
    }

    pub fn label(&self) -> &'static str {
        self.entry().map_or("", |entry| entry.label)
    }

    /// Its first shortcut, as this platform writes it.
    pub fn shortcut_text(&self, ctx: &Context) -> String {
        let first = self.entry().and_then(|entry| entry.keys.first());
        first
            .map(|keys| ctx.format_shortcut(keys))
            .unwrap_or_default()
    }

    /// Whether a mode offers it.
    pub fn is_offered_in(&self, mode: &Mode) -> bool {
        match mode {
            Mode::Desk => true,
            // A clicker's spare buttons send letters, which must not start a drawing.
            Mode::Presenting => {
                !HelpSection::Drawing.has(self)
                    || matches!(
                        self,
                        Self::Edit(
                            EditCommand::Undo
                                | EditCommand::Redo
                                | EditCommand::Editor(
                                    EditorCommand::Cancel | EditorCommand::Confirm
                                )
                        )
                    )
            }
            Mode::Embedded(_) => match self {
                Self::Playback(_) => true,
                Self::View(command) => !matches!(command, ViewCommand::ToggleLabView(_)),
                Self::App(command) => {
                    matches!(
                        command,
                        AppCommand::AskWhereToGo | AppCommand::Stop | AppCommand::ToggleEnlarged(_)
                    )
                }
                Self::Lecture(command) => matches!(
                    command,
                    LectureCommand::Next | LectureCommand::Previous | LectureCommand::Reset
                ),
                Self::File(_) | Self::Edit(_) | Self::Quiz(_) | Self::Log(_) => false,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_commands_of_one_lab_share_a_shortcut() {
        for lab in LabKind::ALL {
            let own = entries().filter(|entry| entry.is_for(lab));
            let keys: Vec<_> = own.flat_map(|entry| &entry.keys).collect();
            for (index, key) in keys.iter().enumerate() {
                assert!(!keys[..index].contains(key), "{lab:?}: {key:?}");
            }
        }
    }
}
