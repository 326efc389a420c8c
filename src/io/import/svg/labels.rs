//! What an SVG calls its elements besides their ids. usvg keeps only the ids.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node};

const LABEL_ATTRIBUTES: [&str; 5] = ["label", "name", "data-name", "aria-label", "title"];
/// What the ids that `with_ids` makes up start with.
const MADE_UP: &str = "sweeplab-unnamed-";

/// The labels of elements, by their ids.
pub type Labels = HashMap<String, Vec<String>>;

pub fn by_id(document: &Document<'_>) -> Labels {
    document
        .descendants()
        .filter_map(|node| Some((node.attribute("id")?.to_owned(), labels_of(node))))
        .collect()
}

/// Whether an id is the file's own.
pub fn is_from_file(id: &str) -> bool {
    !id.is_empty() && !id.starts_with(MADE_UP)
}

/// The document's text, with an id on each element that has a label but no id.
pub fn with_ids(document: &Document<'_>) -> String {
    let source = document.input_text();
    let mut text = String::with_capacity(source.len());
    let mut copied = 0;
    let root = document.root_element();
    for node in root.descendants().filter(Node::is_element) {
        let start = node.range().start;
        // An element from an entity has its text in the DOCTYPE, before the root.
        let is_in_place = start > root.range().start.max(copied);
        if !is_in_place || node.has_attribute("id") || labels_of(node).is_empty() {
            continue;
        }
        if let Some(tag_length) = source[start..].find([' ', '\t', '\r', '\n', '/', '>']) {
            text += &source[copied..start + tag_length];
            text += &format!(" id=\"{MADE_UP}{start}\"");
            copied = start + tag_length;
        }
    }
    text + &source[copied..]
}

fn labels_of(node: Node<'_, '_>) -> Vec<String> {
    let attributes = node
        .attributes()
        .filter(|attribute| LABEL_ATTRIBUTES.contains(&attribute.name()))
        .map(|attribute| attribute.value());
    let titles = node
        .children()
        .filter(|child| child.has_tag_name("title"))
        .filter_map(|title| title.text());
    attributes.chain(titles).map(str::to_owned).collect()
}
