//! A line that says what was done or what went wrong, and then goes away.

use egui::{Align2, Area, Context, Frame, Id, Label, Order, Ui};

use super::style::color;
use super::widgets::text;
use crate::figure::{Font, Role, Theme};
use crate::words::sentence;

/// A long message stays for long enough to be read at this rate.
const LETTERS_PER_SECOND: f64 = 20.0;

/// A message that stays for long enough to be read.
#[derive(Clone)]
pub struct Toast {
    message: String,
    is_error: bool,
    /// When its time is up, once it has been shown.
    until: Option<f64>,
}

impl Toast {
    pub fn notice(message: String) -> Self {
        Self {
            message,
            is_error: false,
            until: None,
        }
    }

    pub fn error(message: String) -> Self {
        // One that begins with a file's name keeps its case.
        let message = if message.starts_with("this ") {
            sentence(&message)
        } else {
            message
        };
        Self {
            message,
            is_error: true,
            until: None,
        }
    }

    pub fn is_error(&self) -> bool {
        self.is_error
    }

    pub fn has_been_seen(&self) -> bool {
        self.until.is_some()
    }

    /// Starts its time, and says whether any is left. It is called in each frame that shows it.
    pub fn stays(&mut self, ctx: &Context, now: f64) -> bool {
        let reading_time = self.message.len() as f64 / LETTERS_PER_SECOND;
        let seconds = reading_time.clamp(if self.is_error { 9.0 } else { 3.5 }, 15.0);
        let until = *self.until.get_or_insert(now + seconds);
        if now < until {
            ctx.request_repaint_after_secs((until - now) as f32);
        }
        now < until
    }

    pub fn show(&self, ui: &mut Ui, theme: Theme) {
        let fill = color(theme, if self.is_error { Role::Hit } else { Role::Text });
        let frame = Frame::NONE
            .fill(fill)
            .corner_radius(8)
            .inner_margin(egui::vec2(14.0, 7.0));
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            let words = text(&self.message, Font::sans(14.0), Role::Paper, theme);
            ui.add(Label::new(words).wrap());
        });
    }

    /// Shows it at the top of the window, over all else.
    pub fn float(&self, ctx: &Context, theme: Theme) {
        let area = Area::new(Id::unique("toast"))
            .anchor(Align2::CENTER_TOP, [0.0, 4.0])
            .order(Order::Foreground)
            .interactable(false);
        area.show(ctx, |ui| {
            ui.set_max_width((ctx.content_rect().width() - 24.0).min(620.0));
            self.show(ui, theme);
        });
    }
}
