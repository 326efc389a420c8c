//! Everything that a user can ask for. Menus, buttons, keys and the help sheet all take their words from here.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use super::dialogs::Purpose;
use super::layout::{Mode, Part};
use super::platform::IS_BROWSER;
use crate::algorithms::geometry::{Aabb, Point, Vec2, vec2};
use crate::algorithms::polygons::Side;
use crate::document::Scene;
use crate::figure::Subject;
use crate::lab::{Example, Place};
use crate::labs::LabKind;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    New,
    Open,
    Import,
    Paste(String),
    /// A file that a browser has handed over, by its name; or a link, with none.
    #[cfg_attr(
        not(target_family = "wasm"),
        expect(dead_code, reason = "the desktop reads its own files")
    )]
    Read(String, Arc<Vec<u8>>),
    /// Puts an imported outline in place of a polygon.
    Place(Side, Vec<Point>),
    EarlierWork,
    Worksheet,
    Exercise(crate::exercise::Exercise),
    Quiz,
    /// Part of an answer to the quiz, or with `None`, what has been typed.
    Answer(Option<String>),
    Recover(usize),
    CopyLink,
    CopyEmbed,
    CopyPicture,
    CopyCsv,
    CopyMarkdown,
    Save,
    SaveAs,
    Export,
    Screenshot,
    Quit,
    Chosen(Purpose, PathBuf),
    Dismiss,
    Complain(String),
    Example(Example),
    Lab(LabKind),
    Help,

    Undo,
    Redo,
    /// A change that is part of one undo, until `Settle` ends it.
    Adjust(Arc<Scene>),
    Settle,
    Select,
    Draw(Side),
    AddVertex(Point),
    /// Selects the next vertex or box if true, and otherwise the one before.
    Cycle(bool),
    /// Moves what is selected by one step of the grid, in a direction on screen.
    Nudge(Vec2),
    /// The same, by a distance in the world.
    Shift(Vec2),
    /// Adds a box or a tile, if that is the tool in hand.
    AddHere(Aabb),
    Finish,
    TakeBack,
    Cancel,
    Insert,
    Delete,
    Swap,
    AddBox,
    PaintTiles,
    Crowd,
    ToggleWalls,
    OpenPair,
    ToggleSnap,

    Fit,
    ToggleFollow,
    Zoom(f64),
    Pan(Vec2),
    Present,
    Toggle(Part),
    ToggleTheme,
    ToggleYDown,
    ToggleMinkowski,
    ToggleSideBySide,

    First,
    Back,
    Play,
    Forward,
    Last,
    PreviousPhase,
    NextPhase,
    NextFault,
    AskWhere,
    /// Goes to a step by its number, or to the next that involves something, by its name.
    Find(String),
    RunUntil,
    Stop,
    RunAgain,
    ToggleDetail,
    Slower,
    Faster,
    Speed(f64),
    GoTo(Place),
    Pick(Option<Subject>),
}

const NONE: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const SHIFT: Modifiers = Modifiers::SHIFT;
const ALT: Modifiers = Modifiers::ALT;
const BOTH: Modifiers = CTRL.plus(SHIFT);
/// A browser keeps Ctrl with N and T for its own windows and tabs.
const TAB_KEYS: Modifiers = if IS_BROWSER { ALT } else { CTRL };

/// A command, its name and its shortcuts.
pub type Entry = (Command, &'static str, &'static [(Modifiers, Key)]);

