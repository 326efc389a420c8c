//! What a step is about is in its picture.

use super::texts_of;
use crate::algorithms::geometry::{Rect, RectExt, vec2};
use crate::document::examples;
use crate::figure::{Figure, Role, Shape, Viewport};
use crate::lab::{DrawOptions, Place};

fn canvas(example: &str, step: usize, zoom: f64) -> Figure {
    let scene = examples::find(example).unwrap().scene();
    let playback = scene.play(None);
    let mut view = Viewport::fit(playback.bounds(), vec2(1300.0, 600.0), scene.about.y_down);
    view.scale *= zoom;
    playback
        .page(Place::step(step))
        .canvas(&view, DrawOptions::STILL)
}

#[test]
fn both_shadows_of_the_obstacle_lie_next_to_it_on_a_wide_canvas() {
    let figure = canvas("plain-hit", 4, 1.0);
    let lines = |are_shadows: bool| -> Vec<Rect> {
        let of_b = figure.shapes.iter().filter_map(|shape| match shape {
            Shape::Line { points, stroke }
                if stroke.ink.role == Role::Q && (stroke.width == 5.0) == are_shadows =>
            {
                Rect::enclosing(points.iter().copied())
            }
            _ => None,
        });
        of_b.collect()
    };
    let (outline, shadows) = (lines(false)[0], lines(true));
    assert_eq!(shadows.len(), 2);
    assert!(
        shadows
            .iter()
            .all(|&shadow| outline.grow(25.0).contains_rect(shadow) && !outline.overlaps(shadow))
    );
}

#[test]
fn the_magnifier_holds_the_fault_and_not_where_a_ends() {
    let figure = canvas("tiled-wall", 59, 0.05);
    let magnified = figure.shapes.iter().find_map(|shape| match shape {
        Shape::Inset { figure, .. } => Some(figure),
        _ => None,
    });
    assert!(texts_of(magnified.unwrap()).contains(&"Seam".into()));
}

#[test]
fn a_question_about_a_rotation_keeps_the_root_on_show_and_tells_no_balance() {
    let options = DrawOptions {
        hide_answers: true,
        is_exercise: true,
        ..DrawOptions::STILL
    };
    let mut asked = 0;
    let playback = examples::find("comb").unwrap().scene().play(None);
    for step in 0..playback.steps() {
        for question in playback
            .questions(step)
            .iter()
            .filter(|question| question.prompt.contains("rotation"))
        {
            let page = playback.page(question.shown);
            let texts = texts_of(&page.diagram(0, vec2(300.0, 120.0), options));
            assert!(
                texts
                    .iter()
                    .all(|text| !text.ends_with(" above") && !text.starts_with('+')),
                "{texts:?}"
            );
            asked += 1;
        }
    }
    assert!(asked >= 10);
}

#[test]
fn the_paths_are_said_to_part_where_the_ring_is_and_leaving_a_somewhere_is_no_exit() {
    let scene = examples::find("tiled-wall").unwrap().scene();
    let narration = scene.play(None).narration(Place::step(59));
    assert!(narration.reason.contains("part at (6, 4)"));
    let terms = scene.lab.kind().info().terms;
    let exit = terms.iter().find(|term| term.name() == "exit").unwrap();
    assert!(
        narration.headline.contains("leaves A at") && exit.find_in(&narration.headline).is_none()
    );
    assert!(exit.find_in("On x, A leaves B2 at t = 1.").is_some());
}
