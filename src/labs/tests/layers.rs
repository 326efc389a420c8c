//! Every layer that a lab offers can be left out of its canvas.

use super::texts_of;
use crate::algorithms::geometry::vec2;
use crate::document::examples;
use crate::figure::{Figure, Layer, Viewport};
use crate::lab::{DrawOptions, Place};

fn canvas(example: &str, step: usize, hidden: Vec<Layer>) -> Figure {
    let playback = examples::find(example).unwrap().scene().play(None);
    while playback.work() {}
    let view = Viewport {
        hidden: hidden.into(),
        ..Viewport::fit(playback.bounds(), vec2(900.0, 520.0), false)
    };
    let place = Place {
        detail: Some(0),
        ..Place::step(step)
    };
    playback.page(place).canvas(&view, DrawOptions::STILL)
}

#[test]
fn hiding_any_layer_of_a_lab_takes_something_out_of_its_picture() {
    for (example, steps) in [
        ("hook", [5, 5]),
        ("tiled-wall", [1, 59]),
        ("three-bodies", [1, 1]),
    ] {
        let info = examples::find(example).unwrap().scene().lab.kind().info();
        for &layer in Layer::COMMON.iter().chain(info.layers) {
            let is_changed =
                |step| canvas(example, step, vec![layer]) != canvas(example, step, vec![]);
            assert!(steps.into_iter().any(is_changed), "{layer:?} in {example}");
        }
    }
}

#[test]
fn with_no_names_and_no_axes_only_the_step_s_own_words_are_left() {
    let hidden = vec![Layer::Names, Layer::Axes, Layer::Intervals, Layer::Measures];
    assert_eq!(texts_of(&canvas("hook", 5, hidden)), ["y = 6"]);
}
