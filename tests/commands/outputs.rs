//! What a command may write over, and what it leaves when it is stopped.

use crate::support::{Folder, assert_contains, assert_refused, run};

#[test]
fn no_command_replaces_its_own_input() {
    let folder = Folder::new();
    let p = folder.write("p.csv", "0,0\n3,2\n0,4");
    let q = folder.write(
        "q.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg"><path id="a" d="M7 0h2v-5z"/></svg>"#,
    );
    let log = folder.write("log.jsonl", "{}");
    let script = folder.write("mine.sh", "exit 1");
    let before = ["p.csv", "q.svg", "log.jsonl", "mine.sh"].map(|name| (name, folder.read(name)));
    for args in [
        &["export", &p, &q, "-o", &folder.path("./p.csv")][..],
        &["export", &p, &format!("{q}#a"), "-o", &q],
        &["check", &log, "--save", &log],
        &[
            "check", "--task", "move", "--save", &script, "--", "sh", &script,
        ],
    ] {
        assert_refused(args, "", "this command reads that file");
    }
    for (name, bytes) in before {
        assert_eq!(folder.read(name), bytes);
    }
}

#[test]
fn a_scene_cannot_go_to_the_file_of_its_worksheet_or_key() {
    let folder = Folder::new();
    for scene in ["w.pdf", "w-key.pdf"] {
        let args = [
            "worksheet",
            "-o",
            &folder.path("w.pdf"),
            "--scene",
            &folder.path(scene),
        ];
        assert_refused(&args, "", "two outputs would go to that file");
    }
    assert_eq!(folder.names(), [""; 0]);
}

#[test]
fn a_file_that_is_replaced_is_named() {
    let folder = Folder::new();
    let key = folder.write("w-key.pdf", "mine");
    let outcome = run(&["worksheet", "-o", &folder.path("w.pdf")], "");
    assert_eq!(outcome.stderr, format!("sweeplab: replaced {key}\n"));

    let page = folder.write("deck-001.svg", "mine");
    let deck = folder.path("deck.svg");
    let outcome = run(
        &["export", "example:hook", "--steps", "0-2", "-o", &deck],
        "",
    );
    assert_eq!(outcome.stderr, format!("sweeplab: replaced {page}\n"));

    // A picture keeps its scene when it is drawn again, so nothing is lost.
    let outcome = run(&["export", &page, "--theme", "dark", "-o", &page], "");
    assert_eq!(outcome.status, Some(0));
    assert_contains(&outcome.stderr, "replaced");
}
