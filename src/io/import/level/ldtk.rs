//! LDtk: each IntGrid layer and each layer of tiles that were placed by hand.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::layer::LayerBuilder;
use crate::algorithms::geometry::{Rect, RectExt, vec2};
use crate::lab::level::Level;
use crate::{Error, json};

/// The most values of one IntGrid that get a layer of their own.
const MAX_VALUES: usize = 64;

/// A project, one of its worlds or one of its levels. Each has only some of these keys.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Part {
    identifier: String,
    worlds: Vec<Part>,
    levels: Vec<Part>,
    layer_instances: Option<Vec<Layer>>,
    external_rel_path: Option<String>,
}

#[derive(Deserialize)]
struct Layer {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__cWid")]
    columns: usize,
    #[serde(rename = "__gridSize")]
    side: f64,
    #[serde(default, rename = "__pxTotalOffsetX")]
    offset_x: f64,
    #[serde(default, rename = "__pxTotalOffsetY")]
    offset_y: f64,
    #[serde(default, rename = "intGridCsv")]
    values: Vec<u32>,
    #[serde(default, rename = "gridTiles")]
    tiles: Vec<Tile>,
}

#[derive(Deserialize)]
struct Tile {
    px: [f64; 2],
}

pub fn layers(text: &str) -> Result<Vec<Level>, Error> {
    let mut layers = Vec::new();
    add_part(&json::parse(text)?, &mut layers)?;
    Ok(layers)
}

fn add_part(part: &Part, layers: &mut Vec<Level>) -> Result<(), Error> {
    if part.layer_instances.is_none() && part.external_rel_path.is_some() {
        return Err(Error::new(
            "this project keeps each level in a file of its own; open that .ldtkl file",
        ));
    }
    for layer in part.layer_instances.iter().flatten() {
        let name = format!("{}/{}", part.identifier, layer.name);
        if layer.side <= 0.0 || layer.columns == 0 {
            return Err(Error::new("a layer's grid has no size"));
        }
        let values: BTreeSet<u32> = layer
            .values
            .iter()
            .copied()
            .filter(|&value| value != 0)
            .collect();
        layer
            .boxes(name.clone(), |value| value != 0)
            .finish(layers)?;
        // One value may be a wall, and another a ladder.
        if (2..=MAX_VALUES).contains(&values.len()) {
            for only in values {
                layer
                    .boxes(format!("{name}={only}"), |value| value == only)
                    .finish(layers)?;
            }
        }
    }
    part.worlds
        .iter()
        .chain(&part.levels)
        .try_for_each(|inner| add_part(inner, layers))
}

impl Layer {
    fn boxes(&self, name: String, is_solid: impl Fn(u32) -> bool) -> LayerBuilder {
        let mut builder = LayerBuilder::new(name, vec2(self.side, self.side));
        let cells = self
            .values
            .iter()
            .enumerate()
            .filter(|&(_, &value)| is_solid(value));
        let of_grid = cells.map(|(index, _)| {
            [index % self.columns, index / self.columns].map(|count| count as f64 * self.side)
        });
        for [x, y] in of_grid.chain(self.tiles.iter().map(|tile| tile.px)) {
            builder.add(Rect::from_xywh(
                x + self.offset_x,
                y + self.offset_y,
                self.side,
                self.side,
            ));
        }
        builder
    }
}
