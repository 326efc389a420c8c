//! A Tiled tileset, and the shapes of a tile where Tiled draws it.
//!
//! A tile with shapes of its own gives those, and any other tile is one box.

use std::collections::HashMap;
use std::rc::Rc;

use kurbo::Affine;

use super::budget::{LevelBudget, TextBudget};
use super::layer::LayerBuilder;
use super::tiled::{MapObject, Placement, Tile, Tileset};
use super::tiled_shapes::{Drawn, placing_of, tidy};
use super::{TilesetSource, tiled_xml};
use crate::algorithms::geometry::{Vec2, vec2};
use crate::io::import::svg;
use crate::words::excerpt;
use crate::{Error, json};

/// The high bits of a cell, which flip its tile.
const FLIPS_X: u32 = 1 << 31;
const FLIPS_Y: u32 = 1 << 30;
const FLIPS_DIAGONALLY: u32 = 1 << 29;
const BOTTOM_LEFT: Vec2 = vec2(0.0, 1.0);

/// Each of a map's tilesets with the number of its first tile, in that order. A file that is named
/// several times is read once.
pub fn load_all(
    tilesets: Vec<Tileset>,
    cell: Vec2,
    source: TilesetSource<'_>,
    budget: &mut TextBudget,
) -> Result<Vec<(u32, Rc<LoadedTileset>)>, Error> {
    LevelBudget::new(1000, "tilesets").spend(tilesets.len())?;
    let mut bytes = LevelBudget::new(64_000_000, "bytes in the files of its tilesets");
    let mut files = HashMap::new();
    let mut all = Vec::new();
    for mut tileset in tilesets {
        let first = tileset.firstgid;
        let Some(path) = tileset.source.take() else {
            all.push((first, Rc::new(LoadedTileset::new(tileset, cell))));
            continue;
        };
        if !files.contains_key(&path) {
            let text = source(&path);
            if let Ok(text) = &text {
                bytes.spend(text.len())?;
                budget.spend(text)?;
            }
            let loaded = match text.and_then(|text| parse(&text)) {
                Ok(tileset) => LoadedTileset::new(tileset, cell),
                Err(error) => LoadedTileset::unread(&path, &error, cell),
            };
            files.insert(path.clone(), Rc::new(loaded));
        }
        all.push((first, Rc::clone(&files[&path])));
    }
    all.sort_by_key(|&(first, _)| first);
    Ok(all)
}

/// The rectangle that a tile is drawn into.
#[derive(Clone, Copy)]
pub struct TileRect {
    /// Takes the origin to where the anchor is in the map, and turns the frame about it.
    placing: Affine,
    /// A point of the frame, as shares of its size.
    anchor: Vec2,
    /// A side of 0 is as long as the tile's own.
    size: Vec2,
}

/// A tileset, with what was in its own file.
pub struct LoadedTileset {
    tileset: Tileset,
    tiles: HashMap<u32, Tile>,
    has_shapes: bool,
    /// What to say of each tile, if that file could not be read.
    remark: Option<String>,
}

impl LoadedTileset {
    fn new(mut tileset: Tileset, cell: Vec2) -> Self {
        if tileset.tilewidth <= 0.0 || tileset.tileheight <= 0.0 {
            (tileset.tilewidth, tileset.tileheight) = (cell.x, cell.y);
        }
        let tiles: HashMap<u32, Tile> = std::mem::take(&mut tileset.tiles)
            .into_iter()
            .map(|tile| (tile.id, tile))
            .collect();
        Self {
            has_shapes: tiles.values().any(|tile| !shapes_of(tile).is_empty()),
            tileset,
            tiles,
            remark: None,
        }
    }

    /// Every layer that uses it repeats the remark, so the error is kept short.
    fn unread(path: &str, error: &Error, cell: Vec2) -> Self {
        Self {
            remark: Some(format!(
                "tiles taken as whole cells, since {} was not read ({:.160})",
                excerpt(path),
                error.to_string()
            )),
            ..Self::new(Tileset::default(), cell)
        }
    }

    /// A tile of a layer stands on the bottom left corner of its cell, whatever its size.
    pub fn frame_of_cell(&self, bottom_left: Vec2, cell: Vec2) -> TileRect {
        let fills_cell = self.tileset.tilerendersize == "grid";
        TileRect {
            placing: Affine::translate(bottom_left),
            anchor: BOTTOM_LEFT,
            size: if fills_cell { cell } else { Vec2::ZERO },
        }
    }

    pub fn frame_of_object(&self, object: &MapObject, placing: Affine) -> TileRect {
        TileRect {
            placing,
            anchor: anchor_of(&self.tileset.objectalignment),
            size: vec2(object.width, object.height),
        }
    }

