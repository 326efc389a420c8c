use std::path::PathBuf;
use std::task::Poll;

use super::*;
use crate::app::dialogs::Dialog;
use crate::app::platform::{Picked, Picker};

/// Lets the autosave catch up, and then ends the window with no chance to tidy up.
fn kill(mut window: Window) {
    window.0.run_steps(10);
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn work_in_every_lab_is_back_after_a_kill_with_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with_storage(folder.path());
    window.choose(&["File", "New"]);
    window.click([1.0, 1.0]);
    window.click([5.0, 2.0]);
    window.switch_to("Swept boxes");
    window.enter("dx of the move", "7.5");
    window.keys(&[Key::ArrowRight, Key::ArrowRight]);
    kill(window);

    let mut window = Window::with_storage(folder.path());
    assert_eq!(
        (window.scene_key("move").as_str(), window.place()),
        ("[7.5,4]", (2, None))
    );
    window.switch_to("Polygons");
    assert!(window.says("P has 2 vertices"));
}

#[test]
fn two_windows_keep_their_own_work_and_what_is_opened_over_can_be_recovered() {
    let folder = tempfile::tempdir().unwrap();
    let edited = |dx: &str| {
        let mut window = Window::with_storage(folder.path());
        window.switch_to("Swept boxes");
        window.enter("dx of the move", dx);
        window.0.run_steps(10);
        window
    };
    drop([edited("1"), edited("2")]);
    let [mut first, second] = [(); 2].map(|()| Window::with_storage(folder.path()));
    assert_eq!(
        [first.scene_key("move"), second.scene_key("move")],
        ["[2,4]", "[1,4]"]
    );

    first.choose(&["File", "New"]);
    kill(first);
    let mut first = Window::with_storage(folder.path());
    first.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::O);
    first
        .0
        .get_all_by_label_contains("a swept box and 1 obstacle, just now")
        .next()
        .unwrap()
        .click();
    first.0.run_steps(3);
    assert_eq!(first.scene_key("move"), "[2,4]");
}

#[test]
fn an_unreadable_autosave_is_set_aside_and_a_stored_one_still_opens() {
    let folder = tempfile::tempdir().unwrap();
    let own = folder.path().join("window-0");
    std::fs::create_dir(&own).unwrap();
    std::fs::write(own.join("boxes.json"), "{\"scene\": {\"la").unwrap();
    std::fs::write(
        own.join("polygons.json"),
        include_str!("../../../tests/stored/autosave-1.json"),
    )
    .unwrap();
    let mut window = Window::with_storage(folder.path());
    assert!(window.says("was set aside") && window.says("Q has 2 vertices"));
    assert_eq!(window.scene_key("p"), "[[0,0],[3,2.5],[0,4]]");
    window.switch_to("Swept boxes");
    kill(window);
    let mut files = std::fs::read_dir(folder.path())
        .unwrap()
        .flatten()
        .filter(|entry| {
            entry
                .file_name()
                .to_string_lossy()
                .starts_with("unreadable-")
        })
        .filter_map(|entry| std::fs::read_to_string(entry.path()).ok());
    assert_eq!(files.next().as_deref(), Some("{\"scene\": {\"la"));
}

#[test]
fn a_pasted_outline_that_lands_on_the_other_polygon_can_go_alongside_and_be_undone() {
    let mut window = Window::on("two-triangles");
    let before = window.scene_key("p");
    window.paste("name,x,y\nkite,0,0\nkite,1,0\nkite,0,1\nsail,9,2\nsail,13,2\nsail,9,6");
    window.press("sail");
    assert!(window.says("It lands on Q."));
    window.press("Place alongside");
    window.keys(&[Key::End]);
    assert!(window.says("P hits Q"));
    window.press("Undo");
    window.paste("1,2\n3,oops\n5,6");
    assert!(window.says("line 2: y should be a number") && window.scene_key("p") == before);
}

#[test]
fn a_dropped_picture_restores_its_scene_and_step_and_is_never_saved_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture.svg");
    let mut window = Window::on("slide");
    window.keys(&[Key::ArrowRight; 3]);
    window.chord(Modifiers::COMMAND, Key::E);
    window.enter("Path", path.to_str().unwrap());
    window.settle();
    let mut window = Window::on("hook");
    window
        .0
        .input_mut()
        .dropped_files
        .push(std::sync::Arc::new(Dropped(path)));
    window.0.run_steps(2);
    assert_eq!(
        (window.scene_key("title").as_str(), window.place()),
        ("\"Slide into a corner\"", (3, None))
    );
    assert_eq!(window.workspace().document().path, None);
}

