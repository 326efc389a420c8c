use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::*;

const TILESET: &str = r#"<tileset tilewidth="16" tileheight="16">
 <tile id="1"><objectgroup><object x="0" y="2" width="10" height="4"/></objectgroup></tile>
 <tile id="2"><objectgroup><object x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>
</tileset>"#;

fn layers(text: &str) -> Result<Vec<Level>, Error> {
    let source = |name: &str| {
        if name == "set.tsx" {
            Ok(TILESET.to_owned())
        } else {
            Err(Error::new("no such file"))
        }
    };
    read(text, &source).unwrap()
}

fn map(layers: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" tilewidth="16" tileheight="16"><tileset firstgid="1" source="set.tsx"/>{layers}</map>"#
    )
}

fn row(cells: &[u32]) -> String {
    let listed: Vec<String> = cells.iter().map(u32::to_string).collect();
    map(&format!(
        r#"<layer name="L" width="{}" height="1"><data encoding="csv">{}</data></layer>"#,
        cells.len(),
        listed.join(",")
    ))
}

fn boxes(text: &str) -> Vec<[f64; 4]> {
    let level = choose(layers(text).unwrap(), None).unwrap();
    level
        .tiles
        .iter()
        .map(|tile| [tile.low.x, tile.low.y, tile.size.x, tile.size.y])
        .collect()
}

fn refusal(text: &str) -> String {
    layers(text)
        .and_then(|layers| choose(layers, None))
        .unwrap_err()
        .to_string()
}

#[test]
fn a_tile_s_own_box_follows_each_flip() {
    let [x, y, diagonal] = [1 << 31, 1 << 30, 1 << 29];
    for (flips, wanted) in [
        (0, [0.0, 2.0, 10.0, 4.0]),
        (x, [6.0, 2.0, 10.0, 4.0]),
        (y, [0.0, 10.0, 10.0, 4.0]),
        (diagonal, [2.0, 0.0, 4.0, 10.0]),
        // A quarter turn clockwise.
        (diagonal | x, [10.0, 0.0, 4.0, 10.0]),
    ] {
        assert_eq!(boxes(&row(&[2 | flips])), [wanted]);
    }
}

#[test]
fn a_slope_is_left_out_and_a_missing_tileset_is_named() {
    let notices = |text: &str| layers(text).unwrap().remove(0).notices;
    assert_eq!(boxes(&row(&[3, 0, 2])), [[32.0, 2.0, 10.0, 4.0]]);
    assert_eq!(
        notices(&row(&[3, 0, 2])),
        ["slopes and other polygons left out: 1"]
    );
    assert_eq!(
        notices(&row(&[3, 2]).replace("set.tsx", "gone.tsx")),
        ["tiles taken as whole cells, since gone.tsx was not read (no such file): 2"]
    );
}

#[test]
fn offsets_add_up_through_groups_and_chunks() {
    let text = map(
        r#"<group name="G" offsetx="100"><layer name="L" width="9" height="9" offsety="0.5"><data encoding="csv">
        <chunk x="-16" y="2" width="2" height="2">0,0,0,1</chunk></data></layer></group>"#,
    );
    assert_eq!(boxes(&text), [[-140.0, 48.5, 16.0, 16.0]]);
    assert_eq!(
        choose(layers(&text).unwrap(), Some("l")).unwrap().name,
        "G/L"
    );
}

#[test]
fn objects_are_boxes_unless_they_are_round_or_askew() {
    let text = map(
        r#"<objectgroup name="O"><object x="5" y="6" width="7" height="8"/>
        <object x="0" y="0" width="7" height="8" rotation="90"/><object gid="1" x="0" y="50" width="32" height="8"/>
        <object width="7" height="8" rotation="10"/><object width="7" height="8"><ellipse/></object></objectgroup>"#,
    );
    assert_eq!(
        boxes(&text),
        [
            [5.0, 6.0, 7.0, 8.0],
            [-8.0, 0.0, 8.0, 7.0],
            [0.0, 42.0, 32.0, 8.0]
        ]
    );
    assert_eq!(
        layers(&text).unwrap()[0].notices[..2],
        ["rotated objects left out: 1", "round shapes left out: 1"]
    );
}

fn packed(cells: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = cells.iter().flat_map(|cell| cell.to_le_bytes()).collect();
    BASE64_STANDARD.encode(match compression {
        "zlib" => miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 6),
        "zstd" => ruzstd::encoding::compress_to_vec(
            &bytes[..],
            ruzstd::encoding::CompressionLevel::Fastest,
        ),
        "gzip" => {
            let mut encoder =
                flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
            encoder.write_all(&bytes).unwrap();
            encoder.finish().unwrap()
        }
        _ => bytes,
    })
}

fn json_map(data: &str, compression: &str) -> String {
    format!(
        r#"{{"tilewidth":16,"tileheight":16,"tilesets":[{{"firstgid":1,"source":"set.tsx"}}],
        "layers":[{{"name":"L","width":3,"height":1,"compression":"{compression}","data":{data}}}]}}"#
    )
}

#[test]
fn every_encoding_gives_the_same_boxes() {
    let cells = [1, 0, 2];
    let wanted = boxes(&row(&cells));
    assert_eq!(boxes(&json_map("[1,0,2]", "")), wanted);
    for compression in ["", "zlib", "gzip", "zstd"] {
        let data = packed(&cells, compression);
        let layer = format!(
            r#"<layer name="L" width="3" height="1"><data encoding="base64" compression="{compression}">\n {data}\n</data></layer>"#
        );
        assert_eq!(
            boxes(&map(&layer.replace("\\n", "\n"))),
            wanted,
            "{compression}"
        );
        assert_eq!(
            boxes(&json_map(&format!("\"{data}\""), compression)),
            wanted,
            "{compression}"
        );
    }
}

#[test]
fn an_ldtk_grid_gives_its_cells_and_each_value_apart() {
    let text = r#"{"levels":[{"identifier":"One","layerInstances":[{"__identifier":"Walls","__cWid":2,"__gridSize":8,
        "__pxTotalOffsetX":4,"intGridCsv":[1,0,0,2]}]}]}"#;
    let layers = layers(text).unwrap();
    assert_eq!(
        layers.iter().map(describe).collect::<Vec<_>>(),
        [
            "One/Walls (2 boxes)",
            "One/Walls=1 (1 box)",
            "One/Walls=2 (1 box)"
        ]
    );
    assert_eq!(
        choose(layers, Some("Walls=2")).unwrap().tiles[0].low,
        crate::algorithms::geometry::point(12.0, 8.0)
    );
}

#[test]
fn what_cannot_be_read_is_refused_by_its_cause() {
    let bomb = format!("\"{}\"", packed(&vec![1; 100_000], "zlib"));
    for (text, cause) in [
        (
            row(&[1]).replace("orthogonal", "isometric"),
            "this map is isometric",
        ),
        (row(&[1]).replace(">1<", ">1,1<"), "needs 1 cells"),
        (
            row(&[1]).replace(">1<", ">one<"),
            "line 1: a cell of <data> is \"one\"",
        ),
        (
            row(&[1]).replace("height=\"1\"", "height=\"99999999999\""),
            "limit of 32,000,000 cells",
        ),
        (row(&vec![1; 100_001]), "limit of 100,000 boxes"),
        (row(&[0]), "no layer of this level"),
        (json_map(&bomb, "zlib"), "needs 3 cells"),
        (json_map("\"AAAA\"", "zstd"), "zstd data is damaged"),
    ] {
        assert!(
            refusal(&text).contains(cause),
            "{cause}: {}",
            refusal(&text)
        );
    }
}
