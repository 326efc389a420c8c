//! The export dialog.

use egui_kittest::kittest::NodeT;

use super::*;

fn export_dialog(example: &str) -> Window {
    let mut window = Window::on(example);
    window.chord(Modifiers::COMMAND, Key::E);
    window
}

#[test]
fn a_range_is_as_it_was_typed() {
    let mut window = export_dialog("hook");
    window.press("A range");
    window.enter("First step", "10");
    window.type_in("Last step", "2");
    window.0.event(Event::Text("5".into()));
    window.keys(&[Key::Enter]);
    let value = |label: &str| {
        window
            .0
            .get_by_label(label)
            .accesskit_node()
            .numeric_value()
    };
    assert_eq!(
        [value("First step"), value("Last step")],
        [Some(10.0), Some(25.0)]
    );
}
