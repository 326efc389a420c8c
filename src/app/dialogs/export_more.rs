//! The part of the export dialog that is folded away: size, theme, panels and title.

use egui::{Checkbox, DragValue, TextEdit, Ui};

use super::export_options::ExportOptions;
use crate::app::panels::FrameContext;
use crate::app::state::Workspace;
use crate::app::state::command::EditCommand;
use crate::figure::{Layer, Role, Theme};
use crate::io::export::{Format, Panel, PrintSize, Size, Style};
use crate::ui::widgets::{choices, form_row};

pub fn show(
    ui: &mut Ui,
    options: &mut ExportOptions,
    workspace: &Workspace,
    frame: &mut FrameContext,
) {
    let theme = frame.theme;
    row(ui, "size", theme, |ui| match &mut options.style.print {
        Some(print) => print_fields(ui, print),
        None => pixel_fields(ui, &mut options.style.size),
    });
    theme_rows(ui, options, theme);
    panel_rows(ui, &mut options.style, workspace, theme);
    title_row(ui, workspace, frame);
}

fn row<R>(ui: &mut Ui, name: &str, theme: Theme, fields: impl FnOnce(&mut Ui) -> R) -> R {
    form_row(ui, name, Role::Muted, theme, fields)
}

fn print_fields(ui: &mut Ui, print: &mut PrintSize) {
    let width = DragValue::new(&mut print.width.value)
        .range(20.0..=1000.0)
        .max_decimals(1);
    ui.add(width.update_while_editing(false))
        .accessible_name("Printed width");
    ui.weak("mm wide, labels of");
    let font = DragValue::new(&mut print.font_size)
        .range(PrintSize::FONT_SIZES)
        .speed(0.1)
        .max_decimals(1);
    ui.add(font.update_while_editing(false))
        .accessible_name("Font size");
    ui.weak("points");
}

fn pixel_fields(ui: &mut Ui, size: &mut Size) {
    let field = |side| {
        DragValue::new(side)
            .range(Size::SIDES)
            .update_while_editing(false)
    };
    ui.add(field(&mut size.width)).accessible_name("Width");
    ui.label("×");
    ui.add(field(&mut size.height)).accessible_name("Height");
    ui.weak("pixels");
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
        let checkbox = Checkbox::new(&mut options.style.transparent, "Transparent background");
        ui.add_enabled(options.format != Format::Gif, checkbox);
        if options.format == Format::Svg {
            ui.checkbox(&mut options.style.svg_text, "Real text")
                .on_hover_text("Text in place of outlines, for LaTeX and editors");
        }
    });
}

fn panel_rows(ui: &mut Ui, style: &mut Style, workspace: &Workspace, theme: Theme) {
    let panels = &mut style.panels;
    row(ui, "show", theme, |ui| {
        panel_checkbox(ui, panels, Panel::Title, "Title");
        panel_checkbox(ui, panels, Panel::Notes, "Notes");
        panel_checkbox(ui, panels, Panel::Narration, "Narration");
    });
    if style.only.is_some() {
        return;
    }
    row(ui, "", theme, |ui| {
        for layer in [Layer::Grid, Layer::Axes] {
            // A layer that the window hides stays hidden.
            let is_offered = !workspace.hidden_layers().has(layer);
            let mut is_on = is_offered && !style.hidden.has(layer);
            if ui
                .add_enabled(is_offered, Checkbox::new(&mut is_on, layer.label()))
                .changed()
            {
                style.hidden.toggle(layer);
            }
        }
        panel_checkbox(ui, panels, Panel::Legend, "Legend");
        if workspace.run.page.timeline().is_some() {
            panel_checkbox(ui, panels, Panel::Timeline, "Timeline");
        }
    });
    row(ui, "", theme, |ui| {
        panel_checkbox(ui, panels, Panel::Code, "Code");
        panel_checkbox(ui, panels, Panel::Diagram, "Diagram");
        panel_checkbox(ui, panels, Panel::Table, "Table");
    });
}

fn panel_checkbox(ui: &mut Ui, panels: &mut Vec<Panel>, panel: Panel, label: &str) {
    if ui.checkbox(&mut panels.contains(&panel), label).changed() {
        panel.toggle_in(panels);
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
