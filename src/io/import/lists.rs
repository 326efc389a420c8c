//! Finds the shapes in a JSON value: `GeoJSON`, and lists of points or of rings at any depth.

use serde_json::{Map, Value};

use super::geo_json;
use super::shape::ImportedShape;
use crate::Error;
use crate::algorithms::geometry::{Point, point};
use crate::words::excerpt;

type JsonObject = Map<String, Value>;

pub fn read(value: &Value) -> Result<Vec<ImportedShape>, Error> {
    let mut shapes = Vec::new();
    collect(value, None, &mut shapes)?;
    Ok(shapes)
}

/// Adds the shapes in a value, which take `name` unless they have their own.
fn collect(
    value: &Value,
    name: Option<&str>,
    shapes: &mut Vec<ImportedShape>,
) -> Result<(), Error> {
    match value {
        Value::Array(_) if holds_points(value) => {
            let mut rings = Vec::new();
            collect_rings(value, &mut rings)?;
            shapes.push(ImportedShape::new(name.map(str::to_owned), rings));
        }
        Value::Array(items) => {
            for item in items {
                collect(item, name, shapes)?;
            }
        }
        Value::Object(object) => match value["type"].as_str() {
            Some("FeatureCollection") => collect(&value["features"], None, shapes)?,
            Some("Feature") => {
                let name = feature_name(object).map(str::to_owned);
                shapes.push(geo_json::read(&value["geometry"], name, shapes.len())?);
            }
            Some("Topology") => {
                return Err(Error::new("this is TopoJSON; convert it to GeoJSON first"));
            }
            Some(_) if object.contains_key("coordinates") || object.contains_key("geometries") => {
                shapes.push(geo_json::read(
                    value,
                    name.map(str::to_owned),
                    shapes.len(),
                )?);
            }
            _ => collect_from_plain_object(object, name, shapes)?,
        },
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => {}
    }
    Ok(())
}

/// An object is either `{"x": [..], "y": [..]}`, or holds shapes that are named by its "name" or
/// their keys.
fn collect_from_plain_object(
    object: &JsonObject,
    name: Option<&str>,
    shapes: &mut Vec<ImportedShape>,
) -> Result<(), Error> {
    if let Some(Value::Array(xs)) = get(object, "x")
        && let Some(Value::Array(ys)) = get(object, "y")
        && xs.len() == ys.len()
    {
        let pair = |(x, y): (&Value, &Value)| Value::Array(vec![x.clone(), y.clone()]);
        return collect(&xs.iter().zip(ys).map(pair).collect(), name, shapes);
    }
    let own_name = get_text(object, "name");
    for (key, inner) in object {
        collect(inner, Some(own_name.unwrap_or(key)), shapes)?;
    }
    Ok(())
}

fn feature_name(feature: &JsonObject) -> Option<&str> {
    let properties = feature.get("properties").and_then(Value::as_object);
    properties
        .and_then(|properties| get_text(properties, "name"))
        .or_else(|| get_text(feature, "id"))
}

/// A key's value, in any letter case, though an exact match comes first.
fn get<'a>(object: &'a JsonObject, key: &str) -> Option<&'a Value> {
    object.get(key).or_else(|| {
        let (_, value) = object
            .iter()
            .find(|(other, _)| other.trim().eq_ignore_ascii_case(key))?;
        Some(value)
    })
}

fn get_text<'a>(object: &'a JsonObject, key: &str) -> Option<&'a str> {
    get(object, key)?.as_str()
}

/// Whether a value is meant as a point. `read_point` finds out whether it is a sound one.
fn looks_like_point(value: &Value) -> bool {
    if let Some(object) = value.as_object() {
        return get(object, "x").is_some_and(|x| !x.is_array());
    }
    value
        .get(0)
        .is_some_and(|first| !first.is_array() && !first.is_object())
}

/// Whether a value is a list of points, or a list of such lists, going by its first item.
fn holds_points(value: &Value) -> bool {
    value
        .get(0)
        .is_some_and(|first| looks_like_point(first) || holds_points(first))
}

fn collect_rings(value: &Value, rings: &mut Vec<Vec<Point>>) -> Result<(), Error> {
    let Some(items) = value.as_array() else {
        let found = excerpt(&value.to_string());
        return Err(Error::new(format!("expected a ring, but found {found}")));
    };
    if items.first().is_some_and(looks_like_point) {
        rings.push(read_ring(items, rings.len())?);
    } else {
        for item in items {
            collect_rings(item, rings)?;
        }
    }
    Ok(())
}

fn read_ring(items: &[Value], ring_index: usize) -> Result<Vec<Point>, Error> {
    let mut ring = Vec::with_capacity(items.len());
    for (index, item) in items.iter().enumerate() {
        let Some(vertex) = read_point(item) else {
            let found = excerpt(&item.to_string());
            return Err(Error::new(format!(
                "point {index} of ring {ring_index} should be a finite x and y, but is {found}"
            )));
        };
        ring.push(vertex);
    }
    Ok(ring)
}

/// Reads `[x, y]`, `[x, y, height]` or `{"x": .., "y": ..}`. The numbers may be in quotes.
fn read_point(value: &Value) -> Option<Point> {
    let number = |value: &Value| match value.as_str() {
        Some(text) => text.trim().parse().ok(),
        None => value.as_f64(),
    };
    if let Some(object) = value.as_object() {
        return Some(point(
            number(get(object, "x")?)?,
            number(get(object, "y")?)?,
        ));
    }
    match &value.as_array()?[..] {
        [x, y] | [x, y, _] => Some(point(number(x)?, number(y)?)),
        _ => None,
    }
}
