//! Buttons that have a small picture in place of their name.

use egui::{Button, Response, Ui};

use super::frame::FrameContext;
use crate::algorithms::geometry::{Point, Vec2, point, vec2};
use crate::app::state::command::Command;
use crate::figure::{Figure, Ink, Role, Theme, stroke};
use crate::ui::FigurePainter;
use crate::ui::widgets::shaded_button;

const SIDE: f64 = 20.0;
pub const BUTTON_SIZE: egui::Vec2 = egui::vec2(28.0, 28.0);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Menu,
    Undo,
    Redo,
    Snap,
    Fit,
    Follow,
    First,
    Back,
    Forward,
    Last,
}

impl Icon {
    fn figure(self, ink: Ink) -> Figure {
        let mut figure = Figure::new(vec2(SIDE, SIDE));
        let pen = stroke(ink, 1.5);
        // Each that points left is the mirror image of one that points right.
        let is_mirrored = matches!(self, Self::Undo | Self::First | Self::Back);
        let at = |x: f64, y: f64| {
            point(
                SIDE / 2.0 + if is_mirrored { -x } else { x },
                SIDE / 2.0 + y,
            )
        };
        match self {
            Self::Menu => {
                for y in [-5.0, 0.0, 5.0] {
                    figure.line([at(-7.0, y), at(7.0, y)], pen);
                }
            }
            Self::Undo | Self::Redo => {
                let bend = (0..=8).map(|eighth| {
                    let angle = std::f64::consts::PI * f64::from(eighth) / 8.0;
                    at(-2.0 - 4.5 * angle.sin(), 1.5 - 4.5 * angle.cos())
                });
                let line: Vec<Point> = [at(6.0, -3.0)]
                    .into_iter()
                    .chain(bend)
                    .chain([at(2.0, 6.0)])
                    .collect();
                figure.line(line, pen);
                figure.line([at(3.0, -6.5), at(6.5, -3.0), at(3.0, 0.5)], pen);
            }
            Self::Snap => {
                for offset in [-3.0, 3.0] {
                    figure.line([at(-7.0, offset), at(7.0, offset)], stroke(ink, 1.2));
                    figure.line([at(offset, -7.0), at(offset, 7.0)], stroke(ink, 1.2));
                }
                figure.disc(at(3.0, -3.0), 2.6, ink, None);
            }
            Self::Fit => {
                for [x, y] in [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]] {
                    figure.line(
                        [
                            at(7.0 * x, 3.0 * y),
                            at(7.0 * x, 6.5 * y),
                            at(3.5 * x, 6.5 * y),
                        ],
                        pen,
                    );
                }
                figure.fill(vec![at(-3.5, 3.0), at(0.0, -3.5), at(3.5, 3.0)], ink);
            }
            Self::Follow => {
                figure.disc(at(0.0, 0.0), 5.0, ink.role.faded(0.0), Some(pen));
                figure.disc(at(0.0, 0.0), 1.8, ink, None);
                for way in [vec2(1.0, 0.0), vec2(0.0, 1.0)]
                    .into_iter()
                    .flat_map(|way: Vec2| [way, -way])
                {
                    figure.line([at(0.0, 0.0) + way * 5.0, at(0.0, 0.0) + way * 8.5], pen);
                }
            }
            Self::Back | Self::Forward => {
                figure.fill(vec![at(-4.0, -5.5), at(6.0, 0.0), at(-4.0, 5.5)], ink);
            }
            Self::First | Self::Last => {
                figure.fill(vec![at(-6.0, -5.5), at(4.0, 0.0), at(-6.0, 5.5)], ink);
                figure.line([at(5.5, -5.5), at(5.5, 5.5)], stroke(ink, 2.0));
            }
        }
        figure
    }

    /// Paints it in the middle of a button.
    pub fn paint_on(self, ui: &Ui, button: &Response, role: Role, theme: Theme) {
        let opacity = if button.enabled() { 1.0 } else { 0.3 };
        let origin = button.rect.center() - egui::Vec2::splat(SIDE as f32 / 2.0);
        FigurePainter::at(origin, theme).paint(ui.painter(), &self.figure(role.faded(opacity)));
    }
}

/// A command's name and its key.
pub fn tip(ui: &Ui, command: &Command) -> String {
    match command.shortcut_text(ui.ctx()) {
        keys if keys.is_empty() => command.label().into(),
        keys => format!("{} ({keys})", command.label()),
    }
}

/// A button with no frame, which is shaded while its command is on.
pub fn tool(ui: &mut Ui, command: impl Into<Command>, icon: Icon, frame: &mut FrameContext) {
    let command = command.into();
    let is_on = frame.is_on(&command);
    let button = Button::new("").min_size(BUTTON_SIZE);
    let shaded = |ui: &mut Ui| shaded_button(ui, button, command.label(), is_on, frame.theme);
    let response = ui.add_enabled_ui(frame.can(&command), shaded).inner;
    let role = if is_on { Role::Text } else { Role::Muted };
    icon.paint_on(ui, &response, role, frame.theme);
    if response.on_hover_text(tip(ui, &command)).clicked() {
        frame.push(command);
    }
}
