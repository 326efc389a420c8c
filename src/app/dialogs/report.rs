//! All that `check` would say of the open log, with a control for each thing that it advises.

use egui::{ScrollArea, Ui};

use super::action::DialogAction;
use super::buttons::fit_width;
use crate::app::state::OpenLog;
use crate::app::state::command::{FileCommand, LogCommand};
use crate::figure::{Font, Role, Theme};
use crate::lab::log::ReportPart;
use crate::lab::{LabInfo, MOVER_LANGUAGES};
use crate::ui::field::number;
use crate::ui::widgets::{primary_button, text};
use crate::words::{excerpt, short};

pub fn show(
    ui: &mut Ui,
    parts: &[ReportPart],
    open: &OpenLog,
    lab: &LabInfo,
    is_played: bool,
    theme: Theme,
) -> Option<DialogAction> {
    fit_width(ui, 680.0);
    let mut action = None;
    ScrollArea::vertical()
        .max_height(ui.ctx().content_rect().height() - 240.0)
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            if open.log.problem().is_none() {
                ui.label(text(
                    open.log.verdict(),
                    Font::bold(14.0),
                    Role::Text,
                    theme,
                ));
                ui.add_space(10.0);
            }
            for part in parts {
                paragraph(ui, &part.text, theme);
                action = offers(ui, part, open).or(action.take());
                ui.add_space(10.0);
            }
        });
    if open.source.is_some() {
        ui.weak("Frames that the game adds are read when this is closed.");
    }
    ui.separator();
    if !is_played {
        action = ui
            .horizontal_wrapped(|ui| judging(ui, open))
            .inner
            .or(action);
    }
    ui.horizontal_wrapped(|ui| {
        ui.label("Copy the robust mover in");
        for (language, source) in MOVER_LANGUAGES
            .into_iter()
            .zip(lab.movers.into_iter().flatten())
        {
            if ui.button(language).clicked() {
                action = Some(DialogAction::CopyMover { language, source });
            }
        }
    });
    let closes = ui.add(primary_button("Close", theme)).clicked();
    closes.then_some(DialogAction::Close).or(action)
}

/// One of several lines has its heading in the first.
fn paragraph(ui: &mut Ui, words: &str, theme: Theme) {
    for (index, line) in words.lines().enumerate() {
        let font = if index == 0 && words.contains('\n') {
            Font::bold(14.0)
        } else {
            Font::sans(14.0)
        };
        ui.label(text(line.trim_start(), font, Role::Text, theme));
    }
}

fn offers(ui: &mut Ui, part: &ReportPart, open: &OpenLog) -> Option<DialogAction> {
    let mut offers = Vec::new();
    let go_to = part.frame.map(LogCommand::GoTo);
    if let Some(index) = part.frame {
        let label = format!("Show frame {}", open.log.place(index).frame);
        offers.push((
            label,
            DialogAction::Apply(go_to.into_iter().map(Into::into).collect()),
        ));
    }
    if let Some(fix) = part.fix {
        let commands = go_to.into_iter().chain([LogCommand::TryFix(fix)]);
        offers.push((
            "Try the fix".into(),
            DialogAction::Apply(commands.map(Into::into).collect()),
        ));
    }
    if let Some(tolerance) = part.tolerance {
        let label = format!("Set the tolerance to {}", short(tolerance));
        offers.push((label, DialogAction::SetTolerance(Some(tolerance))));
    }
    if offers.is_empty() {
        return None;
    }
    let row = ui.horizontal(|ui| {
        let clicked = offers
            .into_iter()
            .filter(|(label, _)| ui.button(label).clicked());
        clicked.last().map(|(_, action)| action)
    });
    row.inner
}

/// The controls for what the log is judged with.
fn judging(ui: &mut Ui, open: &OpenLog) -> Option<DialogAction> {
    let options = open.log.options();
    let mut action = None;
    match options.tolerance {
        Some(tolerance) => {
            let typed = number(ui, "tolerance", tolerance, 170.0, check_tolerance);
            action = typed.map(|typed| DialogAction::SetTolerance(Some(typed)));
            if ui.button("Use the log’s own").clicked() {
                action = Some(DialogAction::SetTolerance(None));
            }
        }
        None if ui.button("Set a tolerance").clicked() => {
            action = Some(DialogAction::SetTolerance(Some(open.log.usual_tolerance())));
        }
        None => {}
    }
    ui.add_space(16.0);
    if ui.button("Pair with a level…").clicked() {
        action = Some(DialogAction::Apply(vec![FileCommand::Open.into()]));
    }
    if let Some(level) = options.level {
        ui.weak(format!("It is judged in {}.", excerpt(&level.name)));
    }
    action
}

fn check_tolerance(number: f64) -> Result<f64, String> {
    if number >= 0.0 {
        Ok(number)
    } else {
        Err("it must be 0 or more".into())
    }
}
