//! Tiled's XML: `.tmx` and `.tsx`.

use std::str::FromStr;

use resvg::usvg::roxmltree::Node;
use serde::de::IgnoredAny;

use super::tiled::{Data, Layer, Map, MapObject, Placement, Tile, TileGrid, Tileset};
use crate::Error;
use crate::io::import::svg;
use crate::words::excerpt;

fn parse<T: FromStr>(node: Node<'_, '_>, what: &str, text: &str) -> Result<T, Error> {
    text.trim().parse().map_err(|_| {
        let line = node.document().text_pos_at(node.range().start).row;
        let cause = format!(
            "{what} of <{}> is \"{}\", which is not a number that it can have",
            node.tag_name().name(),
            excerpt(text.trim())
        );
        Error::new(cause).within(format!("line {line}"))
    })
}

/// An attribute that is 0 if it is left out.
fn value<T: FromStr + Default>(node: Node<'_, '_>, name: &str) -> Result<T, Error> {
    node.attribute(name)
        .map_or_else(|| Ok(T::default()), |text| parse(node, name, text))
}

fn text(node: Node<'_, '_>, name: &str) -> String {
    node.attribute(name).unwrap_or_default().to_owned()
}

fn child<'a, 'b>(node: Node<'a, 'b>, tag: &str) -> Option<Node<'a, 'b>> {
    node.children().find(|child| child.has_tag_name(tag))
}

fn each<T>(
    node: Node<'_, '_>,
    tags: &[&str],
    read: impl Fn(Node<'_, '_>) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    node.children()
        .filter(|child| tags.contains(&child.tag_name().name()))
        .map(read)
        .collect()
}

const LAYER_TAGS: &[&str] = &["layer", "objectgroup", "group"];

/// `None` if the text is XML of another kind.
pub fn read_map(text: &str) -> Result<Option<Map>, Error> {
    let document = svg::parse(text)?;
    let root = document.root_element();
    root.has_tag_name("map").then(|| map(root)).transpose()
}

fn map(node: Node<'_, '_>) -> Result<Map, Error> {
    Ok(Map {
        orientation: text(node, "orientation"),
        tilewidth: value(node, "tilewidth")?,
        tileheight: value(node, "tileheight")?,
        tilesets: each(node, &["tileset"], tileset)?,
        layers: each(node, LAYER_TAGS, layer)?,
    })
}

pub fn tileset(node: Node<'_, '_>) -> Result<Tileset, Error> {
    Ok(Tileset {
        firstgid: value(node, "firstgid")?,
        source: node.attribute("source").map(str::to_owned),
        tilewidth: value(node, "tilewidth")?,
        tileheight: value(node, "tileheight")?,
        tileoffset: match child(node, "tileoffset") {
            Some(offset) => Placement {
                x: value(offset, "x")?,
                y: value(offset, "y")?,
            },
            None => Placement::default(),
        },
        objectalignment: text(node, "objectalignment"),
        tilerendersize: text(node, "tilerendersize"),
        fillmode: text(node, "fillmode"),
        grid: TileGrid {
            orientation: child(node, "grid")
                .map_or_else(String::new, |grid| text(grid, "orientation")),
        },
        tiles: each(node, &["tile"], tile)?,
    })
}

fn tile(node: Node<'_, '_>) -> Result<Tile, Error> {
    let image = child(node, "image");
    let of_image = |name: &str| image.map_or(Ok(0.0), |image| value(image, name));
    Ok(Tile {
        id: value(node, "id")?,
        image: image.map(|_| IgnoredAny),
        imagewidth: of_image("width")?,
        imageheight: of_image("height")?,
        width: value(node, "width")?,
        height: value(node, "height")?,
        objectgroup: child(node, "objectgroup")
            .map(layer)
            .transpose()?
            .map(Box::new),
    })
}

fn layer(node: Node<'_, '_>) -> Result<Layer, Error> {
    let mut read = Layer::default();
    if let Some(data) = child(node, "data") {
        let encoding = data.attribute("encoding");
        read = cells(node, data, encoding)?;
        read.compression = text(data, "compression");
        read.chunks = each(data, &["chunk"], |chunk| cells(chunk, chunk, encoding))?;
    }
    Ok(Layer {
        name: text(node, "name"),
        offsetx: value(node, "offsetx")?,
        offsety: value(node, "offsety")?,
        objects: each(node, &["object"], object)?,
        layers: each(node, LAYER_TAGS, layer)?,
        ..read
    })
}

/// A layer's or a chunk's place and size, and the cells that are in `data`.
fn cells(node: Node<'_, '_>, data: Node<'_, '_>, encoding: Option<&str>) -> Result<Layer, Error> {
    let text = data.text().unwrap_or_default();
    let data = match encoding {
        _ if child(data, "chunk").is_some() => None,
        // An infinite layer that is empty has no chunk.
        _ if text.trim().is_empty() && child(data, "tile").is_none() => None,
        Some("base64") => Some(Data::Base64(text.to_owned())),
        Some("csv") => Some(Data::Cells(
            text.split(',')
                .map(|cell| parse(data, "a cell", cell))
                .collect::<Result<_, _>>()?,
        )),
        Some(other) => {
            return Err(Error::new(format!(
                "a layer has the unknown encoding \"{}\"",
                excerpt(other)
            )));
        }
        None => Some(Data::Cells(each(data, &["tile"], |tile| {
            value(tile, "gid")
        })?)),
    };
    Ok(Layer {
        x: value(node, "x")?,
        y: value(node, "y")?,
        width: value(node, "width")?,
        height: value(node, "height")?,
        data,
        ..Layer::default()
    })
}

fn object(node: Node<'_, '_>) -> Result<MapObject, Error> {
    let corner = |pair: &str| {
        let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
        Ok(Placement {
            x: parse(node, "a point", x)?,
            y: parse(node, "a point", y)?,
        })
    };
    let corners = |polygon: Node<'_, '_>| {
        text(polygon, "points")
            .split_whitespace()
            .map(corner)
            .collect::<Result<Vec<Placement>, Error>>()
    };
    Ok(MapObject {
        x: value(node, "x")?,
        y: value(node, "y")?,
        width: value(node, "width")?,
        height: value(node, "height")?,
        rotation: value(node, "rotation")?,
        gid: value(node, "gid")?,
        polygon: child(node, "polygon").map(corners).transpose()?,
        ellipse: child(node, "ellipse").is_some(),
        capsule: child(node, "capsule").is_some(),
        point: child(node, "point").is_some(),
        polyline: child(node, "polyline").map(corners).transpose()?,
        text: child(node, "text").map(|_| IgnoredAny),
        template: node.attribute("template").map(|_| IgnoredAny),
    })
}
