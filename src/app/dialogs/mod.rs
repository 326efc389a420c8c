//! The dialogs: a typed path, the export options and the help sheet.

mod export;
mod help;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Align, ColorImage, Context, Frame, Id, Key, Layout, Modal, TextEdit, Ui};

pub use export::ExportOptions;

use super::command::Command;
use super::widgets::{select_all, strong, text};
use super::workspace::Workspace;
use super::{Pass, platform};
use crate::Error;
use crate::figure::{Font, Role};

/// What a path is wanted for.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Open,
    Save,
    Export,
    Screenshot(Arc<ColorImage>),
}

impl Purpose {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Open => "Open a scene",
            Self::Save => "Save the scene",
            Self::Export => "Export this step",
            Self::Screenshot(_) => "Save the screenshot",
        }
    }

    pub fn suggestion(&self, workspace: &Workspace, export: &ExportOptions) -> PathBuf {
        let scene = workspace.document().path.clone().unwrap_or_else(|| {
            let title = workspace.about().title.to_lowercase();
            let words: Vec<&str> =
                title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(6).collect();
            PathBuf::from(if words.is_empty() { "scene".into() } else { words.join("-") })
                .with_extension("json")
        });
        let named = |end: &str| {
            scene.with_file_name(format!("{}-{end}", scene.file_stem().unwrap_or_default().display()))
        };
        match self {
            Self::Open => workspace.document().path.clone().unwrap_or_default(),
            Self::Save => scene,
            Self::Export => {
                named(&format!("step-{}.{}", workspace.player.place.step, export.format.extension()))
            }
            Self::Screenshot(_) => named("window.png"),
        }
    }
}

pub enum Dialog {
    File(FileDialog),
    Help,
}

pub struct FileDialog {
    purpose: Purpose,
    typed: String,
    problem: Option<String>,
    /// The file that the user has been warned will be replaced.
    warned: Option<PathBuf>,
    /// How many more frames the path field asks for the keyboard. A new dialog is not drawn in its first.
    claims: u8,
}

impl Dialog {
    pub fn asking(purpose: Purpose, workspace: &Workspace, export: &ExportOptions) -> Self {
        let typed = purpose.suggestion(workspace, export).display().to_string();
        Self::File(FileDialog { purpose, typed, problem: None, warned: None, claims: 2 })
    }

    pub fn refuse(&mut self, error: &Error) {
        if let Self::File(dialog) = self {
            dialog.problem = Some(error.to_string());
        }
    }

    pub fn show(
        &mut self,
        ctx: &Context,
        workspace: &Workspace,
        export: &mut ExportOptions,
        pass: &mut Pass,
    ) {
        let name = if let Self::File(dialog) = self { dialog.purpose.title() } else { Command::Help.label() };
        let frame = Frame::window(&ctx.global_style()).inner_margin(20);
        let modal = Modal::new(Id::unique(name)).frame(frame).show(ctx, |ui| {
            ui.heading(name);
            ui.add_space(6.0);
            match self {
                Self::Help => help::show(ui, pass),
                Self::File(dialog) => {
                    ui.set_width(if dialog.purpose == Purpose::Export { 800.0 } else { 520.0 });
                    if dialog.purpose == Purpose::Export {
                        export.show(ui, &mut dialog.typed, workspace, pass);
                    }
                    dialog.path(ui, export, pass);
                }
            }
        });
        if modal.should_close() {
            pass.commands.push(Command::Dismiss);
        }
    }
}

impl FileDialog {
    /// The path as typed, with `~` for the home folder and the usual extension if it has none.
    fn resolved(&self, export: &ExportOptions) -> PathBuf {
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        let path = typed
            .strip_prefix("~/")
            .zip(std::env::home_dir())
            .map_or(typed.into(), |(rest, home)| home.join(rest));
        match self.purpose {
            _ if path.extension().is_some() || path.is_dir() => path,
            Purpose::Open => path,
            Purpose::Save => path.with_extension("json"),
            Purpose::Export => path.with_extension(export.format.extension()),
            Purpose::Screenshot(_) => path.with_extension("png"),
        }
    }

    fn path(&mut self, ui: &mut Ui, export: &ExportOptions, pass: &mut Pass) {
        let id = Id::unique("path");
        let field = TextEdit::singleline(&mut self.typed)
            .id(id)
            .hint_text("Type a path")
            .desired_width(f32::INFINITY);
        let field = ui.add(field.margin(egui::vec2(8.0, 6.0))).accessible_name("Path");
        if self.claims > 0 {
            self.claims -= 1;
            field.request_focus();
            select_all(ui.ctx(), id, &self.typed);
        }
        if field.changed() {
            self.problem = None;
        }
        let path = self.resolved(export);
        let replacing = self.warned.as_ref() == Some(&path);
        let whole =
            std::path::absolute(&path).unwrap_or_else(|_| std::env::current_dir().unwrap_or_default());
        let (note, role) = match &self.problem {
            Some(problem) => (problem.clone(), Role::Hit),
            None if replacing => (format!("{} exists. Replace it?", whole.display()), Role::Hit),
            None => (whole.display().to_string(), Role::Muted),
        };
        ui.label(text(note, Font::sans(13.0), role, pass.theme));
        ui.add_space(6.0);

        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        ui.allocate_ui_with_layout(
            egui::vec2(ui.available_width(), 30.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                let verb = if replacing {
                    "Replace"
                } else {
                    self.purpose.title().split(' ').next().unwrap_or_default()
                };
                let button = ui.add_enabled(
                    !self.typed.trim().is_empty(),
                    strong(verb, pass.theme).min_size(egui::vec2(90.0, 30.0)),
                );
                if entered {
                    field.request_focus();
                }
                if button.clicked() || (entered && button.enabled()) {
                    self.submit(&path, pass);
                }
                if ui.add(egui::Button::new("Cancel").min_size(egui::vec2(90.0, 30.0))).clicked() {
                    pass.commands.push(Command::Dismiss);
                }
                if self.purpose == Purpose::Export
                    && platform::has_dialogs()
                    && ui.add(egui::Button::new("Browse…").min_size(egui::vec2(90.0, 30.0))).clicked()
                {
                    match platform::pick(&self.purpose, &path) {
                        platform::Picked::Path(path) => {
                            pass.commands.push(Command::Chosen(Purpose::Export, path));
                        }
                        platform::Picked::NoDialog => {
                            self.problem =
                                Some("The desktop has no file dialog. Type the path instead.".into());
                        }
                        platform::Picked::Nothing => {}
                    }
                }
            },
        );
    }

    fn submit(&mut self, path: &Path, pass: &mut Pass) {
        if self.purpose != Purpose::Open && path.is_file() && self.warned.as_deref() != Some(path) {
            (self.warned, self.problem) = (Some(path.to_owned()), None);
        } else {
            pass.commands.push(Command::Chosen(self.purpose.clone(), path.to_owned()));
        }
    }
}
