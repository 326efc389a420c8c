//! Files as a browser's downloads.

use std::io::{Cursor, Write};
use std::path::Path;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::Error;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    fn download(name: &str, bytes: &[u8]);
}

pub struct Draft {
    name: String,
    bytes: Vec<u8>,
}

impl Draft {
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self, Error> {
        check_folder(path)?;
        Ok(Self {
            name: path.to_string_lossy().into_owned(),
            bytes: bytes.to_vec(),
        })
    }
}

pub fn check_folder(path: &Path) -> Result<(), Error> {
    if path.file_name() == Some(path.as_os_str()) {
        Ok(())
    } else {
        Err(Error::new(
            "give a name with no folder: the browser chooses where a download goes",
        ))
    }
}

/// Several files come as one ZIP, as a browser would ask about each.
pub fn commit(drafts: Vec<Draft>) -> Result<(), Error> {
    let Some(name) = drafts.first().map(|first| first.name.clone()) else {
        return Ok(());
    };
    if let [only] = &drafts[..] {
        download(&name, &only.bytes);
        return Ok(());
    }
    let pack = || {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for draft in drafts {
            zip.start_file(draft.name, zip::write::SimpleFileOptions::default())?;
            zip.write_all(&draft.bytes)?;
        }
        zip.finish()
    };
    let packed =
        pack().map_err(|error| Error::new(format!("the files could not be packed: {error}")))?;
    download(
        &Path::new(&name).with_extension("zip").to_string_lossy(),
        packed.get_ref(),
    );
    Ok(())
}
