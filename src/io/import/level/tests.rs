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

fn shapes(text: &str) -> Vec<LevelShape> {
    choose(&layers(text).unwrap(), None, None).unwrap().shapes
}

fn objects(inside: &str) -> Vec<LevelShape> {
    shapes(&map(&format!(
        r#"<objectgroup name="O" offsetx="100">{inside}</objectgroup>"#
    )))
}

fn points(coordinates: &[[f64; 2]]) -> Vec<Point> {
    coordinates.iter().map(|&[x, y]| Point::new(x, y)).collect()
}

#[test]
fn a_tile_s_own_slope_follows_each_flip() {
    let [x, y, diagonal] = [1 << 31, 1 << 30, 1 << 29];
    for (flips, wanted) in [
        (0, [[0., 16.], [16., 0.], [16., 16.]]),
        (x, [[16., 16.], [0., 0.], [0., 16.]]),
        (y, [[0., 0.], [16., 16.], [16., 0.]]),
        (diagonal | x, [[0., 0.], [16., 16.], [0., 16.]]),
    ] {
        assert_eq!(
            shapes(&row(&[3 | flips])),
            [LevelShape::Polygon(points(&wanted))]
        );
    }
}

#[test]
fn lines_circles_capsules_and_turned_boxes_are_where_tiled_draws_them() {
    let round = |core: &[[f64; 2]], radius: f64| LevelShape::Round {
        core: points(core),
        radius,
    };
    assert_eq!(
        objects(
            r#"<object x="1" y="2" rotation="90"><polyline points="0,0 5,0 5,3"/></object>
            <object x="10" y="20" width="8" height="8" rotation="180"><ellipse/></object>
            <object width="4" height="10"><capsule/></object>"#
        ),
        [
            LevelShape::Line(points(&[[101., 2.], [101., 7.], [98., 7.]])),
            round(&[[106., 16.]], 4.0),
            round(&[[102., 2.], [102., 8.]], 2.0),
        ]
    );
    // It turns clockwise on the screen, about its first corner.
    let turned = &objects(r#"<object width="10" height="2" rotation="30"/>"#)[0];
    let corner = Point::new(100.0 + 75.0_f64.sqrt(), 5.0);
    assert!(turned.points().iter().any(|p| p.distance_to(corner) < 1e-9));
}

#[test]
fn an_ellipse_is_followed_as_closely_as_its_notice_says() {
    for (width, height, within) in [(9.0, 5.0, 0.1), (900.0, 130.0, 0.1), (2e5, 9e4, 2e-5 * 1e5)] {
        let ellipse = &objects(&format!(
            r#"<object x="-100" width="{width}" height="{height}"><ellipse/></object>"#
        ))[0];
        for step in 0..999 {
            let (sin, cos) = f64::from(step).sin_cos();
            let on_it = Point::new(width * (1.0 + cos) / 2.0, height * (1.0 + sin) / 2.0);
            let to_edges = ring_edges(ellipse.points())
                .map(|[a, b]| on_it.distance_to(on_it.nearest_on(a, b)));
            assert!(to_edges.fold(f64::INFINITY, f64::min) <= within, "{width}");
        }
    }
}

#[test]
fn a_layer_of_slopes_that_is_not_chosen_is_named() {
    let slope = r#"<objectgroup name="Slopes"><object><polygon points="0,0 9,0 9,9"/></object></objectgroup></map>"#;
    let level = choose(
        &layers(&row(&[2]).replace("</map>", slope)).unwrap(),
        None,
        None,
    )
    .unwrap();
    assert_eq!(
        level.notices,
        [r#"the layer "Slopes" is not used; add #0,1 to take it too"#]
    );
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
        choose(&layers, Some("Walls=2"), None).unwrap().tiles[0].low,
        crate::algorithms::geometry::point(12.0, 8.0)
    );
}

fn ldtk_level(name: &str, values: &str) -> String {
    format!(
        r#"{{"identifier":"{name}","layerInstances":[{{"__identifier":"Walls","__cWid":100,"__gridSize":8,"intGridCsv":[{values}]}}]}}"#
    )
}

/// The x of each box of a layer.
fn columns_of(text: &str, choice: Option<&str>) -> Result<Vec<f64>, String> {
    let level = choose(&layers(text).unwrap(), choice, None).map_err(|error| error.to_string())?;
    Ok(level.tiles.iter().map(|tile| tile.low.x).collect())
}

#[test]
fn an_ldtk_value_is_found_in_the_level_that_is_named_and_in_no_other() {
    let (one, two) = (ldtk_level("One", "0,1"), ldtk_level("Two", "1,0,2"));
    for choice in [None, Some("Walls"), Some("Walls=1")] {
        assert_eq!(columns_of(&one, choice), Ok(vec![8.0]));
    }
    let project = format!(r#"{{"levels":[{one},{two}]}}"#);
    for (choice, x) in [
        ("One/Walls=1", 8.0),
        ("two/walls=1", 0.0),
        ("Two/Walls=2", 16.0),
        ("3", 16.0),
    ] {
        assert_eq!(columns_of(&project, Some(choice)), Ok(vec![x]), "{choice}");
    }
    for (choice, cause) in [
        ("Walls=1", "several layers are named \"Walls\""),
        ("Walls=2", "several layers are named \"Walls\""),
        (
            "One/Walls=2",
            "no cell of \"One/Walls\" has the value 2; they have 1.",
        ),
    ] {
        let message = columns_of(&project, Some(choice)).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
    let values: Vec<String> = (1..=80).map(|value| value.to_string()).collect();
    let many = ldtk_level("One", &values.join(","));
    assert_eq!(columns_of(&many, Some("Walls=80")), Ok(vec![632.0]));
}

#[test]
fn levels_of_one_name_are_told_apart_by_their_worlds() {
    let world = |name: &str, values: &str| {
        format!(
            r#"{{"identifier":"{name}","levels":[{}]}}"#,
            ldtk_level("One", values)
        )
    };
    let text = format!(
        r#"{{"levels":[],"worlds":[{},{}]}}"#,
        world("Sea", "1"),
        world("Sky", "0,1")
    );
    assert_eq!(columns_of(&text, Some("Sky/One/Walls")), Ok(vec![8.0]));
}

#[test]
fn an_ldtk_tile_has_its_tileset_s_size_and_its_layer_s_pivot() {
    let level = |flips: u8| {
        format!(
            r#"{{"layerInstances":[{{"__identifier":"Rocks","__cWid":9,"__gridSize":8,"layerDefUid":3,
            "__tilesetDefUid":5,"gridTiles":[{{"px":[40,48],"f":{flips}}}]}}]}}"#
        )
    };
    for (pivot, flips, [x, y]) in [
        ([0.0, 0.0], 0, [40.0, 48.0]),
        ([0.5, 1.0], 0, [32.0, 32.0]),
        ([0.0, 0.0], 1, [24.0, 48.0]),
        ([0.0, 0.0], 2, [40.0, 32.0]),
    ] {
        let text = format!(
            r#"{{"defs":{{"tilesets":[{{"uid":5,"tileGridSize":24}}],
            "layers":[{{"uid":3,"tilePivotX":{},"tilePivotY":{}}}]}},"levels":[{}]}}"#,
            pivot[0],
            pivot[1],
            level(flips)
        );
        assert_eq!(boxes(&text), [[x, y, 24.0, 24.0]]);
    }
    // A level in a file of its own has no definitions.
    assert_eq!(boxes(&level(0)), [[40.0, 48.0, 8.0, 8.0]]);
    assert!(layers(&level(0)).unwrap()[0].notices[0].contains("taken as whole cells"));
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
