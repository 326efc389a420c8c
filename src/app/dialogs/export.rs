//! The export dialog's form, beside a preview.

use std::path::Path;

use egui::{Checkbox, DragValue, Sense, TextEdit, Ui};

use super::export_options::{ExportOptions, Steps};
use super::purpose::has_extension;
use crate::app::panels::FrameContext;
use crate::app::state::Workspace;
use crate::app::state::command::EditCommand;
use crate::figure::{Figure, Role, Theme};
use crate::io::export::{Format, Panel, Size};
use crate::lab::{Grain, Place};
use crate::ui::FigurePainter;
use crate::ui::style::color;
use crate::ui::widgets::{choices, figure_size, form_row};
use crate::words::sentence;

const PREVIEW_SIZE: egui::Vec2 = egui::vec2(500.0, 330.0);

/// `path` is the typed path. Its extension chooses the format, and a chosen format rewrites it.
pub fn show(
    ui: &mut Ui,
    options: &mut ExportOptions,
    path: &mut String,
    workspace: &Workspace,
    frame: &mut FrameContext,
) {
    if let Ok(format) = Format::of(Path::new(path.trim())) {
        options.set_format(format);
    }
    let theme = frame.theme;
    ui.horizontal_top(|ui| {
        preview(ui, options, workspace, theme);
        ui.add_space(8.0);
        ui.vertical(|ui| {
            format_row(ui, options, path, workspace, theme);
            steps_rows(ui, options, path, workspace, theme);
            size_rows(ui, options, theme);
            theme_rows(ui, options, theme);
            panel_rows(ui, options, workspace, theme);
            title_row(ui, workspace, frame);
        });
    });
    ui.add_space(8.0);
}

/// A phone has room only for the format.
pub fn show_briefly(
    ui: &mut Ui,
    options: &mut ExportOptions,
    path: &mut String,
    workspace: &Workspace,
    theme: Theme,
) {
    if let Ok(format) = Format::of(Path::new(path.trim())) {
        options.set_format(format);
    }
    format_row(ui, options, path, workspace, theme);
    ui.add_space(8.0);
}

fn row<R>(ui: &mut Ui, name: &str, theme: Theme, fields: impl FnOnce(&mut Ui) -> R) -> R {
    form_row(ui, name, Role::Muted, theme, fields)
}

fn preview(ui: &mut Ui, options: &ExportOptions, workspace: &Workspace, theme: Theme) {
    let (area, _) = ui.allocate_exact_size(PREVIEW_SIZE, Sense::hover());
    ui.painter()
        .rect_filled(area, 6.0, color(theme, Role::Rule));
    let room = figure_size(area.shrink(8.0));

    let mut place = workspace.player.place;
    if options.steps == Steps::Range && !options.range().contains(&place.step) {
        place = Place::step(options.first_step);
    }
    let figure = match options.style(theme) {
        Ok(style) => options.source(workspace).figure(place, 1.0, &style),
        Err(error) => {
            let mut figure = Figure::new(room);
            figure.placeholder(&sentence(&error.to_string()));
            figure
        }
    };
    let scale = (room.x / figure.size.x).min(room.y / figure.size.y);
    let shown_size = egui::vec2(
        (figure.size.x * scale) as f32,
        (figure.size.y * scale) as f32,
    );
    let painter = FigurePainter {
        origin: area.center() - shown_size / 2.0,
        scale,
        theme: options.theme.unwrap_or(theme),
        low_detail: false,
    };
    painter.paint(ui.painter(), &figure);
}

fn format_row(
    ui: &mut Ui,
    options: &mut ExportOptions,
    path: &mut String,
    workspace: &Workspace,
    theme: Theme,
) {
    let label = |format: Format| format.extension().to_uppercase();
    let chosen = row(ui, "format", theme, |ui| {
        choices(ui, &Format::ALL, options.format, label, theme)
    });
    if let Some(format) = chosen {
        let old_ending = options.name_ending(workspace);
        options.set_format(format);
        let renamed = path
            .trim()
            .replace(&old_ending, &options.name_ending(workspace));
        let renamed = Path::new(&renamed);
        let with_format = if has_extension(renamed) {
            renamed.with_extension(format.extension())
        } else {
            renamed.with_added_extension(format.extension())
        };
        *path = with_format.display().to_string();
    }
}

