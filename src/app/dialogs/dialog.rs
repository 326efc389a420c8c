//! The one dialog that is open.

use egui::{Context, Frame, Id, Modal, ProgressBar, Ui};

use super::action::DialogAction;
use super::buttons::{cancel_row, fit_width};
use super::export_options::ExportOptions;
use super::file::FileDialog;
use super::gallery::Gallery;
use super::go_to::GoToDialog;
use super::import::ImportDialog;
use super::layers::LayersDialog;
use super::slide::SlideDialog;
use super::{closing, earlier, help, label, lecture, report, terms, title};
use crate::app::panels::FrameContext;
use crate::app::persistence::{EarlierPiece, IoTask, Slot};
use crate::app::state::command::{AppCommand, Command};
use crate::app::state::{Kept, Workspace};
use crate::lab::log::ReportPart;
use crate::task::Status;

/// A dialog, with its state.
pub enum Dialog {
    File(FileDialog),
    /// Closing it drops the task, which cancels the export.
    Exporting(IoTask),
    Gallery(Gallery),
    GoTo(GoToDialog),
    Import(Box<ImportDialog>),
    EarlierWork(Vec<EarlierPiece>),
    Slide(Box<SlideDialog>),
    /// With the title as it has been typed.
    LectureTitle(String),
    Layers(LayersDialog),
    /// The paragraphs of a log's report.
    Report(Vec<ReportPart>),
    /// With the work that would be lost.
    Closing(Vec<(Slot, Kept)>),
    Help,
    Terms,
    Title,
    /// With the index of the mark that the words are for.
    Label(usize),
}

impl Dialog {
    fn title(&self) -> &'static str {
        match self {
            Self::File(dialog) => dialog.purpose.title(),
            Self::Exporting(_) => "Exporting",
            Self::Gallery(_) => "Gallery",
            Self::GoTo(_) => "Go to",
            Self::Title => "Title and notes",
            Self::Label(_) => "Label",
            Self::Slide(_) => "The slide",
            Self::LectureTitle(_) => "Title of the lecture",
            Self::Import(_) => "Choose the outline",
            Self::EarlierWork(_) => "Earlier work",
            Self::Layers(_) => "Choose the layers",
            Self::Report(_) => "What the log shows",
            Self::Closing(_) => "Close without saving?",
            Self::Help => Command::from(AppCommand::ShowHelp).label(),
            Self::Terms => Command::from(AppCommand::ShowTerms).label(),
        }
    }

    /// Where it shows what went wrong, if it has a place for that.
    pub fn problem_mut(&mut self) -> Option<&mut Option<String>> {
        match self {
            Self::File(dialog) => Some(&mut dialog.problem),
            Self::GoTo(dialog) => Some(&mut dialog.problem),
            _ => None,
        }
    }

    pub fn show(
        &mut self,
        ctx: &Context,
        workspace: &Workspace,
        options: &mut ExportOptions,
        frame: &mut FrameContext,
    ) -> Option<DialogAction> {
        let title = self.title();
        let background = Frame::window(&ctx.global_style()).inner_margin(20);
        let modal = Modal::new(Id::unique(title))
            .frame(background)
            .show(ctx, |ui| {
                ui.heading(title);
                ui.add_space(6.0);
                match self {
                    Self::File(dialog) => dialog.show(ui, workspace, options, frame),
                    Self::Exporting(task) => export_progress(ui, task.status()),
                    Self::GoTo(dialog) => dialog.show(ui, workspace, frame.theme),
                    Self::Gallery(gallery) => gallery.show(ui, frame),
                    Self::Import(dialog) => dialog.show(ui, frame.theme),
                    Self::EarlierWork(work) => earlier::show(ui, work),
                    Self::Slide(dialog) => dialog.show(ui, frame.theme),
                    Self::LectureTitle(typed) => lecture::title(ui, typed, frame.theme),
                    Self::Layers(dialog) => dialog.show(ui, frame.theme),
                    Self::Report(parts) => match workspace.log() {
                        Some(open) => report::show(
                            ui,
                            parts,
                            open,
                            workspace.scene().lab.kind().info(),
                            workspace.work().play.is_some(),
                            frame.theme,
                        ),
                        None => Some(DialogAction::Close),
                    },
                    Self::Closing(at_risk) => closing::show(ui, at_risk, frame.theme),
                    Self::Help => help::show(ui, workspace.lab(), frame.theme),
                    Self::Label(index) => label::show(ui, &workspace.about().marks, *index, frame),
                    Self::Title => title::show(ui, workspace.about(), frame),
                    Self::Terms => terms::show(ui, workspace.lab().info().terms, frame.theme),
                }
            });
        if modal.inner.is_some() || !modal.should_close() {
            return modal.inner;
        }
        // Escape and a stray click keep any words that have been typed, and only Cancel takes them
        // back. A stray click must not end a long export either.
        let has_words = |index: usize| {
            let mark = workspace.about().marks.get(index);
            mark.is_some_and(|mark| !mark.text.trim().is_empty())
        };
        match self {
            Self::Exporting(_) if modal.backdrop_response.clicked() => None,
            Self::Label(index) if !has_words(*index) => Some(DialogAction::Close),
            _ => Some(DialogAction::KeepEdit),
        }
    }
}

fn export_progress(ui: &mut Ui, status: Status) -> Option<DialogAction> {
    fit_width(ui, 420.0);
    ui.add(ProgressBar::new(status.share() as f32));
    ui.label(format!(
        "{} {} of {}",
        status.label, status.done, status.items
    ));
    cancel_row(ui)
}
