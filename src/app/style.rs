//! Keeps egui's fonts, theme and zoom, and the window's title, in step with the state.

use egui::{Context, SurrenderFocusOn, ViewportCommand};

use super::state::Mode;
use crate::figure::Theme;
use crate::ui::style::{fonts, restyle};

/// What egui was last told, so that it is only told of changes.
#[derive(Default)]
pub struct StyleState {
    theme: Option<Theme>,
    title: String,
    zoom: f32,
    frames_at_zoom: u32,
    pub is_compact: bool,
}

impl StyleState {
    /// Says whether the window is ready to draw in. It is not at first, since fonts arrive a frame
    /// late.
    pub fn update(&mut self, ctx: &Context, theme: Theme, mode: &Mode, title: String) -> bool {
        let is_ready = self.theme.is_some();
        if !is_ready {
            ctx.set_fonts(fonts());
            // What was typed is then taken in before a click or a drag acts.
            ctx.options_mut(|options| {
                options.input_options.surrender_focus_on = SurrenderFocusOn::Presses;
            });
        }
        if self.theme != Some(theme) {
            self.theme = Some(theme);
            ctx.set_theme(egui::Theme::from_dark_mode(theme == Theme::Dark));
            ctx.all_styles_mut(|style| restyle(style, theme));
            ctx.request_repaint();
        }
        if self.title != title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        self.update_zoom(ctx, mode);
        is_ready
    }

    /// Ctrl with + or − still adjusts the zoom, until the window's size asks for another.
    fn update_zoom(&mut self, ctx: &Context, mode: &Mode) {
        let size = window_size(ctx);
        self.is_compact = mode.is_compact(size);
        let zoom = mode.zoom(size);
        if (zoom - self.zoom).abs() > 0.01 {
            self.zoom = zoom;
            self.frames_at_zoom = 0;
            ctx.set_zoom_factor(zoom);
        } else {
            self.frames_at_zoom = self.frames_at_zoom.saturating_add(1);
        }
    }

    /// The window's size, unless the zoom has just changed: egui's answer is then out by the zoom.
    pub fn settled_window_size(&self, ctx: &Context) -> Option<egui::Vec2> {
        if self.frames_at_zoom > 1 {
            Some(window_size(ctx).round())
        } else {
            None
        }
    }
}

fn window_size(ctx: &Context) -> egui::Vec2 {
    ctx.content_rect().size() * ctx.zoom_factor()
}
