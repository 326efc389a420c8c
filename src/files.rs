//! Everything that reads or writes a user's files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::Error;
use crate::import::{self, Content, MOST_BYTES};
use crate::scene::examples;

/// Reads a command's argument: a file, `-` for standard input, or `example:NAME`.
pub fn named(name: &Path) -> Result<Content, Error> {
    match name.to_str() {
        Some("-") => read(io::stdin().lock()).map_err(|error| error.within("standard input")),
        Some(text) if text.starts_with("example:") => {
            Ok(Content::Scene(Box::new(examples::find(&text["example:".len()..])?.scene().into())))
        }
        _ => open(name),
    }
}

/// Splits `FILE#NAME`, unless a file has all of that as its name.
pub fn split_choice(name: &Path) -> (&Path, Option<&str>) {
    let text = name.to_str().filter(|_| !name.exists()).unwrap_or_default();
    let mut splits = text.rmatch_indices('#').map(|(at, _)| (Path::new(&text[..at]), Some(&text[at + 1..])));
    splits.clone().find(|(file, _)| file.exists()).or_else(|| splits.next()).unwrap_or((name, None))
}

pub fn reader(path: &Path) -> Result<impl io::BufRead + use<>, Error> {
    File::open(path).map(io::BufReader::new).map_err(|error| cause(error).within(path.display()))
}

/// A log opens at its first wrong frame.
fn log(path: &Path) -> Result<Content, Error> {
    match crate::check::first_wrong(reader(path)?).map_err(|error| error.within(path.display()))? {
        Ok(frames) => {
            Err(Error::new(format!("all {frames} frames of this log are right, so there is none to show"))
                .within(path.display()))
        }
        Err(wrong) => Ok(Content::Scene(Box::new(wrong.failure.scene.into()))),
    }
}

fn is_log(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("jsonl") || end.eq_ignore_ascii_case("ndjson"))
}

pub fn open(path: &Path) -> Result<Content, Error> {
    if is_log(path) {
        return log(path);
    }
    let content = File::open(path).map_err(cause).and_then(|file| match file.metadata() {
        Ok(about) if about.len() > MOST_BYTES as u64 => Err(too_large()),
        _ => read(file),
    });
    content.map_err(|error| error.within(path.display()))
}

fn read(source: impl Read) -> Result<Content, Error> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(cause)?;
    if bytes.len() > MOST_BYTES { Err(too_large()) } else { import::read(bytes) }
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

/// Replaces a file whole or not at all.
pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    Draft::new(path, bytes)?.commit()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn writing(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| cause(error).within(format!("cannot write {}", path.display()))
}

pub fn check_folder(path: &Path) -> Result<(), Error> {
    let folder = folder_of(path);
    if folder.is_dir() {
        Ok(())
    } else {
        Err(writing(path)(io::Error::other(format!("there is no folder {}", folder.display()))))
    }
}

/// A file's new content, written beside it under another name. Dropping it removes it.
pub struct Draft {
    path: PathBuf,
    /// `None` if the content went straight to a pipe or a device, which cannot be replaced.
    written: Option<tempfile::TempPath>,
}

impl Draft {
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self, Error> {
        check_folder(path)?;
        // A link keeps pointing at its file.
        let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        Ok(Self { written: Self::write(&real, bytes).map_err(writing(path))?, path: real })
    }

    fn write(path: &Path, bytes: &[u8]) -> io::Result<Option<tempfile::TempPath>> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fs::write(path, bytes).map(|()| None);
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::other("the file is read-only"));
        }
        // Made by hand, as tempfile's own would be private to this user.
        let mut draft = tempfile::Builder::new()
            .prefix(".sweeplab")
            .make_in(folder_of(path), |name| File::create_new(name))?;
        draft.as_file_mut().write_all(bytes)?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_all()?;
        Ok(Some(draft.into_temp_path()))
    }

    pub fn commit(self) -> Result<(), Error> {
        self.written.map_or(Ok(()), |written| {
            written.persist(&self.path).map_err(|failure| writing(&self.path)(failure.error))
        })
    }
}

fn too_large() -> Error {
    Error::new("this is past the limit of 256 MB for a file")
}

#[expect(clippy::needless_pass_by_value, reason = "it is handed to map_err")]
pub fn cause(error: io::Error) -> Error {
    Error::new(match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".into(),
        io::ErrorKind::IsADirectory => "this is a folder, not a file".into(),
        io::ErrorKind::PermissionDenied => "permission was denied".into(),
        _ => error.to_string(),
    })
}
