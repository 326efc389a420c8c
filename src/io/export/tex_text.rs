//! A line of text as LaTeX, which sets it as text whatever it holds.

use std::collections::BTreeSet;

use crate::figure::{Figure, Shape};

/// Sets a letter if the engine or the document knows it, and otherwise its code. So no letter can
/// stop pdflatex.
pub const LETTER_MACRO: &str = r"\def\sweeplabletter#1#2{\ifdefined\Umathchar#1\else\ifcsname u8:\detokenize{#1}\endcsname#1\else[U+#2]\fi\fi}";
/// Letters that LaTeX's default encoding knows of but lacks.
const T1_LETTERS: &str = "«»‹›„‚ÐðÞþĐđŊŋĄąĘęĮįŲųǪǫ";

/// Our own words. Names such as p4 and e12 become mathematics.
pub fn ours(text: &str) -> String {
    if text == "A" {
        return "$A$".into();
    }
    let mut tex = String::new();
    for piece in text.split_inclusive(|letter: char| !letter.is_alphanumeric()) {
        let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        tex += &mathematics(word).unwrap_or_else(|| verbatim(word));
        tex += &verbatim(&piece[word.len()..]);
    }
    tex
}

/// A name of one letter, with or without a number.
fn mathematics(word: &str) -> Option<String> {
    let (letter, index) = word.split_at_checked(1)?;
    if index.is_empty() {
        // "A" also starts sentences, and "a" is a word.
        "PQBnxytv".contains(letter).then(|| format!("${letter}$"))
    } else {
        let is_name =
            "pqefbBvum".contains(letter) && index.bytes().all(|byte| byte.is_ascii_digit());
        // The number types are words.
        (is_name && !matches!(word, "f32" | "f64")).then(|| format!("${letter}_{{{index}}}$"))
    }
}

/// Anyone's words, letter for letter.
pub fn verbatim(text: &str) -> String {
    let mut tex = String::new();
    for letter in text.chars() {
        if let Some(symbol) = symbol(letter) {
            tex += symbol;
        } else if letter.is_control() || letter.is_whitespace() {
            tex += r"\ ";
        } else if letter.is_ascii() {
            tex.push(letter);
        } else if T1_LETTERS.contains(letter) {
            tex += &format!(
                r"{{\ifdefined\Umathchar\else\fontencoding{{T1}}\selectfont\fi {letter}}}"
            );
        } else {
            tex += &format!(r"\sweeplabletter{{{letter}}}{{{:04X}}}", u32::from(letter));
        }
    }
    tex
}

/// The signs that mean something to TeX, join into ligatures, or are set as mathematics.
fn symbol(letter: char) -> Option<&'static str> {
    Some(match letter {
        '\\' => r"$\backslash$",
        '{' => r"$\{$",
        '}' => r"$\}$",
        '$' => r"{\char36}",
        '&' => r"\&",
        '#' => r"\#",
        '%' => r"\%",
        '_' => r"\_",
        '^' => r"\^{}",
        '~' => r"\~{}",
        '<' => "$<$",
        '>' => "$>$",
        '|' => "$|$",
        '"' => r"{\ttfamily\char34}",
        '-' => "-{}",
        ',' => ",{}",
        '`' | '‘' => "{}`{}",
        '\'' | '’' => "'{}",
        '“' => "``{}",
        '”' => "''{}",
        '–' => "--{}",
        '—' => "---{}",
        '…' => r"\dots{}",
        '−' => "$-$",
        '×' => r"$\times$",
        '·' => r"$\cdot$",
        '±' => r"$\pm$",
        '≈' => r"$\approx$",
        '≤' => r"$\leq$",
        '≥' => r"$\geq$",
        '≠' => r"$\neq$",
        '∞' => r"$\infty$",
        '←' => r"$\leftarrow$",
        '→' => r"$\rightarrow$",
        '↙' => r"$\swarrow$",
        '↘' => r"$\searrow$",
        'Σ' => r"$\Sigma$",
        'φ' => r"$\varphi$",
        'π' => r"$\pi$",
        '′' => "$'$",
        '°' => r"$^\circ$",
        '½' => r"$\frac12$",
        '⁰' => "$^0$",
        '¹' => "$^1$",
        '²' => "$^2$",
        '³' => "$^3$",
        '⁴' => "$^4$",
        '⁵' => "$^5$",
        '⁶' => "$^6$",
        '⁷' => "$^7$",
        '⁸' => "$^8$",
        '⁹' => "$^9$",
        '⁻' => "$^-$",
        '₂' => "$_2$",
        _ => return None,
    })
}

/// The letters of a figure that are beyond the Latin alphabets, and have no symbol here.
pub fn foreign_letters(figure: &Figure) -> BTreeSet<char> {
    let mut foreign = BTreeSet::new();
    for shape in &figure.shapes {
        if let Shape::Text { text, .. } = shape {
            let is_foreign = |&letter: &char| {
                letter > 'ſ' && symbol(letter).is_none() && !T1_LETTERS.contains(letter)
            };
            foreign.extend(text.chars().filter(is_foreign));
        } else if let Shape::Inset { figure, .. } = shape {
            foreign.extend(foreign_letters(figure));
        }
    }
    foreign
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_names_are_mathematics_and_a_users_are_not() {
        assert_eq!(ours("p4 and e12"), r"$p_{4}$\ and\ $e_{12}$");
        assert_eq!(ours("A stop4"), r"A\ stop4");
        assert_eq!(verbatim("p4"), "p4");
    }

    #[test]
    fn no_command_gets_through() {
        assert_eq!(
            verbatim(r"\input{x}%^^5c"),
            r"$\backslash$input$\{$x$\}$\%\^{}\^{}5c"
        );
    }
}
