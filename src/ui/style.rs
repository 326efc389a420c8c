//! Makes egui's own widgets match the figures.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::style::WidgetVisuals;
use egui::{
    Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle,
    Visuals,
};

use crate::figure::{Font, FontFace, Ink, Role, Theme};

pub fn color(theme: Theme, ink: impl Into<Ink>) -> Color32 {
    let ink = ink.into();
    let [red, green, blue] = theme.rgb(ink.role);
    Color32::from_rgb(red, green, blue).gamma_multiply(ink.opacity as f32)
}

fn family(face: FontFace) -> FontFamily {
    match face {
        FontFace::Bold => FontFamily::Name("bold".into()),
        FontFace::Mono => FontFamily::Monospace,
        FontFace::Sans | FontFace::Fallback => FontFamily::Proportional,
    }
}

pub fn font_id(font: Font) -> FontId {
    FontId::new(font.size as f32, family(font.face))
}

/// The figures' own fonts.
pub fn fonts() -> FontDefinitions {
    let name = |face: FontFace| format!("{face:?}");
    let mut fonts = FontDefinitions::empty();
    for face in FontFace::ALL {
        let mut data = FontData::from_static(face.bytes());
        data.tweak.coords = VariationCoords::new([(b"wght", face.weight())]);
        fonts.font_data.insert(name(face), Arc::new(data));
    }
    for face in [FontFace::Sans, FontFace::Bold, FontFace::Mono] {
        fonts
            .families
            .insert(family(face), vec![name(face), name(FontFace::Fallback)]);
    }
    fonts
}

pub fn restyle(style: &mut egui::Style, theme: Theme) {
    style.text_styles = [
        (TextStyle::Small, font_id(Font::sans(12.0))),
        (TextStyle::Body, font_id(Font::sans(14.0))),
        (TextStyle::Button, font_id(Font::sans(14.0))),
        (TextStyle::Heading, font_id(Font::bold(18.0))),
        (TextStyle::Monospace, font_id(Font::mono(13.0))),
    ]
    .into();
    style.spacing.button_padding = egui::vec2(10.0, 5.0);
    style.spacing.item_spacing = egui::vec2(6.0, 6.0);
    style.spacing.interact_size.y = 26.0;
    style.spacing.icon_width = 16.0;
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.4;
    // A table that follows its newest row would be flung back, as if pulled past its end.
    style.spacing.scroll.kinetic.rubber_band = false;
    style.animation_time = 0.0;
    style.visuals = visuals(theme);
}

fn visuals(theme: Theme) -> Visuals {
    let ink = |role: Role| color(theme, role);
    let is_dark = theme == Theme::Dark;
    let mut visuals = if is_dark {
        Visuals::dark()
    } else {
        Visuals::light()
    };
    visuals.panel_fill = ink(Role::Panel);
    visuals.window_fill = ink(if is_dark { Role::Panel } else { Role::Paper });
    visuals.window_stroke = Stroke::new(1.0, ink(Role::Rule));
    visuals.window_corner_radius = CornerRadius::same(10);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.extreme_bg_color = ink(Role::Paper);
    visuals.weak_text_color = Some(ink(Role::Muted));
    visuals.error_fg_color = ink(Role::Hit);
    visuals.selection.bg_fill = ink(Role::Hover);
    visuals.selection.stroke = Stroke::new(1.5, ink(Role::Text));

    let restyle_widget = |widget: &mut WidgetVisuals, fill: Role, border: Role| {
        widget.bg_fill = ink(fill);
        widget.weak_bg_fill = ink(fill);
        widget.bg_stroke = Stroke::new(1.0, ink(border));
        widget.fg_stroke = Stroke::new(1.5, ink(Role::Text));
        widget.corner_radius = CornerRadius::same(6);
        widget.expansion = 0.0;
    };
    let widgets = &mut visuals.widgets;
    restyle_widget(&mut widgets.noninteractive, Role::Panel, Role::Rule);
    restyle_widget(&mut widgets.inactive, Role::Paper, Role::Rule);
    restyle_widget(&mut widgets.hovered, Role::Rule, Role::Rule);
    restyle_widget(&mut widgets.active, Role::Rule, Role::Muted);
    restyle_widget(&mut widgets.open, Role::Rule, Role::Rule);
    visuals
}
