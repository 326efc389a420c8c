//! What must hold for every lab.

mod arithmetic;
mod contrast;
mod labels;
mod layers;
mod pictures;

use crate::Scene;
use crate::algorithms::geometry::{Point, RectExt, Vec2, vec2};
use crate::document::examples;
use crate::figure::{Figure, Layers, Shape, Viewport};
use crate::lab::quiz::QuestionPool;
use crate::lab::{DrawOptions, Grain, Page, Place, Playback, Tabs, Views};

/// As in a small window.
const CANVAS_SIZE: Vec2 = vec2(700.0, 380.0);
const PANEL_SIZE: Vec2 = vec2(330.0, 200.0);
/// Only the questions of this many steps of a run are tried.
const MAX_QUIZ_STEPS: usize = 60;

const EXTREME_SCENES: &[&str] = &[
    r#"{"lab":"polygons","p":[[0,0],[5e-324,0],[0,5e-324]],"q":[[1e-323,0],[2e-323,0],[1e-323,1e-323]]}"#,
    r#"{"lab":"polygons","p":[[-1e15,0],[0,0],[0,1e-300]],"q":[[1e-300,-1e15],[1e15,0],[1e15,1e15]]}"#,
    r#"{"lab":"polygons","p":[[999999999999990,0],[999999999999991,1],[999999999999990,2]],"q":[[1e15,0],[1e15,2],[999999999999999,1]]}"#,
    r#"{"lab":"polygons","p":[[1,1]],"q":[]}"#,
    r#"{"lab":"simulation","duration":0,"bodies":[]}"#,
    r#"{"lab":"simulation","duration":1e15,"bodies":[{"x":0,"y":0,"w":1,"h":1,"vx":1e15},{"x":1e15,"y":0,"w":1,"h":1,"mass":1e-300}]}"#,
    r#"{"lab":"convex","a":{"points":[[0,0]]},"obstacles":[{"points":[[0,0]]}]}"#,
    r#"{"lab":"convex","a":{"cx":0,"cy":0,"r":1},"move":[5e-324,1e-300],"obstacles":[{"points":[[1e15,-1e15],[1e15,1e15]]}]}"#,
    r#"{"lab":"convex","a":{"points":[[0,0],[1,0]]},"move":[1e15,0],"frames":3,"obstacles":[{"points":[[3,0],[4,0]]},{"cx":0,"cy":0,"r":1e15}]}"#,
    r#"{"lab":"convex","a":{"points":[[0,0],[4,0],[1,1],[0,4]]}}"#,
    r#"{"lab":"boxes","a":{"x":0,"y":0,"w":0,"h":0},"move":[0,0],"obstacles":[]}"#,
    r#"{"lab":"boxes","a":{"x":0,"y":0,"w":1,"h":1},"move":[5e-324,1e-300],"obstacles":[{"x":1e15,"y":-1e15,"w":0,"h":1e15}]}"#,
    r#"{"lab":"boxes","a":{"x":0,"y":0,"w":1,"h":1},"move":[1e15,-1e15],"frames":3,"obstacles":[{"x":0,"y":0,"w":1,"h":1}]}"#,
];

/// Each comparison and detail of a step, and then the whole step.
pub fn places_in(playback: &dyn Playback, step: usize) -> Vec<Place> {
    let mut places = Grain::Comparisons.places(playback, step);
    places.push(Place::step(step));
    places
}

/// All that an example says, in every grain.
pub fn story(name: &str) -> String {
    let playback = examples::find(name).unwrap().scene().play(None);
    while playback.work() {}
    let mut story = String::new();
    for step in 0..playback.steps() {
        for place in places_in(&*playback, step) {
            story += &playback.narration(place).text();
            story.push('\n');
        }
    }
    story
}

/// Every text of a figure, in the order drawn.
pub fn texts_of(figure: &Figure) -> Vec<String> {
    let mut texts = Vec::new();
    for shape in &figure.shapes {
        match shape {
            Shape::Text { text, .. } => texts.push(text.clone()),
            Shape::Inset { figure, .. } => texts.extend(texts_of(figure)),
            _ => {}
        }
    }
    texts
}

/// Asserts that a scene's first questions can be answered, and returns how many there were.
fn answer_questions(scene: &Scene) -> usize {
    let playback = scene.play(None);
    while playback.steps() < MAX_QUIZ_STEPS && playback.work() {}
    let mut count = 0;
    for step in 0..playback.steps().min(MAX_QUIZ_STEPS) {
        for question in playback.questions(step) {
            let context = format!("{}, step {step}: {}", scene.about.title, question.prompt);
            assert_eq!(
                question.verdict(&question.solution),
                Some(Ok(())),
                "{context}"
            );
            assert_eq!(question.verdict("nonsense"), None, "{context}");
            count += 1;
        }
    }
    count
}