    /// Adds the shapes of the tile `id`, flipped as the high bits of `gid` say.
    pub fn add_tile(&self, builder: &mut LayerBuilder<'_>, id: u32, gid: u32, frame: TileRect) {
        let tile = self.tiles.get(&id);
        let shapes = tile.map_or(&[][..], shapes_of);
        if !builder.has_room_for(shapes.len().max(1)) {
            return;
        }
        // A whole tile that is stretched over its frame has the same box at any size.
        let is_its_frame = shapes.is_empty()
            && frame.size.x > 0.0
            && frame.size.y > 0.0
            && !self.keeps_proportions()
            && self.tileset.tileoffset == Placement::default();
        let Some(size) = self.size_of(tile).or(is_its_frame.then_some(frame.size)) else {
            return builder.refuse(&format!(
                "the image of its tile {id} has no width and height in the tileset; \
                 open the tileset in Tiled with its images in place, and save it"
            ));
        };
        let to_map = self.placing_of_tile(size, gid, frame);
        if shapes.is_empty() {
            if let Some(remark) = &self.remark {
                builder.remark(remark);
            } else if self.has_shapes {
                builder.remark("tiles with no shape of their own, taken whole");
            }
            let whole = size.to_size().to_rect();
            Drawn::Box(whole).add_to(builder, to_map, tidy);
        }
        for shape in shapes {
            if builder.is_refused() {
                return;
            }
            match Drawn::of(shape) {
                _ if self.tileset.grid.orientation == "isometric" => {
                    builder.remark("shapes of isometric tiles left out");
                }
                Ok(drawn) => drawn.add_to(builder, to_map * placing_of(shape), tidy),
                Err(remark) => builder.remark(remark),
            }
        }
    }

    fn keeps_proportions(&self) -> bool {
        self.tileset.fillmode == "preserve-aspect-fit"
    }

    /// `None` if only the tile's image could tell. The size that a collection of images gives is
    /// that of its largest.
    fn size_of(&self, tile: Option<&Tile>) -> Option<Vec2> {
        let Some(tile) = tile.filter(|tile| tile.image.is_some()) else {
            return Some(vec2(self.tileset.tilewidth, self.tileset.tileheight));
        };
        [
            vec2(tile.width, tile.height),
            vec2(tile.imagewidth, tile.imageheight),
        ]
        .into_iter()
        .find(|size| size.x > 0.0 && size.y > 0.0)
    }

    /// From the pixels of a tile of this size to those of the map.
    fn placing_of_tile(&self, size: Vec2, gid: u32, frame: TileRect) -> Affine {
        let or_own = |side: f64, own: f64| if side == 0.0 { own } else { side };
        let (width, height) = (or_own(frame.size.x, size.x), or_own(frame.size.y, size.y));
        let mut scale = vec2(width / size.x, height / size.y);
        if self.keeps_proportions() {
            scale = Vec2::splat(scale.x.min(scale.y));
        }
        // The offset is scaled with the tile, but is not flipped with it.
        let offset = self.tileset.tileoffset;
        let mut center = vec2(
            (0.5 - frame.anchor.x) * width + offset.x * scale.x,
            (0.5 - frame.anchor.y) * height + offset.y * scale.y,
        );
        let sign = |bit: u32| if gid & bit == 0 { 1.0 } else { -1.0 };
        let mut flips = Affine::scale_non_uniform(sign(FLIPS_X), sign(FLIPS_Y));
        if gid & FLIPS_DIAGONALLY != 0 {
            // This flip comes first. It swaps the frame's sides, and keeps its bottom left corner.
            flips *= Affine::new([0.0, 1.0, 1.0, 0.0, 0.0, 0.0]);
            center += Vec2::splat((height - width) / 2.0);
        }
        frame.placing
            * Affine::translate(center)
            * flips
            * Affine::scale_non_uniform(scale.x, scale.y)
            * Affine::translate(-size / 2.0)
    }
}

fn shapes_of(tile: &Tile) -> &[MapObject] {
    tile.objectgroup
        .as_ref()
        .map_or(&[], |group| &group.objects)
}

fn parse(text: &str) -> Result<Tileset, Error> {
    if !text.trim_start().starts_with('<') {
        return json::parse(text);
    }
    let document = svg::parse(text.trim_start())?;
    if !document.root_element().has_tag_name("tileset") {
        return Err(Error::new("it is not a tileset"));
    }
    tiled_xml::tileset(document.root_element())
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
        _ => BOTTOM_LEFT,
    }
}
