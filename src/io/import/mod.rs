//! Reads whatever a user hands over: a scene, a picture or a link with one inside, a game's
//! level, or outlines from another tool.
//!
//! The format is told from the content, as pasted text has no name and file names lie. Nothing here
//! opens a file or an address.

mod choose;
mod columns;
mod geo_json;
pub mod level;
mod limits;
mod lines;
mod lists;
mod loose_json;
mod names;
mod png;
pub mod roster;
mod shape;
mod svg;
#[cfg(test)]
mod tests;
mod wkt;

pub use choose::choose;
pub use limits::MAX_BYTES;
pub use shape::{ImportedShape, Outline};

use super::text;
use crate::document::bookmark::Bookmark;
use crate::document::lecture::Lecture;
use crate::document::{Scene, link};
use crate::lab::level::Level;
use crate::lab::log::LogFile;
use crate::labs::LabKind;
use crate::labs::abilities::AnyLog;
use crate::{Error, json};
use level::TilesetSource;

/// What a file or a pasted text turned out to hold.
#[derive(Clone, Debug, PartialEq, serde::Deserialize, serde::Serialize)]
pub enum Content {
    Scene(Box<Bookmark>),
    Lecture(Lecture),
    /// At least one of these has a ring.
    Shapes(Vec<ImportedShape>),
    /// The layers of a game's level. There is at least one.
    Level(Vec<Level>),
    /// A game's log, and what was passed over in it.
    Log {
        log: Box<AnyLog>,
        notice: Option<String>,
        /// The file to follow, on the desktop.
        source: Option<LogFile>,
    },
}

impl From<Bookmark> for Content {
    fn from(bookmark: Bookmark) -> Self {
        Self::Scene(Box::new(bookmark))
    }
}

impl Content {
    fn of_shapes(shapes: Vec<ImportedShape>) -> Result<Self, Error> {
        if shapes.iter().all(|shape| shape.rings.is_empty()) {
            return Err(Error::new("there is no scene or outline in this"));
        }
        Ok(Self::Shapes(shapes))
    }
}

/// The bytes that files of some formats start with.
const PNG: &[u8] = b"\x89PNG";
const OTHER_PICTURES: [&[u8]; 4] = [b"%PDF", b"GIF87a", b"GIF89a", b"\xff\xd8\xff"];
const GZIP_AND_ZIP: [&[u8]; 2] = [b"\x1f\x8b", b"PK\x03\x04"];

/// For what has no place on a disk, and so no files beside it.
pub fn read(bytes: &[u8]) -> Result<Content, Error> {
    read_beside(bytes, &|_| Err(Error::new("only the map itself was given")))
}

/// The same for a file, whose tilesets can be fetched if it is a map.
pub fn read_beside(bytes: &[u8], tilesets: TilesetSource<'_>) -> Result<Content, Error> {
    let starts_with = |magic: &[u8]| bytes.starts_with(magic);
    if starts_with(PNG) {
        png::read_bookmark(bytes).map(Content::from)
    } else if OTHER_PICTURES.into_iter().any(starts_with) {
        Err(Error::new(
            "a PDF, GIF or JPEG carries no scene; a PNG or an SVG from sweeplab does",
        ))
    } else if GZIP_AND_ZIP.into_iter().any(starts_with) {
        Err(Error::new(
            "this is a compressed file or a workbook; unpack it, or save it as CSV",
        ))
    } else {
        let (text, damage) = text::decode(bytes);
        if text.contains('\0') {
            return Err(Error::new(
                "this is not text, or is UTF-16 with no byte-order mark; save it as UTF-8",
            ));
        }
        if let Some(layers) = level::read(&text, tilesets) {
            return layers.map(Content::Level);
        }
        match damage {
            None => read_text(&text),
            Some(damage) => read_damaged(&text, &damage),
        }
    }
}

/// An outline needs only its numbers. A scene is refused, as saving it would lose letters for good.
fn read_damaged(text: &str, damage: &str) -> Result<Content, Error> {
    match read_text(text) {
        Ok(Content::Shapes(mut shapes)) => {
            for shape in &mut shapes {
                shape
                    .notices
                    .push(format!("{damage}, so some letters were read as U+FFFD"));
            }
            Ok(Content::Shapes(shapes))
        }
        Ok(_) => Err(Error::new(format!("{damage}; save it as UTF-8"))),
        Err(error) => Err(Error::new(format!(
            "{error}; also, {damage}: if this is a text file, save it as UTF-8"
        ))),
    }
}

pub fn read_text(text: &str) -> Result<Content, Error> {
    let text = text.trim_start_matches('\u{feff}');
    if link::is_lecture(text) {
        return link::read_lecture(text).map(Content::Lecture);
    }
    if link::is_link(text) {
        return link::read(text).map(Content::from);
    }
    if text.trim_start().starts_with('<') {
        return read_svg(text.trim_start());
    }
    match TextKind::of(text) {
        TextKind::Lecture => Lecture::from_json(text).map(Content::Lecture),
        TextKind::Bookmark => Bookmark::from_json(text).map(Content::from),
        TextKind::Scene => Ok(Bookmark::from(Scene::from_json(text)?).into()),
        kind @ (TextKind::OtherObject | TextKind::Other) => {
            Content::of_shapes(read_shapes(text, kind)?)
        }
    }
}

/// What a text is meant to be, by the keys of its outermost JSON object.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TextKind {
    Bookmark,
    Lecture,
    /// Sound or not. The reader of scenes has the best words for what is wrong with one.
    Scene,
    OtherObject,
    Other,
}

impl TextKind {
    fn of(text: &str) -> Self {
        let Some(keys) = json::outermost_keys(text) else {
            if text.contains("\"slides\"") {
                return Self::Lecture;
            }
            let is_broken_scene = text.trim().is_empty() || text.contains("\"lab\"");
            return if is_broken_scene {
                Self::Scene
            } else {
                Self::Other
            };
        };
        let has = |wanted: &str| keys.iter().any(|key| key.eq_ignore_ascii_case(wanted));
        let mut telltale_keys = LabKind::ALL
            .into_iter()
            .flat_map(|lab| lab.info().telltale_keys);
        if has("slides") {
            Self::Lecture
        } else if has("scene") && !has("lab") {
            Self::Bookmark
        } else if has("lab") || telltale_keys.any(|key| has(key)) {
            Self::Scene
        } else {
            Self::OtherObject
        }
    }
}

/// An SVG that we wrote gives its bookmark, and any other its shapes.
fn read_svg(text: &str) -> Result<Content, Error> {
    let document = svg::parse(text)?;
    match svg::bookmark(&document) {
        Some(bookmark) => bookmark.map(Content::from),
        None => Content::of_shapes(svg::shapes(&document)?),
    }
}

fn read_shapes(text: &str, kind: TextKind) -> Result<Vec<ImportedShape>, Error> {
    if !text.contains('\n') && text.trim().contains('\r') {
        return Err(Error::new(
            "these lines end in a carriage return alone; save the file with LF or CRLF line ends",
        ));
    }
    limits::check_text(text)?;
    // WKT inside a JSON object is only one of its strings.
    if kind != TextKind::OtherObject && wkt::has_outlines(text) {
        wkt::read(text)
    } else if let Some(start) = loose_json::find_start(text) {
        lists::read(&loose_json::parse(text, start)?)
    } else if wkt::has_points(text) && !columns::has_header(text) {
        Err(Error::new(
            "this WKT has points, but no polygon or line; join them into one, or add columns named x and y",
        ))
    } else {
        columns::read(text)
    }
}
