//! The way that P slides: an arrow in a corner of the canvas, and two fields.

use egui::Ui;

use crate::algorithms::geometry::{Axis, Point, PointExt, Vec2, Vec2Ext, point, vec2};
use crate::app::Pass;
use crate::app::command::Command;
use crate::app::editor::{Pointer, edit};
use crate::app::grip::field_width;
use crate::app::widgets::form_row;
use crate::document::Scene;
use crate::figure::{Figure, Role, Viewport, stroke};
use crate::labs::AnyScene;
use crate::ui::field::number;

const RADIUS: f64 = 18.0;

/// In the top right corner, within the margin that a fitted scene leaves free.
fn centre(view: &Viewport) -> Point {
    point(view.size.x - 32.0, 23.0)
}

fn direction(scene: &Scene) -> Vec2 {
    if let AnyScene::Polygons(polygons) = &scene.lab {
        polygons.direction
    } else {
        Vec2::ZERO
    }
}

fn with(scene: &Scene, direction: Vec2) -> Scene {
    let mut scene = scene.clone();
    if let (AnyScene::Polygons(polygons), true) = (&mut scene.lab, direction != Vec2::ZERO) {
        polygons.direction = direction;
    }
    scene
}

pub fn is_under(pointer: &Pointer) -> bool {
    pointer.screen.distance_to(centre(&pointer.view)) <= RADIUS + 6.0
}

/// The scene with the direction of small whole numbers that is nearest the pointer's.
pub fn turned(scene: &Scene, pointer: &Pointer) -> Scene {
    let (way, most) = (
        pointer
            .view
            .turned(pointer.screen - centre(&pointer.view))
            .unit(),
        if pointer.snap { 4 } else { 60 },
    );
    let longer = way.x.abs().max(way.y.abs()).max(0.5);
    let whole = |size: i32| {
        vec2(
            (way.x / longer * f64::from(size)).round() + 0.0,
            (way.y / longer * f64::from(size)).round() + 0.0,
        )
    };
    let nearest = (1..=most).map(whole).reduce(|best, next| {
        if next.unit().dot(way) > best.unit().dot(way) + 1e-12 {
            next
        } else {
            best
        }
    });
    with(scene, nearest.unwrap_or_default())
}

pub fn draw(figure: &mut Figure, view: &Viewport, scene: &Scene) {
    let (way, centre) = (view.turned(direction(scene).unit()), centre(view));
    figure.disc(
        centre,
        RADIUS,
        Role::Paper.faded(0.9),
        Some(stroke(Role::Rule, 1.5)),
    );
    figure.arrow(
        centre - way * 10.0,
        centre + way * (RADIUS - 5.0),
        stroke(Role::P, 2.2),
    );
    figure.disc(
        centre + way * RADIUS,
        4.0,
        Role::Paper,
        Some(stroke(Role::P, 1.8)),
    );
}

pub fn fields(ui: &mut Ui, scene: &Scene, pass: &mut Pass) {
    let mut way = direction(scene);
    form_row(ui, "slide", Role::P, pass.theme, |ui| {
        let width = field_width(ui, 2.0);
        for axis in Axis::BOTH {
            way[axis] = number(
                ui,
                &format!("d{axis} of the direction"),
                way[axis],
                width,
                Ok,
            )
            .unwrap_or(way[axis]);
        }
    });
    if way == Vec2::ZERO {
        pass.commands.push(Command::Complain(
            "A direction cannot be (0, 0). Change the other number first.".into(),
        ));
    } else if way != direction(scene) {
        pass.commands.extend(edit(with(scene, way)));
    }
}
