//! What must hold for every lab.

use crate::Scene;
use crate::algorithms::geometry::{RectExt, vec2};
use crate::document::examples;
use crate::figure::{Face, Figure, Shape, Viewport};
use crate::lab::*;

/// All that an example says, at both grains.
pub fn story(name: &str) -> String {
    let playback = examples::find(name).unwrap().scene().play(None);
    while playback.work() {}
    let places = (0..playback.steps()).flat_map(|step| {
        (0..playback.details(step))
            .map(Some)
            .chain([None])
            .map(move |detail| Place {
                detail,
                ..Place::step(step)
            })
    });
    places
        .map(|place| playback.narration(place).text() + "\n")
        .collect()
}

fn check(figure: &Figure, context: &str) {
    for shape in &figure.shapes {
        let points = match shape {
            Shape::Line { points, .. } | Shape::Fill { ring: points, .. } => points.clone(),
            Shape::Region { ring, .. } => ring.to_vec(),
            Shape::Blocks { rects, .. } => rects
                .iter()
                .flat_map(|rect| [rect.origin(), rect.far_corner()])
                .collect(),
            Shape::Block { rect, .. } => vec![rect.origin(), rect.far_corner()],
            Shape::Text { at, text, font, .. } => {
                assert!(
                    text.chars()
                        .all(|letter| Face::covering(font.face, letter).is_some()),
                    "{context}: {text}"
                );
                vec![*at]
            }
            Shape::Inset { at, figure } => {
                check(figure, context);
                vec![*at]
            }
        };
        assert!(
            points.iter().all(|p| p.x.is_finite() && p.y.is_finite()),
            "{context}: {shape:?}"
        );
    }
}

fn read_through(scene: &Scene, lab_view: Option<LabView>) {
    let playback = scene.play(lab_view);
    let view = Viewport::fit(playback.bounds(), vec2(420.0, 300.0), false);
    for question in (0..playback.steps().min(60)).flat_map(|step| playback.questions(step)) {
        let answers = (0..20)
            .flat_map(|i| ["p", "q", "e", "f"].map(|letter| format!("{letter}{i}")))
            .chain(question.choices.clone());
        let verdicts: Vec<_> = answers
            .filter_map(|answer| (question.judge)(&answer))
            .collect();
        assert!(
            verdicts.is_empty() || verdicts.contains(&Ok(())),
            "{}",
            question.prompt
        );
    }
    for step in
        (0..playback.steps())
            .rev()
            .step_by(
                playback
                    .steps()
                    .div_ceil(if lab_view.is_some() { 8 } else { 40 }),
            )
    {
        for detail in (0..playback.details(step)).map(Some).chain([None]) {
            let page = playback.page(Place {
                detail,
                ..Place::step(step)
            });
            let context = format!("{}, step {step}, detail {detail:?}", scene.about.title);
            let narration = page.narration().figure(vec2(660.0, 98.0), 15.0);
            let fits = |shape: &Shape| !matches!(shape, Shape::Text { at, .. } if at.y > narration.size.y - 8.0);
            assert!(
                !page.narration().reason.is_empty() && narration.shapes.iter().all(fits),
                "{context}"
            );
            let (diagram, table, size) = (
                page.diagrams().focus,
                page.tables().focus,
                vec2(310.0, 180.0),
            );
            if let Some(timeline) = page.timeline() {
                check(
                    &timeline.figure(vec2(690.0, timeline.compact_height()), DrawOptions::STILL),
                    &context,
                );
            }
            for figure in [
                page.canvas(&view, DrawOptions::STILL),
                page.diagram(diagram, size, DrawOptions::STILL),
                page.table(table).figure(size),
                narration,
            ] {
                check(&figure, &context);
            }
        }
    }
}

#[test]
fn every_place_of_every_example_explains_itself_and_can_be_drawn() {
    for example in examples::all() {
        let scene = example.scene();
        read_through(&scene, None);
        for &view in scene.lab.kind().info().views {
            read_through(&scene, Some(view));
        }
    }
}

#[test]
fn scenes_at_the_ends_of_the_number_range_can_be_drawn() {
    for text in [
        r#"{"lab":"polygons","p":[[0,0],[5e-324,0],[0,5e-324]],"q":[[1e-323,0],[2e-323,0],[1e-323,1e-323]]}"#,
        r#"{"lab":"polygons","p":[[-1e15,0],[0,0],[0,1e-300]],"q":[[1e-300,-1e15],[1e15,0],[1e15,1e15]]}"#,
        r#"{"lab":"polygons","p":[[999999999999990,0],[999999999999991,1],[999999999999990,2]],"q":[[1e15,0],[1e15,2],[999999999999999,1]]}"#,
        r#"{"lab":"polygons","p":[[1,1]],"q":[]}"#,
        r#"{"lab":"simulation","duration":0,"bodies":[]}"#,
        r#"{"lab":"simulation","duration":1e15,"bodies":[{"x":0,"y":0,"w":1,"h":1,"vx":1e15},{"x":1e15,"y":0,"w":1,"h":1,"mass":1e-300}]}"#,
        r#"{"lab":"boxes","a":{"x":0,"y":0,"w":0,"h":0},"move":[0,0],"obstacles":[]}"#,
        r#"{"lab":"boxes","a":{"x":0,"y":0,"w":1,"h":1},"move":[5e-324,1e-300],"obstacles":[{"x":1e15,"y":-1e15,"w":0,"h":1e15}]}"#,
        r#"{"lab":"boxes","a":{"x":0,"y":0,"w":1,"h":1},"move":[1e15,-1e15],"frames":3,"obstacles":[{"x":0,"y":0,"w":1,"h":1}]}"#,
    ] {
        read_through(&Scene::from_json(text).unwrap(), None);
    }
}

/// How many points and boxes a figure has.
fn weight(figure: &Figure) -> usize {
    let of = |shape: &Shape| match shape {
        Shape::Line { points, .. } | Shape::Fill { ring: points, .. } => points.len(),
        Shape::Region { ring, .. } => ring.len(),
        Shape::Blocks { rects, .. } => rects.len(),
        Shape::Inset { figure, .. } => weight(figure),
        Shape::Block { .. } | Shape::Text { .. } => 1,
    };
    figure.shapes.iter().map(of).sum()
}

#[test]
fn a_big_pair_is_drawn_with_only_the_detail_that_can_be_seen() {
    for shape in crate::shapes::Shape::ALL {
        let playback = shape.scene(20_000).play(None);
        let view = Viewport::fit(playback.bounds(), vec2(420.0, 300.0), false);
        for step in [9000, 30_000, 70_000, playback.steps() - 1] {
            let page = playback.page(Place::step(step));
            let close = Viewport {
                centre: page.focus().unwrap().center(),
                scale: 300.0 * view.scale,
                ..view
            };
            for figure in [
                page.canvas(&view, DrawOptions::STILL),
                page.canvas(&close, DrawOptions::STILL),
                page.diagram(
                    page.diagrams().focus,
                    vec2(310.0, 180.0),
                    DrawOptions::STILL,
                ),
            ] {
                check(&figure, "a big pair");
                assert!(
                    (10..16_000).contains(&weight(&figure)),
                    "{shape:?} at step {step} has {}",
                    weight(&figure)
                );
            }
        }
    }
}
