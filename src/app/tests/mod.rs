//! The window, driven through its real widgets with no display.

mod boxes;
mod commands;
mod compact;
mod convex;
mod debugging;
mod export;
mod games;
mod hall;
mod large;
mod layout;
mod lectures;
mod ledger;
mod mangled;
mod marks;
mod monkey;
mod panels;
mod polygons;
mod quiz;
mod screen;
mod simulation;
mod snapshots;
mod storage;

use std::path::Path;

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, HarnessBuilder};

use super::controller::{Controller, Start};
use super::platform::Storage;
use super::state::Workspace;
use super::window::App;
use crate::Scene;
use crate::algorithms::geometry::point;
use crate::document::bookmark::Bookmark;
use crate::document::examples;
use crate::figure::Viewport;
use crate::io::import::Content;

struct Window(Harness<'static, App>);

impl Window {
    fn on(example: &str) -> Self {
        let mut window = Self::with(examples::find(example).unwrap().scene());
        window.settle();
        window
    }

    fn with(scene: Scene) -> Self {
        Self::showing(scene.into())
    }

    /// Waits for the workers.
    fn settle(&mut self) {
        while self.controller().is_busy() {
            self.0.step();
        }
        self.0.run_steps(2);
    }

    fn showing(bookmark: Bookmark) -> Self {
        let content = Some(Content::Scene(Box::new(bookmark)));
        Self::start(Start {
            content,
            ..Start::default()
        })
    }

    fn with_storage(folder: &Path) -> Self {
        Self::start(Start {
            storage: Some(Storage(folder.to_owned())),
            ..Start::default()
        })
    }

    /// Lets the autosave catch up, ends the window with no chance to tidy up, and opens another.
    fn reloaded(mut self, folder: &Path) -> Self {
        self.0.run_steps(10);
        drop(self);
        Self::with_storage(folder)
    }

    fn paste(&mut self, text: &str) {
        self.0.event(Event::Paste(text.into()));
        self.0.step();
        self.settle();
    }

    fn double_click_at(&mut self, pos: Pos2) {
        self.0.hover_at(pos);
        for _ in 0..2 {
            self.button(pos, true);
            self.button(pos, false);
            self.0.step();
        }
        self.0.run_steps(8);
    }

    fn start(start: Start) -> Self {
        Self::built(Harness::builder().with_size([1280.0, 800.0]), start)
    }

    fn built(builder: HarnessBuilder<App>, start: Start) -> Self {
        let builder = builder.with_step_dt(0.05);
        let mut window =
            Self(builder.build_ui_state(|ui, app: &mut App| app.show(ui), App::new(start)));
        window.0.run_steps(3);
        window
    }

    fn controller(&self) -> &Controller {
        &self.0.state().controller
    }

    fn controller_mut(&mut self) -> &mut Controller {
        &mut self.0.state_mut().controller
    }

    fn workspace(&self) -> &Workspace {
        self.controller().workspace()
    }

    /// The view that the canvas was last drawn with.
    fn view(&self) -> Viewport {
        self.workspace().canvas.cache.last_key().unwrap().view
    }

    fn place(&self) -> (usize, Option<usize>) {
        (
            self.workspace().run.player.place.step,
            self.workspace().run.player.place.detail,
        )
    }

    fn says(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    /// The saved form of one of the scene's keys.
    fn scene_key(&self, key: &str) -> String {
        serde_json::from_str::<serde_json::Value>(&self.workspace().scene().to_json()).unwrap()[key]
            .to_string()
    }

    fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.0.key_press(key);
        }
        self.0.run_steps(2);
    }

    fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.0.run_steps(3);
    }

    fn press(&mut self, label: &str) {
        self.0.get_by_label(label).click();
        self.0.run_steps(3);
    }

    /// By its tab, or by the menu that takes the tabs' place in a narrow window.
    fn switch_to(&mut self, lab: &str) {
        if self.0.query_by_label(lab).is_none() {
            self.press("Labs");
        }
        let is_it = |node: &egui_kittest::kittest::AccessKitNode<'_>| {
            node.role() == egui::accesskit::Role::Button
                && node.label().is_some_and(|label| label.starts_with(lab))
        };
        self.0.get_by(is_it).click();
        self.0.run_steps(3);
    }

    /// Goes down the menu. A line's label may end in its key.
    fn choose(&mut self, path: &[&str]) {
        self.press("Menu");
        for words in path {
            let is_line = |node: &egui_kittest::Node<'_>| {
                let node = node.accesskit_node();
                node.role() == egui::accesskit::Role::Button
                    && node.label().is_some_and(|label| label.starts_with(words))
            };
            let line = self.0.query_all_by_label_contains(words).rfind(is_line);
            line.expect(words).click();
            self.0.run_steps(3);
        }
    }

    /// Opens the folded section that has these words in its heading.
    fn unfold(&mut self, words: &str) {
        let is_its = |node: &egui_kittest::Node<'_>| {
            node.accesskit_node()
                .label()
                .is_some_and(|label| label.contains(words))
        };
        let heading = self.0.query_all_by_label_contains("Open: ").find(is_its);
        heading.expect(words).click();
        self.0.run_steps(3);
    }

    fn step_by(&mut self, grain: &str) {
        self.press("Stepping");
        self.press(grain);
    }

    fn press_containing(&mut self, words: &str) {
        self.0.get_by_label_contains(words).click();
        self.0.run_steps(3);
    }

    /// Brings back the one piece of earlier work that has these words.
    fn recover(&mut self, words: &str) {
        self.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::O);
        self.settle();
        self.press_containing(words);
        self.settle();
    }

    /// Tells the window to close, and says whether it has stayed open.
    fn asks_before_closing(&mut self) -> bool {
        let root = egui::ViewportId::ROOT;
        let viewport = self.0.input_mut().viewports.entry(root).or_default();
        viewport.events.push(egui::ViewportEvent::Close);
        self.0.step();
        let commands = &self.0.output().viewport_output[&root].commands;
        let stays_open = commands.contains(&egui::ViewportCommand::CancelClose);
        self.0.run_steps(3);
        stays_open
    }

    fn type_in(&mut self, field: &str, text: &str) {
        self.0.get_by_label(field).focus();
        self.0.run_steps(2);
        self.0.event(Event::Text(text.into()));
        self.0.step();
    }

    fn enter(&mut self, field: &str, text: &str) {
        self.type_in(field, text);
        self.keys(&[Key::Enter]);
    }

    fn spot(&self, [x, y]: [f64; 2]) -> Pos2 {
        let p = self.view().screen_from_world(point(x, y));
        self.0.get_by_label("Canvas").rect().min + egui::vec2(p.x as f32, p.y as f32)
    }

    fn button(&mut self, pos: Pos2, pressed: bool) {
        self.0.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }

    fn click(&mut self, at: [f64; 2]) {
        let pos = self.spot(at);
        self.0.hover_at(pos);
        self.button(pos, true);
        self.button(pos, false);
        self.0.run_steps(3);
    }

    fn drag_between(&mut self, from: Pos2, to: Pos2) {
        self.0.hover_at(from);
        self.button(from, true);
        for t in [0.3, 0.6, 1.0] {
            self.0.hover_at(from.lerp(to, t));
        }
        self.button(to, false);
        self.0.run_steps(3);
    }

    fn drag(&mut self, from: [f64; 2], to: [f64; 2]) {
        self.drag_between(self.spot(from), self.spot(to));
    }
}

