//! What the colours and marks of a picture mean.

use super::Ink;

/// The kind of mark that a legend's entry shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swatch {
    Line,
    Dashed,
    Dotted,
    Arrow,
    Dot,
    Fill,
}

/// One mark, and a few words that say what it means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LegendEntry {
    pub swatch: Swatch,
    pub ink: Ink,
    pub label: &'static str,
}

impl LegendEntry {
    pub fn new(swatch: Swatch, ink: impl Into<Ink>, label: &'static str) -> Self {
        Self {
            swatch,
            ink: ink.into(),
            label,
        }
    }
}
