//! A sentence is true of the work that was done, and of the pictures beside it.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::lit_lines;
use crate::Scene;
use crate::algorithms::avl::{Balancing, Change, TreeEvent};
use crate::algorithms::geometry::{Heading, vec2};
use crate::algorithms::polygons::{
    EdgeId, IntervalRun, IntervalStep, JointEvent, JointRun, Outcome, Pair, SweepEvent,
};
use crate::figure::{Figure, Role, Shape, Viewport};
use crate::lab::{DrawOptions, Grain, Page, Playback};
use crate::labs::polygons::explain::sentences::hand_name;
use crate::labs::tests::places_in;
use crate::labs::{AnyScene, LabKind};
use crate::task::finish;

const UNTIDY: &str = r#"{"lab":"polygons",
    "p":[[0.13,0.7],[4.61,-1.17],[2.9,2.05],[7.333,3.3],[3.1,4.49],[5.7,9.01],[-1.9,6.6]],
    "q":[[1012.37,-0.4],[1019.9,2.2],[1016.1,8.8],[1010.07,7.13],[1014.4,3.31]]}"#;

/// Each example that runs and is small enough to draw in full, and an untidy scene in two directions.
fn scenes() -> Vec<Scene> {
    let examples = LabKind::FOR_OUTLINES.info().examples.iter();
    let mut scenes: Vec<Scene> = examples.map(|example| example.scene()).collect();
    scenes.retain(|scene| scene.solve().is_ok() && scene.numbers() < 100);
    let slanted = UNTIDY.replace("\"p\"", "\"direction\":[9,0.013],\"p\"");
    scenes.extend([UNTIDY, &slanted].map(|text| Scene::from_json(text).unwrap()));
    scenes
}

/// How the sentence for an event must start.
fn opening(event: TreeEvent<EdgeId>) -> String {
    match event {
        TreeEvent::Compared(made) => format!(
            "Compare {} with {}: go {}",
            made.key,
            made.with,
            hand_name(made.hand)
        ),
        TreeEvent::Changed(Change::Inserted { key, under: None }) => {
            format!("Insert {key} as the root")
        }
        TreeEvent::Changed(Change::Inserted {
            key,
            under: Some(under),
        }) => {
            format!(
                "Insert {key} as the {} child of {}",
                hand_name(under.hand),
                under.parent
            )
        }
        TreeEvent::Changed(Change::Removed { key, .. }) => format!("Remove {key}"),
        TreeEvent::Changed(Change::Rotated(made)) => {
            format!("Rotate {} at {}", hand_name(made.toward), made.down)
        }
    }
}

/// All that the trees report in a scene, with no explanation involved.
fn tree_events(scene: &Scene) -> Vec<TreeEvent<EdgeId>> {
    let AnyScene::Polygons(scene) = &scene.lab else {
        panic!("it is not a polygon scene");
    };
    let pair = Pair::new(&scene.rings).unwrap();
    let heading = Heading(scene.direction);
    let mut events = Vec::new();
    if heading.is_rightward() {
        let run =
            finish(async |progress| IntervalRun::new(pair.clone(), Balancing::On, progress).await);
        for step in 0..run.step_count() {
            if let IntervalStep::Sweep(vertex) = run.step(step) {
                run.replay(vertex, &mut |event, _| {
                    if let SweepEvent::Tree(event) = event {
                        events.push(event);
                    }
                });
            }
        }
        if !matches!(run.outcome, Outcome::Entangled(_)) {
            return events;
        }
    }
    let run = finish(async |progress| JointRun::new(pair, heading, Balancing::On, progress).await);
    for level in 0..run.levels.len() {
        run.replay(level, &mut |event, _| {
            if let JointEvent::Tree(event) = event {
                events.push(event);
            }
        });
    }
    events
}

#[test]
fn each_narrated_operation_is_an_event_of_the_algorithm_and_none_is_left_out() {
    for scene in scenes() {
        let playback = scene.play(None);
        let places =
            (0..playback.steps()).flat_map(|step| Grain::Comparisons.places(&*playback, step));
        let narrated: Vec<String> = places
            .map(|place| playback.narration(place).headline.replace("the root, ", ""))
            .filter(|headline| {
                ["Compare ", "Insert ", "Remove ", "Rotate "]
                    .iter()
                    .any(|verb| headline.starts_with(verb))
            })
            .collect();
        let events = tree_events(&scene);
        assert_eq!(narrated.len(), events.len(), "{}", scene.about.title);
        for (headline, event) in narrated.iter().zip(events) {
            let rest = headline.strip_prefix(&opening(event));
            assert!(
                rest.is_some_and(|rest| rest.starts_with(['.', ':'])),
                "{headline}: {event:?}"
            );
        }
    }
}

