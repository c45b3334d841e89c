//! From the list of games to the types that stand for any of them, so that nothing else names a game.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::refusal::Refusal;

/// Reads a game's own type out of JSON, naming the field that is wrong.
pub(crate) fn decode<T: DeserializeOwned>(what: &'static str, json: &Value) -> Result<T, Refusal> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        let cause: String = error.to_string().chars().take(200).collect();
        Refusal::invalid("bad_action", format!("The {what} cannot be read: {}.", parlour_words::tidy(&cause)))
    })
}

pub(crate) fn encode(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

macro_rules! games {
    ($($module:ident :: $name:ident,)*) => {
        pub use any::{Action, GameId, View};

        mod any {
            use maud::Markup;
            use parlour_words::{Entry, Lexicon, WordList};
            use serde::{Deserialize, Serialize};
            use serde_json::Value;
            use utoipa::ToSchema;

            use crate::context::{Deal, Random, MoveContext};
            use crate::game::*;
            use crate::options::Options;
            use crate::refusal::Refusal;
            use crate::registry::{decode, encode};
            use crate::scene::Scene;
            use crate::text::Line;
            $(use crate::$module::$name;)*

            /// One of the games.
            #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
            #[serde(rename_all = "kebab-case")]
            #[non_exhaustive]
            pub enum GameId { $($name,)* }

            /// What one viewer may know of a game. The snapshot's `game` says which kind it is.
            #[derive(Hash, Serialize, ToSchema)]
            #[serde(untagged)]
            #[non_exhaustive]
            pub enum View { $($name(crate::$module::View),)* }

            /// A move in the room's game. Commands carry it as JSON, and this type describes it.
            #[derive(Serialize, ToSchema)]
            #[serde(untagged)]
            #[non_exhaustive]
            pub enum Action { $($name(crate::$module::Action),)* }

            #[derive(Clone, Debug, Serialize, Deserialize)]
            #[serde(rename_all = "kebab-case")]
            pub(crate) enum State { $($name(Box<$name>),)* }

            impl GameId {
                pub const ALL: &[Self] = &[$(Self::$name,)*];

                pub fn find(id: &str) -> Option<Self> {
                    Self::ALL.iter().copied().find(|game| game.about().id == id)
                }

                pub fn about(self) -> &'static About {
                    match self { $(Self::$name => &$name::ABOUT,)* }
                }

                /// The action that a form or a typed line stands for, as JSON.
                pub fn parse(self, verb: &str, text: &str) -> Result<Value, Refusal> {
                    Ok(encode(&match self { $(Self::$name => Action::$name($name::parse(verb, text)?),)* }))
                }

                /// Why the game cannot use an entry of a list, whose letters are given too.
                pub fn objection(self, entry: &Entry, letters: &str) -> Option<&'static str> {
                    match self { $(Self::$name => $name::objection(entry, letters),)* }
                }

                /// A new puzzle of the day, if the game has such a thing.
                pub fn daily(self, random: &mut Random) -> Option<Value> {
                    match self { $(Self::$name => $name::daily(random),)* }
                }

                /// A puzzle to print, if the game has such a thing.
                pub fn worksheet(self, list: &WordList, lexicon: &Lexicon, random: &mut Random) -> Option<Result<Worksheet, Refusal>> {
                    match self { $(Self::$name => $name::worksheet(list, lexicon, random),)* }
                }

                pub(crate) fn start(self, options: &Options, deal: &Deal, cx: &mut MoveContext) -> Result<State, Refusal> {
                    let options = encode(options);
                    Ok(match self {
                        $(Self::$name => State::$name(Box::new($name::start(decode("options", &options)?, deal, cx)?)),)*
                    })
                }
            }

            impl State {
                pub(crate) fn act(&mut self, who: Viewer, action: &Value, cx: &mut MoveContext) -> Result<(), Refusal> {
                    match self { $(Self::$name(game) => game.act(who, decode("action", action)?, cx),)* }
                }

                pub(crate) fn follow(&mut self, event: Event, cx: &mut MoveContext) -> Result<(), Refusal> {
                    match self { $(Self::$name(game) => game.follow(event, cx),)* }
                }

                pub(crate) fn is_over(&self) -> bool {
                    match self { $(Self::$name(game) => game.is_over(),)* }
                }

                pub(crate) fn deadline(&self) -> Option<Millis> {
                    match self { $(Self::$name(game) => game.deadline(),)* }
                }

                pub(crate) fn view(&self, viewer: Viewer) -> View {
                    match self { $(Self::$name(game) => View::$name(game.view(viewer)),)* }
                }

                pub(crate) fn standing(&self, seat: Seat) -> Option<Standing> {
                    match self { $(Self::$name(game) => game.standing(seat),)* }
                }

                pub(crate) fn summary(&self, seat: Seat) -> Option<Summary> {
                    match self { $(Self::$name(game) => game.summary(seat),)* }
                }

                pub(crate) fn ranking(&self, seat: Seat) -> Option<Ranking> {
                    match self { $(Self::$name(game) => game.ranking(seat),)* }
                }

                pub(crate) fn export(&self) -> Option<Export> {
                    match self { $(Self::$name(game) => game.export(),)* }
                }
            }

            impl View {
                pub fn html(&self, scene: &Scene) -> Markup {
                    match self { $(Self::$name(view) => $name::html(view, scene),)* }
                }

                pub fn text(&self, scene: &Scene) -> Vec<Line> {
                    match self { $(Self::$name(view) => $name::text(view, scene),)* }
                }

                /// Whether it is somebody's turn, which the host could skip.
                pub fn has_turn(&self) -> bool {
                    match self { $(Self::$name(view) => $name::has_turn(view),)* }
                }

                pub(crate) fn mentions(&self) -> Vec<Seat> {
                    match self { $(Self::$name(view) => $name::mentions(view),)* }
                }
            }
        }
    };
}
pub(crate) use games;
