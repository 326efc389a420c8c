//! JSON that checks ranges as it reads, explains what it refuses, and writes numbers that read back
//! exactly.

mod embedded;
mod messages;
mod number;
mod read;
mod write;

pub use embedded::{Embedded, is_not_a_number};
pub use messages::choice;
pub use number::{Couple, LARGEST, Number, couple};
pub use read::{RawObject, each, error_at, outermost_keys, parse, present, read_in_place};
pub use write::{Object, compact};
