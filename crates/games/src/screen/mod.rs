//! What every game uses to draw itself, on a page and in a terminal.

mod clue;
mod html;
mod portrait;
mod reader;
mod scene;
mod seat;
mod text;

pub use clue::{Clue, voice_of};
pub(crate) use html::figure;
pub(crate) use portrait::PICTURE_COUNT;
pub use portrait::{PORTRAITS, Portrait, team_name};
pub use reader::{Reader, Said};
pub(crate) use scene::Feedback;
pub use scene::{Scene, TERMINAL_COLUMNS, Tallies};
pub use seat::SeatView;
pub use text::{Line, Span, Tone, banner};
pub(crate) use text::{centred, index_typed, padding, tile_rows};
