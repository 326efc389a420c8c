//! Makes egui's own widgets match the figures.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{
    Context, CornerRadius, FontData, FontDefinitions, FontFamily, Stroke, TextStyle, Visuals,
};

use super::layout::Mode;
use super::paint::{colour, font_id};
use crate::figure::{Face, Font, Role, Theme};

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

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for face in Face::ALL {
        let mut data = FontData::from_static(face.bytes());
        data.tweak.coords = VariationCoords::new([(b"wght", face.weight())]);
        fonts.font_data.insert(format!("{face:?}"), Arc::new(data));
    }
    for face in [Face::Sans, Face::Bold, Face::Mono] {
        let family: FontFamily = font_id(Font { face, size: 1.0 }).family;
        fonts.families.insert(
            family,
            vec![format!("{face:?}"), format!("{:?}", Face::Fallback)],
        );
    }
    fonts
}

fn restyle(style: &mut egui::Style, theme: Theme) {
    let sizes = [
        (TextStyle::Small, Font::sans(12.0)),
        (TextStyle::Body, Font::sans(14.0)),
        (TextStyle::Button, Font::sans(14.0)),
        (TextStyle::Heading, Font::bold(18.0)),
        (TextStyle::Monospace, Font::mono(13.0)),
    ];
    style.text_styles = sizes
        .into_iter()
        .map(|(name, font)| (name, font_id(font)))
        .collect();
    style.spacing.button_padding = egui::vec2(10.0, 5.0);
    style.spacing.item_spacing = egui::vec2(6.0, 6.0);
    style.spacing.interact_size.y = 26.0;
    style.spacing.icon_width = 16.0;
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.4;
    // A table that follows its newest row would be flung back, as if pulled past its end.
    style.spacing.scroll.kinetic.rubber_band = false;
    style.animation_time = 0.0;

    let ink = |role: Role| colour(theme, role);
    let mut visuals = if theme == Theme::Dark {
        Visuals::dark()
    } else {
        Visuals::light()
    };
    visuals.panel_fill = ink(Role::Panel);
    visuals.window_fill = ink(if theme == Theme::Dark {
        Role::Panel
    } else {
        Role::Paper
    });
    visuals.window_stroke = Stroke::new(1.0, ink(Role::Rule));
    visuals.window_corner_radius = CornerRadius::same(10);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.extreme_bg_color = ink(Role::Paper);
    visuals.weak_text_color = Some(ink(Role::Muted));
    visuals.error_fg_color = ink(Role::Hit);
    visuals.selection.bg_fill = ink(Role::Hover);
    visuals.selection.stroke = Stroke::new(1.5, ink(Role::Text));
    let widgets = &mut visuals.widgets;
    for (widget, fill, rim) in [
        (&mut widgets.noninteractive, Role::Panel, Role::Rule),
        (&mut widgets.inactive, Role::Paper, Role::Rule),
        (&mut widgets.hovered, Role::Rule, Role::Rule),
        (&mut widgets.active, Role::Rule, Role::Muted),
        (&mut widgets.open, Role::Rule, Role::Rule),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (ink(fill), ink(fill));
        widget.bg_stroke = Stroke::new(1.0, ink(rim));
        widget.fg_stroke = Stroke::new(1.5, ink(Role::Text));
        widget.corner_radius = CornerRadius::same(6);
        widget.expansion = 0.0;
    }
    style.visuals = visuals;
}
