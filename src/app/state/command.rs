//! Everything that a user can ask for.
//!
//! Each kind of command has a `can_…` and an `apply_…` function side by side, both matched in full.
//! A command is applied only if it can be, and its control is enabled by the same answer.

use super::mode::Panel;
use crate::document::lecture::course::BuiltIn;
use crate::document::link::LinkForm;
use crate::figure::Layer;
use crate::io::export::LectureForm;
use crate::io::export::table;
use crate::lab::editor::{Direction, EditorCommand, Request};
use crate::lab::marks::{Lifetime, Mark, MarkTool};
use crate::lab::{Action, Example, Grain, LabView, Place};
use crate::labs::{AnyScene, LabKind};

/// A command of any kind.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    App(AppCommand),
    File(FileCommand),
    Playback(PlaybackCommand),
    View(ViewCommand),
    Edit(EditCommand),
    Quiz(QuizCommand),
    Log(LogCommand),
    Lecture(LectureCommand),
}

/// For the window as a whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AppCommand {
    SwitchLab(LabKind),
    ToggleTheme,
    TogglePanel(Panel),
    /// Lets a section of the sidebar fill the window, or puts it back.
    ToggleEnlarged(Panel),
    TogglePresenting,
    /// Asks for a step, a time or a name to go to.
    AskWhereToGo,
    /// Asks for the scene's title and notes.
    AskForTitle,
    /// Asks for the words of the mark with this index.
    AskForLabel(usize),
    /// Stops the work whose progress is on show.
    Stop,
    /// Shows all that `check` would say of the open log.
    ShowReport,
    /// Hides a presentation's bar until the pointer goes to the foot of the screen.
    ToggleBar,
    ShowGallery,
    DismissWelcome,
    ShowHelp,
    ShowTerms,
    Quit,
}

/// Brings a scene in, or sends something out to a file or the clipboard.
#[derive(Clone, Debug, PartialEq)]
pub enum FileCommand {
    New,
    Open,
    OpenExample(Example),
    /// Opens what the page shows in another lab, by the action that its own lab has for that.
    OpenRelated(Action),
    Import,
    Paste(String),
    EarlierWork,
    Save,
    SaveAs,
    Export,
    Worksheet,
    SaveQuizResult,
    Screenshot,
    CopyLink,
    CopyEmbedCode,
    CopyPicture,
    CopyTable(table::TableFormat),
}

/// Moves through the run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlaybackCommand {
    First,
    Back,
    TogglePlay,
    Forward,
    Last,
    PreviousPhase,
    NextPhase,
    NextFault,
    /// Goes to the next step that the selection takes part in.
    RunUntilSelected,
    GoTo(Place),
    ToggleDetail,
    ToggleComparisons,
    SetGrain(Grain),
    Slower,
    Faster,
    SetSpeed(f64),
    /// Starts a stopped run again.
    RunAgain,
}

/// Changes how the canvas shows the run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewCommand {
    Fit,
    ZoomIn,
    ZoomOut,
    Pan(Direction),
    ToggleFollow,
    ToggleLayer(Layer),
    ToggleLabView(LabView),
}

/// Changes the scene, or how it is edited.
#[derive(Clone, Debug, PartialEq)]
pub enum EditCommand {
    Undo,
    Redo,
    ToggleSnap,
    ToggleYDown,
    /// Part of one undo, until `Request::Settle` ends it.
    SetTitle(String),
    /// The same, for the notes.
    SetNotes(String),
    /// The same, for the marks.
    SetMarks(Vec<Mark>),
    /// The same, for the level whose play is on show.
    SetLevel(AnyScene),
    /// Tries this scene's routine on the whole of the open log.
    TryRoutine(AnyScene),
    ClearMarks,
    /// Takes up the tools that draw marks, or puts them down.
    ToggleMarking,
    UseMarkTool(MarkTool),
    SetMarkLifetime(Lifetime),
    /// For the lab's editor.
    Editor(EditorCommand),
    /// From the lab's editor.
    Request(Request<AnyScene>),
}

/// Moves through a quiz.
#[derive(Clone, Debug, PartialEq)]
pub enum QuizCommand {
    /// Starts a quiz, or resumes the one that was left.
    Start,
    /// Goes back to the run. An unfinished quiz waits to be resumed.
    Leave,
    /// Shows the score before the last question.
    End,
    /// Goes back from that score to the first question that has no answer.
    GoOn,
    SetName(String),
    /// Takes a click or a button as the answer, or as half of it.
    Choose(String),
    /// Takes what has been typed as the answer.
    Submit,
    /// Shows what happens, with no answer given.
    Reveal,
    Next,
    /// Swaps a short quiz, before its first answer, for all of the questions.
    AskAll,
    /// Starts the same questions again, from the score.
    Retake,
}

/// Moves through a game's log, or records one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogCommand {
    /// Starts to play the scene with the keys, or stops and shows the frames.
    TogglePlayIt,
    /// Goes to the frame with this index.
    GoTo(usize),
    PreviousFrame,
    NextFrame,
    PreviousFault,
    /// Runs through the frames at the game's own pace, or stops.
    ToggleReplay,
    ToggleWholePath,
    /// Shows one of the recording's plots, or goes back to the other diagrams.
    Plot(Option<usize>),
    /// Tries a fix of the report on the whole log.
    TryFix(usize),
    /// Goes back to the game's own routine.
    StopTrying,
    Close,
}

/// Goes through a lecture, changes it, or sends it out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LectureCommand {
    OpenBuiltIn(BuiltIn),
    /// Goes on as a clicker does: through the slide's stops, and then to the next slide.
    Next,
    Previous,
    /// Shows the slide with this index, afresh.
    Show(usize),
    /// Shows the current slide afresh, or goes back to it from a lab.
    Reset,
    /// Adds what is on show after the current slide. With no lecture open, it starts one.
    AddView,
    AddText,
    /// Gives the slide the place and the view that are on show.
    KeepView,
    AskForWords,
    AskForTitle,
    Move {
        from: usize,
        to: usize,
    },
    Delete,
    Undo,
    Redo,
    ToggleEditing,
    Save,
    SaveAs,
    Export(LectureForm),
    CopyLink(LinkForm),
    Close,
}

/// Lets each kind of command stand for a command.
macro_rules! kinds {
    ($($variant:ident($kind:ty)),*) => {$(
        impl From<$kind> for Command {
            fn from(command: $kind) -> Self {
                Self::$variant(command)
            }
        }
    )*};
}

kinds! {
    App(AppCommand), File(FileCommand), Playback(PlaybackCommand), View(ViewCommand),
    Edit(EditCommand), Quiz(QuizCommand), Log(LogCommand), Lecture(LectureCommand)
}

impl From<EditorCommand> for Command {
    fn from(command: EditorCommand) -> Self {
        Self::Edit(EditCommand::Editor(command))
    }
}

impl From<Request<AnyScene>> for Command {
    fn from(request: Request<AnyScene>) -> Self {
        Self::Edit(EditCommand::Request(request))
    }
}
