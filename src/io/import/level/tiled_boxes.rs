//! From a Tiled map to its boxes.
//!
//! A tile with shapes of its own gives those that are boxes, and any other tile is one box.

use std::collections::HashMap;

use kurbo::Affine;

use super::layer::LayerBuilder;
use super::tile_data::{self, MAX_CELLS};
use super::tiled::{Layer, Map, Object, Place, Tile, Tileset};
use super::{TilesetSource, tiled_xml};
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2, point, vec2};
use crate::io::import::svg;
use crate::lab::level::Level;
use crate::words::excerpt;
use crate::{Error, json};

/// The high bits of a cell, which flip its tile.
const FLIPS_X: u32 = 1 << 31;
const FLIPS_Y: u32 = 1 << 30;
const FLIPS_DIAGONALLY: u32 = 1 << 29;
const TILE_NUMBER: u32 = (1 << 28) - 1;
const MAX_TILESETS: usize = 1000;

pub fn layers(map: Map, source: TilesetSource<'_>) -> Result<Vec<Level>, Error> {
    if !["orthogonal", ""].contains(&map.orientation.as_str()) {
        return Err(Error::new(format!(
            "this map is {}, and only an orthogonal one has boxes for tiles",
            excerpt(&map.orientation)
        )));
    }
    if !(map.tilewidth > 0.0 && map.tileheight > 0.0 && map.tilewidth.max(map.tileheight) < 1e9) {
        return Err(Error::new(
            "this map has no usable tilewidth and tileheight",
        ));
    }
    if map.tilesets.len() > MAX_TILESETS {
        return Err(Error::new(
            "this is past the limit of 1,000 tilesets in a map",
        ));
    }
    let cell = vec2(map.tilewidth, map.tileheight);
    let mut tilesets: Vec<LoadedTileset> = map
        .tilesets
        .into_iter()
        .map(|tileset| LoadedTileset::new(tileset, cell, source))
        .collect();
    tilesets.sort_by_key(|loaded| loaded.first);
    let mut reader = MapReader {
        cell,
        tilesets,
        room: MAX_CELLS,
        layers: Vec::new(),
    };
    reader.add_layers(&map.layers, "", Vec2::ZERO)?;
    Ok(reader.layers)
}

/// A tileset, with what was in its own file.
struct LoadedTileset {
    first: u32,
    tileset: Tileset,
    tiles: HashMap<u32, Tile>,
    has_shapes: bool,
    /// What to say of each tile, if that file could not be read.
    remark: Option<String>,
}

impl LoadedTileset {
    fn new(mut tileset: Tileset, cell: Vec2, source: TilesetSource<'_>) -> Self {
        let first = tileset.firstgid;
        let mut remark = None;
        if let Some(path) = tileset.source.take() {
            tileset = source(&path)
                .and_then(|text| parse_tileset(&text))
                .unwrap_or_else(|error| {
                    remark = Some(format!(
                        "tiles taken as whole cells, since {} was not read ({error})",
                        excerpt(&path)
                    ));
                    Tileset::default()
                });
        }
        if tileset.tilewidth <= 0.0 || tileset.tileheight <= 0.0 {
            (tileset.tilewidth, tileset.tileheight) = (cell.x, cell.y);
        }
        let tiles: HashMap<u32, Tile> = tileset
            .tiles
            .drain(..)
            .map(|tile| (tile.id, tile))
            .collect();
        Self {
            first,
            has_shapes: tiles.values().any(|tile| !shapes_of(tile).is_empty()),
            tileset,
            tiles,
            remark,
        }
    }

    fn size_of(&self, id: u32) -> Vec2 {
        let own = self.tiles.get(&id);
        vec2(
            own.and_then(|tile| tile.width.or(tile.imagewidth))
                .unwrap_or(self.tileset.tilewidth),
            own.and_then(|tile| tile.height.or(tile.imageheight))
                .unwrap_or(self.tileset.tileheight),
        )
    }

