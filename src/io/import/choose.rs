//! Picking one of a file's shapes on the command line.

use super::shape::{ImportedShape, tidy_name};
use crate::Error;
use crate::words::closest_name;

/// The most shapes that an error lists.
const MAX_LISTED: usize = 200;

/// The shape that `FILE#NAME` or `FILE#INDEX` means. With no choice, there must be just one that
/// has a ring.
pub fn choose<'a>(
    shapes: &'a [ImportedShape],
    choice: Option<&str>,
) -> Result<&'a ImportedShape, Error> {
    let index = match choice {
        Some(wanted) => find(shapes, wanted)?,
        None => only_one(shapes)?,
    };
    Ok(&shapes[index])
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

/// A name comes before an index, as a shape may be named "7".
fn find(shapes: &[ImportedShape], wanted: &str) -> Result<usize, Error> {
    let comparable = |name: &str| tidy_name(name).to_lowercase();
    let names: Vec<String> = shapes
        .iter()
        .map(|shape| comparable(shape.name.as_deref().unwrap_or_default()))
        .collect();
    let wanted_name = comparable(wanted);
    let matching: Vec<usize> = (0..shapes.len())
        .filter(|&index| names[index] == wanted_name)
        .collect();
    if let [only] = matching[..] {
        return Ok(only);
    }
    let cause = if let Ok(index) = wanted.parse::<usize>() {
        if index < shapes.len() {
            return Ok(index);
        }
        format!(
            "there is no shape {index}: the last is {}",
            shapes.len() - 1
        )
    } else if !matching.is_empty() {
        let count = matching.len();
        let listed = listing(shapes, &matching);
        format!("{count} shapes are named {wanted:?}; pick one as FILE#INDEX:{listed}")
    } else if let Some(near) = closest_name(&wanted_name, names.iter().map(String::as_str))
        && let Some(index) = names.iter().position(|name| name == near)
    {
        let label = shapes[index].label(index);
        format!("there is no shape named {wanted:?}; did you mean {label:?}?")
    } else {
        let listed = listing(shapes, &with_rings(shapes));
        format!("there is no shape named {wanted:?}; there are:{listed}")
    };
    Err(Error::new(cause))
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
