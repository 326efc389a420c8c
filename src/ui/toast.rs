//! A line that says what was done or what went wrong, and then goes away.

use egui::{Align2, Area, Context, Frame, Id, Order};

use super::style::color;
use super::widgets::text;
use crate::figure::{Font, Role, Theme};
use crate::words::sentence;

/// A long message stays for long enough to be read at this rate.
const LETTERS_PER_SECOND: f64 = 20.0;

/// A message at the top of the window.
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

    pub fn is_over(&self, now: f64) -> bool {
        self.until.is_some_and(|until| now >= until)
    }

    pub fn show(&mut self, ctx: &Context, theme: Theme, now: f64) {
        let reading_time = self.message.len() as f64 / LETTERS_PER_SECOND;
        let seconds = reading_time.clamp(if self.is_error { 9.0 } else { 3.5 }, 15.0);
        let until = *self.until.get_or_insert(now + seconds);
        let fill = color(theme, if self.is_error { Role::Hit } else { Role::Text });
        let area = Area::new(Id::unique("toast"))
            .anchor(Align2::CENTER_TOP, [0.0, 96.0])
            .order(Order::Foreground)
            .interactable(false);
        area.show(ctx, |ui| {
            ui.set_max_width((ctx.content_rect().width() - 24.0).min(620.0));
            let frame = Frame::NONE
                .fill(fill)
                .corner_radius(8)
                .inner_margin(egui::vec2(14.0, 9.0));
            frame.show(ui, |ui| {
                ui.label(text(&self.message, Font::sans(14.0), Role::Paper, theme));
            });
        });
        if now < until {
            ctx.request_repaint_after_secs((until - now) as f32);
        }
    }
}