/// The commands with a name, in the groups of the help sheet.
pub const GROUPS: &[(&str, &[Entry])] = &[
    (
        "Stepping",
        &[
            (
                Command::Forward,
                "Step forward",
                &[(NONE, Key::ArrowRight), (NONE, Key::PageDown)],
            ),
            (
                Command::Back,
                "Step back",
                &[(NONE, Key::ArrowLeft), (NONE, Key::PageUp)],
            ),
            (Command::Play, "Play or pause", &[(NONE, Key::Space)]),
            (Command::First, "Go to the start", &[(NONE, Key::Home)]),
            (Command::Last, "Go to the end", &[(NONE, Key::End)]),
            (
                Command::NextPhase,
                "Next phase",
                &[(SHIFT, Key::ArrowRight)],
            ),
            (
                Command::PreviousPhase,
                "Previous phase",
                &[(SHIFT, Key::ArrowLeft)],
            ),
            (Command::NextFault, "Next fault", &[(NONE, Key::N)]),
            (Command::AskWhere, "Go to…", &[(NONE, Key::J)]),
            (
                Command::RunUntil,
                "Run until it is involved",
                &[(NONE, Key::U)],
            ),
            (Command::OpenPair, "Open in Swept boxes", &[(NONE, Key::O)]),
            (Command::ToggleDetail, "Step in detail", &[(NONE, Key::D)]),
            (Command::Quiz, "Quiz me", &[(NONE, Key::Z)]),
            (Command::Faster, "Play faster", &[(NONE, Key::ArrowUp)]),
            (Command::Slower, "Play slower", &[(NONE, Key::ArrowDown)]),
            (Command::Stop, "Stop working it out", &[(CTRL, Key::Period)]),
            (Command::RunAgain, "Work it out", &[(CTRL, Key::Enter)]),
        ],
    ),
    (
        "Drawing",
        &[
            (Command::Draw(Side::P), "Draw P", &[(NONE, Key::P)]),
            (Command::Draw(Side::Q), "Draw Q", &[(NONE, Key::Q)]),
            (Command::Select, "Move", &[(NONE, Key::V)]),
            (
                Command::Finish,
                "Close, or add the box",
                &[(NONE, Key::Enter)],
            ),
            (
                Command::TakeBack,
                "Take a vertex back",
                &[(NONE, Key::Backspace)],
            ),
            (Command::Cancel, "Cancel", &[(NONE, Key::Escape)]),
            (
                Command::Cycle(true),
                "Select the next",
                &[(NONE, Key::Period)],
            ),
            (
                Command::Cycle(false),
                "Select the one before",
                &[(NONE, Key::Comma)],
            ),
            (
                Command::Nudge(vec2(-1.0, 0.0)),
                "Nudge left",
                &[(ALT, Key::ArrowLeft)],
            ),
            (
                Command::Nudge(vec2(1.0, 0.0)),
                "Nudge right",
                &[(ALT, Key::ArrowRight)],
            ),
            (
                Command::Nudge(vec2(0.0, -1.0)),
                "Nudge up",
                &[(ALT, Key::ArrowUp)],
            ),
            (
                Command::Nudge(vec2(0.0, 1.0)),
                "Nudge down",
                &[(ALT, Key::ArrowDown)],
            ),
            (Command::Insert, "Insert a vertex", &[(NONE, Key::I)]),
            (Command::Delete, "Delete", &[(NONE, Key::Delete)]),
            (Command::Swap, "Swap P and Q", &[(NONE, Key::X)]),
            (Command::AddBox, "Add box", &[(NONE, Key::B)]),
            (Command::PaintTiles, "Paint tiles", &[(NONE, Key::R)]),
            (Command::Crowd, "Crowd", &[(NONE, Key::C)]),
            (Command::ToggleWalls, "Walls", &[(NONE, Key::W)]),
            (Command::ToggleSnap, "Snap to grid", &[(NONE, Key::G)]),
            (Command::Undo, "Undo", &[(CTRL, Key::Z)]),
            (Command::Redo, "Redo", &[(BOTH, Key::Z), (CTRL, Key::Y)]),
        ],
    ),
    (
        "Files",
        &[
            (Command::New, "New", &[(TAB_KEYS, Key::N)]),
            (Command::Open, "Open…", &[(CTRL, Key::O)]),
            (Command::Import, "Import an outline…", &[(CTRL, Key::I)]),
            (Command::EarlierWork, "Earlier work…", &[(BOTH, Key::O)]),
            (Command::Save, "Save", &[(CTRL, Key::S)]),
            (Command::SaveAs, "Save as…", &[(BOTH, Key::S)]),
            (Command::Export, "Export…", &[(CTRL, Key::E)]),
            (Command::Worksheet, "Worksheet…", &[(CTRL, Key::P)]),
            (Command::Screenshot, "Save a screenshot…", &[(BOTH, Key::E)]),
            (Command::CopyLink, "Copy link", &[(CTRL, Key::K)]),
            (Command::CopyEmbed, "Copy embed code", &[(BOTH, Key::K)]),
            (Command::CopyPicture, "Copy the picture", &[(CTRL, Key::C)]),
            (Command::CopyCsv, "Copy table as CSV", &[(TAB_KEYS, Key::T)]),
            (
                Command::CopyMarkdown,
                "Copy table as Markdown",
                &[(TAB_KEYS.plus(SHIFT), Key::T)],
            ),
        ],
    ),
    (
        "View",
        &[
            (
                Command::Lab(LabKind::Polygons),
                "Polygons",
                &[(NONE, Key::Num1)],
            ),
            (
                Command::Lab(LabKind::Boxes),
                "Swept boxes",
                &[(NONE, Key::Num2)],
            ),
            (
                Command::Lab(LabKind::Simulation),
                "Simulation",
                &[(NONE, Key::Num3)],
            ),
            (Command::ToggleSideBySide, "Side by side", &[(NONE, Key::S)]),
            (Command::ToggleMinkowski, "Minkowski", &[(NONE, Key::M)]),
            (Command::Fit, "Fit", &[(NONE, Key::F)]),
            (
                Command::Zoom(1.5),
                "Zoom in",
                &[(NONE, Key::Plus), (NONE, Key::Equals)],
            ),
            (Command::Zoom(1.0 / 1.5), "Zoom out", &[(NONE, Key::Minus)]),
            (
                Command::Pan(vec2(-1.0, 0.0)),
                "Pan left",
                &[(CTRL, Key::ArrowLeft)],
            ),
            (
                Command::Pan(vec2(1.0, 0.0)),
                "Pan right",
                &[(CTRL, Key::ArrowRight)],
            ),
            (
                Command::Pan(vec2(0.0, -1.0)),
                "Pan up",
                &[(CTRL, Key::ArrowUp)],
            ),
            (
                Command::Pan(vec2(0.0, 1.0)),
                "Pan down",
                &[(CTRL, Key::ArrowDown)],
            ),
            (Command::ToggleFollow, "Follow", &[(NONE, Key::L)]),
            (Command::ToggleTheme, "Dark theme", &[(NONE, Key::T)]),
            (Command::ToggleYDown, "y grows downward", &[(NONE, Key::Y)]),
            (
                Command::Present,
                "Present",
                &[(NONE, Key::F5), (SHIFT, Key::F5)],
            ),
            (Command::Toggle(Part::Title), "Title", &[]),
            (Command::Toggle(Part::Narration), "Narration", &[]),
            (Command::Toggle(Part::Timeline), "Timeline", &[]),
            (Command::Toggle(Part::Code), "Pseudocode", &[]),
            (Command::Toggle(Part::Diagram), "Diagram", &[]),
            (Command::Toggle(Part::Table), "Table", &[]),
            (Command::Toggle(Part::Numbers), "Numbers", &[]),
            (Command::Help, "Keys and mouse", &[(NONE, Key::F1)]),
            (Command::Quit, "Quit", &[(CTRL, Key::Q)]),
        ],
    ),
];

