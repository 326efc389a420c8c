//! LDtk's grids, tiles and levels.

use super::*;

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
