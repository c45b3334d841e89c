//! Play, on a list or a category: with whom, and which game.

use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Addition, NewRoom, OwnClass};
use parlour_games::{ClassCode, GameId, Mode, Setting};
use parlour_messages::{Message, message, say};

use super::page::Page;
use super::visit::Visit;
use super::widgets::{art, back_link};
use super::{classes, rooms};
use crate::http::{Fields, HttpRefusal, Result, form_key};

/// The values of `who` that are no class's code.
const ALONE: &str = "me";
const FRIENDS: &str = "friends";
const GUESTS: &str = "guests";

/// The words that are to be played.
pub(super) struct Words {
    /// The option that chooses them, and its value.
    pub(super) option: (&'static str, String),
    pub(super) name: String,
    /// That of their own page.
    pub(super) path: String,
    pub(super) usual_game: GameId,
}

impl Words {
    /// `fields` may name a class. `more` stands under the form.
    pub(super) async fn ask(&self, mut visit: Visit, fields: &Fields, more: Markup) -> Result<Response> {
        visit.expect_return();
        let classes = visit.current_classes().await?;
        let named = classes.iter().find(|class| *class.code == *fields.text("class"));
        let usual = named.or(classes.first()).map_or(ALONE, |class| &class.code);
        let title = say!(visit, "list-play");
        let content = html! {
            div.lead { (back_link(&visit.url(&self.path), &self.name)) h1 { (title) } }
            form.card.stack method="post" action={ (visit.url(&self.path)) "/play?" (form_key()) } {
                (audience(&visit, &classes, usual))
                fieldset.game-choices {
                    legend { (say!(visit, "play-which-game")) }
                    @for game in games() {
                        label {
                            (art(game.about()))
                            input type="radio" name="game" value=(game.about().id) checked[game == self.usual_game];
                            span { (visit.say(&game.about().name)) }
                        }
                    }
                }
                button.btn.primary { (say!(visit, "play-start")) }
            }
            (more)
        };
        Ok(visit.page(Page::new(title, content).narrow()))
    }

    pub(super) async fn start(self, mut visit: Visit, fields: &Fields) -> Result<Response> {
        let game = games().find(|game| game.about().id == fields.text("game")).ok_or(HttpRefusal::NotFound)?;
        let (game_id, (option, id)) = (game.about().id, self.option);
        let mut options = game.about().room_options(Mode::Class, false);
        options.insert(option.to_owned(), Setting::Text(id.clone().into()));
        let outcome = match fields.text("who") {
            ALONE | "" if !game.about().needs_company => Ok(format!("{}/play/{game_id}", self.path)),
            FRIENDS | ALONE | "" => Ok(format!("/host?mode=party&game={game_id}&{option}={id}")),
            GUESTS => {
                let mut new = NewRoom::new(game, Mode::Class);
                new.options = options;
                rooms::open_for_guests(&mut visit, new).await
            }
            code => classes::open_lesson(&mut visit, &ClassCode::from(code), None, Some(game), options).await,
        };
        let next = visit.report_refusal(outcome)?.unwrap_or_else(|| format!("{}/play", self.path));
        Ok(visit.redirect(next))
    }
}

fn games() -> impl Iterator<Item = GameId> {
    GameId::ALL.iter().copied().filter(|game| game.about().takes_lists())
}

fn audience(visit: &Visit, classes: &[OwnClass], usual: &str) -> Markup {
    let radio = |value: &str, label: Markup| {
        html! { label.check { input type="radio" name="who" value=(value) checked[value == usual]; span { (label) } } }
    };
    let explained = |label: Message| html! { (visit.say(&label)) small { (visit.say(&label.attribute("help"))) } };
    let takes_guests = visit.pupil.is_none() && visit.account.check_may_make(Addition::Published).is_ok();
    html! {
        fieldset.stack {
            legend { (say!(visit, "host-who-plays")) }
            @for class in classes { (radio(&class.code, html! { bdi { (class.name) } })) }
            @if takes_guests { (radio(GUESTS, explained(message!("play-guests")))) }
            (radio(FRIENDS, explained(message!("play-friends"))))
            (radio(ALONE, html! { (say!(visit, "play-alone")) }))
        }
    }
}
