//! The colours, pictures and shapes by which players and teams are known.

use maud::{Markup, Render, html};
use parlour_messages::{Message, message};
use serde::{Deserialize, Serialize};

use crate::ids::{Seat, Team};

/// The players' animals. The stylesheet draws each by its place here.
pub const PORTRAITS: [&str; 25] = [
    "🐼", "🐸", "🐯", "🐙", "🐨", "🐧", "🐵", "🐢", "🐰", "🐳", "🐱", "🐝", "🐶", "🐘", "🐞", "🐬", "🐻", "🐤", "🐹",
    "🐠", "🐌", "🐴", "🐲", "🐺", "🐮",
];
pub(crate) const PICTURE_COUNT: u16 = PORTRAITS.len() as u16;
/// The count shares no factor with that of the pictures, so 200 seats pass before a pair comes round again.
const COLOUR_COUNT: u16 = 8;

/// In the order of the teams' names, on a square of 24.
const SHAPES: [&str; 8] = [
    "M12 1l11 11-11 11L1 12z",
    "M15 2a10.5 10.5 0 1 0 7 15A9 9 0 0 1 15 2z",
    "M12 1l3.2 7.4 7.8.7-6 5.2 1.8 7.7-6.8-4.1L5.2 22 7 14.3 1 9.1l7.8-.7z",
    "M12 2l11 19H1z",
    "M12 22L3 12.5a5.5 5.5 0 0 1 9-6.5 5.5 5.5 0 0 1 9 6.5z",
    "M15 1L4 14h6l-2 9 12-14h-7z",
    "M12 2a10 10 0 1 0 .01 0z",
    "M3 3h18v18H3z",
];

pub fn team_name(team: Team) -> Message {
    match team {
        0 => message!("team-red-diamonds"),
        1 => message!("team-blue-moons"),
        2 => message!("team-gold-stars"),
        3 => message!("team-green-triangles"),
        4 => message!("team-pink-hearts"),
        5 => message!("team-purple-bolts"),
        6 => message!("team-orange-circles"),
        _ => message!("team-teal-squares"),
    }
}

/// A player's animal on their colour, or a team's shape in its colour. A name always stands beside it.
#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Portrait {
    Player { picture: u16, colour: u16 },
    Team(Team),
}

impl Portrait {
    /// `swaps` is how often the player has asked for another picture. A team's members all have its colour.
    pub(crate) fn of_seat(seat: Seat, swaps: u16, team: Option<Team>) -> Self {
        Self::Player { picture: (seat + swaps) % PICTURE_COUNT, colour: team.map_or(seat % COLOUR_COUNT, u16::from) }
    }

    pub fn colour(self) -> u16 {
        match self {
            Self::Player { colour, .. } => colour,
            Self::Team(team) => team.into(),
        }
    }
}

impl Render for Portrait {
    fn render(&self) -> Markup {
        match *self {
            Self::Player { picture, colour } => {
                html! { span.portrait data-hue=(colour) data-picture=(picture % PICTURE_COUNT) aria-hidden="true" {} }
            }
            Self::Team(team) => html! {
                svg.emblem data-hue=(team) viewBox="0 0 24 24" aria-hidden="true" {
                    path d=(SHAPES[usize::from(team) % SHAPES.len()]) {}
                }
            },
        }
    }
}