#[test]
fn the_keys_work_from_launch_with_no_click() {
    let mut window = Window::on("two-triangles");
    window.keys(&[
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowLeft,
    ]);
    assert!(window.says("P is visible from the right along e0"));
    window.keys(&[Key::End]);
    assert!(window.says("P hits Q after sliding"));
    window.keys(&[Key::Home, Key::Space]);
    window.0.run_steps(30);
    window.keys(&[Key::Space]);
    window.0.run_steps(30);
    assert_eq!(window.place(), (2, None));
}

#[test]
fn the_transport_steps_scrubs_and_jumps_to_a_phase() {
    let mut window = Window::on("two-triangles");
    window.press("Sweep Q");
    window.press("Step forward");
    assert_eq!(window.place(), (5, None));
    window.step_by("In detail");
    window.press("Step forward");
    assert!(window.says("Pseudocode: add interval"));
    window.keys(&[Key::ArrowLeft, Key::ArrowLeft]);
    assert_eq!(window.place(), (4, Some(2)));
    let track = window.0.get_by_label("Place in the run").rect();
    window.drag_between(track.center(), track.right_center());
    assert_eq!(window.place().0, 14);
}

#[test]
fn the_canvas_pans_zooms_and_fits_with_equal_axes() {
    let mut window = Window::on("two-triangles");
    let home = window.spot([4.0, 3.0]);
    window.drag_between(
        window.spot([6.0, 7.0]),
        window.spot([6.0, 7.0]) + egui::vec2(60.0, 30.0),
    );
    assert!((window.spot([4.0, 3.0]) - home - egui::vec2(60.0, 30.0)).length() < 1.0);
    let pivot = window.spot([6.0, 7.0]);
    let scale = window.view().scale;
    window.0.event(Event::Zoom(2.0));
    window.0.run_steps(2);
    assert!((window.view().scale / scale - 2.0).abs() < 0.01);
    assert!(window.spot([6.0, 7.0]).distance(pivot) < 1.0);
    window.press("Fit");
    assert_eq!(window.spot([4.0, 3.0]), home);
}

#[test]
fn typed_paths_save_export_and_open() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let mut window = Window::on("graze");
    window.chord(Modifiers::COMMAND, Key::S);
    window.enter("Path", &path("mine"));
    window.chord(Modifiers::COMMAND, Key::E);
    window.enter("Path", &path("picture.svg"));
    window.settle();
    assert!(
        std::fs::read_to_string(path("picture.svg"))
            .unwrap()
            .contains("A graze")
    );

    window.choose(&["File", "New"]);
    window.chord(Modifiers::COMMAND, Key::O);
    window.enter("Path", &path("missing.json"));
    assert!(window.says("there is no such file"));
    window.chord(Modifiers::COMMAND, Key::A);
    window.enter("Path", &path("mine.json"));
    assert_eq!(
        *window.workspace().document().work.scene,
        examples::find("graze").unwrap().scene()
    );
    window.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(
        (
            window.scene_key("p").as_str(),
            &window.workspace().document().path
        ),
        ("[]", &None)
    );
}

#[test]
fn saving_over_another_file_asks_first() {
    let file = tempfile::Builder::new().suffix(".json").tempfile().unwrap();
    let mut window = Window::on("graze");
    window.chord(Modifiers::COMMAND, Key::S);
    window.enter("Path", file.path().to_str().unwrap());
    assert_eq!(std::fs::read(file.path()).unwrap(), b"");
    window.press("Replace");
    assert!(
        std::fs::read_to_string(file.path())
            .unwrap()
            .contains("A graze")
    );
}