#[test]
fn a_cancelled_export_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::on("gas");
    window.chord(Modifiers::COMMAND, Key::E);
    window.press("Several");
    window.0.get_by_label("Path").focus();
    window.chord(Modifiers::COMMAND, Key::A);
    window.enter("Path", folder.path().join("deck.svg").to_str().unwrap());
    while std::fs::read_dir(folder.path()).unwrap().count() == 0 {
        assert!(window.says("Exporting"));
        window.0.step();
    }
    window.press("Cancel");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn one_key_copies_the_picture_and_another_the_table() {
    let mut window = Window::on("two-triangles");
    let mut copied = |event: Event| {
        window.0.input_mut().events.push(event);
        window.0.step();
        while window.controller().is_busy() {
            window.0.step();
        }
        window.0.output().platform_output.commands.last().cloned()
    };
    assert!(
        matches!(copied(Event::Copy), Some(egui::OutputCommand::CopyImage(picture)) if picture.width() == 1920)
    );
    let table = copied(Event::Key {
        key: Key::T,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::COMMAND,
    });
    assert!(
        matches!(table, Some(egui::OutputCommand::CopyText(text)) if text.starts_with("vertex,y,x,removes,inserts\np0,0,0,,\"e2, e0\"\n"))
    );
}

#[test]
fn a_drawing_that_an_import_replaces_is_in_earlier_work() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with_storage(folder.path());
    window.press("Swap P and Q");
    let drawn = window.scene_key("p");
    window.paste("0,0\n4,0\n0,3");
    window.keys(&[Key::Enter]);
    assert_ne!(window.scene_key("p"), drawn);
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::O);
    window.0.get_by_label_contains("just now").click();
    window.0.run_steps(3);
    assert_eq!(window.scene_key("p"), drawn);
}

#[test]
fn enter_imports_nothing_on_cancel_or_after_a_search_with_no_match() {
    let two_shapes = "name,x,y\nkite,0,0\nkite,1,0\nkite,0,1\nsail,9,2\nsail,13,2\nsail,9,6";
    let mut window = Window::on("two-triangles");
    let before = window.scene_key("p");
    window.paste(two_shapes);
    window.enter("Search the shapes", "boat");
    assert!(window.says("No shape’s name has “boat” in it."));
    assert_eq!(window.scene_key("p"), before);
    window.press("Cancel");

    window.paste("0,0\n4,0\n0,3");
    window.0.get_by_label("Cancel").focus();
    window.0.run_steps(2);
    window.keys(&[Key::Enter]);
    assert!(!window.says("Choose the outline"));
    assert_eq!(window.scene_key("p"), before);
}

#[test]
fn a_shape_is_found_by_its_id_and_any_part_of_it_can_be_imported() {
    let mut window = Window::on("two-triangles");
    window.paste("name,iso,wkt\nMainland,MLD,\"POLYGON((0 0,1 0,0 1))\"\nIsles,ISL7,\"MULTIPOLYGON(((0 0,4 0,0 4)),((0 5,2 5,0 7)))\"",
    );
    window.type_in("Search the shapes", "isl7");
    window.0.run_steps(2);
    window.type_in("Part to import", "1");
    window.press("Import");
    assert_eq!(window.scene_key("p"), "[[0,5],[2,5],[0,7]]");
}

#[test]
fn a_save_asks_before_it_replaces_what_was_changed_elsewhere_even_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.json");
    let on_disk = || std::fs::read_to_string(&path).unwrap();
    let mut window = Window::with_storage(folder.path());
    window.chord(Modifiers::COMMAND, Key::S);
    window.enter("Path", path.to_str().unwrap());
    window.press("Swap P and Q");
    kill(window);

    let mut window = Window::with_storage(folder.path());
    window.chord(Modifiers::COMMAND, Key::S);
    assert_eq!(on_disk(), window.workspace().scene().to_json());

    std::fs::write(&path, "an editor's work").unwrap();
    window.chord(Modifiers::COMMAND, Key::S);
    assert!(window.says("mine.json has been changed elsewhere"));
    assert_eq!(on_disk(), "an editor's work");
    window.press("Replace");
    assert_eq!(on_disk(), window.workspace().scene().to_json());
}

/// A window with an edit that could not be autosaved, and the folder that is in its file's way.
fn with_failed_autosave(folder: &Path) -> (Window, PathBuf) {
    let mut window = Window::with_storage(folder);
    let obstacle = folder.join("window-0/boxes.json");
    std::fs::create_dir(&obstacle).unwrap();
    window.switch_to("Swept boxes");
    window.enter("dx of the move", "7.5");
    window.0.run_steps(10);
    assert!(window.says("Autosaving failed"));
    (window, obstacle)
}

#[test]
fn a_failed_autosave_is_tried_again_even_from_another_lab() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, obstacle) = with_failed_autosave(folder.path());
    window.switch_to("Polygons");
    std::fs::remove_dir(obstacle).unwrap();
    window.0.run_steps(110);
    kill(window);
    let mut window = Window::with_storage(folder.path());
    window.switch_to("Swept boxes");
    assert_eq!(window.scene_key("move"), "[7.5,4]");
}

