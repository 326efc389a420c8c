//! Exact answers to 2D collision problems, from the same code that the sweeplab window steps
//! through.
//!
//! Read a [`Scene`] from JSON, solve it, and look at the [`Answer`]. With `default-features =
//! false` the crate builds without the window.
//!
//! # The first contact of two polygons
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
//!
//! # A swept box
//!
//! ```
//! use sweeplab::{Answer, Scene};
//!
//! let scene = Scene::from_json(
//!     r#"{"lab": "boxes", "a": {"x":0, "y":0, "w":2, "h":2}, "move": [16,4],
//!         "obstacles": [{"x":10, "y":3, "w":2, "h":5}]}"#,
//! )?;
//! let Answer::Boxes(answer) = scene.solve()? else { unreachable!() };
//! assert_eq!(answer.end, [8.0, 2.0]);
//! // A test of the end position alone would have missed the obstacle.
//! assert_eq!(answer.diagnoses[0].kind, "tunnels");
//! # Ok::<(), sweeplab::Error>(())
//! ```
//!
//! # Convex shapes
//!
//! ```
//! use sweeplab::{Answer, Scene};
//!
//! let scene = Scene::from_json(
//!     r#"{"lab": "convex", "a": {"cx":0, "cy":0, "r":1}, "move": [10,0],
//!         "obstacles": [{"cx":6, "cy":0, "r":1}]}"#,
//! )?;
//! let Answer::Convex(answer) = scene.solve()? else { unreachable!() };
//! assert_eq!(answer.pairs[0].gap, 4.0);
//! assert_eq!(answer.pairs[0].time, Some(0.4));
//! # Ok::<(), sweeplab::Error>(())
//! ```
//!
//! # A simulation
//!
//! ```
//! use sweeplab::{Answer, Scene};
//!
//! let scene = Scene::from_json(
//!     r#"{"lab": "simulation", "duration": 2,
//!         "bodies": [{"x":0, "y":0, "w":1, "h":1, "vx":3}, {"x":4, "y":0, "w":1, "h":1}]}"#,
//! )?;
//! let Answer::Simulation(answer) = scene.solve()? else { unreachable!() };
//! // Equal masses swap their velocities.
//! assert_eq!(answer.collisions, 1);
//! assert_eq!((answer.bodies[1].position, answer.bodies[1].velocity), ([7.0, 0.0], [3.0, 0.0]));
//! # Ok::<(), sweeplab::Error>(())
//! ```

// Hovering, blending and editing are only called from the window, and checking a program only from
// a command.
#![cfg_attr(
    any(not(feature = "gui"), target_family = "wasm"),
    allow(dead_code, unused_imports)
)]

mod algorithms;
#[cfg(feature = "gui")]
mod app;
mod check;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod document;
mod error;
mod figure;
mod io;
mod json;
mod lab;
mod labs;
#[cfg(test)]
mod layers;
mod open;
#[cfg(feature = "probe")]
#[doc(hidden)]
pub mod probe;
#[cfg(any(test, feature = "probe"))]
mod shapes;
mod task;
#[cfg(test)]
mod testing;
#[cfg(feature = "gui")]
mod ui;
mod words;

#[cfg(all(feature = "gui", target_family = "wasm"))]
#[doc(hidden)]
pub use app::start as main;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::main;
pub use document::Scene;
pub use error::Error;
pub use labs::Answer;
pub use labs::boxes::answer::{BoxAnswer, BoxSweep, Diagnosis};
pub use labs::convex::answer::{ConvexAnswer, ConvexPair};
pub use labs::polygons::answer::{Contact, PolygonAnswer};
pub use labs::simulation::answer::{BodyState, SimulationAnswer};
