//! Exact answers to 2D collision problems, from the same code that the sweeplab window steps through.
//!
//! ```
//! use sweeplab::{Answer, Scene};
//!
//! let scene = Scene::from_json(
//!     r#"{"lab": "polygons", "p": [[0,0],[3,2],[0,4]], "q": [[7,-1],[9,-1],[9,5],[7,5]]}"#,
//! )?;
//! let Answer::Polygons(answer) = scene.solve()? else { unreachable!() };
//! assert_eq!(answer.distance, Some(4.0));
//! assert_eq!(answer.contacts[0].q, [7.0, 2.0]);
//! # Ok::<(), sweeplab::Error>(())
//! ```

// Hovering, blending and editing are only called from the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod answer;
#[cfg(feature = "gui")]
mod app;
mod avl;
mod boxes;
mod check;
mod cli;
mod error;
mod exercise;
mod explain;
mod export;
mod figure;
mod files;
mod geometry;
mod import;
mod polygons;
#[cfg(feature = "probe")]
#[doc(hidden)]
pub mod probe;
mod scene;
#[cfg(any(test, feature = "probe"))]
mod shapes;
mod simulation;
mod stamp;
#[cfg(test)]
mod testing;
mod work;

pub use answer::{
    Answer, BodyState, BoxAnswer, BoxSweep, Contact, Diagnosis, PolygonAnswer, SimulationAnswer,
};
#[doc(hidden)]
pub use cli::main;
pub use error::Error;
pub use scene::Scene;
