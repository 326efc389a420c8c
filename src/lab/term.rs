//! The words that a lab explains.

use std::ops::Range;

/// A word that a newcomer may not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    /// The ways in which sentences write it. The first is its name.
    pub spellings: &'static [&'static str],
    pub meaning: &'static str,
}

impl Term {
    pub const fn new(spellings: &'static [&'static str], meaning: &'static str) -> Self {
        Self { spellings, meaning }
    }

    pub fn name(self) -> &'static str {
        self.spellings[0]
    }

    /// The bytes of `text` at which it first stands as a whole word, in any letter case.
    pub fn find_in(self, text: &str) -> Option<Range<usize>> {
        let text = text.to_ascii_lowercase();
        let mut found = Vec::new();
        for spelling in self.spellings {
            let ranges = text
                .match_indices(&spelling.to_ascii_lowercase())
                .map(|(start, word)| start..start + word.len())
                .collect::<Vec<_>>();
            found.extend(ranges.into_iter().filter(|range| {
                !text[..range.start].ends_with(char::is_alphabetic)
                    && !text[range.end..].starts_with(char::is_alphabetic)
            }));
        }
        found.into_iter().min_by_key(|range| range.start)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_term_is_found_only_as_a_whole_word() {
        let term = Term::new(&["ray", "rays"], "");
        assert_eq!(term.find_in("An array − Rays, a ray."), Some(13..17));
        assert_eq!(term.find_in("A stray crayon."), None);
    }
}