    /// Adds a tile's boxes. `placing` takes a square of side 1 to where the tile is drawn.
    fn add_tile(&self, builder: &mut LayerBuilder, gid: u32, placing: Affine) {
        let id = (gid & TILE_NUMBER) - self.first;
        let size = self.size_of(id);
        let to_world = |p: Point| placing * flipped(point(p.x / size.x, p.y / size.y), gid);
        let shapes = self.tiles.get(&id).map_or(&[][..], shapes_of);
        if shapes.is_empty() {
            if let Some(remark) = &self.remark {
                builder.remark(remark);
            } else if self.has_shapes {
                builder.remark("tiles with no shape of their own, taken whole");
            }
            builder.add(Rect::from_points(
                to_world(Point::ZERO),
                to_world(size.to_point()),
            ));
        }
        for shape in shapes {
            match box_of(shape) {
                Ok(rect) => builder.add(tidy(Rect::from_points(
                    to_world(rect.origin()),
                    to_world(rect.far_corner()),
                ))),
                Err(remark) => builder.remark(remark),
            }
        }
    }
}

fn shapes_of(tile: &Tile) -> &[Object] {
    tile.objectgroup
        .as_ref()
        .map_or(&[], |group| &group.objects)
}

fn parse_tileset(text: &str) -> Result<Tileset, Error> {
    if !text.trim_start().starts_with('<') {
        return json::parse(text);
    }
    let document = svg::parse(text.trim_start())?;
    if !document.root_element().has_tag_name("tileset") {
        return Err(Error::new("it is not a tileset"));
    }
    tiled_xml::tileset(document.root_element())
}

/// Flips a point of the unit square as a cell's high bits say. The diagonal flip comes first.
fn flipped(mut p: Point, gid: u32) -> Point {
    if gid & FLIPS_DIAGONALLY != 0 {
        p = point(p.y, p.x);
    }
    if gid & FLIPS_X != 0 {
        p.x = 1.0 - p.x;
    }
    if gid & FLIPS_Y != 0 {
        p.y = 1.0 - p.y;
    }
    p
}

/// Takes out the rounding of a trip through the unit square, so that boxes that meet still do.
fn tidy(rect: Rect) -> Rect {
    let [x0, y0, x1, y1] =
        [rect.x0, rect.y0, rect.x1, rect.y1].map(|value| (value * 1e6).round() / 1e6);
    Rect::new(x0, y0, x1, y1)
}

/// From an object's own coordinates to its layer's, if its sides stay level and upright.
fn placing_of(object: &Object) -> Result<Affine, &'static str> {
    let (cos, sin) = match object.rotation.rem_euclid(360.0) {
        0.0 => (1.0, 0.0),
        90.0 => (0.0, 1.0),
        180.0 => (-1.0, 0.0),
        270.0 => (0.0, -1.0),
        _ => return Err("rotated objects left out"),
    };
    Ok(Affine::new([cos, sin, -sin, cos, object.x, object.y]))
}

/// An object's box, or what to say if it is not one.
fn box_of(object: &Object) -> Result<Rect, &'static str> {
    let own = match &object.polygon {
        _ if object.template.is_some() => return Err("objects from templates left out"),
        _ if object.ellipse || object.capsule => return Err("round shapes left out"),
        _ if object.polyline.is_some() => return Err("lines left out"),
        Some(corners) => rectangle_of(corners).ok_or("slopes and other polygons left out")?,
        None if object.point
            || object.text.is_some()
            || (object.width, object.height) == (0.0, 0.0) =>
        {
            return Err("points and texts left out");
        }
        None => Rect::new(0.0, 0.0, object.width, object.height),
    };
    Ok(placing_of(object)?.transform_rect_bbox(own))
}

/// The box that a polygon is, if it is one.
fn rectangle_of(corners: &[Place]) -> Option<Rect> {
    let &[a, b, c, d] = corners else { return None };
    let others = [Place { x: a.x, y: c.y }, Place { x: c.x, y: a.y }];
    ([b, d] == others || [d, b] == others)
        .then(|| Rect::from_points(point(a.x, a.y), point(c.x, c.y)))
}

