//! What a level is refused for being too large.

use super::*;

#[test]
fn shapes_that_are_left_out_count_against_a_limit_too() {
    let shapes = "<object><ellipse/></object>".repeat(20_001);
    let tile = format!(r#"<tile id="0"><objectgroup>{shapes}</objectgroup></tile>"#);
    let layer = format!(
        r#"<layer width="1000" height="1000"><data encoding="base64" compression="zlib">{}</data></layer>"#,
        packed(&vec![1; 1_000_000], "zlib")
    );
    assert!(refusal(&map_with("", &tile, &layer)).contains("limit of 4,000,000 shapes"));
}

#[test]
fn a_tileset_is_read_once_and_all_of_them_share_a_limit() {
    let reads = std::cell::Cell::new(0);
    let source = |_: &str| {
        reads.set(reads.get() + 1);
        Ok(format!("<tileset>{}</tileset>", "<a/>".repeat(400_000)))
    };
    let naming = |path: fn(usize) -> String| {
        let tilesets: Vec<String> = (1..=10)
            .map(|first| format!(r#"<tileset firstgid="{first}" source="{}"/>"#, path(first)))
            .collect();
        let text = format!(
            r#"<map tilewidth="8" tileheight="8">{}{}</map>"#,
            tilesets.concat(),
            cell(10)
        );
        reads.set(0);
        read(&text, &source).unwrap()
    };
    assert_eq!(naming(|_| "a.tsx".into()).unwrap()[0].tiles.len(), 1);
    assert_eq!(reads.get(), 1);
    let error = naming(|first| "./".repeat(first) + "a.tsx").unwrap_err();
    assert!(
        error
            .to_string()
            .contains("limit of 1,000,000 XML elements")
    );
    assert_eq!(reads.get(), 3);
}

#[test]
fn what_a_small_file_could_multiply_is_refused() {
    let long = "n".repeat(600);
    let values: Vec<String> = (1..=20_000).map(|value| value.to_string()).collect();
    let objects = "{},".repeat(1_000_000);
    // A window of 64 MB, and two runs of 128 KB, with the rest cut off.
    let endless =
        BASE64_STANDARD.encode(b"\x28\xb5\x2f\xfd\x00\x80\x02\x00\x10\x01\x02\x00\x10\x01");
    for (text, cause) in [
        (
            map(&format!(
                r#"<group name="{long}"><group name="{long}"/></group>"#
            )),
            "limit of 1,000 bytes",
        ),
        (ldtk_level(&long.repeat(2), "1"), "limit of 1,000 bytes"),
        (
            ldtk_level("One", &values.join(",")),
            "limit of 10,000 layers",
        ),
        (
            format!(r#"{{"tilewidth":8,"layers":[{objects}{{}}]}}"#),
            "limit of 1,000,000 XML elements or JSON objects",
        ),
        (
            format!(r#"<!DOCTYPE map [<!ENTITY e "1,">]>{}"#, row(&[1])),
            "XML entities",
        ),
        (json_map(&format!("\"{endless}\""), "zstd"), "needs 3 cells"),
    ] {
        let message = refusal(&text);
        assert!(message.contains(cause), "{cause}: {message}");
    }
}
