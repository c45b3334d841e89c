//! What every game uses to draw itself, on a page and in a terminal.

mod scene;
mod text;

pub(crate) use scene::{Feedback, figure};
pub use scene::{Scene, Tallies};
pub use text::{Line, Span, Tone, banner};
pub(crate) use text::{count, verdict};