/// Which point of a tile object is at its position, as shares of its size.
fn anchor_of(alignment: &str) -> Vec2 {
    match alignment {
        "topleft" => vec2(0.0, 0.0),
        "top" => vec2(0.5, 0.0),
        "topright" => vec2(1.0, 0.0),
        "left" => vec2(0.0, 0.5),
        "center" => vec2(0.5, 0.5),
        "right" => vec2(1.0, 0.5),
        "bottom" => vec2(0.5, 1.0),
        "bottomright" => vec2(1.0, 1.0),
        _ => vec2(0.0, 1.0),
    }
}

struct MapReader {
    cell: Vec2,
    /// In order of their first tile.
    tilesets: Vec<LoadedTileset>,
    /// How many more cells the map may have.
    room: usize,
    layers: Vec<Level>,
}

impl MapReader {
    /// `path` and `offset` are those of the groups around them.
    fn add_layers(&mut self, layers: &[Layer], path: &str, offset: Vec2) -> Result<(), Error> {
        for layer in layers {
            let name = format!("{path}{}", layer.name);
            let offset = offset + vec2(layer.offsetx, layer.offsety);
            let mut builder = LayerBuilder::new(name.clone(), self.cell);
            for block in layer.chunks.iter().chain([layer]) {
                match tile_data::cells(block, &layer.compression, &mut self.room) {
                    Ok(cells) => self.add_cells(&mut builder, block, &cells, offset),
                    Err(problem) => builder.refuse(&problem),
                }
            }
            for object in &layer.objects {
                if let Err(remark) = self.add_object(&mut builder, object, offset) {
                    builder.remark(remark);
                }
            }
            builder.finish(&mut self.layers)?;
            self.add_layers(&layer.layers, &format!("{name}/"), offset)?;
        }
        Ok(())
    }

    fn tileset_of(&self, gid: u32) -> Option<&LoadedTileset> {
        self.tilesets[..self
            .tilesets
            .partition_point(|loaded| loaded.first <= gid & TILE_NUMBER)]
            .last()
    }

    /// A tile stands on the bottom left corner of its cell, whatever its size.
    fn add_cells(&self, builder: &mut LayerBuilder, block: &Layer, cells: &[u32], offset: Vec2) {
        for (index, &gid) in cells
            .iter()
            .enumerate()
            .filter(|&(_, gid)| gid & TILE_NUMBER != 0)
        {
            let Some(loaded) = self.tileset_of(gid).filter(|_| !builder.is_refused()) else {
                return builder.refuse("a tile in it belongs to no tileset");
            };
            let column = block.x + (index % block.width) as f64;
            let row = block.y + (index / block.width) as f64;
            let mut size = loaded.size_of((gid & TILE_NUMBER) - loaded.first);
            if loaded.tileset.tilerendersize == "grid" {
                size = self.cell;
            } else if gid & FLIPS_DIAGONALLY != 0 {
                size = vec2(size.y, size.x);
            }
            let Place { x, y } = loaded.tileset.tileoffset;
            let corner = offset
                + vec2(
                    column * self.cell.x + x,
                    (row + 1.0) * self.cell.y - size.y + y,
                );
            loaded.add_tile(
                builder,
                gid,
                Affine::translate(corner) * Affine::scale_non_uniform(size.x, size.y),
            );
        }
    }

    fn add_object(
        &self,
        builder: &mut LayerBuilder,
        object: &Object,
        offset: Vec2,
    ) -> Result<(), &'static str> {
        let Some(gid) = object.gid.filter(|_| object.template.is_none()) else {
            builder.add(box_of(object)? + offset);
            return Ok(());
        };
        let loaded = self
            .tileset_of(gid)
            .ok_or("objects of no tileset left out")?;
        let own_size = loaded.size_of((gid & TILE_NUMBER) - loaded.first);
        let size = if object.width > 0.0 {
            vec2(object.width, object.height)
        } else {
            own_size
        };
        let Place { x, y } = loaded.tileset.tileoffset;
        let corner =
            vec2(x / own_size.x, y / own_size.y) - anchor_of(&loaded.tileset.objectalignment);
        let placing = placing_of(object)?
            * Affine::scale_non_uniform(size.x, size.y)
            * Affine::translate(corner);
        loaded.add_tile(builder, gid, Affine::translate(offset) * placing);
        Ok(())
    }
}
