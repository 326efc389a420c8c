//! SVG: the bookmark if we wrote it, and otherwise every path, polygon and rectangle as a shape.

mod guards;
mod labels;
mod paths;

use kurbo::{Affine, Vec2};
use resvg::usvg;
use resvg::usvg::roxmltree::{Document, Node as XmlNode, ParsingOptions};

use super::shape::ImportedShape;
use crate::Error;
use crate::document::bookmark::{Bookmark, NAMESPACE};

const MAX_XML_NODES: u32 = 4_000_000;

pub fn parse(text: &str) -> Result<Document<'_>, Error> {
    guards::check_depth(text)?;
    // A DOCTYPE is allowed, as drawing programs write one. What it refers to is never fetched.
    let options = ParsingOptions {
        allow_dtd: true,
        nodes_limit: MAX_XML_NODES,
        ..ParsingOptions::default()
    };
    Document::parse_with_options(text, options).map_err(|error| {
        let position = format!("line {}, column {}", error.pos().row, error.pos().col);
        Error::new(format!("this is not sound XML: {error}")).within(position)
    })
}

/// What came of reading the bookmark inside, if there is one.
pub fn bookmark(document: &Document<'_>) -> Option<Result<Bookmark, Error>> {
    let element = document
        .descendants()
        .find(|node| node.has_tag_name((NAMESPACE, "stamp")))?;
    let bookmark = Bookmark::from_json(element.text().unwrap_or_default());
    Some(bookmark.map_err(|error| error.within("the scene inside")))
}

/// The shapes, in the file's own units with y negated.
pub fn shapes(document: &Document<'_>) -> Result<Vec<ImportedShape>, Error> {
    let root = document.root_element();
    let tag = root.tag_name().name();
    if tag != "svg" {
        return Err(Error::new(format!(
            "this is XML, but not SVG: it starts with <{tag}>"
        )));
    }
    guards::check_expanded_size(document)?;
    let text = labels::with_ids(document);
    let document = parse(&text)?;
    let root = document.root_element();
    let labels = labels::by_id(&document);
    match view_box_origin(root) {
        // usvg turns the view box into pixels. With no width and height it only shifts it, which is
        // undone.
        Some(origin) => paths::shapes(
            &to_tree(&parse(&without_size(root))?)?,
            Affine::translate(origin),
            &labels,
        ),
        None => paths::shapes(&to_tree(&document)?, Affine::IDENTITY, &labels),
    }
}

fn view_box_origin(root: XmlNode<'_, '_>) -> Option<Vec2> {
    let words = root.attribute("viewBox")?.split([' ', ',']);
    let mut numbers = words.filter_map(|word| word.trim().parse().ok());
    Some(Vec2::new(numbers.next()?, numbers.next()?))
}

/// The document's text, with spaces in place of the root's width and height.
fn without_size(root: XmlNode<'_, '_>) -> String {
    let mut text = root.document().input_text().to_owned();
    for attribute in root.attributes() {
        if matches!(attribute.name(), "width" | "height") {
            text.replace_range(attribute.range(), &" ".repeat(attribute.range().len()));
        }
    }
    text
}

/// Resolves styles, transforms and `use` elements, but loads no image.
fn to_tree(document: &Document<'_>) -> Result<usvg::Tree, Error> {
    let image_href = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    usvg::Tree::from_xmltree(
        document,
        &usvg::Options::default(),
        &usvg::Resolvers { image_href },
    )
    .map_err(|error| Error::new(format!("this SVG cannot be read: {error}")))
}
