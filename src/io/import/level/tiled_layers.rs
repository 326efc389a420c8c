//! From a Tiled map to its layers.

use std::rc::Rc;

use kurbo::Affine;

use super::TilesetSource;
use super::budget::{LevelBudget, TextBudget};
use super::layer::{LayerBuilder, Layers, full_name};
use super::tile_data;
use super::tiled::{Layer, Map, MapObject};
use super::tiled_shapes::{Drawn, placing_of};
use super::tileset::{self, LoadedTileset};
use crate::Error;
use crate::algorithms::geometry::{Vec2, vec2};
use crate::lab::level::Level;
use crate::words::excerpt;

/// The bits of a cell that say which tile it is. The rest flip it.
const TILE_NUMBER: u32 = (1 << 28) - 1;

/// `budget` is what the map's own text has left for its tilesets.
pub fn layers(
    map: Map,
    source: TilesetSource<'_>,
    mut budget: TextBudget,
) -> Result<Vec<Level>, Error> {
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
    let cell = vec2(map.tilewidth, map.tileheight);
    let mut reader = MapReader {
        cell,
        tilesets: tileset::load_all(map.tilesets, cell, source, &mut budget)?,
        cells: LevelBudget::new(32_000_000, "cells"),
    };
    let mut layers = Layers::new();
    reader.add_layers(&mut layers, &map.layers, "", Vec2::ZERO)?;
    Ok(layers.finish())
}

struct MapReader {
    cell: Vec2,
    /// Each with the number of its first tile, and in that order.
    tilesets: Vec<(u32, Rc<LoadedTileset>)>,
    /// Empty cells count too.
    cells: LevelBudget,
}

impl MapReader {
    /// `path` and `offset` are those of the groups around them.
    fn add_layers(
        &mut self,
        done: &mut Layers,
        layers: &[Layer],
        path: &str,
        offset: Vec2,
    ) -> Result<(), Error> {
        for layer in layers {
            let name = full_name(path, &layer.name)?;
            let offset = offset + vec2(layer.offsetx, layer.offsety);
            done.add(name.clone(), self.cell, |builder| {
                self.fill(builder, layer, offset);
            })?;
            self.add_layers(done, &layer.layers, &format!("{name}/"), offset)?;
        }
        Ok(())
    }

    fn fill(&mut self, builder: &mut LayerBuilder<'_>, layer: &Layer, offset: Vec2) {
        for block in layer.chunks.iter().chain([layer]) {
            match tile_data::cells(block, &layer.compression, &mut self.cells) {
                Ok(cells) => self.add_cells(builder, block, &cells, offset),
                Err(problem) => builder.refuse(&problem),
            }
            if builder.is_refused() {
                return;
            }
        }
        for object in &layer.objects {
            if !builder.has_room_for(1) {
                return;
            }
            if let Err(remark) = self.add_object(builder, object, offset) {
                builder.remark(remark);
            }
        }
    }

    /// A tile's tileset, and its id there.
    fn tile_of(&self, gid: u32) -> Option<(&LoadedTileset, u32)> {
        let number = gid & TILE_NUMBER;
        let after = self.tilesets.partition_point(|&(first, _)| first <= number);
        let (first, tileset) = self.tilesets[..after].last()?;
        Some((tileset, number - first))
    }

    fn add_cells(
        &self,
        builder: &mut LayerBuilder<'_>,
        block: &Layer,
        cells: &[u32],
        offset: Vec2,
    ) {
        for (index, &gid) in cells
            .iter()
            .enumerate()
            .filter(|&(_, gid)| gid & TILE_NUMBER != 0)
        {
            if builder.is_refused() {
                return;
            }
            let Some((tileset, id)) = self.tile_of(gid) else {
                return builder.refuse("a tile in it belongs to no tileset");
            };
            let column = block.x + (index % block.width) as f64;
            let row = block.y + (index / block.width) as f64;
            let bottom_left = offset + vec2(column * self.cell.x, (row + 1.0) * self.cell.y);
            let frame = tileset.frame_of_cell(bottom_left, self.cell);
            tileset.add_tile(builder, id, gid, frame);
        }
    }

    fn add_object(
        &self,
        builder: &mut LayerBuilder<'_>,
        object: &MapObject,
        offset: Vec2,
    ) -> Result<(), &'static str> {
        let placing = Affine::translate(offset) * placing_of(object);
        if object.gid == 0 || object.template.is_some() {
            Drawn::of(object)?.add_to(builder, placing, std::convert::identity);
            return Ok(());
        }
        let (tileset, id) = self
            .tile_of(object.gid)
            .ok_or("objects of no tileset left out")?;
        let frame = tileset.frame_of_object(object, placing);
        tileset.add_tile(builder, id, object.gid, frame);
        Ok(())
    }
}
