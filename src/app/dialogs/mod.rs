//! The dialogs: typed paths, exporting, importing, earlier work and help.

mod earlier;
mod export;
mod go_to;
mod help;
mod import;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Align, ColorImage, Context, Frame, Id, Key, Layout, Modal, TextEdit, Ui};
pub use export::ExportOptions;
pub use go_to::GoTo;
pub use import::Import;

use super::autosave::Saved;
use super::command::Command;
use super::storage::Printing;
use super::widgets::{select_all, strong, text};
use super::workspace::Workspace;
use super::{Pass, platform};
use crate::Error;
use crate::exercise::Exercise;
use crate::figure::{Font, Role};

/// What a path is wanted for.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Open,
    Import,
    Save,
    Export,
    Worksheet,
    Screenshot(Arc<ColorImage>),
}

impl Purpose {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Open => "Open a scene",
            Self::Import => "Import an outline",
            Self::Save => "Save the scene",
            Self::Export => "Export",
            Self::Worksheet => "Save a worksheet and its answer key",
            Self::Screenshot(_) => "Save the screenshot",
        }
    }

    pub fn is_reading(&self) -> bool {
        matches!(self, Self::Open | Self::Import)
    }

    pub fn suggestion(&self, workspace: &Workspace, export: &ExportOptions) -> PathBuf {
        let scene = workspace.document().path.clone().unwrap_or_else(|| {
            let title = workspace.about().title.to_lowercase();
            let words: Vec<&str> = title
                .split(|c: char| !c.is_alphanumeric())
                .filter(|word| !word.is_empty())
                .take(6)
                .collect();
            PathBuf::from(if words.is_empty() {
                "scene".into()
            } else {
                words.join("-")
            })
            .with_extension("json")
        });
        let named = |end: &str| {
            scene.with_file_name(format!(
                "{}-{end}",
                scene.file_stem().unwrap_or_default().display()
            ))
        };
        match self {
            Self::Open => workspace.document().path.clone().unwrap_or_default(),
            Self::Import => PathBuf::new(),
            Self::Save => scene,
            Self::Worksheet => scene.with_file_name("worksheet.pdf"),
            Self::Export => named(&export.suffix(workspace)),
            Self::Screenshot(_) => named("window.png"),
        }
    }
}

pub enum Dialog {
    File(FileDialog),
    Exporting(Box<Printing>),
    GoTo(GoTo),
    Import(Import),
    Earlier(Vec<Saved>),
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
        Self::File(FileDialog {
            purpose,
            typed,
            problem: None,
            warned: None,
            claims: 2,
        })
    }

    pub fn show(
        &mut self,
        ctx: &Context,
        workspace: &Workspace,
        export: &mut ExportOptions,
        pass: &mut Pass,
    ) {
        let name = match self {
            Self::File(dialog) => dialog.purpose.title(),
            Self::Exporting(_) => "Exporting",
            Self::GoTo(_) => "Go to",
            Self::Import(_) => "Choose the outline",
            Self::Earlier(_) => "Earlier work",
            Self::Help => Command::Help.label(),
        };
        let frame = Frame::window(&ctx.global_style()).inner_margin(20);
        let modal = Modal::new(Id::unique(name)).frame(frame).show(ctx, |ui| {
            ui.heading(name);
            ui.add_space(6.0);
            match self {
                Self::Help => help::show(ui, pass),
                Self::Import(import) => import.show(ui, &workspace.document().scene, pass),
                Self::Earlier(all) => earlier::show(ui, all, pass),
                Self::GoTo(go_to) => go_to.show(ui, workspace, pass),
                Self::Exporting(printing) => {
                    let (done, pages) = (printing.printed(), printing.job.pages());
                    ui.set_width(420.0);
                    ui.add(egui::ProgressBar::new(done as f32 / pages as f32));
                    ui.label(format!("Page {done} of {pages}"));
                    button_row(ui, pass, |_, _| {});
                }
                Self::File(dialog) => {
                    ui.set_width(if dialog.purpose == Purpose::Export {
                        840.0
                    } else {
                        520.0
                    });
                    if dialog.purpose == Purpose::Export {
                        export.show(ui, &mut dialog.typed, workspace, pass);
                    }
                    if dialog.purpose == Purpose::Worksheet {
                        exercise(ui, &mut export.exercise, workspace, pass);
                    }
                    dialog.path(ui, export, workspace, pass);
                }
            }
        });
        if modal.should_close() {
            pass.commands.push(Command::Dismiss);
        }
    }
}

