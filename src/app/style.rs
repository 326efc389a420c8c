//! Makes egui's own widgets match the figures.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{
    Context, CornerRadius, FontData, FontDefinitions, FontFamily, Stroke, TextStyle, Visuals,
};

use super::layout::Mode;
use crate::figure::{Face, Font, Role, Theme};
use crate::ui::style::{fonts, restyle};

/// Remembers what the window was last told, so that it is only told of changes.
#[derive(Default)]
pub struct Dresser {
    theme: Option<Theme>,
    title: String,
    zoom: f32,
    /// How many frames that zoom has held.
    frames: u32,
    was_fullscreen: bool,
}

impl Dresser {
    /// Says whether the window is ready to draw in: fonts arrive one frame after they are set.
    pub fn dress(&mut self, ctx: &Context, theme: Theme, mode: &Mode, title: &str) -> bool {
        let ready = self.theme.is_some();
        if !ready {
            ctx.set_fonts(fonts());
            // What was typed is then taken in before a click or a drag acts.
            ctx.options_mut(|options| {
                options.input_options.surrender_focus_on = egui::SurrenderFocusOn::Presses;
            });
        }
        if self.theme.replace(theme) != Some(theme) {
            ctx.set_theme(if theme == Theme::Dark {
                egui::Theme::Dark
            } else {
                egui::Theme::Light
            });
            ctx.all_styles_mut(|style| restyle(style, theme));
            ctx.request_repaint();
        }
        if self.title != title {
            title.clone_into(&mut self.title);
            ctx.send_viewport_cmd(egui::ViewportCommand::Title(self.title.clone()));
        }
        // Ctrl and + or − still adjust the zoom, until the window's size asks for another.
        let zoom = mode.zoom(ctx.content_rect().size() * ctx.zoom_factor());
        self.frames = self.frames.saturating_add(1);
        if (zoom - self.zoom).abs() > 0.01 {
            (self.zoom, self.frames) = (zoom, 0);
            ctx.set_zoom_factor(zoom);
        }
        ready
    }

    /// Whether the window's size can be trusted. It is out by the zoom for a frame after that changes.
    pub fn is_settled(&self) -> bool {
        self.frames > 1
    }

    pub fn has_left_fullscreen(&mut self, is_fullscreen: bool) -> bool {
        std::mem::replace(&mut self.was_fullscreen, is_fullscreen) && !is_fullscreen
    }
}
