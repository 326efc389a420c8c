//! SVG: the stamp if we wrote it, and otherwise every path, polygon and rectangle as a shape.

use std::collections::HashMap;

use kurbo::{Affine, BezPath, PathEl, Shape as _};
use resvg::usvg::roxmltree::{Document, Node as Element, NodeId, ParsingOptions};
use resvg::usvg::tiny_skia_path::{self, PathSegment};
use resvg::usvg::{self, Group, Node};

use super::{Content, MAX_BYTES, MAX_DEPTH, MAX_POINTS, Shape, some, too_deep, too_many_points};
use crate::Error;
use crate::algorithms::geometry::{Point, PointExt, point};
use crate::document::bookmark::{Bookmark, NAMESPACE};

/// A curve is cut into edges that stray from it by at most this share of its shape's size.
const FLATNESS: f64 = 1e-3;

fn parse(text: &str) -> Result<Document<'_>, Error> {
    // A DOCTYPE is allowed, as drawing programs write one. What it refers to is never fetched.
    let options = ParsingOptions {
        allow_dtd: true,
        nodes_limit: 4_000_000,
        ..ParsingOptions::default()
    };
    Document::parse_with_options(text, options).map_err(|error| {
        Error::new(format!("this is not sound XML: {error}")).within(format!(
            "line {}, column {}",
            error.pos().row,
            error.pos().col
        ))
    })
}

pub fn read(text: &str) -> Result<Content, Error> {
    check_depth(text)?;
    let document = parse(text)?;
    if let Some(bookmark) = document
        .descendants()
        .find(|node| node.has_tag_name((NAMESPACE, "stamp")))
    {
        let bookmark = Bookmark::from_json(bookmark.text().unwrap_or_default())
            .map_err(|error| error.within("the scene inside"))?;
        return Ok(Content::Scene(bookmark.into()));
    }
    let root = document.root_element();
    if root.tag_name().name() != "svg" {
        return Err(Error::new(format!(
            "this is XML, but not SVG: it starts with <{}>",
            root.tag_name().name()
        )));
    }
    let ids = document
        .descendants()
        .filter_map(|node| Some((node.attribute("id")?, node)))
        .collect();
    unfolded_size(root, &ids, &mut HashMap::new(), 0)?;

    // Without a width and a height, coordinates stay as they are written instead of turning into pixels.
    let view_box = root.attribute("viewBox").and_then(|value| {
        let mut numbers = value
            .split([' ', ','])
            .filter_map(|number| number.trim().parse::<f64>().ok());
        Some((numbers.next()?, numbers.next()?))
    });
    let mut plain = text.to_owned();
    for attribute in root
        .attributes()
        .filter(|attribute| view_box.is_some() && matches!(attribute.name(), "width" | "height"))
    {
        plain.replace_range(attribute.range(), &" ".repeat(attribute.range().len()));
    }
    let image_href = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let tree = usvg::Tree::from_xmltree(
        &parse(&plain)?,
        &usvg::Options::default(),
        &usvg::Resolvers { image_href },
    )
    .map_err(|error| Error::new(format!("this SVG cannot be read: {error}")))?;
    let mut shapes = Vec::new();
    collect(
        tree.root(),
        None,
        Affine::translate(view_box.unwrap_or_default()),
        &mut shapes,
        &mut 0,
    )?;
    some(shapes).map(Content::Shapes)
}

fn check_depth(text: &str) -> Result<(), Error> {
    let mut depth = 0_usize;
    for tag in text.split('<').skip(1) {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if tag.starts_with(char::is_alphabetic)
            && !tag
                .split('>')
                .next()
                .is_some_and(|inside| inside.ends_with('/'))
        {
            depth += 1;
        }
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
    }
    Ok(())
}

