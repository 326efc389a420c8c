//! How much room text takes, and how to make it fit.

use super::FontFace;

/// A face at a size, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub face: FontFace,
    pub size: f64,
}

impl Font {
    pub const fn sans(size: f64) -> Self {
        Self {
            face: FontFace::Sans,
            size,
        }
    }

    pub const fn bold(size: f64) -> Self {
        Self {
            face: FontFace::Bold,
            size,
        }
    }

    pub const fn mono(size: f64) -> Self {
        Self {
            face: FontFace::Mono,
            size,
        }
    }

    /// From half way up a capital letter down to the baseline.
    pub fn baseline_offset(self) -> f64 {
        0.364 * self.size
    }

    /// The width without kerning, which only ever takes a little off.
    pub fn width(self, text: &str) -> f64 {
        let ems: f64 = text.chars().map(|letter| self.face.advance(letter)).sum();
        ems * self.size
    }

    /// This font, up to a quarter smaller if that helps the text to fit.
    pub fn shrunk_to_fit(self, text: &str, width: f64) -> Self {
        // Rounding to half points keeps the window's glyph cache small.
        let fitting = (2.0 * self.size * width / self.width(text).max(1.0)).floor() / 2.0;
        Self {
            size: fitting.clamp(0.75 * self.size, self.size),
            ..self
        }
    }

    /// As much of the text as fits, ending in an ellipsis if that is not all.
    pub fn cut(self, text: &str, width: f64) -> String {
        if self.width(text) <= width + 0.5 {
            return text.to_owned();
        }
        let mut room = width - self.width("…");
        let mut kept = String::new();
        for letter in text.chars() {
            room -= self.face.advance(letter) * self.size;
            if room < 0.0 {
                break;
            }
            kept.push(letter);
        }
        kept + "…"
    }

    /// Breaks text into lines at spaces, though not inside a point's brackets or around an equals
    /// sign.
    pub fn wrap(self, text: &str, width: f64) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let mut line_width = 0.0;
        for piece in unbreakable_pieces(text) {
            let piece_width = self.width(&piece);
            line_width += self.width(" ") + piece_width;
            if let Some(line) = lines.last_mut()
                && line_width <= width
            {
                line.push(' ');
                line.push_str(&piece);
            } else {
                lines.extend(self.broken(&piece, width));
                line_width = lines.last().map_or(0.0, |line| self.width(line));
            }
        }
        lines
    }

    /// A word as one line, or as several if it is too long for one.
    fn broken(self, word: &str, width: f64) -> Vec<String> {
        let mut lines = Vec::new();
        let mut line = String::new();
        let mut line_width = 0.0;
        for letter in word.chars() {
            let advance = self.face.advance(letter) * self.size;
            if line_width + advance > width + 0.5 && !line.is_empty() {
                lines.push(std::mem::take(&mut line));
                line_width = 0.0;
            }
            line.push(letter);
            line_width += advance;
        }
        lines.push(line);
        lines
    }
}

/// The words of a text, with those that must share a line joined, as in "y = 20" and "(10, 20)".
fn unbreakable_pieces(text: &str) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        if let Some(piece) = pieces.last_mut()
            && (matches!(word, "=" | "≈" | "×") || is_unfinished(piece))
        {
            piece.push(' ');
            piece.push_str(word);
        } else {
            pieces.push(word.to_owned());
        }
    }
    pieces
}

/// Whether a piece is the first half of an equation, a product or a point.
fn is_unfinished(piece: &str) -> bool {
    let is_half_a_point = piece.starts_with('(') && piece.ends_with(',');
    piece.ends_with('×')
        || ((piece.ends_with(['=', '≈']) || is_half_a_point) && !piece.contains(')'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_a_point_and_an_equation_on_one_line() {
        let font = Font::mono(10.0);
        let lines = font.wrap(
            "we are at (10, 20) and so y = 20",
            font.width("we are at (10, "),
        );
        assert_eq!(lines, ["we are at", "(10, 20) and so", "y = 20"]);
    }

    #[test]
    fn text_that_is_too_long_ends_in_an_ellipsis() {
        let font = Font::mono(10.0);
        assert_eq!(font.cut("abcdefgh", font.width("abcde") + 0.1), "abcd…");
    }

    #[test]
    fn a_word_that_is_longer_than_a_line_is_broken_and_not_cut() {
        let font = Font::mono(10.0);
        assert_eq!(
            font.wrap("a bcdefgh i", font.width("abcde") + 0.1),
            ["a", "bcdef", "gh i"]
        );
    }
}
