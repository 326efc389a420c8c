//! The menu that chooses how A is moved, and what shape it is played as.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Button, PopupCloseBehavior, Ui};

use crate::algorithms::convex::Routine;
use crate::algorithms::geometry::{Aabb, RectExt, vec2};
use crate::figure::{Font, Role, Theme};
use crate::lab::editor::Edit;
use crate::labs::convex::names;
use crate::labs::convex::outline::Outline;
use crate::labs::convex::world::ConvexScene;
use crate::ui::widgets::{choices, dropdown_label, form_row, text};

/// As `names::kind` has them.
const SHAPES: [&str; 3] = ["circle", "capsule", "box"];

fn summary(routine: Routine) -> &'static str {
    match routine {
        Routine::Sweep => "goes to each hit, and slides on",
        Routine::PushOut => "moves, and is then pushed out",
    }
}

/// A shape of another kind that is as high as A, so that it stands on the same ground.
fn reshaped(a: &Outline, kind: &str) -> Outline {
    let bounds = a.bounds();
    let (center, half) = (
        bounds.center(),
        bounds.height().max(1e-6 * bounds.magnitude().max(1.0)) / 2.0,
    );
    match kind {
        "circle" => Outline::Circle {
            center,
            radius: half,
        },
        "capsule" => {
            let up = vec2(0.0, 0.375 * half);
            Outline::Points {
                points: vec![center - up, center + up],
                radius: 0.625 * half,
            }
        }
        _ => {
            let size = vec2(1.5 * half, 2.0 * half);
            Outline::Box {
                upright: Aabb {
                    low: center - size / 2.0,
                    size,
                },
                angle: 0.0,
            }
        }
    }
}

pub fn show(ui: &mut Ui, theme: Theme, edit: &mut Edit<ConvexScene>) {
    let scene = edit.scene;
    let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let (button, _) = MenuButton::new(dropdown_label(scene.routine.name()))
        .config(stays_open)
        .ui(ui, |ui| {
            ui.set_width(320.0);
            for routine in Routine::ALL {
                let button = Button::selectable(routine == scene.routine, routine.name())
                    .right_text(text(summary(routine), Font::sans(13.0), Role::Muted, theme));
                if ui.add(button).clicked() && routine != scene.routine {
                    edit.change(|scene| scene.routine = routine);
                }
            }
            ui.separator();
            form_row(ui, "A is a", Role::P, theme, |ui| {
                let current = names::kind(&scene.a);
                if let Some(kind) = choices(ui, &SHAPES, current, |kind| kind, theme)
                    .filter(|&kind| kind != current)
                {
                    edit.change(|scene| scene.a = reshaped(&scene.a, kind));
                }
            });
        });
    button
        .accessible_name("Routine")
        .on_hover_text("How A is moved, and its shape");
}
