//! Reads whatever a user hands over: a scene, a picture or a link with one inside, or outlines from another tool.
//!
//! The format is told from the content, as pasted text has no name and file names lie. Nothing here opens a
//! file or an address.

mod columns;
mod lists;
mod png;
mod shape;
mod svg;
#[cfg(test)]
mod tests;
mod wkt;

pub use shape::{Outline, Shape, choose};

use crate::Error;
use crate::document::bookmark::Bookmark;
use crate::document::{Scene, link};

pub const MAX_BYTES: usize = 256 * 1024 * 1024;
const MAX_DEPTH: usize = 100;
/// The most points in a file, all shapes together.
const MAX_POINTS: usize = 5_000_000;

/// What a file or a pasted text turned out to hold.
#[derive(Clone, Debug, PartialEq, serde::Deserialize, serde::Serialize)]
pub enum Content {
    Scene(Box<Bookmark>),
    Shapes(Vec<Shape>),
}

pub fn read(bytes: Vec<u8>) -> Result<Content, Error> {
    match bytes[..] {
        [0x89, b'P', b'N', b'G', ..] => {
            png::bookmark(&bytes).map(|bookmark| Content::Scene(bookmark.into()))
        }
        [b'%', b'P', b'D', b'F', ..]
        | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
        | [0xff, 0xd8, 0xff, ..] => Err(Error::new(
            "a PDF, GIF or JPEG carries no scene; a PNG or an SVG from sweeplab does",
        )),
        [0x1f, 0x8b, ..] | [b'P', b'K', 3, 4, ..] => Err(Error::new(
            "this is a compressed file or a workbook; unpack it, or save it as CSV",
        )),
        _ => read_text(&crate::io::text::decode(bytes)?),
    }
}

pub fn read_text(text: &str) -> Result<Content, Error> {
    let text = text.trim_start_matches('\u{feff}');
    if link::is_one(text) {
        return link::read(text).map(|bookmark| Content::Scene(bookmark.into()));
    }
    if text.trim_start().starts_with('<') {
        return svg::read(text.trim_start());
    }
    let keys = crate::json::outermost_keys(text);
    let has = |key: &str| {
        keys.as_ref()
            .is_some_and(|keys| keys.iter().any(|other| other.eq_ignore_ascii_case(key)))
    };
    if has("scene") && !has("lab") {
        return Bookmark::from_json(text).map(|bookmark| Content::Scene(bookmark.into()));
    }
    let broken_scene = keys.is_none() && text.contains("\"lab\"");
    if text.trim().is_empty()
        || broken_scene
        || ["lab", "p", "obstacles", "bodies"].into_iter().any(has)
    {
        return Scene::from_json(text).map(|scene| Content::Scene(Box::new(scene.into())));
    }
    // Old Macs end lines with a carriage return alone.
    let text = if text.contains('\n') {
        text.to_owned()
    } else {
        text.replace('\r', "\n")
    };
    check_size(&text)?;
    let shapes = match lists::start(&text) {
        _ if keys.is_none() && wkt::is_in(&text) => wkt::read(&text)?,
        Some(start) => lists::read(&text, start)?,
        None => columns::read(&text)?,
    };
    some(shapes).map(Content::Shapes)
}

fn some(shapes: Vec<Shape>) -> Result<Vec<Shape>, Error> {
    if shapes.iter().any(|shape| !shape.rings.is_empty()) {
        Ok(shapes)
    } else {
        Err(Error::new("there is no scene or outline in this"))
    }
}

fn too_deep() -> Error {
    Error::new(format!(
        "this is nested past the limit of {MAX_DEPTH} levels"
    ))
}

fn too_many_points() -> Error {
    Error::new(
        "this is past the limit of 5,000,000 points in a file, and 1,000,000 vertices in a polygon",
    )
}

/// Refuses what would overflow a parser's stack or fill the memory, before any parser sees it.
fn check_size(text: &str) -> Result<(), Error> {
    let (mut depth, mut separators) = (0_usize, 0);
    for byte in text.bytes() {
        match byte {
            b'[' | b'(' | b'{' => depth += 1,
            b']' | b')' | b'}' => depth = depth.saturating_sub(1),
            b',' | b'\n' => separators += 1,
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
    }
    if separators > 4 * MAX_POINTS {
        Err(too_many_points())
    } else {
        Ok(())
    }
}

fn is_comment(line: &str) -> bool {
    let start = line.trim_start().trim_start_matches('"');
    // A spreadsheet's error value starts like a comment, but stands where a point should be.
    let errors = [
        "#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "###,", "###;",
    ];
    !errors.into_iter().any(|error| start.starts_with(error))
        && ["#", "//", "%", "```"]
            .into_iter()
            .any(|mark| start.starts_with(mark))
}

fn at_line(line: usize, cause: impl Into<String>) -> Error {
    Error::new(cause).within(format!("line {line}"))
}