/// The choices for an exercise in the current lab.
fn exercise(ui: &mut Ui, exercise: &mut Exercise, workspace: &Workspace, pass: &mut Pass) {
    exercise.lab = workspace.document().scene.lab.kind();
    ui.horizontal(|ui| {
        ui.label("Seed");
        ui.add(egui::DragValue::new(&mut exercise.seed))
            .accessible_name("Seed");
        ui.label("Size");
        ui.add(egui::DragValue::new(&mut exercise.size).range(crate::exercise::SIZES))
            .accessible_name("Size");
        ui.checkbox(&mut exercise.degenerate, "Degenerate cases");
        pass.commands.extend(
            ui.button("Open it here")
                .clicked()
                .then_some(Command::Exercise(*exercise)),
        );
    });
    ui.add_space(6.0);
}

fn wide(button: egui::Button<'_>) -> egui::Button<'_> {
    button.min_size(egui::vec2(90.0, 30.0))
}

/// A dialog's last row: its own buttons from the right, and then Cancel.
fn button_row(ui: &mut Ui, pass: &mut Pass, buttons: impl FnOnce(&mut Ui, &mut Pass)) {
    ui.add_space(6.0);
    ui.allocate_ui_with_layout(
        egui::vec2(ui.available_width(), 30.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            buttons(ui, pass);
            if ui.add(wide(egui::Button::new("Cancel"))).clicked() {
                pass.commands.push(Command::Dismiss);
            }
        },
    );
}

impl FileDialog {
    pub fn refuse(&mut self, error: &Error) {
        self.problem = Some(error.to_string());
    }

    /// The path as typed, with `~` for the home folder and the usual extension if it has none.
    fn resolved(&self, export: &ExportOptions) -> PathBuf {
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        let path = typed
            .strip_prefix("~/")
            .zip(std::env::home_dir())
            .map_or(typed.into(), |(rest, home)| home.join(rest));
        match self.purpose {
            _ if path.extension().is_some() || path.is_dir() => path,
            Purpose::Open | Purpose::Import => path,
            Purpose::Save => path.with_extension("json"),
            Purpose::Worksheet => path.with_extension("pdf"),
            Purpose::Export => path.with_extension(export.format.extension()),
            Purpose::Screenshot(_) => path.with_extension("png"),
        }
    }

    fn path(
        &mut self,
        ui: &mut Ui,
        export: &ExportOptions,
        workspace: &Workspace,
        pass: &mut Pass,
    ) {
        let id = Id::unique("path");
        let field = TextEdit::singleline(&mut self.typed)
            .id(id)
            .hint_text(if platform::IS_BROWSER {
                "Type a name"
            } else {
                "Type a path"
            })
            .desired_width(f32::INFINITY);
        let field = ui
            .add(field.margin(egui::vec2(8.0, 6.0)))
            .accessible_name("Path");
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
        let whole = platform::whereabouts(&path);
        let (note, role) = match &self.problem {
            Some(problem) => (problem.clone(), Role::Hit),
            None if replacing => (
                format!("{whole} is taken. Replace what is there?"),
                Role::Hit,
            ),
            None => (
                format!(
                    "{} {whole}",
                    if self.purpose.is_reading() {
                        "From"
                    } else {
                        "To"
                    }
                ),
                Role::Muted,
            ),
        };
        ui.label(text(note, Font::sans(13.0), role, pass.theme));

        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if entered {
            field.request_focus();
        }
        button_row(ui, pass, |ui, pass| {
            let verb = if replacing {
                "Replace"
            } else {
                self.purpose.title().split(' ').next().unwrap_or_default()
            };
            let button = ui.add_enabled(
                !self.typed.trim().is_empty(),
                wide(strong(verb, pass.theme)),
            );
            if button.clicked() || (entered && button.enabled()) {
                let taken = match self.purpose {
                    Purpose::Open | Purpose::Import => false,
                    Purpose::Export => export
                        .job(workspace, pass.theme, &path)
                        .is_ok_and(|job| job.paths().iter().any(|path| path.is_file())),
                    Purpose::Worksheet => {
                        path.is_file() || crate::exercise::key_path(&path).is_file()
                    }
                    _ => path.is_file(),
                };
                if taken && !replacing {
                    (self.warned, self.problem) = (Some(path.clone()), None);
                } else {
                    pass.commands
                        .push(Command::Chosen(self.purpose.clone(), path.clone()));
                }
            }
            if self.purpose == Purpose::Export
                && platform::has_dialogs()
                && ui.add(wide(egui::Button::new("Browse…"))).clicked()
            {
                match platform::pick(&self.purpose, &path) {
                    platform::Picked::Path(path) => self.typed = path.display().to_string(),
                    platform::Picked::NoDialog => {
                        self.refuse(&Error::new(
                            "The desktop has no file dialog. Type the path instead.",
                        ));
                    }
                    platform::Picked::Nothing => {}
                }
            }
        });
    }
}
