mod ldtk;
mod limits;
mod shapes;

use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::*;
use crate::algorithms::geometry::{Point, PointExt, ring_edges};
use crate::lab::level::LevelShape;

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
    let level = choose(&layers(text).unwrap(), None, None).unwrap();
    level
        .tiles
        .iter()
        .map(|tile| [tile.low.x, tile.low.y, tile.size.x, tile.size.y])
        .collect()
}

fn refusal(text: &str) -> String {
    layers(text)
        .and_then(|layers| choose(&layers, None, None))
        .unwrap_err()
        .to_string()
}

fn ldtk_level(name: &str, values: &str) -> String {
    format!(
        r#"{{"identifier":"{name}","layerInstances":[{{"__identifier":"Walls","__cWid":100,"__gridSize":8,"intGridCsv":[{values}]}}]}}"#
    )
}

fn shapes(text: &str) -> Vec<LevelShape> {
    choose(&layers(text).unwrap(), None, None).unwrap().shapes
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
fn a_slope_is_no_box_and_a_missing_tileset_is_named() {
    let notices = |text: &str| layers(text).unwrap().remove(0).notices;
    assert_eq!(boxes(&row(&[3, 0, 2])), [[32.0, 2.0, 10.0, 4.0]]);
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
        choose(&layers(&text).unwrap(), Some("l"), None)
            .unwrap()
            .name,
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
    assert_eq!(shapes(&text).len(), 2);
}

/// A map with cells of 32 by 16, and a tileset of its own.
fn map_with(attributes: &str, inside: &str, layer: &str) -> String {
    format!(
        r#"<map tilewidth="32" tileheight="16"><tileset firstgid="1" {attributes}>{inside}</tileset>{layer}</map>"#
    )
}

/// A layer whose one cell reaches from (64, 64) to (96, 80).
fn cell(gid: u32) -> String {
    format!(
        r#"<layer><data encoding="csv"><chunk x="2" y="4" width="1" height="1">{gid}</chunk></data></layer>"#
    )
}

fn tile_object(size: &str) -> String {
    format!(r#"<objectgroup><object gid="1" x="32" y="64" {size}/></objectgroup>"#)
}

#[test]
fn a_tile_is_scaled_fitted_and_offset_as_tiled_draws_it() {
    let grid = r#"tilerendersize="grid""#;
    let fit = r#"fillmode="preserve-aspect-fit""#;
    let both = &format!("{grid} {fit}");
    let offset = r#"<tileoffset x="4" y="8"/>"#;
    let shape =
        r#"<tile id="0"><objectgroup><object y="24" width="8" height="8"/></objectgroup></tile>"#;
    let (plain, turned) = (&cell(1), &cell(1 | 1 << 29));
    let wide = &tile_object(r#"width="64" height="16""#);
    let no_height = &tile_object(r#"width="64""#);
    for (attributes, inside, layer, wanted) in [
        ("", "", plain, [64, 48, 32, 32]),
        ("", offset, plain, [68, 56, 32, 32]),
        (fit, "", plain, [64, 48, 32, 32]),
        (grid, "", plain, [64, 64, 32, 16]),
        (grid, offset, plain, [68, 68, 32, 16]),
        (grid, "", turned, [64, 48, 16, 32]),
        (grid, shape, turned, [76, 48, 4, 8]),
        (both, "", plain, [72, 64, 16, 16]),
        (both, offset, plain, [74, 68, 16, 16]),
        (both, shape, plain, [72, 76, 4, 4]),
        (both, "", turned, [64, 56, 16, 16]),
        ("", offset, wide, [40, 52, 64, 16]),
        (fit, "", wide, [56, 48, 16, 16]),
        (fit, offset, wide, [58, 52, 16, 16]),
        ("", "", no_height, [32, 32, 64, 32]),
    ] {
        let attributes = format!(r#"tilewidth="32" tileheight="32" {attributes}"#);
        let text = map_with(&attributes, inside, layer);
        assert_eq!(boxes(&text), [wanted.map(f64::from)], "{text}");
    }
    let in_json = r#"{"tilewidth":16,"tileheight":16,"layers":[{"width":1,"height":1,"data":[1]}],"tilesets":[
        {"firstgid":1,"tilewidth":32,"tileheight":16,"tilerendersize":"grid","fillmode":"preserve-aspect-fit"}]}"#;
    assert_eq!(boxes(in_json), [[0.0, 4.0, 16.0, 8.0]]);
}

#[test]
fn an_image_with_no_size_is_refused_wherever_its_size_matters() {
    let collection = |size: &str, layer: &str| {
        let tile = format!(r#"<tile id="0"><image source="a.png" {size}/></tile>"#);
        map_with(r#"tilewidth="99" tileheight="99""#, &tile, layer)
    };
    assert_eq!(
        boxes(&collection(r#"width="8" height="4""#, &cell(1))),
        [[64.0, 76.0, 8.0, 4.0]]
    );
    for size in ["", r#"width="0" height="0""#] {
        for layer in [cell(1), tile_object("")] {
            let message = refusal(&collection(size, &layer));
            assert!(message.contains("tile 0 has no width"), "{message}");
        }
        assert_eq!(
            boxes(&collection(size, &tile_object(r#"width="5" height="6""#))),
            [[32.0, 58.0, 5.0, 6.0]]
        );
    }
}

#[test]
fn an_isometric_tile_s_rectangle_is_no_box() {
    let inside = r#"<grid orientation="isometric"/><tile id="0"><objectgroup><object width="8" height="8"/></objectgroup></tile>"#;
    assert!(refusal(&map_with("", inside, &cell(1))).contains("isometric tiles left out: 1"));
}

#[test]
fn an_empty_infinite_layer_and_a_gid_of_0_are_no_faults() {
    let text = map(r#"<layer width="9" height="9"><data/></layer>
        <objectgroup><object gid="0" x="1" y="2" width="3" height="4"/></objectgroup>"#);
    assert_eq!(boxes(&text), [[1.0, 2.0, 3.0, 4.0]]);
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

#[test]
fn several_layers_are_solid_together_and_one_may_be_one_way() {
    let layer = |name: &str, cells: &str| {
        format!(
            r#"<layer name="{name}" width="3" height="1"><data encoding="csv">{cells}</data></layer>"#
        )
    };
    let text = map(&[
        layer("Walls", "1,0,0"),
        layer("Rock, hard", "1,1,0"),
        layer("Ledges", "0,1,1"),
    ]
    .concat());
    let layers = layers(&text).unwrap();
    let lefts = |choice, one_way| {
        let level = choose(&layers, Some(choice), one_way).map_err(|error| error.to_string())?;
        Ok::<_, String>(
            [level.tiles, level.ledges]
                .map(|boxes| boxes.iter().map(|tile| tile.low.x).collect::<Vec<_>>()),
        )
    };
    assert_eq!(lefts("Rock, hard", None), Ok([vec![0.0, 16.0], vec![]]));
    assert_eq!(
        lefts("Walls,Rock, hard, 2", None),
        Ok([vec![0.0, 16.0, 32.0], vec![]])
    );
    assert_eq!(
        lefts("Rock, hard", Some("Ledges")),
        Ok([vec![0.0], vec![16.0, 32.0]])
    );
    assert!(
        lefts("Walls,Ledgs", None)
            .unwrap_err()
            .contains("did you mean \"Ledges\"")
    );
    assert!(
        lefts("Walls", Some("Sky"))
            .unwrap_err()
            .contains("no layer \"Sky\"")
    );
}
