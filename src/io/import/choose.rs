//! Picking one of a file's shapes on the command line.

use super::shape::{ImportedShape, tidy_name};
use crate::Error;
use crate::words::{closest_name, excerpt};

/// The most shapes that an error lists.
const MAX_LISTED: usize = 200;

/// The shape that `FILE#NAME` or `FILE#INDEX` means, or with `/PART` after either, one of its rings.
/// With no choice, there must be just one shape that has a ring.
pub fn choose(shapes: &[ImportedShape], choice: Option<&str>) -> Result<ImportedShape, Error> {
    let Some(wanted) = choice else {
        return Ok(shapes[only_one(shapes)?].clone());
    };
    // A name may have a slash in it, so the whole is tried first.
    if let Some(shape) = find(shapes, wanted)? {
        return Ok(shape);
    }
    let Some((whole, part)) = split_part(wanted) else {
        return Err(not_found(shapes, wanted));
    };
    if whole.is_empty() {
        return shapes[only_one(shapes)?].part(part);
    }
    find(shapes, whole)?
        .ok_or_else(|| not_found(shapes, whole))?
        .part(part)
}

fn split_part(wanted: &str) -> Option<(&str, usize)> {
    let (whole, part) = wanted.rsplit_once('/')?;
    Some((whole, part.parse().ok()?))
}

fn only_one(shapes: &[ImportedShape]) -> Result<usize, Error> {
    match &with_rings(shapes)[..] {
        &[only] => Ok(only),
        several => Err(Error::new(format!(
            "there are {} shapes here; pick one as FILE#NAME or FILE#INDEX:{}",
            several.len(),
            listing(shapes, several)
        ))),
    }
}

fn comparable(name: &str) -> String {
    tidy_name(name).to_lowercase()
}

/// Tries a shape's own name, which may be "7", then an index, then an alias, and then a group.
fn find(shapes: &[ImportedShape], wanted: &str) -> Result<Option<ImportedShape>, Error> {
    let wanted_name = comparable(wanted);
    let is_wanted = |name: &str| comparable(name) == wanted_name;
    let those = |fits: &dyn Fn(&ImportedShape) -> bool| -> Vec<usize> {
        (0..shapes.len())
            .filter(|&index| fits(&shapes[index]))
            .collect()
    };
    let named = those(&|shape| is_wanted(shape.name.as_deref().unwrap_or_default()));
    let aliased = those(&|shape| shape.aliases.iter().any(|alias| is_wanted(alias)));
    let index = wanted
        .parse()
        .ok()
        .filter(|&index: &usize| index < shapes.len());
    if let [only] = named[..] {
        let mut shape = shapes[only].clone();
        if let Some(index) = index.filter(|&index| index != only) {
            let label = shapes[index].label(index);
            shape.notices.push(format!(
                "took {wanted} as a name; the shape at that index is {label:?}"
            ));
        }
        return Ok(Some(shape));
    }
    if let Some(index) = index {
        let mut shape = shapes[index].clone();
        if let Some(other) = named.iter().chain(&aliased).find(|&&other| other != index) {
            shape.notices.push(format!(
                "took {wanted} as an index, counted from 0; the shape with the id {wanted} is #{other}"
            ));
        }
        return Ok(Some(shape));
    }
    let matching = if named.is_empty() { aliased } else { named };
    match matching[..] {
        [] => {
            let members = those(&|shape| shape.groups.iter().any(|group| is_wanted(group)));
            Ok(merged(shapes, &members, wanted))
        }
        [only] => Ok(Some(shapes[only].clone())),
        _ => Err(Error::new(format!(
            "{} shapes are named {wanted:?}; pick one as FILE#INDEX:{}",
            matching.len(),
            listing(shapes, &matching)
        ))),
    }
}

/// A group as one shape, with its members' rings as its parts.
fn merged(shapes: &[ImportedShape], members: &[usize], name: &str) -> Option<ImportedShape> {
    let rings = members
        .iter()
        .flat_map(|&member| shapes[member].rings.clone());
    let mut group = ImportedShape::new(Some(name.to_owned()), rings.collect());
    group.notices.clone_from(&shapes[*members.first()?].notices);
    Some(group)
}

fn not_found(shapes: &[ImportedShape], wanted: &str) -> Error {
    if let Ok(index) = wanted.parse::<usize>() {
        let last = shapes.len() - 1;
        return Error::new(format!("there is no shape {index}: the last is {last}"));
    }
    let names: Vec<&String> = shapes.iter().flat_map(ImportedShape::names).collect();
    let known: Vec<String> = names.iter().map(|name| comparable(name)).collect();
    let candidates = known
        .iter()
        .map(String::as_str)
        .filter(|name| !name.is_empty());
    if let Some(near) = closest_name(&comparable(wanted), candidates)
        && let Some(index) = known.iter().position(|name| name == near)
    {
        let near = excerpt(&tidy_name(names[index]));
        return Error::new(format!(
            "there is no shape named {wanted:?}; did you mean {near:?}?"
        ));
    }
    let listed = listing(shapes, &with_rings(shapes));
    Error::new(format!(
        "there is no shape named {wanted:?}; there are:{listed}"
    ))
}

fn with_rings(shapes: &[ImportedShape]) -> Vec<usize> {
    (0..shapes.len())
        .filter(|&index| !shapes[index].rings.is_empty())
        .collect()
}

/// The shapes at these indices, each on a new line.
fn listing(shapes: &[ImportedShape], indices: &[usize]) -> String {
    let mut text = String::new();
    for &index in indices.iter().take(MAX_LISTED) {
        text += &format!("\n  #{index}  {}", shapes[index].label(index));
    }
    if indices.len() > MAX_LISTED {
        text += "\n  …";
    }
    text
}
