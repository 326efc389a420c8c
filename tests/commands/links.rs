//! Writing links, and opening them.

use crate::support::{assert_contains, assert_refused, output};

/// Only the start of a link's text: nothing is fetched from it.
const SITE: &str = "https://example.org/";

/// Step 8 of `example:two-triangles`, as the first release wrote it.
fn stored_link() -> &'static str {
    include_str!("../stored/link-1.txt").trim()
}

#[test]
fn a_link_of_format_version_1_still_gives_its_scene_and_its_step() {
    assert_contains(
        &output(&["solve", stored_link()], ""),
        "P hits Q after sliding 5.5.",
    );
    let again = output(&["link", stored_link(), "--site", SITE], "");
    let fresh = output(
        &[
            "link",
            "example:two-triangles",
            "--step",
            "8",
            "--site",
            SITE,
        ],
        "",
    );
    assert_contains(&fresh, "#scene=");
    assert_eq!(again, fresh);
}

#[test]
fn an_embedded_link_is_an_iframe() {
    let html = output(&["link", stored_link(), "--embed", "--site", SITE], "");
    assert!(
        html.starts_with(&format!("<iframe src=\"{SITE}#scene=")),
        "{html}"
    );
}

#[test]
fn a_link_that_is_cut_short_is_called_damaged() {
    assert_refused(&["solve", &stored_link()[..80]], "", "this link is damaged");
}