fn named() -> impl Iterator<Item = &'static Entry> {
    GROUPS.iter().flat_map(|(_, commands)| *commands)
}

/// The command whose shortcut an event presses.
fn bound_to(event: &Event) -> Option<&'static Command> {
    let &Event::Key {
        key,
        pressed: true,
        modifiers,
        ..
    } = event
    else {
        return None;
    };
    // Many keyboards need Shift to type a plus.
    let fits = |&(wanted, bound): &(Modifiers, Key)| {
        bound == key
            && (modifiers.matches_exact(wanted)
                || (key == Key::Plus && modifiers.matches_exact(SHIFT)))
    };
    named()
        .find(|entry| entry.2.iter().any(fits))
        .map(|entry| &entry.0)
}

impl Command {
    pub fn label(&self) -> &'static str {
        named()
            .find(|entry| entry.0 == *self)
            .map_or("", |entry| entry.1)
    }

    /// Its shortcuts, as this platform writes them.
    pub fn all_keys(&self, ctx: &Context) -> Vec<String> {
        let keys = named()
            .filter(|entry| entry.0 == *self)
            .flat_map(|entry| entry.2);
        keys.map(|&(modifiers, key)| ctx.format_shortcut(&KeyboardShortcut::new(modifiers, key)))
            .collect()
    }

    pub fn keys(&self, ctx: &Context) -> String {
        self.all_keys(ctx).into_iter().next().unwrap_or_default()
    }

    pub fn is_offered(&self) -> bool {
        !(IS_BROWSER && *self == Self::Quit)
    }

    fn group(&self) -> Option<&'static str> {
        GROUPS
            .iter()
            .find(|(_, commands)| commands.iter().any(|entry| entry.0 == *self))
            .map(|group| group.0)
    }

    /// Whether its key works in a mode. A clicker's spare buttons send letters, which must not start a drawing.
    pub fn suits(&self, mode: &Mode) -> bool {
        let group = self.group();
        match mode {
            Mode::Desk => self.is_offered(),
            Mode::Presenting => {
                group != Some("Drawing")
                    || matches!(self, Self::Cancel | Self::Finish | Self::Undo | Self::Redo)
            }
            Mode::Embedded(_) => {
                matches!(
                    self,
                    Self::Fit | Self::Zoom(_) | Self::Pan(_) | Self::ToggleFollow
                ) || (group == Some("Stepping") && !matches!(self, Self::Quiz | Self::OpenPair))
            }
        }
    }
}

