//! Well-known text. Each geometry in the text is a shape, whatever stands between them.

use std::str::FromStr;

use wkt::Wkt;
use wkt::types::LineString;

use super::lines::{error_on_line, is_comment};
use super::shape::ImportedShape;
use crate::Error;
use crate::algorithms::geometry::point;

const COLLECTION: &str = "GEOMETRYCOLLECTION";
/// One that ends with another comes before it.
const KEYWORDS: [&str; 7] = [
    COLLECTION,
    "MULTIPOLYGON",
    "POLYGON",
    "MULTILINESTRING",
    "LINESTRING",
    "MULTIPOINT",
    "POINT",
];
/// What may follow a keyword to say that points have more than two numbers.
const DIMENSION_TAGS: [&str; 3] = ["ZM", "Z", "M"];

/// The offsets at which a geometry starts: of its keyword, and of its first bracket.
#[derive(Clone, Copy)]
struct GeometryStart {
    keyword: usize,
    bracket: usize,
}

pub fn is_in(text: &str) -> bool {
    next_geometry(text).is_some()
}

pub fn read(text: &str) -> Result<Vec<ImportedShape>, Error> {
    let mut shapes = Vec::new();
    let mut rest = text;
    let mut line = 1;
    while let Some(GeometryStart { keyword, bracket }) = next_geometry(rest) {
        line += rest[..keyword].matches('\n').count();
        let Some(body) = bracketed(&rest[bracket..]) else {
            return Err(error_on_line(line, "a bracket of this WKT is never closed"));
        };
        let geometry = parse(&rest[keyword..bracket], body).map_err(|cause| {
            error_on_line(
                line,
                format!("this WKT cannot be read: {}", cause.to_lowercase()),
            )
        })?;
        let mut shape = ImportedShape::default();
        add(&mut shape, &geometry);
        shapes.push(shape);

        let end = bracket + body.len();
        line += rest[keyword..end].matches('\n').count();
        rest = &rest[end..];
    }
    Ok(shapes)
}

fn next_geometry(text: &str) -> Option<GeometryStart> {
    text.match_indices('(')
        .find_map(|(bracket, _)| geometry_at(text, bracket))
}

/// The geometry whose first bracket is at this offset, if there is one.
fn geometry_at(text: &str, bracket: usize) -> Option<GeometryStart> {
    let mut head = text[..bracket].trim_end();
    if let Some(untagged) = DIMENSION_TAGS.iter().find_map(|tag| strip_word(head, tag)) {
        head = untagged.trim_end();
    }
    let keyword = KEYWORDS
        .into_iter()
        .find(|keyword| strip_word(head, keyword).is_some())?;
    let before = strip_word(head, keyword)?;

    let line_start = before.rfind('\n').map_or(0, |line_break| line_break + 1);
    if is_comment(&text[line_start..]) {
        return None;
    }
    // A title such as "Polygon (mm)" has no number, and a Python call has a square bracket.
    let inside =
        text[bracket..].trim_start_matches(|letter: char| letter == '(' || letter.is_whitespace());
    let first = inside.chars().next()?;
    let is_geometry = keyword == COLLECTION || first.is_ascii_digit() || "+-.".contains(first);
    is_geometry.then_some(GeometryStart {
        keyword: before.len(),
        bracket,
    })
}

/// A text without the word at its end, in any letter case.
fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (before, end) = text.split_at_checked(text.len().checked_sub(word.len())?)?;
    end.eq_ignore_ascii_case(word).then_some(before)
}

/// From the opening bracket that a text starts with, to the one that closes it.
fn bracketed(text: &str) -> Option<&str> {
    let mut depth = 0;
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            b'(' => depth += 1,
            b')' if depth == 1 => return Some(&text[..=offset]),
            b')' => depth -= 1,
            _ => {}
        }
    }
    None
}

fn parse(head: &str, body: &str) -> Result<Wkt, &'static str> {
    Wkt::from_str(&format!("{head}{body}")).or_else(|cause| {
        // PostGIS leaves out the tag that says there are more than two numbers.
        let with_tag = |tag| Wkt::from_str(&format!("{head} {tag} {body}")).ok();
        ["Z", "ZM"].into_iter().find_map(with_tag).ok_or(cause)
    })
}

fn add(shape: &mut ImportedShape, geometry: &Wkt) {
    let points = |line: &LineString| line.coords().iter().map(|at| point(at.x, at.y)).collect();
    match geometry {
        Wkt::Polygon(polygon) => shape.add_polygon(polygon.rings().iter().map(points)),
        Wkt::MultiPolygon(all) => {
            for polygon in all.polygons() {
                shape.add_polygon(polygon.rings().iter().map(points));
            }
        }
        Wkt::LineString(line) => shape.add_line(points(line)),
        Wkt::MultiLineString(all) => {
            for line in all.line_strings() {
                shape.add_line(points(line));
            }
        }
        Wkt::GeometryCollection(all) => {
            for inner in all.geometries() {
                add(shape, inner);
            }
        }
        Wkt::Point(_) | Wkt::MultiPoint(_) => {}
    }
}
