//! Everything that touches the file system.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::Error;
use crate::scene::{self, Scene, examples};

const MOST_BYTES: u64 = 256 * 1024 * 1024;

/// Reads a `SCENE` argument: a file, `-` for standard input, or `example:NAME`.
pub fn scene_named(name: &Path) -> Result<Scene, Error> {
    match name.to_str() {
        Some("-") => read(io::stdin().lock()).map_err(|error| error.within("standard input")),
        Some(text) if text.starts_with("example:") => Ok(examples::find(&text["example:".len()..])?.scene()),
        _ => open(name),
    }
}

pub fn open(path: &Path) -> Result<Scene, Error> {
    let scene = File::open(path).map_err(cause).and_then(|file| match file.metadata() {
        Ok(about) if about.len() > MOST_BYTES => Err(too_large()),
        _ => read(file),
    });
    scene.map_err(|error| error.within(path.display()))
}

fn read(source: impl Read) -> Result<Scene, Error> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(cause)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(too_large());
    }
    Scene::from_json(&scene::decode(bytes)?)
}

/// Replaces a file whole or not at all.
pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace(path, bytes).map_err(|error| cause(error).within(format!("cannot write {}", path.display())))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link keeps pointing at its file, and a pipe or a device is written to rather than replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("the file is read-only"));
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(io::Error::other(format!("there is no folder {}", folder.display())));
    }
    // Made by hand, as tempfile's own would be private to this user.
    let mut draft =
        tempfile::Builder::new().prefix(".sweeplab").make_in(folder, |name| File::create_new(name))?;
    draft.write_all(bytes)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

fn too_large() -> Error {
    Error::new("this is past the limit of 256 MB for a file")
}

#[expect(clippy::needless_pass_by_value, reason = "it is handed to map_err")]
fn cause(error: io::Error) -> Error {
    Error::new(match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".into(),
        io::ErrorKind::IsADirectory => "this is a folder, not a file".into(),
        io::ErrorKind::PermissionDenied => "permission was denied".into(),
        _ => error.to_string(),
    })
}