/// Takes this frame's key presses that are shortcuts, in order. Text fields and open menus keep theirs.
pub fn pressed(ctx: &Context) -> Vec<Command> {
    let mut commands = Vec::new();
    if egui::Popup::is_any_open(ctx) {
        return commands;
    }
    // A clicker must work while a quiz's field has the keyboard.
    if ctx.text_edit_focused() {
        return ctx
            .input_mut(|input| input.consume_key(NONE, Key::PageDown))
            .then_some(Command::Forward)
            .into_iter()
            .collect();
    }
    // Someone who has tabbed to a button presses it with Space or Enter.
    let has_focus = ctx.memory(|memory| memory.focused().is_some());
    ctx.input_mut(|input| {
        input.events.retain(|event| {
            match event {
                Event::Copy => commands.push(Command::CopyPicture),
                Event::Paste(text) => commands.push(Command::Paste(text.clone())),
                _ => {}
            }
            let presses = has_focus
                && matches!(
                    event,
                    Event::Key {
                        key: Key::Space | Key::Enter,
                        ..
                    }
                );
            let command = bound_to(event).filter(|_| !presses);
            commands.extend(command.cloned());
            command.is_none()
        });
    });
    if !commands.is_empty() {
        ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    commands
}

/// A shortcut for files ends the typing in a field. It is for after the panels, which take in what was typed.
pub fn pressed_while_typing(ctx: &Context) -> Option<Command> {
    let field = ctx
        .memory(egui::Memory::focused)
        .filter(|_| ctx.text_edit_focused())?;
    let ends_typing = |command: &&Command| match command {
        Command::Quit | Command::Help | Command::Present => true,
        // Ctrl and C copy the text.
        Command::CopyPicture => false,
        _ => command.group() == Some("Files"),
    };
    let command = ctx
        .input(|input| input.events.iter().filter_map(bound_to).find(ends_typing))?
        .clone();
    ctx.memory_mut(|memory| memory.surrender_focus(field));
    // Or it would be taken for a key pressed outside the field as well.
    ctx.input_mut(|input| {
        input
            .events
            .retain(|event| !matches!(event, Event::Key { pressed: true, .. }))
    });
    Some(command)
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_two_commands_share_a_shortcut() {
        let keys: Vec<_> = super::named().flat_map(|entry| entry.2).collect();
        for (i, key) in keys.iter().enumerate() {
            assert!(!keys[..i].contains(key), "{key:?}");
        }
    }
}
