//! Classes, their work and their marks. The school calls the rooms, which call it back only through [`Decks`].

pub(crate) mod answers;
pub(crate) mod classes;
pub(crate) mod coursework;
mod decks;
mod homework;
mod invigilation;
pub(crate) mod marks;

pub(crate) use decks::Decks;
pub use homework::{Homework, HomeworkProgress};