/// How large an element is once each `use` is replaced by what it names. A few lines can unfold to terabytes.
fn unfolded_size<'a>(
    node: Element<'a, 'a>,
    ids: &HashMap<&str, Element<'a, 'a>>,
    known: &mut HashMap<NodeId, usize>,
    depth: usize,
) -> Result<usize, Error> {
    if let Some(&size) = known.get(&node.id()) {
        return Ok(size);
    }
    if depth > 2 * MAX_DEPTH {
        return Err(too_deep());
    }
    let named = node
        .attributes()
        .find(|attribute| attribute.name() == "href")
        .and_then(|href| ids.get(href.value().strip_prefix('#')?));
    let mut size = 300
        + node
            .attributes()
            .map(|attribute| attribute.value().len())
            .sum::<usize>();
    for child in node
        .children()
        .filter(Element::is_element)
        .chain(named.copied().filter(|_| node.has_tag_name("use")))
    {
        size += unfolded_size(child, ids, known, depth + 1)?;
        if size > MAX_BYTES {
            return Err(Error::new(
                "this SVG is past the limit of 256 MB once its parts are repeated as it asks",
            ));
        }
    }
    known.insert(node.id(), size);
    Ok(size)
}

/// usvg works in f32. Its shortest decimal is what the file said, for up to seven digits.
fn widen(value: f32) -> f64 {
    value.to_string().parse().unwrap_or(value.into())
}

fn collect(
    group: &Group,
    name: Option<&str>,
    page: Affine,
    shapes: &mut Vec<Shape>,
    points: &mut usize,
) -> Result<(), Error> {
    for node in group.children() {
        // A group's id names its shape, if it holds just one.
        let name = Some(node.id())
            .filter(|id| !id.is_empty())
            .or(name.filter(|_| group.children().len() == 1));
        match node {
            Node::Group(inner) => collect(inner, name, page, shapes, points)?,
            Node::Path(path) => {
                let t = path.abs_transform();
                let rings = flatten(
                    path.data(),
                    page * Affine::new([t.sx, t.ky, t.kx, t.sy, t.tx, t.ty].map(widen)),
                );
                *points += rings.iter().map(Vec::len).sum::<usize>();
                if *points > MAX_POINTS {
                    return Err(too_many_points());
                }
                shapes.extend((!rings.is_empty()).then(|| Shape {
                    name: name.map(str::to_owned),
                    ..Shape::of(rings)
                }));
            }
            _ => {}
        }
    }
    Ok(())
}

fn flatten(data: &tiny_skia_path::Path, transform: Affine) -> Vec<Vec<Point>> {
    let at = |p: tiny_skia_path::Point| transform * kurbo::Point::new(widen(p.x), widen(p.y));
    let element = |segment| match segment {
        PathSegment::MoveTo(p) => PathEl::MoveTo(at(p)),
        PathSegment::LineTo(p) => PathEl::LineTo(at(p)),
        PathSegment::QuadTo(a, p) => PathEl::QuadTo(at(a), at(p)),
        PathSegment::CubicTo(a, b, p) => PathEl::CurveTo(at(a), at(b), at(p)),
        PathSegment::Close => PathEl::ClosePath,
    };
    let path: BezPath = data.segments().map(element).collect();
    let (size, mut rings) = (
        path.bounding_box().size().max_side(),
        Vec::<Vec<Point>>::new(),
    );
    if size > 0.0 && size.is_finite() {
        // SVG's y grows downward.
        kurbo::flatten(path, FLATNESS * size, |element| {
            match (element, rings.last_mut()) {
                (PathEl::MoveTo(p), _) => rings.push(vec![point(p.x, 0.0 - p.y)]),
                (PathEl::LineTo(p), Some(ring)) => ring.push(point(p.x, 0.0 - p.y)),
                _ => {}
            }
        });
    }
    // Relative moves add up to a last point that misses the first by rounding, and would cross its edge.
    for ring in &mut rings {
        if ring.len() > 3 && ring[0].distance_to(ring[ring.len() - 1]) <= 1e-5 * size {
            ring.pop();
        }
    }
    rings.retain(|ring| ring.len() >= 3);
    rings
}
