//! What every game uses to draw itself, on a page and in a terminal.

mod html;
mod scene;
mod text;

pub(crate) use html::figure;
pub(crate) use scene::Feedback;
pub use scene::{Scene, Tallies};
pub use text::{Line, Span, Tone, banner};
