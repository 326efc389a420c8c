//! Printable exercises.

use crate::support::{Folder, output};

/// The bytes of the two PDFs that `worksheet` writes.
#[derive(PartialEq)]
struct Worksheet {
    sheet: Vec<u8>,
    key: Vec<u8>,
}

fn worksheet(lab: &str, seed: &str) -> Worksheet {
    let folder = Folder::new();
    let path = folder.path("w.pdf");
    output(
        &["worksheet", "--lab", lab, "--seed", seed, "-o", &path],
        "",
    );
    Worksheet {
        sheet: folder.read("w.pdf"),
        key: folder.read("w-key.pdf"),
    }
}

#[test]
fn a_worksheet_and_its_key_depend_on_the_seed_alone() {
    for lab in ["polygons", "boxes", "simulation"] {
        let first = worksheet(lab, "7");
        assert!(first == worksheet(lab, "7"), "{lab}");
        assert!(first.sheet != worksheet(lab, "8").sheet, "{lab}");
        assert!(first.sheet != first.key, "{lab}");
    }
}
