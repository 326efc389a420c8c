//! From a file's bytes to its text, as editors really save it.

use crate::Error;

/// Reads UTF-8, or UTF-16 in either byte order, with or without a byte-order mark.
pub fn decode(bytes: Vec<u8>) -> Result<String, Error> {
    let unit: fn([u8; 2]) -> u16 = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => u16::from_be_bytes,
        _ => {
            return String::from_utf8(bytes).map_err(|error| {
                let sound = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                let line = sound.split(|&byte| byte == b'\n').count();
                Error::new(format!(
                    "line {line} is not UTF-8 text; if this is a text file, save it as UTF-8"
                ))
            });
        }
    };
    let (units, rest) = bytes.as_chunks::<2>();
    let text: Result<String, _> = char::decode_utf16(units.iter().copied().map(unit)).collect();
    text.ok()
        .filter(|_| rest.is_empty())
        .ok_or_else(|| Error::new("this starts as UTF-16 text, but is damaged"))
}
