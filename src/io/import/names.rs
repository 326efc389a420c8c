//! The keys and column titles under which files keep what a shape is called.

const NAME_KEYS: [&str; 6] = ["admin", "title", "label", "nom", "nombre", "country"];
const ID_KEYS: [&str; 11] = [
    "id", "fid", "gid", "uid", "objectid", "geoid", "code", "iso", "iso_a2", "iso_a3", "adm0_a3",
];

/// Whether a key is one such as `name`, `shapeName`, `NAME_1` or `ADMIN`.
pub fn is_name_key(key: &str) -> bool {
    let lower = key.trim().to_lowercase();
    lower.contains("name") || NAME_KEYS.contains(&lower.as_str())
}

/// Whether a key is one such as `id`, `FID`, `parcel_id` or `shapeID`.
pub fn is_id_key(key: &str) -> bool {
    let key = key.trim();
    let lower = key.to_lowercase();
    let is_camel_case = key
        .strip_suffix("ID")
        .or_else(|| key.strip_suffix("Id"))
        .is_some_and(|start| start.ends_with(char::is_lowercase));
    let has_suffix = lower
        .strip_suffix("id")
        .is_some_and(|start| start.ends_with(['_', ' ', '-', '.']));
    is_camel_case || has_suffix || ID_KEYS.contains(&lower.as_str())
}
