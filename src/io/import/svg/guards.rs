//! Refuses an SVG that would overflow the stack or fill the memory, before a library is given it.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node, NodeId};

use crate::Error;
use crate::io::import::limits::{MAX_BYTES, MAX_DEPTH, too_deep};

/// About how much memory an element takes, besides its attributes.
const ELEMENT_BYTES: usize = 300;

pub fn check_depth(text: &str) -> Result<(), Error> {
    let mut depth: usize = 0;
    for from_tag in text.split('<').skip(1) {
        let tag = from_tag.split('>').next().unwrap_or_default();
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if tag.starts_with(char::is_alphabetic) && !tag.ends_with('/') {
            depth += 1;
        }
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
    }
    Ok(())
}

/// Measures the document with each `use` replaced by what it names. A few lines can expand to
/// terabytes.
pub fn check_expanded_size(document: &Document<'_>) -> Result<(), Error> {
    let with_id = |node: Node<'_, '_>| Some((node.attribute("id")?.to_owned(), node.id()));
    let mut sizes = ExpandedSizes {
        by_id: document.descendants().filter_map(with_id).collect(),
        known: HashMap::new(),
    };
    sizes.measure(document.root_element(), 0)?;
    Ok(())
}

struct ExpandedSizes {
    /// The elements that a `use` can name.
    by_id: HashMap<String, NodeId>,
    /// The bytes of those elements that have been measured.
    known: HashMap<NodeId, usize>,
}

impl ExpandedSizes {
    fn measure(&mut self, element: Node<'_, '_>, depth: usize) -> Result<usize, Error> {
        if let Some(&size) = self.known.get(&element.id()) {
            return Ok(size);
        }
        // This also ends a cycle of `use` elements.
        if depth > 2 * MAX_DEPTH {
            return Err(too_deep());
        }
        let attribute_bytes: usize = element
            .attributes()
            .map(|attribute| attribute.value().len())
            .sum();
        let mut size = ELEMENT_BYTES + attribute_bytes;
        let children = element.children().filter(Node::is_element);
        for part in children.chain(self.used_by(element)) {
            size += self.measure(part, depth + 1)?;
            if size > MAX_BYTES {
                return Err(Error::new(
                    "this SVG is past the limit of 256 MB once its parts are repeated as it asks",
                ));
            }
        }
        self.known.insert(element.id(), size);
        Ok(size)
    }

    /// The element that a `use` names.
    fn used_by<'a, 'input>(&self, element: Node<'a, 'input>) -> Option<Node<'a, 'input>> {
        if !element.has_tag_name("use") {
            return None;
        }
        let href = element
            .attributes()
            .find(|attribute| attribute.name() == "href")?;
        let target = self.by_id.get(href.value().strip_prefix('#')?)?;
        element.document().get_node(*target)
    }
}
