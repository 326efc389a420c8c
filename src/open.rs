//! Opens what a user names: a file, a log, standard input, an example or a link.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use crate::Error;
use crate::check::{self, JudgedLog};
use crate::document::bookmark::Bookmark;
use crate::document::lecture::course;
use crate::document::{examples, link};
pub use crate::io::import::Content;
use crate::io::import::{self, MAX_BYTES};
use crate::io::text;
use crate::json::{self, Embedded};
use crate::lab::level::Level;
use crate::lab::log::{LogFile, LogOptions};

const MAX_TILESET_BYTES: u64 = 16 * 1024 * 1024;
/// How much of a file is searched for the frames of a log.
const LOG_SEARCH_BYTES: usize = 1024 * 1024;

/// A command's argument, as `FILE`, `FILE#NAME` or `FILE#INDEX`.
#[derive(Clone, Copy)]
pub struct ShapePath<'a> {
    pub file: &'a Path,
    /// Which of the file's shapes is meant.
    pub choice: Option<&'a str>,
}

impl<'a> ShapePath<'a> {
    /// Names of files and of shapes may have a `#` too, so the longest start that names a file is
    /// taken.
    pub fn parse(argument: &'a Path) -> Self {
        let whole = Self {
            file: argument,
            choice: None,
        };
        let Some(text) = argument.to_str() else {
            return whole;
        };
        if argument.exists() || link::is_link(text) {
            return whole;
        }
        let split_at = |(hash, _): (usize, &str)| Self {
            file: Path::new(&text[..hash]),
            choice: Some(&text[hash + 1..]),
        };
        let splits: Vec<Self> = text.rmatch_indices('#').map(split_at).collect();
        let existing = splits.iter().find(|split| split.file.exists());
        *existing.or(splits.first()).unwrap_or(&whole)
    }
}

/// Reads a command's argument: a file, `-` for standard input, `example:NAME`, `lecture:NAME` or a link.
pub fn named(name: &Path) -> Result<Content, Error> {
    let text = name.to_str().unwrap_or_default();
    if text == "-" {
        read(io::stdin().lock(), None).map_err(|error| error.within("standard input"))
    } else if let Some(example) = text.strip_prefix("example:") {
        Ok(Bookmark::from(examples::find(example)?.scene()).into())
    } else if let Some(lecture) = text.strip_prefix("lecture:") {
        Ok(Content::Lecture(course::find(lecture)?.lecture()))
    } else if link::is_link(text) {
        import::read_text(text)
    } else {
        file(name)
    }
}

/// Reads a file. An error starts with its path.
pub fn file(path: &Path) -> Result<Content, Error> {
    read_file(path).map_err(|error| error.within(path.display()))
}

/// Reads a file that is already in memory. `name` is empty for pasted text.
pub fn bytes(name: &Path, bytes: &[u8]) -> Result<Content, Error> {
    let content = if starts_a_log(name, bytes) {
        judge_log(bytes, LogOptions::default()).and_then(|judged| log_content(judged, None))
    } else {
        read_bytes(bytes, None)
    };
    if name.as_os_str().is_empty() {
        return content;
    }
    content.map_err(|error| error.within(name.display()))
}

/// Opens a file that is to be read as a stream.
pub fn reader(path: &Path) -> Result<BufReader<File>, Error> {
    let file = File::open(path).map_err(|error| Error::io(error).within(path.display()))?;
    Ok(BufReader::new(file))
}

/// Whether a file is a log. This is told from its name and its start, as a log is never read whole.
pub fn is_log(path: &Path) -> bool {
    starts_a_log(path, &start_of(path).unwrap_or_default())
}

/// The same, for a file's name and its first bytes. Under most names, one frame alone is a scene.
pub fn starts_a_log(name: &Path, start: &[u8]) -> bool {
    let has_extension = |wanted| {
        name.extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(wanted))
    };
    if has_extension("jsonl") || has_extension("ndjson") {
        return true;
    }
    let (text, _) = text::decode(&start[..start.len().min(LOG_SEARCH_BYTES)]);
    // An object that runs over several lines is a document, whatever those lines hold.
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    if Embedded::find(first_line).is_some_and(|found| found.before.is_empty() && !found.is_whole) {
        return false;
    }
    let needed = if has_extension("log") { 1 } else { 2 };
    text.lines()
        .filter(|line| has_a_frame(line))
        .nth(needed - 1)
        .is_some()
}

fn has_a_frame(line: &str) -> bool {
    let is_frame = |found: Embedded<'_>| {
        let keys = json::outermost_keys(&found.json).unwrap_or_default();
        keys.iter().any(|key| key == "claimed" || key == "lab")
    };
    std::iter::successors(Embedded::find(line), |found| Embedded::find(found.after)).any(is_frame)
}

/// `None` for anything but a file, since a pipe would lose what is read from it.
fn start_of(path: &Path) -> Option<Vec<u8>> {
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    let mut start = Vec::new();
    file.take(LOG_SEARCH_BYTES as u64)
        .read_to_end(&mut start)
        .ok()?;
    Some(start)
}

/// Whether a file is a plain scene or a lecture, which saving may replace. A picture, a bookmark, a
/// quiz's result or a log is not.
pub fn holds_a_scene(path: &Path) -> bool {
    path.is_file()
        && !is_log(path)
        && std::fs::read(path).is_ok_and(|bytes| is_a_scene(path, &bytes))
}

/// The same, for a file's name and its bytes.
pub fn is_a_scene(name: &Path, bytes: &[u8]) -> bool {
    if starts_a_log(name, bytes) {
        return false;
    }
    let (text, _) = text::decode(bytes);
    let keys = json::outermost_keys(&text).unwrap_or_default();
    keys.iter().any(|key| key == "lab" || key == "slides")
}

