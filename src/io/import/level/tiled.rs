//! As much of a Tiled map as its shapes need. The names are those of Tiled's JSON.

use std::fmt;

use serde::Deserialize;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, Deserializer, IgnoredAny, SeqAccess, Visitor};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Map {
    pub orientation: String,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub tilesets: Vec<Tileset>,
    pub layers: Vec<Layer>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    pub firstgid: u32,
    /// The file that has the rest, if the map does not.
    pub source: Option<String>,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub tileoffset: Placement,
    pub objectalignment: String,
    pub tilerendersize: String,
    pub fillmode: String,
    pub grid: TileGrid,
    pub tiles: Vec<Tile>,
}

/// The grid that the shapes of a tileset's tiles are drawn on.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct TileGrid {
    pub orientation: String,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Placement {
    pub x: f64,
    pub y: f64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tile {
    pub id: u32,
    /// In a collection of images, each tile has its own size: that of its image, or of a part of it.
    pub image: Option<IgnoredAny>,
    pub imagewidth: f64,
    pub imageheight: f64,
    pub width: f64,
    pub height: f64,
    /// Its own shapes.
    pub objectgroup: Option<Box<Layer>>,
}

/// A layer of tiles, of objects or of other layers; or one chunk of an infinite layer of tiles.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer {
    pub name: String,
    pub offsetx: f64,
    pub offsety: f64,
    /// In cells. Only a chunk's are not 0.
    pub x: f64,
    pub y: f64,
    pub width: usize,
    pub height: usize,
    pub data: Option<Data>,
    pub compression: String,
    pub chunks: Vec<Layer>,
    pub objects: Vec<MapObject>,
    pub layers: Vec<Layer>,
}

pub enum Data {
    Cells(Vec<u32>),
    Base64(String),
}

/// An untagged enum would first hold each cell in eight times the memory.
impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DataVisitor)
    }
}

struct DataVisitor;

impl<'de> Visitor<'de> for DataVisitor {
    type Value = Data;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of tile numbers, or a text in base64")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Data, E> {
        Ok(Data::Base64(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, cells: A) -> Result<Data, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(cells)).map(Data::Cells)
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct MapObject {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    /// In degrees, clockwise.
    pub rotation: f64,
    /// The tile that it shows, or 0 if it is a shape.
    pub gid: u32,
    pub polygon: Option<Vec<Placement>>,
    pub ellipse: bool,
    pub capsule: bool,
    pub point: bool,
    pub polyline: Option<Vec<Placement>>,
    pub text: Option<IgnoredAny>,
    pub template: Option<IgnoredAny>,
}
