//! No label hides a dot or another label, in a window or on paper.

use super::texts_of;
use crate::Scene;
use crate::algorithms::geometry::{Rect, RectExt, point, vec2};
use crate::document::examples;
use crate::figure::{Figure, Layers, Shape, Viewport};
use crate::lab::marks::{Now, Surface, changed_labels};
use crate::lab::{DrawOptions, Place};

fn on_paper(world: Rect, width: f64) -> Viewport {
    Viewport::snug(world, vec2(width, f64::INFINITY), false, Layers::GUIDES)
}

/// What is hidden, in words. A line of text has a little blank room around its letters.
fn clashes(figure: &Figure) -> Vec<String> {
    let words = figure.words();
    let dots = figure.dots();
    let mut clashes = Vec::new();
    for (index, &(text, rect)) in words.iter().enumerate() {
        let ink = rect.inflate(-0.5, -2.0);
        for (other, _) in words[..index]
            .iter()
            .filter(|(_, other)| ink.overlaps(other.inflate(-0.5, -2.0)))
        {
            clashes.push(format!("{text} on {other}"));
        }
        if dots.iter().any(|dot| ink.covers(dot.center())) {
            clashes.push(format!("{text} on a dot"));
        }
    }
    clashes
}

#[test]
fn no_label_of_an_example_hides_a_dot_or_another() {
    let mut found = Vec::new();
    for example in examples::all().filter(|example| example.name != "crowd") {
        let playback = example.scene().play(None);
        while playback.work() {}
        let world = playback.bounds();
        let views = [
            Viewport::fit(world, vec2(700.0, 380.0), false),
            Viewport::fit(world, vec2(390.0, 330.0), false),
            on_paper(world, 344.0),
            on_paper(world, 170.0),
        ];
        let last = playback.steps() - 1;
        for step in (0..last).step_by(last.div_ceil(8).max(1)).chain([last]) {
            let page = playback.page(Place::step(step));
            for view in &views {
                for clash in clashes(&page.canvas(view, DrawOptions::STILL)) {
                    found.push(format!(
                        "{} {step} at {}: {clash}",
                        example.name, view.size.x
                    ));
                }
            }
        }
    }
    assert!(
        found.is_empty(),
        "{}: {:?}",
        found.len(),
        found
            .iter()
            .step_by(found.len() / 25 + 1)
            .collect::<Vec<_>>()
    );
}

fn marked(marks: &str, step: usize, width: f64) -> Figure {
    let json =
        examples::find("hook")
            .unwrap()
            .json
            .replacen('{', &format!("{{\"marks\":{marks},"), 1);
    let scene = Scene::from_json(&json).unwrap();
    let playback = scene.play(None);
    let view = on_paper(playback.bounds(), width);
    let mut figure = playback
        .page(Place::step(step))
        .canvas(&view, DrawOptions::STILL);
    let now = Now {
        step,
        is_asking: false,
    };
    figure.take_labels_out(&changed_labels(&scene.about.marks, now));
    let surface = Surface {
        figure: &figure,
        view: Some(&view),
        scene: &*scene.lab,
        now,
    };
    let overlay = surface.overlay(&scene.about.marks);
    figure.inset(point(0.0, 0.0), overlay);
    figure
}

#[test]
fn an_authors_words_step_aside_for_vertices_labels_and_each_other() {
    let marks = r#"[{"label":[19,7],"text":"right on Q"},{"label":[19,7],"text":"and again"},
        {"label":"p6","text":"rightmost: x = x0 + t dx"},{"arrow":[[15,5],"p2"],"text":"here"},
        {"move":"P","offset":[60,-40]}]"#;
    for width in [344.0, 700.0] {
        for step in [5, 24, 40] {
            let figure = marked(marks, step, width);
            assert_eq!(clashes(&figure), [""; 0], "step {step} at {width}");
            assert!(texts_of(&figure).contains(&"and again".into()));
        }
    }
}

#[test]
fn a_label_is_hidden_or_drawn_at_its_offset() {
    let figure = marked(
        r#"[{"hide":"q6"},{"move":"p0","offset":[0,-90]}]"#,
        0,
        700.0,
    );
    assert!(!texts_of(&figure).contains(&"q6".into()));
    let vertex = figure
        .labels()
        .into_iter()
        .find(|label| label.text == "p0")
        .unwrap()
        .anchor;
    let drawn: Vec<_> = figure
        .words()
        .into_iter()
        .filter(|(text, _)| *text == "p0")
        .collect();
    assert_eq!(drawn.len(), 1);
    assert!((drawn[0].1.center() - vertex - vec2(0.0, -90.0)).hypot2() < 4.0);
}

#[test]
fn a_small_figure_names_only_what_its_step_is_about_with_finer_lines() {
    let [small, large] = [170.0, 700.0].map(|width| marked("[]", 24, width));
    let vertices = |figure: &Figure| {
        let mut texts = texts_of(figure);
        texts.retain(|text| text.starts_with(['p', 'q']));
        texts
    };
    assert_eq!(vertices(&small), ["p7"]);
    assert_eq!(vertices(&large).len(), 19);
    let heaviest = |figure: &Figure| {
        let widths = figure.shapes.iter().map(|shape| match shape {
            Shape::Line { stroke, .. } => stroke.width,
            _ => 0.0,
        });
        widths.fold(0.0, f64::max)
    };
    assert!(heaviest(&small) < 0.6 * heaviest(&large));
    assert!(small.dots()[0].width() < 0.6 * large.dots()[0].width());
}

#[test]
fn a_mark_is_drawn_from_its_first_step_until_its_last() {
    let marks = r#"[{"label":"p2","text":"for a while","from":3,"until":5}]"#;
    let is_drawn = |step| texts_of(&marked(marks, step, 700.0)).contains(&"for a while".into());
    assert_eq!([2, 3, 5, 6].map(is_drawn), [false, true, true, false]);
}
