//! Seeded random clicks, drags and keys, which must never panic.

use super::*;
use crate::shapes::{Crowd, Shape};

/// Every shortcut but those that write a file or end the program.
fn chords() -> Vec<(Modifiers, Key)> {
    let writing = [
        Command::Save,
        Command::SaveAs,
        Command::Export,
        Command::Worksheet,
        Command::Screenshot,
        Command::CopyPicture,
        Command::Quit,
    ];
    let entries = command::GROUPS.iter().flat_map(|(_, commands)| *commands);
    entries
        .filter(|entry| !writing.contains(&entry.0))
        .flat_map(|entry| entry.2)
        .copied()
        .collect()
}

#[test]
fn random_input_leaves_a_scene_that_saves_and_opens() {
    let (seeds, chords) = (crate::testing::seeded(5).cases, chords());
    for seed in 0..seeds {
        let mut rng = fastrand::Rng::with_seed(seed.into());
        let mut window = match seed as usize % 5 {
            lab @ 0..3 => Window::on(["pocket", "slide", "three-bodies"][lab]),
            // These need a worker, so input arrives while they are being worked out.
            3 => Window::with(Shape::Coast.scene(2100)),
            _ => Window::with(Crowd::Even.scene(300)),
        };
        let mut held = false;
        for _ in 0..120 {
            // Below the menu bar, so that no dialog writes a file.
            let pos = Pos2::new(
                rng.f32() * if rng.bool() { 1280.0 } else { 800.0 },
                50.0 + rng.f32() * if rng.bool() { 750.0 } else { 450.0 },
            );
            let (modifiers, key) = chords[rng.usize(..chords.len())];
            match rng.u8(..14) {
                0..=3 => window.0.key_press_modifiers(modifiers, key),
                4 => window.0.key_press(
                    [
                        Key::ArrowRight,
                        Key::Delete,
                        Key::Enter,
                        Key::Escape,
                        Key::Period,
                    ][rng.usize(..5)],
                ),
                5 => {
                    window.0.key_press_modifiers(
                        Modifiers::COMMAND,
                        [Key::Z, Key::Z, Key::Y][rng.usize(..3)],
                    );
                }
                6 => window.0.hover_at(pos),
                7 => window.0.event(Event::Text(
                    ["0", "3", "-1e15", "e1", "b0", "t=1", "∞", "1e-320"][rng.usize(..8)].into(),
                )),
                8 => window
                    .0
                    .event(Event::Zoom([1e-6, 0.5, 3.0, 1e6][rng.usize(..4)])),
                kind => {
                    // Some drags are left open, so that keys arrive in the middle of them.
                    window.0.hover_at(pos);
                    held = !held;
                    window.button(pos, held);
                    if kind < 12 && std::mem::take(&mut held) {
                        window.button(pos, false);
                    }
                }
            }
            window.0.step();
        }
        for workspace in &window.0.state().workspaces {
            assert!(
                crate::Scene::from_json(&workspace.document().scene.to_json()).is_ok(),
                "seed {seed}"
            );
        }
    }
}
