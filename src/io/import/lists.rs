//! `GeoJSON`, and lists of points or rings as JSON, JavaScript or Python write them.

use geojson::{Geometry, GeometryValue, Position};
use serde_json::{Map, Value};

use super::{Shape, at_line, is_comment};
use crate::Error;
use crate::algorithms::geometry::{Point, point};
use crate::words::excerpt;

/// Where the list begins, after any comments, title or `name =`. `None` if the data is in columns.
pub fn start(text: &str) -> Option<usize> {
    let mut offset = 0;
    for line in text.split_inclusive('\n').take(50) {
        let value = line
            .find('=')
            .filter(|&at| !line[..at].contains(['[', '(', '{']))
            .map_or(0, |at| at + 1);
        let call = line[value..].trim_start().trim_start_matches(|c: char| {
            (value > 0 || line.contains("([")) && (c.is_alphabetic() || "._".contains(c))
        });
        if !is_comment(line) && call.starts_with(['[', '(', '{']) {
            return Some(offset + line.len() - call.len());
        }
        offset += line.len();
    }
    None
}

/// The text as one JSON5 list, on the same lines: tuples become lists, and items get the commas they lack.
fn as_json5(text: &str, start: usize) -> String {
    let mut out = String::from("[") + &"\n".repeat(text[..start].matches('\n').count());
    let (mut quote, mut escaped, mut closed) = (None, false, false);
    for line in text[start..].lines() {
        for (at, letter) in line.char_indices() {
            match (quote, letter) {
                (Some(mark), _) => {
                    (quote, escaped) = (
                        quote.filter(|_| escaped || letter != mark),
                        !escaped && letter == '\\',
                    );
                }
                (None, '"' | '\'') => quote = Some(letter),
                (None, '#' | '`') => break,
                (None, '/') if line[at..].starts_with("//") => break,
                (None, ';') => continue,
                (None, '[' | '(' | '{') if closed => out.push(','),
                _ => {}
            }
            closed = quote.is_none()
                && (matches!(letter, ']' | ')' | '}') || (closed && letter.is_whitespace()));
            out.push(match letter {
                '(' if quote.is_none() => '[',
                ')' if quote.is_none() => ']',
                '−' if quote.is_none() => '-',
                other => other,
            });
        }
        out.push('\n');
    }
    out.truncate(out.trim_end().len());
    out + "]"
}

pub fn read(text: &str, start: usize) -> Result<Vec<Shape>, Error> {
    let value: Value = serde_json::from_str(text).or_else(|_| {
        json5::from_str(&as_json5(text, start)).map_err(|error| {
            let cause = error.to_string();
            let cause = format!(
                "this list cannot be read: {}",
                cause.split(" at line ").next().unwrap_or_default()
            );
            error.position().map_or_else(
                || Error::new(&cause),
                |place| at_line(place.line + 1, &cause),
            )
        })
    })?;
    let mut shapes = Vec::new();
    collect(&value, None, &mut shapes)?;
    Ok(shapes)
}

/// A key's value, in any letter case, though an exact match comes first.
fn get<'a>(object: &'a Map<String, Value>, key: &str) -> Option<&'a Value> {
    object.get(key).or_else(|| {
        object
            .iter()
            .find(|(other, _)| other.trim().eq_ignore_ascii_case(key))
            .map(|(_, value)| value)
    })
}

fn name_of(object: &Map<String, Value>, key: &str) -> Option<String> {
    get(object, key).and_then(|name| name.as_str().map(str::to_owned))
}

fn is_point(value: &Value) -> bool {
    match value {
        Value::Array(items) => items
            .first()
            .is_some_and(|first| !first.is_array() && !first.is_object()),
        Value::Object(object) => get(object, "x").is_some_and(|x| !x.is_array()),
        _ => false,
    }
}

/// Whether a value is nothing but points, nested to any depth.
fn is_rings(value: &Value) -> bool {
    value
        .as_array()
        .and_then(|items| items.first())
        .is_some_and(|first| is_point(first) || is_rings(first))
}

