//! What a key or a button can ask of an editor.

use crate::algorithms::geometry::{Vec2, vec2};
use crate::figure::Viewport;
use crate::lab::Action;

/// A command for the current lab's editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorCommand {
    /// One that a lab defines.
    Action(Action),
    /// Puts any other tool down.
    UseMoveTool,
    /// Ends what is being drawn, or uses the tool in hand at the middle of the view.
    Confirm,
    /// Takes back the last part of a draft. With none, it deletes.
    TakeBack,
    Cancel,
    SelectNext,
    SelectPrevious,
    /// Moves what is selected by one step of the grid.
    Nudge(Direction),
    Delete,
}

impl EditorCommand {
    pub fn label(self) -> &'static str {
        match self {
            Self::Action(action) => action.label,
            Self::UseMoveTool => "Move",
            Self::Confirm => "Close, or add the shape",
            Self::TakeBack => "Take a vertex back",
            Self::Cancel => "Cancel",
            Self::SelectNext => "Select the next",
            Self::SelectPrevious => "Select the one before",
            Self::Nudge(Direction::Left) => "Nudge left",
            Self::Nudge(Direction::Right) => "Nudge right",
            Self::Nudge(Direction::Up) => "Nudge up",
            Self::Nudge(Direction::Down) => "Nudge down",
            Self::Delete => "Delete",
        }
    }

    /// The index that `SelectNext` or `SelectPrevious` goes to among `count`, going round.
    pub fn index_from(self, index: Option<usize>, count: usize) -> usize {
        if self == Self::SelectNext {
            index.map_or(0, |index| (index + 1) % count)
        } else {
            (index.unwrap_or(0) + count - 1) % count
        }
    }
}

/// A direction on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// The unit vector in the world that points this way.
    pub fn in_world(self, view: &Viewport) -> Vec2 {
        view.turned(match self {
            Self::Left => vec2(-1.0, 0.0),
            Self::Right => vec2(1.0, 0.0),
            Self::Up => vec2(0.0, -1.0),
            Self::Down => vec2(0.0, 1.0),
        })
    }
}

/// One of an editor's tools, as the toolbar shows it.
#[derive(Clone, Copy, Debug)]
pub struct ToolButton {
    pub command: EditorCommand,
    pub is_on: bool,
}

impl ToolButton {
    pub fn action(action: Action, is_on: bool) -> Self {
        Self {
            command: EditorCommand::Action(action),
            is_on,
        }
    }

    pub fn move_tool(is_on: bool) -> Self {
        Self {
            command: EditorCommand::UseMoveTool,
            is_on,
        }
    }
}
