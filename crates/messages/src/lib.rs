//! Every sentence that a player or a teacher reads.
//!
//! Rules and refusals produce a [`Message`]: an id and its arguments. A front end puts it into words for a [`Locale`],
//! from the Fluent files in `locales/`.

mod catalogue;
mod locale;
mod macros;
mod message;
mod pseudo;
mod wording;

pub use locale::Locale;
pub use message::{Argument, Message};
pub use wording::Worded;
