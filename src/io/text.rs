//! From bytes to text: UTF-8, or UTF-16 in either byte order, with or without a byte-order mark.

use std::borrow::Cow;
use std::io::{self, BufRead, Chain, Cursor, Read};

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// How much text `LineReader` decodes at a time.
const CHUNK_BYTES: usize = 16 * 1024;

/// The encoding of a text that has no byte-order mark. If it has one, `encoding_rs` follows that
/// instead.
///
/// Our formats start with an ASCII character, which in UTF-16 has a zero byte beside it.
fn unmarked_encoding(start: &[u8]) -> &'static Encoding {
    match start {
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        _ => UTF_8,
    }
}

/// The text of a whole file, without its byte-order mark. Bytes that are not text become U+FFFD,
/// and then the second value says what is wrong.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<String>) {
    let (text, encoding, is_damaged) = unmarked_encoding(bytes).decode(bytes);
    let damage = is_damaged.then(|| {
        if encoding != UTF_8 {
            return "this starts as UTF-16 text, but is damaged".into();
        }
        let sound = &bytes[..Encoding::utf8_valid_up_to(bytes)];
        let line = sound.split(|&byte| byte == b'\n').count();
        format!("line {line} is not UTF-8 text")
    });
    (text, damage)
}

/// Reads a stream of any length, such as a log, a line at a time. Bytes that are not text become
/// U+FFFD.
pub struct LineReader<R> {
    /// The bytes that were read to choose the encoding, and then the rest.
    source: Chain<Cursor<Vec<u8>>, R>,
    decoder: Decoder,
    /// The text that was decoded last, and how many bytes of it have been handed out.
    chunk: String,
    taken: usize,
    has_ended: bool,
}

impl<R: BufRead> LineReader<R> {
    /// Waits for the stream's first two bytes.
    pub fn new(mut source: R) -> io::Result<Self> {
        let mut start = Vec::new();
        source.by_ref().take(2).read_to_end(&mut start)?;
        Ok(Self {
            decoder: unmarked_encoding(&start).new_decoder(),
            source: Cursor::new(start).chain(source),
            chunk: String::with_capacity(CHUNK_BYTES),
            taken: 0,
            has_ended: false,
        })
    }

    /// The next line with its line break, or `None` at the end.
    ///
    /// A line is cut soon after it reaches `max_bytes`, so that an endless one cannot fill the
    /// memory.
    pub fn next_line(&mut self, max_bytes: usize) -> io::Result<Option<String>> {
        let mut line = String::new();
        loop {
            let unread = &self.chunk[self.taken..];
            let piece = unread.split_inclusive('\n').next().unwrap_or_default();
            line += piece;
            self.taken += piece.len();
            if line.ends_with('\n') || line.len() >= max_bytes {
                return Ok(Some(line));
            }
            if self.has_ended {
                return Ok(if line.is_empty() { None } else { Some(line) });
            }
            self.decode_chunk()?;
        }
    }

    fn decode_chunk(&mut self) -> io::Result<()> {
        let bytes = match self.source.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            filled => filled?,
        };
        self.has_ended = bytes.is_empty();
        self.chunk.clear();
        self.taken = 0;
        // This fills the chunk's capacity at most, and says how many bytes it used for that.
        let (_, used, _) = self
            .decoder
            .decode_to_string(bytes, &mut self.chunk, self.has_ended);
        self.source.consume(used);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    /// A text in each encoding, with a byte-order mark and without.
    fn encodings(text: &str) -> Vec<Vec<u8>> {
        let mut all = Vec::new();
        for text in [text.to_owned(), format!("\u{feff}{text}")] {
            all.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            all.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
            all.push(text.into_bytes());
        }
        all
    }

    fn lines(source: impl BufRead, max_bytes: usize) -> Vec<String> {
        let mut reader = LineReader::new(source).unwrap();
        std::iter::from_fn(|| reader.next_line(max_bytes).unwrap()).collect()
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "{\"title\": \"Größe 🦀\"}";
        for bytes in encodings(text) {
            assert_eq!(decode(&bytes), (text.into(), None));
        }
    }

    #[test]
    fn damaged_text_comes_with_its_cause() {
        let damage = |bytes: &[u8]| decode(bytes).1.unwrap();
        assert!(damage(b"{\n\xe9}").starts_with("line 2 is not UTF-8"));
        assert!(damage(b"\xef\xbb\xbf{\n\n\xe9}").starts_with("line 3 is not UTF-8"));
        assert!(damage(b"{\0}").starts_with("this starts as UTF-16"));
    }

    #[test]
    fn lines_are_the_same_in_every_encoding_however_the_bytes_arrive() {
        let long = "é".repeat(CHUNK_BYTES) + "\n";
        let wanted = ["a🦀\r\n", "\n", &long, "end"];
        for bytes in encodings(&wanted.concat()) {
            assert_eq!(lines(&bytes[..], usize::MAX), wanted);
            assert_eq!(
                lines(BufReader::with_capacity(1, &bytes[..]), usize::MAX),
                wanted
            );
        }
    }

    #[test]
    fn a_stream_may_be_empty_short_or_damaged() {
        assert!(lines(&b""[..], 100).is_empty());
        assert_eq!(lines(&b"1"[..], 100), ["1"]);
        assert_eq!(
            lines(&b"a\xe9\nb\xc3"[..], 100),
            ["a\u{fffd}\n", "b\u{fffd}"]
        );
    }

    #[test]
    fn an_endless_line_is_cut() {
        let mut reader = LineReader::new(BufReader::new(io::repeat(b'x'))).unwrap();
        let line = reader.next_line(100).unwrap().unwrap();
        assert!((100..=100 + CHUNK_BYTES).contains(&line.len()));
    }
}