#[test]
fn every_quiz_has_ten_questions_and_each_has_a_right_answer() {
    for kind in super::LabKind::ALL {
        if examples::first(kind)
            .play(None)
            .abilities()
            .questions
            .is_none()
        {
            continue;
        }
        let info = kind.info();
        let mut count = 0;
        for example in info.examples {
            count += answer_questions(&examples::find(example.name).unwrap().scene());
        }
        assert!(count >= 10, "{} asks only {count} questions", info.name);
    }
}

#[test]
fn a_short_quiz_has_ten_questions_in_order_and_some_of_each_topic() {
    let playback = examples::find("spiral").unwrap().scene().play(None);
    let pool = QuestionPool::new(&*playback, 0);
    let short = pool.short();
    assert_eq!(short.len(), 10);
    assert!(short.is_sorted_by_key(|id| id.step));
    for id in &pool.ids {
        assert!(
            short.iter().any(|chosen| chosen.topic == id.topic),
            "{id:?}"
        );
    }
}

/// The points that place a shape. Those of an inset's own shapes are not included.
fn points_of(shape: &Shape) -> Vec<Point> {
    match shape {
        Shape::Line { points, .. } | Shape::Fill { ring: points, .. } => points.clone(),
        Shape::Region { ring, .. } => ring.to_vec(),
        Shape::Blocks { rects, .. } => rects
            .iter()
            .flat_map(|rect| [rect.origin(), rect.far_corner()])
            .collect(),
        Shape::Block { rect, .. } => vec![rect.origin(), rect.far_corner()],
        Shape::Text { at, .. } | Shape::Inset { at, .. } => vec![*at],
    }
}

/// Asserts that a figure has shapes, that all are at finite places, and that the fonts have its
/// letters.
fn assert_drawable(figure: &Figure, context: &str) {
    assert!(!figure.shapes.is_empty(), "{context}: an empty figure");
    assert_shapes_drawable(&figure.shapes, context);
}

fn assert_shapes_drawable(shapes: &[Shape], context: &str) {
    for shape in shapes {
        let is_finite = points_of(shape).iter().all(|p| p.is_finite());
        assert!(is_finite, "{context}: {shape:?}");
        match shape {
            Shape::Text { text, font, .. } => {
                let has_letters = text
                    .chars()
                    .all(|letter| font.face.covering(letter).is_some());
                assert!(has_letters, "{context}: {text}");
            }
            Shape::Inset { figure, .. } => assert_shapes_drawable(&figure.shapes, context),
            _ => {}
        }
    }
}

/// The texts of a figure that are cut, by an edge or with an ellipsis, or that lie on others.
fn unreadable_texts(figure: &Figure) -> Vec<String> {
    let mut unreadable = cut_texts(figure);
    let words = figure.words();
    for (index, (text, rect)) in words.iter().enumerate() {
        for (other, other_rect) in &words[..index] {
            // Letters do not fill the corners of their boxes.
            let shared = rect.intersect(*other_rect);
            if shared.width() > 1.5 && shared.height() > 3.0 {
                unreadable.push(format!("{text:?} lies on {other:?}"));
            }
        }
    }
    unreadable
}

fn cut_texts(figure: &Figure) -> Vec<String> {
    let room = figure.rect().grow(1.5);
    let words = figure.words().into_iter();
    let mut cut: Vec<String> = words
        .filter(|(text, rect)| !room.contains_rect(*rect) || (text.ends_with('…') && *text != "…"))
        .map(|(text, _)| format!("{text:?} is cut"))
        .collect();
    for shape in &figure.shapes {
        if let Shape::Inset { figure, .. } = shape {
            cut.extend(cut_texts(figure));
        }
    }
    cut
}

/// Asserts that a page gives a reason that fits its box, and that all its pictures can be drawn.
/// Returns those.
fn assert_page_is_whole(page: &dyn Page, viewport: &Viewport, context: &str) -> Vec<Figure> {
    assert!(!page.narration().reason.is_empty(), "{context}: no reason");
    // A presentation's box is this wide, and can grow this high.
    let height = page.narration().height(744.0, 16.5);
    assert!(
        height <= 325.0,
        "{context}: too long: {}",
        page.narration().text()
    );
    let narration = page.narration().figure(vec2(744.0, height), 16.5);

    let mut figures = vec![narration, page.canvas(viewport, DrawOptions::STILL)];
    if page.diagrams() != Tabs::NONE {
        figures.push(page.diagram(page.diagrams().focus, PANEL_SIZE, DrawOptions::STILL));
    }
    if page.tables() != Tabs::NONE {
        figures.push(page.table(page.tables().focus).figure(PANEL_SIZE));
    }
    if let Some(plot) = page.extras().side_plot {
        let options = DrawOptions {
            probe: Some(plot.height_at(viewport, 140.0)),
            ..DrawOptions::STILL
        };
        figures.extend([
            plot.figure(viewport, 160.0, options),
            page.canvas(viewport, options),
        ]);
    }
    if let Some(timeline) = page.timeline() {
        figures.push(timeline.figure(vec2(690.0, timeline.compact_height()), DrawOptions::STILL));
    }
    for figure in &figures {
        assert_drawable(figure, context);
    }
    figures
}

