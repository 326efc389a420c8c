//! The legend's entries. A page lists those for the marks that its step draws.

use crate::algorithms::polygons::Contact;
use crate::figure::{Layer, LegendEntry, Role, Swatch};

pub fn sweep_line() -> LegendEntry {
    LegendEntry::new(Swatch::Dashed, Role::Text, "sweep line").in_layer(Layer::SweepLine)
}

pub fn current() -> LegendEntry {
    LegendEntry::new(Swatch::Dot, Role::Current, "being worked on")
}

pub fn visible() -> LegendEntry {
    LegendEntry::new(
        Swatch::Line,
        Role::Visible,
        "visible: P from the right, Q from the left",
    )
    .in_layer(Layer::Silhouettes)
}

pub fn this_gap() -> LegendEntry {
    LegendEntry::new(Swatch::Arrow, Role::Text, "this gap").in_layer(Layer::Measures)
}

pub fn smallest_gap() -> LegendEntry {
    LegendEntry::new(Swatch::Arrow, Role::Hit, "smallest gap").in_layer(Layer::Measures)
}

/// For the last step.
pub fn ending(contact: Option<&Contact>) -> Vec<LegendEntry> {
    let mut entries = vec![LegendEntry::new(
        Swatch::Dashed,
        Role::P.faded(0.5),
        "where P started",
    )];
    if let Some(contact) = contact {
        entries.push(LegendEntry::new(
            Swatch::Arrow,
            Role::Hit,
            "how far it slid",
        ));
        entries.push(LegendEntry::new(Swatch::Dot, Role::Hit, "touch"));
        if contact.later_block.is_some() {
            entries.push(LegendEntry::new(
                Swatch::Dotted,
                Role::P,
                "where it would be blocked",
            ));
        }
    }
    entries
}

/// For one comparison of a descent.
pub fn side_test() -> [LegendEntry; 2] {
    [
        LegendEntry::new(Swatch::Arrow, Role::Text, "which side"),
        LegendEntry::new(Swatch::Fill, Role::Text.faded(0.1), "that side"),
    ]
}
