//! Picks some of a level's layers.

use std::collections::HashSet;

use super::layer::past_the_limit;
use crate::Error;
use crate::algorithms::geometry::Aabb;
use crate::lab::box_file::MAX_BOXES;
use crate::lab::level::{Level, LevelShape};
use crate::words::{closest_name, counted, excerpt, list};

/// The layer with this name, or the last part of one, or this index; or several, parted by commas.
/// With no choice there must be only one that has boxes, or else shapes. `one_way` names layers in the same way.
pub fn choose(
    layers: &[Level],
    choice: Option<&str>,
    one_way: Option<&str>,
) -> Result<Level, Error> {
    let refusal = |cause: String| no_choice(layers, &cause);
    let ledges = one_way
        .map_or(Ok(Vec::new()), |names| find_all(layers, names))
        .map_err(refusal)?;
    let solids = match choice {
        Some(names) => find_all(layers, names),
        None if layers.len() == 1 => Ok(vec![0]),
        None => only_one_with_boxes(layers, &ledges).map(|only| vec![only]),
    };
    let solids = solids.map_err(refusal)?;
    let mut level = combine(layers, &solids, &ledges)?;
    // A layer of slopes that nobody has asked to leave out is too easily overlooked.
    let unused = indices(layers, Level::has_shapes)
        .into_iter()
        .find(|index| !solids.contains(index) && !ledges.contains(index));
    if let (None, Some(index)) = (choice, unused) {
        level.notices.push(format!(
            "the layer \"{}\" is not used; add #{},{index} to take it too",
            excerpt(&layers[index].name),
            solids[0]
        ));
    }
    Ok(level)
}

/// Some layers as one level. A box that is in both lists is one-way.
pub fn combine(layers: &[Level], solids: &[usize], ledges: &[usize]) -> Result<Level, Error> {
    let chosen: Vec<&Level> = solids
        .iter()
        .chain(ledges)
        .map(|&index| usable(&layers[index]))
        .collect::<Result<_, _>>()?;
    let mut seen = HashSet::new();
    let mut boxes_of = |indices: &[usize]| -> Vec<Aabb> {
        let bits =
            |tile: &Aabb| [tile.low.x, tile.low.y, tile.size.x, tile.size.y].map(f64::to_bits);
        let mut boxes = Vec::new();
        for &index in indices {
            boxes.extend(
                layers[index]
                    .tiles
                    .iter()
                    .filter(|tile| !seen.contains(&bits(tile))),
            );
            seen.extend(layers[index].tiles.iter().map(bits));
        }
        boxes
    };
    let shapes_of = |indices: &[usize], besides: &[usize]| -> Vec<LevelShape> {
        let own = indices.iter().filter(|index| !besides.contains(index));
        own.flat_map(|&index| layers[index].shapes.clone())
            .collect()
    };
    let names: Vec<&str> = chosen.iter().map(|layer| layer.name.as_str()).collect();
    let mut notices: Vec<String> = chosen
        .iter()
        .flat_map(|layer| {
            let of_layer = |notice: &String| match chosen.len() {
                1 => notice.clone(),
                _ => format!("in {}, {notice}", excerpt(&layer.name)),
            };
            layer.notices.iter().map(of_layer).collect::<Vec<String>>()
        })
        .collect();
    notices.dedup();
    let level = Level {
        name: names.join(", "),
        ledges: boxes_of(ledges),
        tiles: boxes_of(solids),
        shapes: shapes_of(solids, ledges),
        one_way_shapes: shapes_of(ledges, &[]),
        cell: chosen
            .first()
            .ok_or_else(|| Error::new("no layer is chosen"))?
            .cell,
        notices,
        ..Level::default()
    };
    if level.most_pieces() > MAX_BOXES {
        let limit = past_the_limit(level.has_shapes());
        return Err(Error::new(format!("together, these layers are {limit}")));
    }
    Ok(level)
}

/// A layer's own name may have commas, so the longest run of parts that names one is taken first.
fn find_all(layers: &[Level], names: &str) -> Result<Vec<usize>, String> {
    let parts: Vec<&str> = names.split(',').collect();
    let mut rest = &parts[..];
    let mut found = Vec::new();
    while !rest.is_empty() {
        let named = |count: usize| {
            let name = rest[..count].join(",");
            find(layers, &name).or_else(|_| find(layers, name.trim()))
        };
        let count = (2..=rest.len())
            .rfind(|&count| named(count).is_ok())
            .unwrap_or(1);
        found.push(named(count)?);
        rest = &rest[count..];
    }
    Ok(found)
}