fn is_edge_name(word: &str) -> bool {
    word.strip_prefix(['e', 'f'])
        .is_some_and(|index| index.parse::<usize>().is_ok())
}

fn edges_in(text: &str) -> Vec<&str> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| is_edge_name(word))
        .collect()
}

/// The edges that a figure names on their own, with the role of each name's ink.
fn names_in(figure: &Figure) -> Vec<(String, Role)> {
    let mut names = Vec::new();
    for shape in &figure.shapes {
        match shape {
            Shape::Text { text, ink, .. } if is_edge_name(text) => {
                names.push((text.clone(), ink.role));
            }
            Shape::Inset { figure, .. } => names.extend(names_in(figure)),
            _ => {}
        }
    }
    names
}

/// The edges that are named in the clause just before `words`.
fn subjects_of<'a>(text: &'a str, words: &str) -> Vec<&'a str> {
    let clauses = text.match_indices(words).map(|(at, _)| &text[..at]);
    let subject = |before: &'a str| {
        let starts = [". ", "), ", " left and "].map(|mark| before.rfind(mark).unwrap_or(0));
        edges_in(&before[starts.into_iter().max().unwrap()..])
    };
    clauses.flat_map(subject).collect()
}

/// Returns how many claims about the tree it has checked.
fn check_page(page: &dyn Page, view: &Viewport) -> usize {
    let narration = page.narration();
    let text = narration.text();
    let tree = names_in(&page.diagram(0, vec2(900.0, 700.0), DrawOptions::STILL));
    let nodes: BTreeSet<&str> = tree.iter().map(|(name, _)| name.as_str()).collect();
    let headline_edges = edges_in(&narration.headline);
    let verb = narration.headline.split(' ').next().unwrap();

    let present_words = [
        " has entered",
        " have entered",
        " is the rightmost",
        " is the leftmost",
        " ends here",
        " end here",
    ];
    let mut present: Vec<&str> = present_words
        .iter()
        .flat_map(|words| subjects_of(&text, words))
        .collect();
    let mut absent = [" has left", " have left"]
        .map(|words| subjects_of(&text, words))
        .concat();
    let has_entered = text.contains(" entered") && !text.contains("no edge has left");
    let must_light = [
        (
            "insert",
            has_entered || ["Insert", "Compare"].contains(&verb) || text.contains("stays out"),
        ),
        ("remove", !absent.is_empty() || verb == "Remove"),
        (
            "rotate",
            verb == "Rotate" || text.contains("kept it balanced"),
        ),
        ("if there is no gap", text.contains("without touching")),
    ];
    for (line, is_due) in must_light {
        assert_eq!(
            lit_lines(page).iter().any(|lit| lit.starts_with(line)),
            is_due,
            "{line}: {text}"
        );
    }
    match verb {
        "Insert" | "Rotate" => present.extend(&headline_edges),
        "Remove" => absent.push(headline_edges[0]),
        "Compare" => {
            absent.push(headline_edges[0]);
            present.push(headline_edges[1]);
        }
        _ => {}
    }
    assert!(
        present.iter().all(|edge| nodes.contains(edge)),
        "{text}\n{nodes:?}"
    );
    assert!(
        !absent.iter().any(|edge| nodes.contains(edge)),
        "{text}\n{nodes:?}"
    );
    if let Some((_, rest)) = text
        .split_once(" holds ")
        .filter(|(before, _)| before.ends_with("now"))
    {
        assert!(
            rest.starts_with(&format!("{} edge", nodes.len())),
            "{text}\n{nodes:?}"
        );
    }

    // A green node has its name in the paper's colour.
    for (green, _) in tree.iter().filter(|(_, ink)| *ink == Role::Paper) {
        assert_eq!(headline_edges, [green], "{text}");
    }
    if verb != "Rotate" {
        let canvas = names_in(&page.canvas(view, DrawOptions::STILL));
        let wanted = if verb == "Insert" {
            &headline_edges[..1]
        } else {
            &headline_edges
        };
        for edge in wanted {
            assert!(
                canvas.iter().any(|(name, _)| name == edge),
                "{edge}: {text}"
            );
        }
    }
    present.len() + absent.len()
}

#[test]
fn the_sentence_the_canvas_the_tree_and_the_lit_line_agree_at_every_place() {
    for scene in scenes() {
        let playback: Rc<dyn Playback> = scene.play(None);
        let view = Viewport::fit(playback.bounds(), vec2(480.0, 320.0), false);
        let places = (0..playback.steps()).flat_map(|step| places_in(&*playback, step));
        let claims: usize = places
            .map(|place| check_page(&*playback.page(place), &view))
            .sum();
        assert!(claims > 10, "{}", scene.about.title);
    }
}
