//! Small parts that several panels use.

use egui::{
    Align2, Button, Context, Frame, Id, Response, RichText, Sense, TextEdit, Ui, WidgetInfo,
};

use super::Pass;
use super::command::Command;
use super::layout::Mode;
use super::paint::{Easel, colour, font_id};
use crate::figure::{Figure, Font, Role, Theme};
use crate::words::sentence;

pub fn text(words: impl Into<String>, font: Font, role: Role, theme: Theme) -> RichText {
    RichText::new(words)
        .font(font_id(font))
        .color(colour(theme, role))
}

/// Shows a figure, and reports what is pointed at in it.
pub fn figure(ui: &mut Ui, figure: &Figure, name: &str, pass: &mut Pass) -> Response {
    let (rect, response) = ui.allocate_exact_size(
        egui::vec2(figure.size.x as f32, figure.size.y as f32),
        Sense::hover(),
    );
    response.widget_info(|| WidgetInfo::labeled(egui::accesskit::Role::Image, true, name));
    let easel = Easel::at(rect.min, pass.theme);
    easel.paint(ui.painter(), figure);
    point_at(response, figure, easel, pass)
}

pub fn point_at(response: Response, figure: &Figure, easel: Easel, pass: &mut Pass) -> Response {
    let Some(target) = response
        .hover_pos()
        .and_then(|p| figure.target_at(easel.figure_from_window(p)))
    else {
        return response;
    };
    pass.hover = Some(target.subject);
    match &target.tip {
        Some(tip) => response.on_hover_text_at_pointer(tip),
        None => response,
    }
}

/// A button that is dark when it is the one to press, or is switched on.
pub fn strong(label: &str, theme: Theme) -> Button<'static> {
    Button::new(text(label, Font::sans(14.0), Role::Paper, theme))
        .fill(colour(theme, Role::Text))
        .stroke(egui::Stroke::NONE)
}

/// Puts a card away, for those who have no Escape key.
pub fn close_button(ui: &mut Ui, pass: &mut Pass) {
    pass.commands
        .extend(ui.button("Close").clicked().then_some(Command::Cancel));
}

/// A frameless button that stays shaded while it is switched on.
pub fn toggle(ui: &mut Ui, label: &str, on: bool, theme: Theme) -> Response {
    let words = text(
        label,
        Font::sans(14.0),
        if on { Role::Text } else { Role::Muted },
        theme,
    );
    let backdrop = ui.painter().add(egui::Shape::Noop);
    let response = ui.add(
        Button::new(words)
            .fill(egui::Color32::TRANSPARENT)
            .stroke(egui::Stroke::NONE),
    );
    let shade = if on {
        0.85
    } else if response.hovered() || response.has_focus() {
        0.45
    } else {
        0.0
    };
    ui.painter().set(
        backdrop,
        egui::Shape::rect_filled(response.rect, 6.0, colour(theme, Role::Rule.faded(shade))),
    );
    response.widget_info(|| {
        WidgetInfo::selected(egui::accesskit::Role::Button, ui.is_enabled(), on, label)
    });
    response
}

/// A row of toggles, of which one is on. Returns another if it was clicked.
pub fn choices<T: Copy + PartialEq>(
    ui: &mut Ui,
    all: &[T],
    current: T,
    name: fn(T) -> &'static str,
    theme: Theme,
) -> Option<T> {
    let row = ui.scope(|ui| {
        (
            ui.spacing_mut().button_padding,
            ui.spacing_mut().item_spacing.x,
        ) = (egui::vec2(5.0, 3.0), 0.0);
        all.iter()
            .copied()
            .filter(|&choice| toggle(ui, name(choice), choice == current, theme).clicked())
            .last()
    });
    row.inner.filter(|&choice| choice != current)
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
        let (rect, _) = ui.allocate_exact_size(egui::vec2(42.0, 26.0), Sense::hover());
        let font = font_id(Font::bold(13.0).shrunk_to_fit(name, 42.0));
        ui.painter().text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            name,
            font,
            colour(theme, role),
        );
        fields(ui)
    });
    row.inner
}

/// Marks the next field as the one that Tab goes to first: that of what is selected or being drawn.
pub fn offer_tab(ui: &Ui, pass: &Pass) {
    if pass.is_first_tab {
        let frame = ui.ctx().cumulative_pass_nr();
        ui.data_mut(|data| data.insert_temp(Id::unique("tab offered"), frame));
    }
}

pub fn takes_tab(field: &Response) -> bool {
    let offered: Option<u64> = field
        .ctx
        .data_mut(|data| data.remove_temp(Id::unique("tab offered")));
    let takes = offered == Some(field.ctx.cumulative_pass_nr());
    if takes {
        field.request_focus();
    }
    takes
}

/// Rings the control that has the keyboard. A text field shows that itself.
pub fn focus_ring(ctx: &Context, theme: Theme) {
    let focused = ctx
        .memory(egui::Memory::focused)
        .filter(|_| !ctx.text_edit_focused());
    if let Some(control) = focused.and_then(|id| ctx.read_response(id)) {
        let (rect, pen) = (
            control
                .interact_rect
                .expand(2.0)
                .intersect(ctx.content_rect()),
            (2.0, colour(theme, Role::P)),
        );
        ctx.layer_painter(egui::LayerId::new(
            egui::Order::Tooltip,
            Id::unique("focus"),
        ))
        .rect_stroke(rect, 7.0, pen, egui::StrokeKind::Inside);
    }
}

pub fn select_all(ctx: &Context, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
    let [start, end] = [0, text.chars().count()].map(egui::text::CCursor::new);
    state
        .cursor
        .set_char_range(Some(egui::text::CCursorRange::two(start, end)));
    state.store(ctx, id);
}

/// A line that says what was done or what went wrong, and then goes away.
pub struct Toast {
    words: String,
    is_error: bool,
    until: Option<f64>,
}

impl Toast {
    pub fn new(words: String, is_error: bool) -> Self {
        // A file's name keeps its case.
        let words = if words.starts_with("this ") {
            sentence(&words)
        } else {
            words
        };
        Self {
            words,
            is_error,
            until: None,
        }
    }

    pub fn has_been_seen(&self) -> bool {
        self.until.is_some()
    }

    /// Says whether it should stay.
    pub fn show(&mut self, ctx: &Context, pass: &Pass) -> bool {
        let until = *self
            .until
            .get_or_insert(pass.now + if self.is_error { 9.0 } else { 3.5 });
        let fill = colour(
            pass.theme,
            if self.is_error { Role::Hit } else { Role::Text },
        );
        let area = egui::Area::new(Id::unique("toast"))
            .anchor(Align2::CENTER_TOP, [0.0, 96.0])
            .order(egui::Order::Foreground);
        area.interactable(false).show(ctx, |ui| {
            ui.set_max_width(620.0);
            Frame::NONE
                .fill(fill)
                .corner_radius(8)
                .inner_margin(egui::vec2(14.0, 9.0))
                .show(ui, |ui| {
                    ui.label(text(&self.words, Font::sans(14.0), Role::Paper, pass.theme));
                });
        });
        if pass.now < until {
            ctx.request_repaint_after_secs((until - pass.now) as f32);
        }
        // An embedded page has nothing else to say that its link failed.
        pass.now < until || (self.is_error && matches!(pass.mode, Mode::Embedded(_)))
    }
}
