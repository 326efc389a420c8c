//! The way that P slides: a dial and two fields.

use egui::accesskit::Role as AccessRole;
use egui::{Align, CursorIcon, Layout, Sense, Ui, WidgetInfo};

use crate::algorithms::geometry::{Vec2, Vec2Ext, point, vec2};
use crate::figure::{Figure, Role, Theme, stroke};
use crate::lab::editor::fields::pair_fields;
use crate::lab::editor::{Edit, Request, Shown};
use crate::labs::polygons::scene::PolygonScene;
use crate::ui::FigurePainter;
use crate::ui::widgets::form_row;

const RADIUS: f64 = 13.0;

/// The scene with the direction of small whole numbers that is nearest to `wanted`.
fn turned(scene: &PolygonScene, wanted: Vec2, snaps_to_grid: bool) -> PolygonScene {
    let longer = wanted.x.abs().max(wanted.y.abs()).max(0.5);
    let rounded = |size: u8| {
        // Adding 0 turns −0 into 0.
        let whole = |part: f64| (part / longer * f64::from(size)).round() + 0.0;
        vec2(whole(wanted.x), whole(wanted.y))
    };
    let max_size = if snaps_to_grid { 4 } else { 60 };
    let mut nearest = rounded(1);
    for candidate in (2..=max_size).map(rounded) {
        if candidate.unit().dot(wanted) > nearest.unit().dot(wanted) + 1e-12 {
            nearest = candidate;
        }
    }
    let mut edited = scene.clone();
    if nearest != Vec2::ZERO {
        edited.direction = nearest;
    }
    edited
}

/// `way` is on the screen.
fn figure(way: Vec2) -> Figure {
    let center = point(RADIUS, RADIUS);
    let mut figure = Figure::new(vec2(2.0 * RADIUS, 2.0 * RADIUS));
    figure.disc(
        center,
        RADIUS - 1.0,
        Role::Paper,
        Some(stroke(Role::P, 1.2)),
    );
    figure.arrow(
        center - way * 7.0,
        center + way * 10.0,
        stroke(Role::P, 1.8),
    );
    figure
}

fn dial(ui: &mut Ui, shown: Shown, theme: Theme, edit: &mut Edit<PolygonScene>) {
    let size = egui::Vec2::splat(2.0 * RADIUS as f32);
    let (area, response) = ui.allocate_exact_size(size, Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(AccessRole::Slider, true, "The way that P slides"));
    // This turns a way in the world into one on the screen, and back.
    let flipped = |way: Vec2| vec2(way.x, if shown.y_down { way.y } else { -way.y });
    let way = flipped(edit.scene.direction.unit());
    FigurePainter::at(area.min, theme).paint(ui.painter(), &figure(way));
    if let Some(pointer) = response.interact_pointer_pos() {
        let offset = pointer - area.center();
        let wanted = flipped(vec2(offset.x.into(), offset.y.into())).unit();
        let scene = turned(edit.scene, wanted, shown.snaps_to_grid);
        if response.drag_stopped() {
            edit.commit(scene);
        } else {
            edit.push(Request::Adjust(scene));
        }
    }
    response
        .on_hover_cursor(CursorIcon::Grab)
        .on_hover_text("Drag to turn the way that P slides");
}

pub fn show(ui: &mut Ui, shown: Shown, theme: Theme, edit: &mut Edit<PolygonScene>) {
    let names = ["dx of the direction", "dy of the direction"].map(String::from);
    let direction = form_row(ui, "slide", Role::P, theme, |ui| {
        // The dial is at the end that stays put when the sidebar's width changes under a drag.
        let size = egui::vec2(ui.available_width() - 2.0 * RADIUS as f32 - 6.0, 26.0);
        let typed = ui.allocate_ui(size, |ui| pair_fields(ui, &names, edit.scene.direction, Ok));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            dial(ui, shown, theme, edit);
        });
        typed.inner
    });
    if direction == Vec2::ZERO {
        edit.complain("A direction cannot be (0, 0). Change the other number first.");
    } else if direction != edit.scene.direction {
        edit.change(|scene| scene.direction = direction);
    }
}