fn only_one_with_boxes(layers: &[Level], besides: &[usize]) -> Result<usize, String> {
    let mut found = indices(layers, |layer| {
        !layer.tiles.is_empty() || layer.problem.is_some()
    });
    found.retain(|index| !besides.contains(index));
    if found.is_empty() {
        found = indices(layers, Level::has_shapes);
        found.retain(|index| !besides.contains(index));
    }
    match found[..] {
        [only] => Ok(only),
        _ => Err("this level has several layers.".into()),
    }
}

fn find(layers: &[Level], name: &str) -> Result<usize, String> {
    // The grid is found before its value, so that the value never decides which level is meant.
    if let Some((grid, value)) = name.rsplit_once('=')
        && let Ok(value) = value.parse()
        && layers.iter().any(|layer| !layer.values.is_empty())
    {
        return find_value(layers, find_name(layers, grid)?, value);
    }
    find_name(layers, name)
}

/// A grid of several values is followed by a layer for each, in order.
fn find_value(layers: &[Level], grid: usize, value: u32) -> Result<usize, String> {
    let Level { name, values, .. } = &layers[grid];
    let cause = format!("no cell of \"{}\" has the value {value}", excerpt(name));
    match values.binary_search(&value) {
        Ok(_) if values.len() == 1 => Ok(grid),
        Ok(place) => Ok(grid + 1 + place),
        Err(_) if values.is_empty() => Err(format!("{cause}.")),
        Err(_) => Err(format!(
            "{cause}; they have {}.",
            list(values, values.len())
        )),
    }
}

fn find_name(layers: &[Level], name: &str) -> Result<usize, String> {
    let mut found = indices(layers, |layer| layer.name == name);
    if found.is_empty() {
        let ending = format!("/{name}").to_lowercase();
        found = indices(layers, |layer| {
            format!("/{}", layer.name).to_lowercase().ends_with(&ending)
        });
    }
    if found.is_empty() {
        found.extend(
            name.parse()
                .ok()
                .filter(|&index: &usize| index < layers.len()),
        );
    }
    let quoted = format!("\"{}\"", excerpt(name));
    match found[..] {
        [only] => Ok(only),
        [] => Err(
            match closest_name(name, layers.iter().map(|layer| layer.name.as_str())) {
                Some(near) => format!(
                    "there is no layer {quoted} with boxes; did you mean \"{}\"?",
                    excerpt(near)
                ),
                None => format!("there is no layer {quoted} with boxes."),
            },
        ),
        _ => Err(format!("several layers are named {quoted}.")),
    }
}

fn indices(layers: &[Level], test: impl Fn(&Level) -> bool) -> Vec<usize> {
    (0..layers.len())
        .filter(|&index| test(&layers[index]))
        .collect()
}

/// It is an error if the layer is past a limit, or has nothing solid.
fn usable(layer: &Level) -> Result<&Level, Error> {
    let problem = match &layer.problem {
        Some(problem) => problem.clone(),
        None if layer.is_empty() => format!("it has nothing solid: {}", layer.notices.join("; ")),
        None => return Ok(layer),
    };
    Err(Error::new(problem).within(format!("layer \"{}\"", excerpt(&layer.name))))
}

fn no_choice(layers: &[Level], cause: &str) -> Error {
    const MAX_LISTED: usize = 30;
    let mut message = format!("{cause} Add # and one of these names, or its number:");
    for (index, layer) in layers.iter().enumerate().take(MAX_LISTED) {
        message += &format!("\n  {index}  {}", describe(layer));
    }
    if layers.len() > MAX_LISTED {
        message += &format!("\n  and {} more", layers.len() - MAX_LISTED);
    }
    Error::new(message)
}

/// A layer's name and size, for choosing among them.
pub fn describe(layer: &Level) -> String {
    let size = if layer.problem.is_some() {
        "cannot be used".into()
    } else if layer.has_shapes() {
        let others = counted(layer.shapes.len(), "other shape", "other shapes");
        format!(
            "{} and {others}",
            counted(layer.tiles.len(), "box", "boxes")
        )
    } else {
        counted(layer.tiles.len(), "box", "boxes")
    };
    format!("{} ({size})", excerpt(&layer.name))
}
