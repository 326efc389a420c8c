//! JSON that checks ranges as it reads, explains what it refuses, and writes numbers that read back
//! exactly.

mod messages;
mod number;
mod read;
mod write;

pub use messages::choice;
pub use number::{Couple, LARGEST, Number};
pub use read::{RawObject, each, error_at, outermost_keys, parse, present};
pub use write::{Object, compact};