fn read_file(path: &Path) -> Result<Content, Error> {
    let file = File::open(path).map_err(Error::io)?;
    if is_log(path) {
        return followed_log(path, LogOptions::default());
    }
    if file
        .metadata()
        .is_ok_and(|about| about.len() > MAX_BYTES as u64)
    {
        return Err(too_large());
    }
    read(file, Some(path))
}

fn judge_log(log: impl BufRead, options: LogOptions<'_>) -> Result<JudgedLog, Error> {
    check::judge_log(log, options, &mut |_, _| {})
}

/// Judges the log in a file.
pub fn log(path: &Path, options: LogOptions<'_>) -> Result<JudgedLog, Error> {
    judge_log(reader(path)?, options).map_err(|error| error.within(path.display()))
}

/// Reads a log's file for the window, which goes on following it.
pub fn followed_log(path: &Path, options: LogOptions<'_>) -> Result<Content, Error> {
    // This is taken first, so that what is written during the reading counts as a change.
    let source = LogFile::now(path);
    let file = File::open(path).map_err(Error::io)?;
    log_content(judge_log(BufReader::new(file), options)?, source)
}

/// A log opens as a timeline. One that has none opens at its first wrong frame.
fn log_content(judged: JudgedLog, source: Option<LogFile>) -> Result<Content, Error> {
    match judged.timeline {
        Some(log) if log.fault_indices().len() == judged.faults.len() => Ok(Content::Log {
            log: Box::new(log),
            notice: judged.notice,
            source,
        }),
        _ => first_wrong_frame(judged).map(Content::from),
    }
}

pub fn first_wrong_frame(judged: JudgedLog) -> Result<Bookmark, Error> {
    if let Some(problem) = judged.problem() {
        return Err(Error::new(problem));
    }
    match judged.failure {
        Some(failure) => Ok(failure.scene.into()),
        None => Err(Error::new(format!(
            "{}, so this log has no wrong frame to show",
            judged.clean_verdict()
        ))),
    }
}

/// Reads some layers of a level, named as `FILE` or `FILE#LAYERS`.
pub fn level(argument: &Path, one_way: Option<&str>) -> Result<Level, Error> {
    let ShapePath { file: path, choice } = ShapePath::parse(argument);
    let layer = match file(path)? {
        Content::Level(layers) => import::level::choose(&layers, choice, one_way),
        _ => Err(Error::new("this is not a Tiled or LDtk level")),
    };
    layer.map_err(|error| error.within(path.display()))
}

/// Reads a tileset that a map names. No other kind of file is opened for a map.
fn read_tileset(map: &Path, name: &str) -> Result<String, Error> {
    let path = map.with_file_name("").join(name);
    let extension = path.extension().unwrap_or_default();
    if !["tsx", "tsj", "json", "xml"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
    {
        return Err(Error::new("its name is not a tileset's"));
    }
    let about = path.metadata().map_err(Error::io)?;
    if !about.is_file() || about.len() > MAX_TILESET_BYTES {
        return Err(Error::new("it is not a file of at most 16 MB"));
    }
    Ok(text::decode(&std::fs::read(&path).map_err(Error::io)?)
        .0
        .into_owned())
}

/// Reads one byte past the limit at most, as a pipe or a device may have no end.
fn read(source: impl Read, path: Option<&Path>) -> Result<Content, Error> {
    let mut bytes = Vec::new();
    source
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(Error::io)?;
    if starts_a_log(Path::new(""), &bytes) {
        return Err(Error::new(
            "this is a log; save it as a file, and give that",
        ));
    }
    read_bytes(&bytes, path)
}

fn read_bytes(bytes: &[u8], path: Option<&Path>) -> Result<Content, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(too_large());
    }
    match path {
        Some(path) => import::read_beside(bytes, &|name| read_tileset(path, name)),
        None => import::read(bytes),
    }
}

fn too_large() -> Error {
    Error::new("this is past the limit of 256 MB for a file")
}

#[cfg(test)]
mod tests {
    use super::*;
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
            let views = scene.lab.kind().info().views.first().copied().into();
            let bookmark = Bookmark {
                scene,
                place: Some(place),
                views,
                area: None,
                quiz: None,
            };
            assert_survives_postcard(&Ok(bookmark.into()));
        }
    }

    const FRAME: &str = r#"{"lab":"boxes","a":{"x":0,"y":0,"w":1,"h":1},"move":[0,4],"obstacles":[],"claimed":{"end":[0,4]}}"#;

    #[test]
    fn a_log_is_known_by_its_frames_and_is_never_saved_over() {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [
            ("game.log", FRAME.to_owned()),
            ("game.log", format!("[INFO] ready {{}}\n[12:00] {FRAME}\n")),
            ("out.txt", format!("{FRAME}\r\n{FRAME}\r\n")),
            ("game.json", format!("\u{feff}{FRAME}\n{FRAME}")),
        ] {
            let path = folder.path().join(name);
            std::fs::write(&path, &text).unwrap();
            for content in [file(&path), bytes(name.as_ref(), text.as_bytes())] {
                assert!(matches!(content, Ok(Content::Log { .. })), "{text}");
            }
            assert!(!holds_a_scene(&path), "{text}");
        }
    }

    #[test]
    fn a_scene_a_lecture_or_an_outline_is_no_log() {
        for (name, text) in [
            ("fault.json", FRAME.to_owned()),
            (
                "talk.json",
                format!("{{\"slides\": [{{\"scene\":\n{FRAME}\n}}, {{\"scene\":\n{FRAME}\n}}]}}"),
            ),
            ("walk.log", "0 0\n4 0\n0 3".into()),
        ] {
            assert!(!starts_a_log(name.as_ref(), text.as_bytes()), "{text}");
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