/// Looks at up to `max_steps` steps of a scene, spread evenly and ending with its last. Returns what
/// cannot be read.
fn read_through(scene: &Scene, views: Views, max_steps: usize) -> Vec<String> {
    let mut unreadable = Vec::new();
    let playback = scene.play(views);
    let viewport = Viewport::fit(playback.bounds(), CANVAS_SIZE, false);
    let bare = Viewport {
        hidden: Layers::GUIDES,
        ..viewport
    };
    let stride = playback.steps().div_ceil(max_steps);
    for step in (0..playback.steps()).rev().step_by(stride) {
        for place in places_in(&*playback, step) {
            let context = format!("{}, {place:?}", scene.about.title);
            let page = playback.page(place);
            if page
                .canvas(&bare, DrawOptions::STILL)
                .ink_bounds()
                .is_none()
            {
                unreadable.push(format!("{context}: nothing but the grid"));
            }
            for figure in assert_page_is_whole(&*page, &viewport, &context) {
                let faults = unreadable_texts(&figure).into_iter();
                unreadable.extend(faults.map(|fault| format!("{context}: {fault}")));
            }
        }
    }
    unreadable
}

#[test]
fn every_example_explains_itself_in_pictures_that_can_be_read() {
    let mut unreadable = Vec::new();
    for example in examples::all() {
        let scene = example.scene();
        unreadable.extend(read_through(&scene, Views::USUAL, 40));
        // Each view alone, and with each other that it can join.
        let offered = scene.lab.kind().info().views;
        for (index, &view) in offered.iter().enumerate() {
            let pairs = offered[..index]
                .iter()
                .map(|&other| Views::of(&[view, other]));
            for views in pairs.flatten().chain([Some(view).into()]) {
                unreadable.extend(read_through(&scene, views, 8));
            }
        }
    }
    assert!(unreadable.is_empty(), "{unreadable:#?}");
}

#[test]
fn scenes_at_the_ends_of_the_number_range_can_be_drawn_and_their_questions_answered() {
    let mut questions = 0;
    for text in EXTREME_SCENES {
        let scene = Scene::from_json(text).unwrap();
        read_through(&scene, Views::USUAL, 40);
        questions += answer_questions(&scene);
    }
    assert!(questions > 0);
}

/// How many points and boxes a figure has.
fn complexity(figure: &Figure) -> usize {
    let of_shape = |shape: &Shape| match shape {
        Shape::Line { points, .. } | Shape::Fill { ring: points, .. } => points.len(),
        Shape::Region { ring, .. } => ring.len(),
        Shape::Blocks { rects, .. } => rects.len(),
        Shape::Inset { figure, .. } => complexity(figure),
        Shape::Block { .. } | Shape::Text { .. } => 1,
    };
    figure.shapes.iter().map(of_shape).sum()
}

#[test]
fn a_big_pair_is_drawn_with_only_the_detail_that_can_be_seen() {
    for shape in crate::shapes::PolygonFamily::ALL {
        let playback = shape.scene(20_000).play(None);
        let whole = Viewport::fit(playback.bounds(), CANVAS_SIZE, false);
        for step in [9000, 30_000, 70_000, playback.steps() - 1] {
            let context = format!("{shape:?} at step {step}");
            let page = playback.page(Place::step(step));
            let close = Viewport {
                center: page.focus().unwrap().center(),
                scale: 300.0 * whole.scale,
                ..whole
            };
            for figure in [
                page.canvas(&whole, DrawOptions::STILL),
                page.canvas(&close, DrawOptions::STILL),
                page.diagram(page.diagrams().focus, PANEL_SIZE, DrawOptions::STILL),
            ] {
                assert_drawable(&figure, &context);
                let complexity = complexity(&figure);
                assert!(
                    (10..16_000).contains(&complexity),
                    "{context} has {complexity}"
                );
            }
        }
    }
}

#[test]
fn every_term_is_one_that_the_examples_use() {
    for kind in super::LabKind::ALL {
        let info = kind.info();
        let mut unused = info.terms.to_vec();
        for example in info.examples {
            let playback = example.scene().play(None);
            while playback.steps() < MAX_QUIZ_STEPS && playback.work() {}
            for step in (0..playback.steps())
                .filter(|&step| step < MAX_QUIZ_STEPS || step + 1 == playback.steps())
            {
                let scrubbed = playback.clock().map(|clock| clock.playing_at(0.0));
                for place in places_in(&*playback, step).into_iter().chain(scrubbed) {
                    let text = playback.narration(place).text();
                    unused.retain(|term| term.find_in(&text).is_none());
                }
            }
        }
        let unused: Vec<_> = unused.iter().map(|term| term.name()).collect();
        assert!(unused.is_empty(), "{}: {unused:?}", info.name);
    }
}
