//! Opens what a user names: a file, a log, standard input, an example or a link.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::Error;
use crate::document::{examples, link};
use crate::io::import;
pub use crate::io::import::Content;
use crate::io::import::MAX_BYTES;

/// Reads a command's argument: a file, `-` for standard input, `example:NAME` or a link.
pub fn named(name: &Path) -> Result<Content, Error> {
    match name.to_str() {
        Some("-") => read(io::stdin().lock()).map_err(|error| error.within("standard input")),
        Some(text) if text.starts_with("example:") => Ok(Content::Scene(Box::new(
            examples::find(&text["example:".len()..])?.scene().into(),
        ))),
        Some(text) if link::is_one(text) => import::read_text(text),
        _ => file(name),
    }
}

/// Splits `FILE#NAME`, unless a file has all of that as its name.
pub fn split_choice(name: &Path) -> (&Path, Option<&str>) {
    let text = name
        .to_str()
        .filter(|text| !name.exists() && !link::is_one(text))
        .unwrap_or_default();
    let mut splits = text
        .rmatch_indices('#')
        .map(|(at, _)| (Path::new(&text[..at]), Some(&text[at + 1..])));
    splits
        .clone()
        .find(|(file, _)| file.exists())
        .or_else(|| splits.next())
        .unwrap_or((name, None))
}

pub fn reader(path: &Path) -> Result<impl io::BufRead + use<>, Error> {
    File::open(path)
        .map(io::BufReader::new)
        .map_err(|error| Error::io(error).within(path.display()))
}

/// A log opens at its first wrong frame.
fn log(path: &Path, lines: impl io::BufRead) -> Result<Content, Error> {
    match crate::check::first_wrong(lines).map_err(|error| error.within(path.display()))? {
        Ok(frames) => Err(Error::new(format!(
            "all {frames} frames of this log are right, so there is none to show"
        ))
        .within(path.display())),
        Err(wrong) => Ok(Content::Scene(Box::new(wrong.failure.scene.into()))),
    }
}

pub fn is_log(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("jsonl") || end.eq_ignore_ascii_case("ndjson"))
}

pub fn file(path: &Path) -> Result<Content, Error> {
    if is_log(path) {
        return log(path, reader(path)?);
    }
    let content = File::open(path)
        .map_err(Error::io)
        .and_then(|file| match file.metadata() {
            Ok(about) if about.len() > MAX_BYTES as u64 => Err(too_large()),
            _ => read(file),
        });
    content.map_err(|error| error.within(path.display()))
}

/// A file that is already in memory.
pub fn bytes(name: &Path, bytes: &[u8]) -> Result<Content, Error> {
    if is_log(name) {
        return log(name, bytes);
    }
    read(bytes).map_err(|error| {
        if name.as_os_str().is_empty() {
            error
        } else {
            error.within(name.display())
        }
    })
}

fn read(source: impl Read) -> Result<Content, Error> {
    let mut bytes = Vec::new();
    source
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(Error::io)?;
    if bytes.len() > MAX_BYTES {
        Err(too_large())
    } else {
        import::read(&bytes)
    }
}

/// Whether saving a scene may go back to the file that it came from, which must not be a picture.
pub fn holds_a_scene(path: &Path) -> bool {
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(256).read_to_end(&mut start));
    path.is_file()
        && !is_log(path)
        && read.is_ok()
        && start.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{')
        && !start.starts_with(b"{\"scene\"")
}

fn too_large() -> Error {
    Error::new("this is past the limit of 256 MB for a file")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::bookmark::Bookmark;
    use crate::figure::Subject;
    use crate::lab::Place;

    fn assert_survives_postcard(read: &Result<Content, Error>) {
        let message = postcard::to_stdvec(read).unwrap();
        let received: Result<Content, Error> = postcard::from_bytes(&message).unwrap();
        assert_eq!(&received, read);
    }

    #[test]
    fn every_example_crosses_from_a_worker_with_its_place_and_view() {
        for example in examples::all() {
            let scene = example.scene();
            let place = Place {
                time: Some(0.1),
                pick: Some(Subject::Body(1)),
                ..Place::step(3)
            };
            let lab_view = scene.lab.kind().info().views.first().copied();
            let bookmark = Bookmark {
                scene,
                place: Some(place),
                lab_view,
            };
            assert_survives_postcard(&Ok(Content::Scene(Box::new(bookmark))));
        }
    }

    #[test]
    fn shapes_claims_and_refusals_cross_from_a_worker() {
        for text in [
            "POINT(1 2) POLYGON((0 0,9 0,9 9,0 0),(5 1,8 1,8 4,5 1)) LINESTRING(0 0,1 0,1 1)",
            r#"{"heron": [[0,0],[1e300,0],[1,1]]}"#,
            r#"{"lab":"polygons","p":[],"q":[[1,2]],"claimed":{"distance":0.1}}"#,
            r#"{"lab":"boxs"}"#,
        ] {
            assert_survives_postcard(&import::read_text(text));
        }
    }
}
