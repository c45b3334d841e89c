//! Checks on the source as a whole, which no crate can make of itself.

mod catalogue;
mod imports;
mod macros;
mod markup;
mod messages;
mod promises;
mod translations;
