//! The one error type.

use std::io;

/// Bad input. It displays as a sentence that names the cause, with a line and column where there is
/// one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Deserialize, serde::Serialize)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }

    /// Puts the common causes in plain words.
    #[expect(clippy::needless_pass_by_value, reason = "it is handed to map_err")]
    pub(crate) fn io(error: io::Error) -> Self {
        Self(match error.kind() {
            io::ErrorKind::NotFound => "there is no such file".into(),
            io::ErrorKind::IsADirectory => "this is a folder, not a file".into(),
            io::ErrorKind::PermissionDenied => "permission was denied".into(),
            _ => error.to_string(),
        })
    }

    /// Says where the error arose, such as in which file.
    pub(crate) fn within(self, place: impl std::fmt::Display) -> Self {
        Self(format!("{place}: {}", self.0))
    }
}