#[test]
fn closing_asks_only_while_work_is_kept_nowhere() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, obstacle) = with_failed_autosave(folder.path());
    assert!(window.asks_before_closing());
    window.0.run_steps(3);
    assert!(window.says("is in no file") && window.says("a swept box and 1 obstacle"));
    window.press("Cancel");
    std::fs::remove_dir(obstacle).unwrap();
    assert!(!window.asks_before_closing());
}

#[test]
fn two_dropped_outlines_become_p_and_q() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::on("two-triangles");
    window.choose(&["File", "New"]);
    for (name, text) in [("p.csv", "0,0\n3,2\n0,4"), ("q.csv", "7,0\n9,0\n7,5")] {
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        window
            .0
            .input_mut()
            .dropped_files
            .push(std::sync::Arc::new(Dropped(path)));
    }
    for _ in 0..2 {
        window.0.run_steps(4);
        window.press("Import");
    }
    assert_eq!(
        [window.scene_key("p"), window.scene_key("q")],
        ["[[0,0],[3,2],[0,4]]", "[[7,0],[9,0],[7,5]]"]
    );
}

#[test]
fn the_window_draws_behind_a_native_dialog_and_adds_the_extension_to_its_answer() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::on("graze");
    for is_taken in [false, true] {
        let (sender, receiver) = std::sync::mpsc::channel();
        window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
        let Some(Dialog::File(dialog)) = &mut window.controller_mut().dialog else {
            panic!("no dialog has opened");
        };
        dialog.wait_for(Picker::new(std::future::poll_fn(move |_| {
            receiver.try_recv().map_or(Poll::Pending, Poll::Ready)
        })));
        window.0.run_steps(3);
        assert!(window.says("Choose the file in the dialog"));
        sender
            .send(Picked::Path(folder.path().join("week 3.2")))
            .unwrap();
        window.0.run_steps(3);
        assert!(folder.path().join("week 3.2.json").is_file());
        assert_eq!(window.says("week 3.2.json is taken"), is_taken);
    }
}

#[test]
fn an_invalid_drawing_has_its_step_again_once_it_is_mended_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with_storage(folder.path());
    window.paste(r#"{"lab":"polygons","p":[[0,0],[4,0],[4,3],[0,3]],"q":[[7,-1],[9,-1],[7,5]]}"#);
    window.click([4.0, 0.0]);
    window.keys(&[Key::ArrowRight; 6]);
    window.enter("y of p1", "5");
    assert!(!window.workspace().run.has_several_steps());
    kill(window);
    kill(Window::with_storage(folder.path()));

    let mut window = Window::with_storage(folder.path());
    window.click([4.0, 5.0]);
    window.enter("y of p1", "0");
    assert_eq!(window.place(), (6, None));
}

#[test]
fn a_vertex_on_its_neighbour_is_still_there_after_each_restart() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("window-0")).unwrap();
    let stored = include_str!("../../../tests/stored/autosave-1-repeats.json");
    let path = folder.path().join("window-0/polygons.json");
    std::fs::write(&path, stored).unwrap();
    for _ in 0..2 {
        let window = Window::with_storage(folder.path());
        assert_eq!(window.scene_key("p"), "[[0,0],[0,0],[4,3],[0,3]]");
        assert_eq!(window.workspace().document().checksum, Some(2_841_375_903));
        kill(window);
        assert_ne!(std::fs::read_to_string(&path).unwrap(), stored);
    }
}

#[test]
fn work_that_is_opened_over_while_nothing_can_be_written_is_held_and_asked_about() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("earlier"), "in the way").unwrap();
    let (mut window, _) = with_failed_autosave(folder.path());
    window.paste(examples::find("slide").unwrap().json);
    assert!(window.says("but only while this window is open"));
    assert!(window.asks_before_closing());
    window.press("Save it");
    let path = folder.path().join("rescued.json");
    window.enter("Path", path.to_str().unwrap());
    assert!(std::fs::read_to_string(path).unwrap().contains("7.5"));
    assert!(!window.asks_before_closing());
}

#[test]
fn escape_keeps_a_title_that_is_being_typed() {
    let mut window = Window::on("hook");
    window.choose(&["File", "New"]);
    window.keys(&[Key::F2]);
    window.type_in("Scene notes", "Mine");
    window.keys(&[Key::Escape]);
    window.keys(&[Key::Escape]);
    assert!(!window.says("Scene notes"));
    assert_eq!(window.workspace().about().notes, "Mine");
}

#[test]
fn a_window_with_nowhere_to_autosave_says_so_again_at_the_first_edit() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut window = Window::with_storage(file.path());
    window.0.run_steps(20);
    assert!(window.says("Work will not be autosaved"));
    window.press("Swap P and Q");
    assert!(window.says("Save your work to a file"));
}