fn collect(value: &Value, name: Option<String>, shapes: &mut Vec<Shape>) -> Result<(), Error> {
    match value {
        Value::Array(_) if is_rings(value) => {
            let mut shape = Shape {
                name,
                ..Shape::default()
            };
            rings(value, &mut shape.rings)?;
            shapes.push(shape);
        }
        Value::Array(items) => items
            .iter()
            .try_for_each(|item| collect(item, name.clone(), shapes))?,
        Value::Object(object) => {
            match (
                object.get("type").and_then(Value::as_str),
                get(object, "x").zip(get(object, "y")),
            ) {
                (Some("FeatureCollection"), _) => {
                    collect(object.get("features").unwrap_or(&Value::Null), None, shapes)?;
                }
                (Some("Feature"), _) => {
                    let name = object
                        .get("properties")
                        .and_then(Value::as_object)
                        .and_then(|properties| name_of(properties, "name"));
                    shapes.push(geo_json(
                        object.get("geometry").unwrap_or(&Value::Null),
                        name.or_else(|| name_of(object, "id")),
                        shapes.len(),
                    )?);
                }
                (Some("Topology"), _) => {
                    return Err(Error::new("this is TopoJSON; convert it to GeoJSON first"));
                }
                (Some(_), _)
                    if object.contains_key("coordinates") || object.contains_key("geometries") =>
                {
                    shapes.push(geo_json(value, name, shapes.len())?);
                }
                (_, Some((Value::Array(xs), Value::Array(ys)))) if xs.len() == ys.len() => {
                    collect(
                        &xs.iter()
                            .zip(ys)
                            .map(|(x, y)| Value::Array(vec![x.clone(), y.clone()]))
                            .collect(),
                        name,
                        shapes,
                    )?;
                }
                _ => object.iter().try_for_each(|(key, inner)| {
                    collect(inner, name_of(object, "name").or(Some(key.clone())), shapes)
                })?,
            }
        }
        _ => {}
    }
    Ok(())
}

fn rings(value: &Value, all: &mut Vec<Vec<Point>>) -> Result<(), Error> {
    let items = value.as_array().ok_or_else(|| {
        Error::new(format!(
            "expected a ring, but found {}",
            excerpt(&value.to_string())
        ))
    })?;
    if !items.first().is_some_and(is_point) {
        return items.iter().try_for_each(|item| rings(item, all));
    }
    let number = |value: &Value| {
        value
            .as_f64()
            .or_else(|| value.as_str()?.trim().parse().ok())
    };
    let read = |(index, item): (usize, &Value)| {
        let pair = match item {
            // A third number is a height.
            Value::Array(numbers) if numbers.len() <= 3 => numbers.first().zip(numbers.get(1)),
            Value::Object(object) => get(object, "x").zip(get(object, "y")),
            _ => None,
        };
        let p = pair.and_then(|(x, y)| Some(point(number(x)?, number(y)?)));
        p.ok_or_else(|| {
            Error::new(format!(
                "point {index} of ring {} should be a finite x and y, but is {}",
                all.len(),
                excerpt(&item.to_string())
            ))
        })
    };
    let ring = items
        .iter()
        .enumerate()
        .map(read)
        .collect::<Result<_, _>>()?;
    all.push(ring);
    Ok(())
}

fn geo_json(value: &Value, name: Option<String>, index: usize) -> Result<Shape, Error> {
    let mut shape = Shape {
        name,
        ..Shape::default()
    };
    let geometry: Option<Geometry> = serde::Deserialize::deserialize(value).map_err(|error| {
        Error::new(format!(
            "the GeoJSON of {} cannot be read: {}",
            shape.label(index),
            excerpt(&error.to_string())
        ))
    })?;
    if let Some(geometry) = geometry {
        add(&mut shape, &geometry.value);
    }
    Ok(shape)
}

fn add(shape: &mut Shape, geometry: &GeometryValue) {
    let at = |position: &Position| {
        if let [x, y, ..] = *position.as_slice() {
            point(x, y)
        } else {
            point(f64::NAN, f64::NAN)
        }
    };
    let points = |line: &Vec<Position>| line.iter().map(at).collect::<Vec<Point>>();
    match geometry {
        GeometryValue::Polygon { coordinates } => shape.add_polygon(coordinates.iter().map(points)),
        GeometryValue::MultiPolygon { coordinates } => {
            coordinates
                .iter()
                .for_each(|rings| shape.add_polygon(rings.iter().map(points)));
        }
        GeometryValue::LineString { coordinates } => shape.add_line(points(coordinates)),
        GeometryValue::MultiLineString { coordinates } => {
            coordinates
                .iter()
                .for_each(|line| shape.add_line(points(line)));
        }
        GeometryValue::GeometryCollection { geometries } => {
            geometries.iter().for_each(|inner| add(shape, &inner.value));
        }
        GeometryValue::Point { .. } | GeometryValue::MultiPoint { .. } => {}
    }
}
