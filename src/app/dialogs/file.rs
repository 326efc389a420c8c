//! The dialog where a path is typed. An export and a worksheet have their options above it.

use std::path::{Path, PathBuf};

use egui::{Button, Id, TextEdit, Ui};

use super::action::DialogAction;
use super::buttons::{button_row, cancel_row, fit_width, wide};
use super::export_options::ExportOptions;
use super::purpose::Purpose;
use super::{export, worksheet};
use crate::Error;
use crate::app::panels::FrameContext;
use crate::app::platform::{self, Picked, Picker};
use crate::app::state::Workspace;
use crate::figure::{Font, Role, Theme};
use crate::io::worksheet::paths as worksheet_paths;
use crate::ui::focus;
use crate::ui::widgets::{primary_button, text};

/// What the user has been told that a path would replace.
struct Warning {
    path: PathBuf,
    text: String,
}

impl Warning {
    /// Warns of those `written` that exist. An export or a worksheet writes files of other names
    /// than `path`.
    fn of_replacing(path: &Path, written: &[PathBuf]) -> Option<Self> {
        let mut replaced = written.iter().filter(|file| file.is_file());
        let first = platform::describe_location(replaced.next()?);
        let text = match replaced.count() {
            0 => format!("{first} is taken. Replace what is there?"),
            more => format!("{first} and {more} more are taken. Replace what is there?"),
        };
        Some(Self {
            path: path.to_owned(),
            text,
        })
    }
}

/// Asks for a path as text, or waits for one from the platform's own dialog.
pub struct FileDialog {
    pub(super) purpose: Purpose,
    pub(super) problem: Option<String>,
    typed: String,
    warning: Option<Warning>,
    picker: Option<Picker>,
    /// For how many more frames the field asks for the keyboard. A new dialog is not drawn in its
    /// first.
    frames_to_focus: u8,
}

impl FileDialog {
    pub fn new(purpose: Purpose, workspace: &Workspace, options: &ExportOptions) -> Self {
        let path = purpose.suggest_path(workspace, options);
        Self::suggesting(purpose, &path)
    }

    /// Asks before a save replaces a file that has changed. An old autosave may not know whether it
    /// has.
    pub fn for_changed_file(purpose: Purpose, path: &Path, is_known: bool) -> Self {
        let location = platform::describe_location(path);
        let verb = if is_known {
            "has been"
        } else {
            "may have been"
        };
        let text = format!(
            "{location} {verb} changed elsewhere since it was opened or saved here. Replace it, or type another name."
        );
        Self {
            warning: Some(Warning {
                path: path.to_owned(),
                text,
            }),
            ..Self::suggesting(purpose, path)
        }
    }

