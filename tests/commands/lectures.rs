//! Lectures on the command line.

use crate::support::{Folder, assert_contains, exported_words, run, utf16_forms};

const FILE: &str = "stored:lecture-1.json";
const TEXT: &str = include_str!("../stored/lecture-1.json");
const LINK: &str = include_str!("../stored/link-1-lecture.txt");

fn page_count(pdf: &[u8]) -> usize {
    let text = String::from_utf8_lossy(pdf);
    text.matches("/MediaBox").count()
}

#[test]
fn the_course_is_listed() {
    let list = run("lectures --json").json();
    let entries = list.as_array().unwrap().iter();
    let names: Vec<_> = entries.map(|entry| &entry["name"]).collect();
    assert_eq!(
        names,
        [
            "first-contact",
            "swept-boxes",
            "many-boxes",
            "convex-shapes",
            "gjk"
        ]
    );
    assert_contains(list[0]["title"].as_str().unwrap(), "First contact");
    run("link lecture:first-contct").assert_refused("did you mean \"first-contact\"");
}

#[test]
fn a_deck_has_a_page_for_each_press_of_a_clicker() {
    let folder = Folder::new();
    folder.run(&format!("export {FILE} --svg-text -o s.svg"));
    let names = folder.names();
    let pages: Vec<String> = names.iter().map(|name| folder.text(name)).collect();
    assert_eq!(pages.len(), 5);
    assert_contains(&pages[0], ">nearest<");
    assert_contains(&pages[1], ">Under the title<");
    assert!(!pages[2].contains("It is x.") && pages[3].contains("It is x."));
    assert_contains(&pages[4], ">Two bodies<");
}

#[test]
fn a_file_a_link_and_utf16_give_the_same_slides_and_handouts() {
    let folder = Folder::new();
    folder.write("wide.json", &utf16_forms(TEXT)[0]);
    let link_to = |lecture: &str| folder.run(&format!("link {lecture}")).success();
    let link = link_to(FILE);
    assert_eq!(link_to(LINK), link);
    assert_eq!(link_to("wide.json"), link);
    assert_eq!(page_count(&folder.export(&link, "a.pdf")), 5);
    // Three slides take two sheets, and the answers a third.
    let handouts = folder.export("wide.json --handouts", "b.pdf");
    assert_eq!(page_count(&handouts), 3);
    let html = link_to("wide.json --embed --site https://example.org/");
    assert_contains(&html, "#lecture=");
}

#[test]
fn one_slide_is_a_scene() {
    let words = exported_words(&format!("{FILE}#1 --width 84mm"));
    assert_contains(&words, "nearest");
    assert_contains(&exported_words("stored:scene-1-marks.json"), "the gap");
    let words = exported_words("stored:scene-1-labels.json --panels none --step 0");
    assert!(words.contains("p1") && words.contains("q1") && !words.contains("q2"));
    run(&format!("solve {FILE}")).assert_refused("as in LECTURE#3");
    run(&format!("solve {FILE}#2")).assert_refused("words alone");
    run(&format!("solve {FILE}#4")).assert_refused("slides 1 to 3");
}

#[test]
fn a_damaged_lecture_names_its_slide_and_writes_nothing() {
    let folder = Folder::new();

    for (damaged, words) in [
        (
            TEXT.replace("\"step\": 0", "\"step\": 70"),
            "slide 3 (\"In time\"): there is no step 70",
        ),
        (
            TEXT.replace("\"answer\"", "\"anwser\""),
            "slide 2 (\"Words alone\"): line 30",
        ),
        (TEXT[..TEXT.len() - 60].to_owned(), "slide 3: line"),
    ] {
        for command in ["export - -o a.pdf", "link -"] {
            folder.pipe(command, &damaged).assert_refused(words);
        }
    }
    let outcome = folder.pipe("export - --steps 1-2 -o a.pdf", TEXT);
    outcome.assert_refused("--steps is for one scene");
    assert!(folder.names().is_empty());
}

#[test]
fn what_a_question_hides_is_not_inside_its_picture_or_its_link() {
    let folder = Folder::new();
    folder.write(
        "lecture.json",
        r#"{"slides":[{"title":"Predict","notes":"NOTE","text":"How far?","answer":"4","plain":true,
            "scene":"example:two-triangles","marks":[{"label":"p1","text":"MARK"}]}]}"#,
    );
    let hints_in = |scene: &str| {
        let text = folder.svg(&folder.run(&format!("link {scene}")).success());
        assert_contains(&text, "Predict");
        ["NOTE", "MARK"].map(|hint| text.contains(hint))
    };
    for ending in ["png", "svg"] {
        folder.run(&format!("export lecture.json -o s.{ending}"));
        assert_eq!(hints_in(&format!("s-001.{ending}")), [false, false]);
        assert_eq!(hints_in(&format!("s-002.{ending}")), [true, true]);
    }
    assert!(!folder.text("s-001.svg").contains("MARK"));
    assert_eq!(hints_in("lecture.json#1"), [false, false]);
    let quiz = folder.run("link s-002.svg --quiz").success();
    assert_eq!(hints_in(&quiz), [false, false]);
}

#[test]
fn a_slide_shows_one_panel_or_some_lines_and_keeps_a_mark_for_its_answer() {
    let folder = Folder::new();
    folder
        .run("export stored:lecture-1-lessons.json --svg-text -o s.svg")
        .success();
    let pages: Vec<String> = folder
        .names()
        .iter()
        .map(|name| folder.text(name))
        .collect();
    assert!(pages[0].contains(">e10<") && !pages[0].contains(">q0<"));
    assert!(pages[1].contains("for each vertex") && !pages[1].contains("outermost"));
    assert!(!pages[1].contains(">q0<") && !pages[1].contains(">y = 0<"));
    assert!(!pages[2].contains("spoiler") && pages[3].contains(">spoiler<"));
    assert!(!pages[3].contains(">stale<"));
    run("export example:hook --hide nams -o a.svg").assert_refused("names");
}
