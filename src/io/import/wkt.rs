//! Well-known text. Each geometry in the text is a shape, whatever stands between them.

use std::str::FromStr;

use wkt::Wkt;
use wkt::types::LineString;

use super::{Shape, at_line, is_comment};
use crate::Error;
use crate::algorithms::geometry::{Point, point};

const KINDS: [&str; 7] = [
    "GEOMETRYCOLLECTION",
    "MULTIPOLYGON",
    "POLYGON",
    "MULTILINESTRING",
    "LINESTRING",
    "MULTIPOINT",
    "POINT",
];

/// Where the next geometry's keyword and its first bracket are.
fn next(text: &str) -> Option<(usize, usize)> {
    text.match_indices('(').find_map(|(bracket, _)| {
        let head = text[..bracket].trim_end();
        let ends_with = |text: &str, word: &str| {
            text.len().checked_sub(word.len()).filter(|&at| {
                text.get(at..)
                    .is_some_and(|end| end.eq_ignore_ascii_case(word))
            })
        };
        let untagged = ["ZM", "Z", "M"]
            .into_iter()
            .find_map(|tag| ends_with(head, tag))
            .map_or(head, |at| head[..at].trim_end());
        let (kind, start) = KINDS
            .into_iter()
            .find_map(|kind| Some((kind, ends_with(untagged, kind)?)))?;
        // A title such as "Polygon (mm)" has no number, and a Python call has a square bracket.
        let first = text[bracket..]
            .trim_start_matches(|c: char| c == '(' || c.is_whitespace())
            .chars()
            .next()?;
        let commented = is_comment(&text[text[..start].rfind('\n').map_or(0, |at| at + 1)..]);
        (!commented && (kind == KINDS[0] || first.is_ascii_digit() || "+-.".contains(first)))
            .then_some((start, bracket))
    })
}

pub fn is_in(text: &str) -> bool {
    next(text).is_some()
}

pub fn read(text: &str) -> Result<Vec<Shape>, Error> {
    let (mut shapes, mut rest, mut line) = (Vec::new(), text, 1);
    while let Some((start, bracket)) = next(rest) {
        line += rest[..start].matches('\n').count();
        let mut depths = rest[bracket..].bytes().scan(0, |depth, byte| {
            *depth += i32::from(byte == b'(') - i32::from(byte == b')');
            Some(*depth)
        });
        let end = bracket
            + 1
            + depths
                .position(|depth| depth == 0)
                .ok_or_else(|| at_line(line, "a bracket of this WKT is never closed"))?;
        let (head, body) = (&rest[start..bracket], &rest[bracket..end]);
        // PostGIS leaves out the Z that says there is a third number.
        let retry = |cause| {
            ["Z", "ZM"]
                .into_iter()
                .find_map(|tag| Wkt::from_str(&format!("{head} {tag} {body}")).ok())
                .ok_or(cause)
        };
        let geometry = Wkt::from_str(&rest[start..end]).or_else(retry);
        let mut shape = Shape::default();
        add(
            &mut shape,
            &geometry.map_err(|cause: &str| {
                at_line(
                    line,
                    format!("this WKT cannot be read: {}", cause.to_lowercase()),
                )
            })?,
        );
        shapes.push(shape);
        line += rest[start..end].matches('\n').count();
        rest = &rest[end..];
    }
    Ok(shapes)
}

fn add(shape: &mut Shape, geometry: &Wkt) {
    let points = |line: &LineString| {
        line.coords()
            .iter()
            .map(|c| point(c.x, c.y))
            .collect::<Vec<Point>>()
    };
    match geometry {
        Wkt::Polygon(polygon) => shape.add_polygon(polygon.rings().iter().map(points)),
        Wkt::MultiPolygon(all) => {
            all.polygons()
                .iter()
                .for_each(|polygon| shape.add_polygon(polygon.rings().iter().map(points)));
        }
        Wkt::LineString(line) => shape.add_line(points(line)),
        Wkt::MultiLineString(all) => all
            .line_strings()
            .iter()
            .for_each(|line| shape.add_line(points(line))),
        Wkt::GeometryCollection(all) => all
            .geometries()
            .iter()
            .for_each(|geometry| add(shape, geometry)),
        Wkt::Point(_) | Wkt::MultiPoint(_) => {}
    }
}
