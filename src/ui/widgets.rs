//! Small parts that several panels use.

use egui::{Align2, Button, Response, RichText, Sense, Ui, WidgetInfo};

use super::style::{color, font_id};
use crate::algorithms::geometry::{Vec2, vec2};
use crate::figure::{Font, Role, Theme};

pub const FORM_NAME_WIDTH: f32 = 48.0;

pub fn text(words: impl Into<String>, font: Font, role: Role, theme: Theme) -> RichText {
    RichText::new(words)
        .font(font_id(font))
        .color(color(theme, role))
}

/// The size of a figure that would fill a part of the window.
pub fn figure_size(rect: egui::Rect) -> Vec2 {
    vec2(rect.width().into(), rect.height().into())
}

/// The size of a figure that would fill the rest of a panel.
pub fn available_size(ui: &Ui) -> Vec2 {
    vec2(
        ui.available_width().into(),
        ui.available_height().max(0.0).into(),
    )
}

/// A button that is dark because it is the one to press, or is switched on.
pub fn primary_button(label: &str, theme: Theme) -> Button<'static> {
    Button::new(text(label, Font::sans(14.0), Role::Paper, theme))
        .fill(color(theme, Role::Text))
        .stroke(egui::Stroke::NONE)
}

/// A frameless button that stays shaded while it is switched on.
pub fn toggle(ui: &mut Ui, label: &str, is_on: bool, theme: Theme) -> Response {
    let role = if is_on { Role::Text } else { Role::Muted };
    let button = Button::new(text(label, Font::sans(14.0), role, theme));
    shaded_button(ui, button, label, is_on, theme)
}

/// The same, for any button. `label` is for a screen reader.
pub fn shaded_button(
    ui: &mut Ui,
    button: Button<'_>,
    label: &str,
    is_on: bool,
    theme: Theme,
) -> Response {
    let button = button
        .fill(egui::Color32::TRANSPARENT)
        .stroke(egui::Stroke::NONE);
    let backdrop = ui.painter().add(egui::Shape::Noop);
    let response = ui.add(button);
    let shade = if is_on {
        0.85
    } else if response.hovered() || response.has_focus() {
        0.45
    } else {
        0.0
    };
    let fill = color(theme, Role::Rule.faded(shade));
    ui.painter()
        .set(backdrop, egui::Shape::rect_filled(response.rect, 6.0, fill));
    response.widget_info(|| {
        WidgetInfo::selected(egui::accesskit::Role::Button, ui.is_enabled(), is_on, label)
    });
    response
}

/// A row of toggles, of which one is on. Returns another if it was clicked.
pub fn choices<T: Copy + PartialEq, L: AsRef<str>>(
    ui: &mut Ui,
    all: &[T],
    current: T,
    label: impl Fn(T) -> L,
    theme: Theme,
) -> Option<T> {
    let mut chosen = None;
    ui.scope(|ui| {
        ui.spacing_mut().button_padding = egui::vec2(5.0, 3.0);
        ui.spacing_mut().item_spacing.x = 0.0;
        for &choice in all {
            let is_current = choice == current;
            if toggle(ui, label(choice).as_ref(), is_current, theme).clicked() && !is_current {
                chosen = Some(choice);
            }
        }
    });
    chosen
}

/// The same, for a value that is changed in place.
pub fn edit_choice<T: Copy + PartialEq, L: AsRef<str>>(
    ui: &mut Ui,
    all: &[T],
    value: &mut T,
    label: impl Fn(T) -> L,
    theme: Theme,
) {
    if let Some(chosen) = choices(ui, all, *value, label, theme) {
        *value = chosen;
    }
}

/// One line of a form: a name, then fields.
pub fn form_row<R>(
    ui: &mut Ui,
    name: &str,
    role: Role,
    theme: Theme,
    fields: impl FnOnce(&mut Ui) -> R,
) -> R {
    ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
    let row = ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(egui::vec2(FORM_NAME_WIDTH, 26.0), Sense::hover());
        let font = font_id(Font::bold(13.0).shrunk_to_fit(name, FORM_NAME_WIDTH.into()));
        ui.painter().text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            name,
            font,
            color(theme, role),
        );
        fields(ui)
    });
    row.inner
}

/// The label of a button that opens a menu.
pub fn dropdown_label(label: &str) -> String {
    format!("{label} ▾")
}
