//! What every game uses to draw itself, on a page and in a terminal.

mod html;
mod portrait;
mod scene;
mod seat;
mod text;

pub(crate) use html::{answer, figure};
pub(crate) use portrait::PICTURE_COUNT;
pub use portrait::Portrait;
pub(crate) use scene::Feedback;
pub use scene::{Scene, TERMINAL_COLUMNS, Tallies};
pub use seat::SeatView;
pub use text::{Line, Span, Tone, banner};
pub(crate) use text::{centred, padding, tile_rows};
