//! A `GeoJSON` geometry as a shape.

use geojson::{Geometry, GeometryValue, Position};
use serde::Deserialize;
use serde_json::Value;

use super::shape::ImportedShape;
use crate::Error;
use crate::algorithms::geometry::{Point, point};
use crate::words::excerpt;

/// Reads a geometry, which may be null. `index` is its place in the file, for an error to name it
/// by.
pub fn read(geometry: &Value, name: Option<String>, index: usize) -> Result<ImportedShape, Error> {
    let mut shape = ImportedShape::new(name, Vec::new());
    // These have no outline, and the parser would refuse an empty one.
    if matches!(geometry["type"].as_str(), Some("Point" | "MultiPoint")) {
        return Ok(shape);
    }
    let geometry = Option::<Geometry>::deserialize(geometry).map_err(|error| {
        let label = shape.label(index);
        let cause = excerpt(&error.to_string());
        Error::new(format!("the GeoJSON of {label} cannot be read: {cause}"))
    })?;
    if let Some(geometry) = geometry {
        add(&mut shape, &geometry.value);
    }
    Ok(shape)
}

fn add(shape: &mut ImportedShape, geometry: &GeometryValue) {
    let points = |line: &Vec<Position>| line.iter().map(to_point).collect();
    match geometry {
        GeometryValue::Polygon { coordinates } => shape.add_polygon(coordinates.iter().map(points)),
        GeometryValue::MultiPolygon { coordinates } => {
            for rings in coordinates {
                shape.add_polygon(rings.iter().map(points));
            }
        }
        GeometryValue::LineString { coordinates } => shape.add_line(points(coordinates)),
        GeometryValue::MultiLineString { coordinates } => {
            for line in coordinates {
                shape.add_line(points(line));
            }
        }
        GeometryValue::GeometryCollection { geometries } => {
            for inner in geometries {
                add(shape, &inner.value);
            }
        }
        GeometryValue::Point { .. } | GeometryValue::MultiPoint { .. } => {}
    }
}

/// A position with too few numbers becomes NaN, which is refused only if its shape is chosen.
fn to_point(position: &Position) -> Point {
    match *position.as_slice() {
        [x, y, ..] => point(x, y),
        _ => point(f64::NAN, f64::NAN),
    }
}
