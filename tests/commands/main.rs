//! The program as a user runs it, with no display.

#![expect(clippy::unreadable_literal, reason = "scenes are written as in JSON")]

mod box_cases;
#[cfg(unix)]
mod checking;
mod contract;
mod convex;
mod every_lab;
mod exports;
mod figures;
mod files;
mod games;
mod lectures;
mod links;
mod log_cases;
mod marks;
mod outputs;
mod polygon_cases;
mod quizzes;
mod simulation_cases;
mod support;
mod worksheets;
