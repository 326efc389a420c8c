//! Holds the source to the layers of `docs/architecture.md`.

use std::path::{Path, PathBuf};

/// A module may use only those in earlier rows.
const ORDER: &[&[&str]] = &[
    &["error", "task"],
    &["algorithms"],
    &["words"],
    &["json", "figure"],
    &["ui"],
    &["lab"],
    &["labs"],
    &["document"],
    &["io", "shapes"],
    &["exercise"],
    &["check"],
    &["open"],
    &["app"],
    &["cli", "probe"],
];

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match std::fs::read_dir(&path) {
        _ if path.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
        Ok(entries) => entries
            .flat_map(|entry| sources(entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path],
    }
}

fn row_of(module: &str) -> Option<usize> {
    ORDER.iter().position(|row| row.contains(&module))
}

#[test]
fn no_module_uses_one_beside_it_or_above_it_and_only_the_app_knows_egui() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for path in sources(root.clone()) {
        let module = path
            .strip_prefix(&root)
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".rs");
        if ["lib", "main", "layers", "testing"].contains(&module) {
            continue;
        }
        let (row, text) = (
            row_of(module).expect(module),
            std::fs::read_to_string(&path).unwrap(),
        );
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        assert!(
            ["app", "ui"].contains(&module) || !code.contains("egui::"),
            "{}",
            path.display()
        );
        for rest in code.split("crate::").skip(1) {
            let names = rest
                .strip_prefix('{')
                .map_or(rest.split("::").next(), |list| list.split('}').next())
                .unwrap();
            for used in names
                .split([',', ';'])
                .map(str::trim)
                .filter(|&used| used != module)
            {
                assert!(
                    row_of(used).is_none_or(|other| other < row),
                    "{} uses {used}",
                    path.display()
                );
            }
        }
    }
}
