//! Seeded random clicks, drags and keys, which must never panic.

use egui::KeyboardShortcut;
use fastrand::Rng;

use super::*;
use crate::app::state::command::{AppCommand, Command, FileCommand};
use crate::app::state::shortcuts;
use crate::labs::LabKind;
use crate::shapes::{Crowd, PolygonFamily};

/// Every shortcut but those that write a file or end the program.
fn harmless_shortcuts() -> Vec<KeyboardShortcut> {
    let left_out: [Command; 7] = [
        FileCommand::Save.into(),
        FileCommand::SaveAs.into(),
        FileCommand::Export.into(),
        FileCommand::Worksheet.into(),
        FileCommand::Screenshot.into(),
        FileCommand::CopyPicture.into(),
        AppCommand::Quit.into(),
    ];
    shortcuts::entries()
        .filter(|entry| !left_out.contains(&entry.command))
        .flat_map(|entry| entry.keys.clone())
        .collect()
}

/// It is below the menu bar, so that no dialog writes a file, and more often than not on the
/// canvas.
fn random_position(rng: &mut Rng) -> Pos2 {
    let width = if rng.bool() { 1280.0 } else { 800.0 };
    let height = if rng.bool() { 750.0 } else { 450.0 };
    Pos2::new(rng.f32() * width, 50.0 + rng.f32() * height)
}

fn do_something(
    window: &mut Window,
    rng: &mut Rng,
    shortcuts: &[KeyboardShortcut],
    is_held: &mut bool,
) {
    let position = random_position(rng);
    match rng.u8(..14) {
        0..=3 => {
            let shortcut = rng.choice(shortcuts).unwrap();
            window
                .0
                .key_press_modifiers(shortcut.modifiers, shortcut.logical_key);
        }
        4 => {
            let keys = [
                Key::ArrowRight,
                Key::Delete,
                Key::Enter,
                Key::Escape,
                Key::Period,
            ];
            window.0.key_press(rng.choice(keys).unwrap());
        }
        5 => {
            let key = rng.choice([Key::Z, Key::Z, Key::Y]).unwrap();
            window.0.key_press_modifiers(Modifiers::COMMAND, key);
        }
        6 => window.0.hover_at(position),
        7 => {
            let texts = ["0", "3", "-1e15", "e1", "b0", "t=1", "∞", "1e-320"];
            window
                .0
                .event(Event::Text(rng.choice(texts).unwrap().into()));
        }
        8 => window
            .0
            .event(Event::Zoom(rng.choice([1e-6, 0.5, 3.0, 1e6]).unwrap())),
        kind => {
            window.0.hover_at(position);
            *is_held = !*is_held;
            window.button(position, *is_held);
            // Some drags are left open, so that keys arrive in the middle of them.
            if *is_held && kind < 12 {
                *is_held = false;
                window.button(position, false);
            }
        }
    }
}

#[test]
fn random_input_leaves_a_scene_that_saves_and_opens() {
    let shortcuts = harmless_shortcuts();
    for seed in 0..crate::testing::seeded(5).cases {
        let mut rng = Rng::with_seed(seed.into());
        let mut window = match seed % 5 {
            0 => Window::on("pocket"),
            1 => Window::on("slide"),
            2 => Window::on("three-bodies"),
            // These take a while, so input arrives while they are being worked out.
            3 => Window::with(PolygonFamily::Coast.scene(2100)),
            _ => Window::with(Crowd::Even.scene(300)),
        };
        let mut is_held = false;
        for _ in 0..120 {
            do_something(&mut window, &mut rng, &shortcuts, &mut is_held);
            window.0.step();
        }
        for lab in LabKind::ALL {
            let saved = window.controller().workspaces.of(lab).scene().to_json();
            assert!(Scene::from_json(&saved).is_ok(), "seed {seed}");
        }
    }
}
