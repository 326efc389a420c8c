mod answers;
mod reference;
mod scenes;
mod steps;