    fn suggesting(purpose: Purpose, path: &Path) -> Self {
        Self {
            purpose,
            problem: None,
            typed: path.display().to_string(),
            warning: None,
            picker: None,
            frames_to_focus: 2,
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        workspace: &Workspace,
        options: &mut ExportOptions,
        frame: &mut FrameContext,
    ) -> Option<DialogAction> {
        if self.picker.is_some() {
            return self.show_waiting(ui, options);
        }
        let is_export = self.purpose == Purpose::Export;
        fit_width(ui, if is_export { 860.0 } else { 520.0 });
        if is_export {
            export::show(ui, options, &mut self.typed, workspace, frame);
        }
        let mut action = None;
        if self.purpose == Purpose::Worksheet {
            action = worksheet::show(ui, options, workspace.lab());
        }
        self.show_path(ui, workspace, options, frame.theme)
            .or(action)
    }

    /// Shows a few words in place of the form, until the platform's dialog ends.
    pub fn wait_for(&mut self, picker: Picker) {
        self.picker = Some(picker);
    }

    fn show_waiting(&mut self, ui: &mut Ui, options: &ExportOptions) -> Option<DialogAction> {
        fit_width(ui, 360.0);
        ui.label("Choose the file in the dialog that has opened.");
        platform::repaint_soon(ui.ctx());
        let Some(picked) = self.picker.as_mut()?.poll() else {
            return cancel_row(ui);
        };
        self.picker = None;
        // An export has a form to go back to.
        let is_export = self.purpose == Purpose::Export;
        match picked {
            Picked::Path(chosen) => {
                let path = self.purpose.with_extension(chosen.clone(), options);
                self.typed = path.display().to_string();
                // The platform has asked about replacing, but only for the name as it was chosen.
                if path != chosen && !is_export {
                    self.warning = Warning::of_replacing(&path, std::slice::from_ref(&path));
                }
                let is_settled = !is_export && self.warning.is_none();
                is_settled.then(|| DialogAction::UsePath(self.purpose.clone(), path))
            }
            Picked::NoDialog if is_export => {
                self.problem =
                    Some("The desktop has no file dialog. Type the path instead.".into());
                None
            }
            Picked::Nothing if !is_export => Some(DialogAction::Close),
            Picked::NoDialog | Picked::Nothing => None,
        }
    }

    fn show_path(
        &mut self,
        ui: &mut Ui,
        workspace: &Workspace,
        options: &ExportOptions,
        theme: Theme,
    ) -> Option<DialogAction> {
        let is_entered = self.show_field(ui);
        let path = self.resolve(options);
        self.warning.take_if(|warning| warning.path != path);
        let is_replacing = self.warning.is_some();
        let written = self.files_written(&path, workspace, options, theme);
        let (note, role) = self.note(&path, &written);
        ui.label(text(note, Font::sans(13.0), role, theme));

        button_row(ui, |ui| {
            let verb = if is_replacing {
                "Replace"
            } else {
                self.purpose.verb()
            };
            let has_path = !self.typed.trim().is_empty();
            let is_clicked = ui
                .add_enabled(has_path, wide(primary_button(verb, theme)))
                .clicked();
            let can_browse = self.purpose == Purpose::Export && platform::has_dialogs();
            if can_browse && ui.add(wide(Button::new("Browse…"))).clicked() {
                self.wait_for(self.purpose.pick(&path));
            }
            if !(is_clicked || (is_entered && has_path)) {
                return None;
            }
            if !is_replacing
                && let Some(warning) = Warning::of_replacing(&path, &written.unwrap_or_default())
            {
                self.warning = Some(warning);
                self.problem = None;
                return None;
            }
            Some(DialogAction::UsePath(self.purpose.clone(), path))
        })
    }

    /// The line under the field: where the files go, or what is in the way.
    fn note(&self, path: &Path, written: &Result<Vec<PathBuf>, Error>) -> (String, Role) {
        if let Some(problem) = &self.problem {
            return (problem.clone(), Role::Hit);
        }
        if let Some(warning) = &self.warning {
            return (warning.text.clone(), Role::Hit);
        }
        let note = match written {
            Ok(_) if self.purpose.is_reading() => {
                format!("From {}", platform::describe_location(path))
            }
            Ok(files) => format!("To {}", platform::describe_files(files)),
            Err(error) => error.to_string(),
        };
        (note, Role::Muted)
    }

    /// Says whether Enter was pressed. The field keeps the keyboard then, in case the path is
    /// refused.
    fn show_field(&mut self, ui: &mut Ui) -> bool {
        let id = Id::unique("path");
        let hint = if platform::IS_BROWSER {
            "Type a name"
        } else {
            "Type a path"
        };
        let field = TextEdit::singleline(&mut self.typed)
            .id(id)
            .hint_text(hint)
            .desired_width(f32::INFINITY)
            .margin(egui::vec2(8.0, 6.0));
        let field = ui.add(field).accessible_name("Path");
        if self.frames_to_focus > 0 {
            self.frames_to_focus -= 1;
            field.request_focus();
            focus::select_all(ui.ctx(), id, &self.typed);
        }
        if field.changed() {
            self.problem = None;
        }
        let is_entered = focus::is_entered(&field);
        if is_entered {
            field.request_focus();
        }
        is_entered
    }

    /// The path as typed, with `~` for the home folder and the usual extension if it has none.
    fn resolve(&self, options: &ExportOptions) -> PathBuf {
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        let mut path = PathBuf::from(typed);
        if let Some(rest) = typed.strip_prefix("~/")
            && let Some(home) = std::env::home_dir()
        {
            path = home.join(rest);
        }
        // A scene's own file keeps its name, even one with no extension.
        if self
            .warning
            .as_ref()
            .is_some_and(|warning| warning.path == path)
        {
            return path;
        }
        self.purpose.with_extension(path, options)
    }

    fn files_written(
        &self,
        path: &Path,
        workspace: &Workspace,
        options: &ExportOptions,
        theme: Theme,
    ) -> Result<Vec<PathBuf>, Error> {
        Ok(match self.purpose {
            Purpose::Open | Purpose::Import => Vec::new(),
            Purpose::Save
            | Purpose::QuizResult
            | Purpose::Screenshot(_)
            | Purpose::SaveLecture(_)
            | Purpose::ExportLecture(..) => vec![path.to_owned()],
            Purpose::Worksheet => worksheet_paths(path, false),
            Purpose::Export => options.job(workspace, theme, path)?.paths(),
        })
    }
}
