//! Seeded random clicks, drags and keys, which must never panic.

use super::*;

const KEYS: [Key; 28] = {
    use Key::{
        ArrowLeft, ArrowRight, B, Backspace, C, D, Delete, End, Enter, Escape, G, Home, I, M, N, Num1, Num2,
        Num3, O, P, Q, R, S, Space, V, W, X, Z,
    };
    [
        ArrowLeft, ArrowRight, B, Backspace, C, D, Delete, End, Enter, Escape, G, Home, I, M, N, Num1, Num2,
        Num3, O, P, Q, R, S, Space, V, W, X, Z,
    ]
};

#[test]
fn random_input_leaves_a_scene_that_saves_and_opens() {
    let seeds = crate::testing::seeded(3).cases;
    for seed in 0..seeds {
        let mut rng = fastrand::Rng::with_seed(seed.into());
        let mut window = Window::on(["pocket", "slide", "three-bodies"][seed as usize % 3]);
        let mut held = false;
        for _ in 0..120 {
            // Below the menu bar, so that no dialog writes a file.
            let pos = Pos2::new(
                rng.f32() * if rng.bool() { 1280.0 } else { 800.0 },
                50.0 + rng.f32() * if rng.bool() { 750.0 } else { 450.0 },
            );
            match rng.u8(..10) {
                0..=2 => window.0.key_press(KEYS[rng.usize(..KEYS.len())]),
                3 => window.0.key_press([Key::ArrowRight, Key::Delete, Key::Enter][rng.usize(..3)]),
                4 => {
                    window
                        .0
                        .key_press_modifiers(Modifiers::COMMAND, [Key::Z, Key::Z, Key::Y][rng.usize(..3)]);
                }
                5 => window.0.hover_at(pos),
                kind => {
                    // Some drags are left open, so that keys arrive in the middle of them.
                    window.0.hover_at(pos);
                    held = !held;
                    window.button(pos, held);
                    if kind < 8 && std::mem::take(&mut held) {
                        window.button(pos, false);
                    }
                }
            }
            window.0.step();
        }
        for workspace in &window.0.state().workspaces {
            assert!(crate::Scene::from_json(&workspace.document().scene.to_json()).is_ok(), "seed {seed}");
        }
    }
}
