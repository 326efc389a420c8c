//! Reads the levels of the Tiled and LDtk editors, a layer at a time.
//!
//! Tiled's XML and JSON are both read into `tiled::Map`. The `tiled` crate reads only the XML, and
//! needs a C library for zstd, which the browser build cannot have.

mod budget;
mod choice;
mod layer;
mod ldtk;
#[cfg(test)]
mod tests;
mod tile_data;
mod tiled;
mod tiled_layers;
mod tiled_shapes;
mod tiled_xml;
mod tileset;

pub use choice::{choose, combine, describe};

use budget::TextBudget;

use super::limits;
use crate::lab::level::Level;
use crate::{Error, json};

/// Gives the text of a tileset that a map names, by its path from the map.
pub type TilesetSource<'a> = &'a dyn Fn(&str) -> Result<String, Error>;

/// The layers that have anything in them, or `None` if the text is no level.
pub fn read(text: &str, tilesets: TilesetSource<'_>) -> Option<Result<Vec<Level>, Error>> {
    // A scene's notes, or an outline's labels, may have these words too, but not as keys.
    let is_likely = ["tilewidth=", "\"tilewidth\"", "\"layerInstances\""]
        .iter()
        .any(|key| text.contains(key));
    if !is_likely {
        return None;
    }
    let mut budget = TextBudget::for_tiled();
    let layers = if text.trim_start().starts_with('<') {
        // An SVG may have such words in a label.
        if !text.contains("<map") {
            return None;
        }
        let map = budget
            .spend(text)
            .and_then(|()| tiled_xml::read_map(text.trim_start()));
        map.transpose()?
            .and_then(|map| tiled_layers::layers(map, tilesets, budget))
    } else {
        match json::outermost_keys(text) {
            Some(keys) if keys.iter().any(|key| key == "layers") => budget
                .spend(text)
                .and_then(|()| json::parse(text))
                .and_then(|map| tiled_layers::layers(map, tilesets, budget)),
            Some(keys)
                if keys
                    .iter()
                    .any(|key| ["levels", "layerInstances"].contains(&key.as_str())) =>
            {
                ldtk::layers(text)
            }
            Some(_) => return None,
            // It is damaged, and the parser can say where.
            None => Err(limits::check_text(text)
                .and_then(|()| json::parse::<serde::de::IgnoredAny>(text))
                .err()?),
        }
    };
    Some(layers.and_then(|mut layers| {
        layers.retain(|layer| {
            !layer.is_empty() || !layer.notices.is_empty() || layer.problem.is_some()
        });
        if layers.is_empty() {
            Err(Error::new(
                "no layer of this level has a tile or a shape in it",
            ))
        } else {
            Ok(layers)
        }
    }))
}
