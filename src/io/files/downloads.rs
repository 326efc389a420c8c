//! Files as a browser's downloads.

use std::io::{Cursor, Write};
use std::path::Path;

use wasm_bindgen::prelude::wasm_bindgen;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use crate::Error;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    fn download(name: &str, bytes: &[u8]);
}

/// A file's content, held in memory until `commit`.
pub struct PendingFile {
    name: String,
    bytes: Vec<u8>,
}

impl PendingFile {
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self, Error> {
        check_folder(path)?;
        Ok(Self {
            name: path.to_string_lossy().into_owned(),
            bytes: bytes.to_vec(),
        })
    }
}

/// Fails if the path names any folder.
pub fn check_folder(path: &Path) -> Result<(), Error> {
    if path.file_name() == Some(path.as_os_str()) {
        Ok(())
    } else {
        Err(Error::new(
            "give a name with no folder: the browser chooses where a download goes",
        ))
    }
}

/// Downloads the files. Several come as one ZIP, named after the first, as a browser would ask
/// about each.
#[allow(
    clippy::needless_pass_by_value,
    reason = "it has the signature of the one for disks"
)]
pub fn commit(drafts: Vec<PendingFile>) -> Result<(), Error> {
    match &drafts[..] {
        [] => {}
        [only] => download(&only.name, &only.bytes),
        [first, ..] => {
            let archive = pack(&drafts)
                .map_err(|cause| Error::new(format!("the files could not be packed: {cause}")))?;
            let name = Path::new(&first.name).with_extension("zip");
            download(&name.to_string_lossy(), &archive);
        }
    }
    Ok(())
}

fn pack(drafts: &[PendingFile]) -> ZipResult<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for draft in drafts {
        writer.start_file(&draft.name, SimpleFileOptions::default())?;
        writer.write_all(&draft.bytes)?;
    }
    Ok(writer.finish()?.into_inner())
}
