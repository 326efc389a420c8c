//! What a path is wanted for, and the path to suggest.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::ColorImage;

use super::export_options::ExportOptions;
use crate::app::platform::{self, Picker};
use crate::app::state::Workspace;
use crate::io::export::LectureForm;
use crate::words::file_stem;

/// What will be done with a path.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Open,
    Import,
    Save,
    Export,
    Worksheet,
    QuizResult,
    Screenshot(Arc<ColorImage>),
    /// With the path to suggest.
    SaveLecture(PathBuf),
    ExportLecture(LectureForm, PathBuf),
}

/// What follows the dot in "lecture 3.2" or "Dr. Who" is part of the name.
pub(super) fn has_extension(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().as_encoded_bytes();
    ending.first().is_some_and(u8::is_ascii_alphabetic)
        && ending.iter().all(u8::is_ascii_alphanumeric)
}

/// The scene's own file, or else a name made from the first words of its title.
fn scene_path(workspace: &Workspace) -> PathBuf {
    if let Some(path) = &workspace.document().path {
        return path.clone();
    }
    let title = &workspace.work().own_scene().about.title;
    PathBuf::from(file_stem(title, "scene")).with_extension("json")
}

impl Purpose {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Open => "Open a file",
            Self::Import => "Import an outline",
            Self::Save => "Save the scene",
            Self::Export => "Export",
            Self::Worksheet => "Save a worksheet and its answer key",
            Self::QuizResult => "Save the result to hand in",
            Self::Screenshot(_) => "Save the screenshot",
            Self::SaveLecture(_) => "Save the lecture",
            Self::ExportLecture(LectureForm::Slides, _) => "Export the slides",
            Self::ExportLecture(LectureForm::Handouts, _) => "Export the handouts",
        }
    }

    /// The label of the button that does it.
    pub fn verb(&self) -> &'static str {
        match self {
            Self::Open => "Open",
            Self::Import => "Import",
            Self::Export | Self::ExportLecture(..) => "Export",
            Self::Save
            | Self::SaveLecture(_)
            | Self::Worksheet
            | Self::QuizResult
            | Self::Screenshot(_) => "Save",
        }
    }

    pub fn is_reading(&self) -> bool {
        matches!(self, Self::Open | Self::Import)
    }

    /// A name to write to, with the usual extension added if it has none.
    pub fn with_extension(&self, path: PathBuf, options: &ExportOptions) -> PathBuf {
        match self.usual_extension(options) {
            Some(extension) if !has_extension(&path) && !path.is_dir() => {
                path.with_added_extension(extension)
            }
            _ => path,
        }
    }

    fn usual_extension(&self, options: &ExportOptions) -> Option<&'static str> {
        match self {
            Self::Open | Self::Import => None,
            Self::Save | Self::SaveLecture(_) | Self::QuizResult => Some("json"),
            Self::Worksheet | Self::ExportLecture(..) => Some("pdf"),
            Self::Export => Some(options.format.extension()),
            Self::Screenshot(_) => Some("png"),
        }
    }

    pub fn suggest_path(&self, workspace: &Workspace, options: &ExportOptions) -> PathBuf {
        let scene = scene_path(workspace);
        let stem = scene.file_stem().unwrap_or_default().display();
        match self {
            Self::Open => workspace.document().path.clone().unwrap_or_default(),
            Self::Import => PathBuf::new(),
            Self::Worksheet => scene.with_file_name("worksheet.pdf"),
            Self::Export => {
                scene.with_file_name(format!("{stem}-{}", options.name_ending(workspace)))
            }
            Self::Screenshot(_) => scene.with_file_name(format!("{stem}-window.png")),
            Self::QuizResult => {
                let name = workspace
                    .attempt()
                    .map_or("", |attempt| &attempt.record.name);
                scene.with_file_name(format!("{}-quiz.json", file_stem(name, "my")))
            }
            Self::Save => scene,
            Self::SaveLecture(path) | Self::ExportLecture(_, path) => path.clone(),
        }
    }

    /// Asks for the path in the platform's own dialog.
    pub fn pick(&self, suggestion: &Path) -> Picker {
        if self.is_reading() {
            platform::pick_to_read(self.title(), suggestion)
        } else {
            platform::pick_to_write(self.title(), suggestion)
        }
    }
}