fn steps_rows(
    ui: &mut Ui,
    options: &mut ExportOptions,
    path: &mut String,
    workspace: &Workspace,
    theme: Theme,
) {
    let mut offered = vec![Steps::Current, Steps::Range];
    if options.format == Format::Gif {
        offered.push(Steps::AsItPlays);
    }
    let label = |steps: Steps| match steps {
        Steps::Current => "This step",
        Steps::Range => "A range",
        Steps::AsItPlays => "As it plays",
    };
    let chosen = row(ui, "steps", theme, |ui| {
        choices(ui, &offered, options.steps, label, theme)
    });
    if let Some(steps) = chosen {
        let old_ending = options.name_ending(workspace);
        options.steps = steps;
        *path = path.replace(&old_ending, &options.name_ending(workspace));
    }
    row(ui, "", theme, |ui| {
        if options.steps != Steps::Range {
            ui.disable();
        }
        let end = workspace.playback.steps() - 1;
        let field = DragValue::new(&mut options.first_step)
            .range(0..=end)
            .update_while_editing(false);
        // The end that was not changed makes way for the one that was.
        if ui.add(field).accessible_name("First step").changed() {
            options.last_step = options.last_step.max(options.first_step);
        }
        ui.label("to");
        let field = DragValue::new(&mut options.last_step)
            .range(0..=end)
            .update_while_editing(false);
        if ui.add(field).accessible_name("Last step").changed() {
            options.first_step = options.first_step.min(options.last_step);
        }
        grain_checkbox(
            ui,
            &mut options.grain,
            Grain::Details,
            Grain::Steps,
            "in detail",
        );
    });
    if options.steps == Steps::Range
        && options.grain != Grain::Steps
        && workspace.playback.has_comparisons()
    {
        row(ui, "", theme, |ui| {
            grain_checkbox(
                ui,
                &mut options.grain,
                Grain::Comparisons,
                Grain::Details,
                "with each comparison",
            );
        });
    }
}

fn grain_checkbox(ui: &mut Ui, grain: &mut Grain, on: Grain, off: Grain, label: &str) {
    let mut is_on = *grain >= on;
    if ui.checkbox(&mut is_on, label).changed() {
        *grain = if is_on { on } else { off };
    }
}

fn size_rows(ui: &mut Ui, options: &mut ExportOptions, theme: Theme) {
    let label = |size: Size| {
        if size == Size::SLIDE {
            "16:9 slide"
        } else {
            "Paper column"
        }
    };
    let chosen = row(ui, "size", theme, |ui| {
        choices(ui, &[Size::SLIDE, Size::COLUMN], options.size, label, theme)
    });
    if let Some(size) = chosen {
        options.size = size;
        options.panels = Panel::usual(size);
    }
    row(ui, "", theme, |ui| {
        let Size { width, height } = &mut options.size;
        ui.add(
            DragValue::new(width)
                .range(Size::SIDES)
                .update_while_editing(false),
        )
        .accessible_name("Width");
        ui.label("×");
        ui.add(
            DragValue::new(height)
                .range(Size::SIDES)
                .update_while_editing(false),
        )
        .accessible_name("Height");
        ui.weak("pixels");
    });
}

fn theme_rows(ui: &mut Ui, options: &mut ExportOptions, window_theme: Theme) {
    let all = [Theme::Light, Theme::Dark, Theme::Print];
    let label = |theme: Theme| match theme {
        Theme::Light => "Light",
        Theme::Dark => "Dark",
        Theme::Print => "Greyscale print",
    };
    let current = options.theme.unwrap_or(window_theme);
    let chosen = row(ui, "theme", window_theme, |ui| {
        choices(ui, &all, current, label, window_theme)
    });
    if chosen.is_some() {
        options.theme = chosen;
    }
    row(ui, "", window_theme, |ui| {
        let checkbox = Checkbox::new(&mut options.is_transparent, "Transparent background");
        ui.add_enabled(options.format != Format::Gif, checkbox);
    });
}

fn panel_rows(ui: &mut Ui, options: &mut ExportOptions, workspace: &Workspace, theme: Theme) {
    let panels = &mut options.panels;
    row(ui, "show", theme, |ui| {
        panel_checkbox(ui, panels, Panel::Title, "Title");
        panel_checkbox(ui, panels, Panel::Caption, "Narration");
        panel_checkbox(ui, panels, Panel::Legend, "Legend");
    });
    row(ui, "", theme, |ui| {
        panel_checkbox(ui, panels, Panel::Code, "Code");
        panel_checkbox(ui, panels, Panel::Diagram, "Diagram");
        panel_checkbox(ui, panels, Panel::Table, "Table");
    });
    if workspace.page.timeline().is_some() {
        row(ui, "", theme, |ui| {
            panel_checkbox(ui, panels, Panel::Timeline, "Timeline");
        });
    }
}

fn panel_checkbox(ui: &mut Ui, panels: &mut Vec<Panel>, panel: Panel, label: &str) {
    let mut is_on = panels.contains(&panel);
    if !ui.checkbox(&mut is_on, label).changed() {
        return;
    }
    if is_on {
        panels.push(panel);
    } else {
        panels.retain(|&other| other != panel);
    }
}

/// The title is the scene's own, so changing it is an edit. That is settled or taken back when the
/// dialog ends.
fn title_row(ui: &mut Ui, workspace: &Workspace, frame: &mut FrameContext) {
    let mut title = workspace.about().title.clone();
    let field = TextEdit::singleline(&mut title)
        .hint_text("The scene’s title")
        .margin(egui::vec2(6.0, 4.0));
    let field = row(ui, "title", frame.theme, |ui| {
        ui.add_enabled(workspace.is_editable(), field)
            .accessible_name("Scene title")
    });
    if field.changed() {
        frame.push(EditCommand::SetTitle(title));
    }
}
