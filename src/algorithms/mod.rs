//! The algorithms, written to be read. They know nothing of files, figures or the window.
//!
//! A main loop reports what it does as events, and a lab's sentences are made from those.

pub mod avl;
pub mod boxes;
pub mod convex;
pub mod geometry;
pub mod polygons;
pub mod simulation;
