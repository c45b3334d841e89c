//! The page on which one person plays a game. It keeps one room for them, so a reload finds the game again.

use axum::Router;
use axum::response::Response;
use axum::routing::get;
use maud::{Markup, html};
use parlour_engine::NewRoom;
use parlour_games::{Command, GameId, Mode, Phase, Setting, Snapshot};

use super::options::{self, Choices};
use super::page::{Page, dialog, name_field, rules};
use super::visit::Visit;
use crate::http::{App, Fields, Result};

pub(crate) struct Table {
    /// The page's own path, to which its forms post.
    path: String,
    slot: String,
    new: NewRoom,
    pub(super) kind: Kind,
    /// A line under the title.
    pub(crate) caption: Markup,
    /// What else to offer when a game ends.
    pub(crate) after_game: Markup,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// The player chooses the words and the options.
    Free,
    /// The player chooses the options for somebody's list.
    List,
    /// One game, and no choices.
    Daily,
    /// One game after another, and no choices.
    Homework,
}

pub(super) fn routes(game: GameId) -> Router<App> {
    let page = |table: fn(GameId, &Visit) -> Table| {
        get(move |visit: Visit| table(game, &visit).open(visit))
            .post(move |visit: Visit, fields: Fields| table(game, &visit).post(visit, fields))
    };
    let mut routes = Router::new();
    // Anagrams has a front controller of its own.
    if game != GameId::Anagrams {
        routes = routes.route(&format!("/{}", game.about().id), page(|game, _| Table::of(game)));
    }
    if game.about().option("daily").is_some() {
        routes = routes.route(&format!("/{}/daily", game.about().id), page(Table::daily));
    }
    routes
}

impl Table {
    pub(super) fn at(path: String, game: GameId, kind: Kind) -> Self {
        Self {
            slot: path.clone(),
            path,
            new: NewRoom::new(game, Mode::Solo),
            kind,
            caption: html! {},
            after_game: html! {},
        }
    }

    pub(crate) fn of(game: GameId) -> Self {
        Self::at(format!("/{}", game.about().id), game, Kind::Free)
    }

    fn daily(game: GameId, visit: &Visit) -> Self {
        let (date, about) = (visit.engine().date(), game.about());
        let mut table = Self::at(format!("/{}/daily", about.id), game, Kind::Daily).with("daily", Setting::Flag(true));
        table.slot += &date;
        table.caption = html! { "The puzzle for " (date) };
        table.after_game = html! { a.btn href=(visit.url(format!("/{}", about.id))) { "More " (about.name) } };
        table
    }

    pub(super) fn with(mut self, option: &str, setting: Setting) -> Self {
        self.new.options.insert(option.to_owned(), setting);
        self
    }

    pub(crate) fn slot(&self) -> &str {
        &self.slot
    }

    pub(crate) async fn game(&self, visit: &mut Visit) -> Result<Snapshot> {
        let player = visit.identify().await?;
        Ok(visit.engine().resume(player, &self.slot, self.new.clone()).await?)
    }

    pub(super) async fn open(self, mut visit: Visit) -> Result<Response> {
        let game = self.game(&mut visit).await?;
        self.show(visit, &game).await
    }

    pub(super) async fn post(self, mut visit: Visit, fields: Fields) -> Result<Response> {
        self.act(&mut visit, &fields).await?;
        Ok(visit.redirect(&self.path))
    }

    /// Does what the form asks, and gives the game as it then is.
    pub(crate) async fn act(&self, visit: &mut Visit, fields: &Fields) -> Result<Snapshot> {
        let game = self.game(visit).await?;
        self.act_on(visit, game, fields).await
    }

    pub(super) async fn act_on(&self, visit: &mut Visit, game: Snapshot, fields: &Fields) -> Result<Snapshot> {
        let outcome = match fields.text("command") {
            "score" => self.submit_score(visit, &game, fields.text("name")).await,
            _ => async { visit.submit(&game.code, command(&game, fields)?).await }.await,
        };
        Ok(visit.explain(outcome)?.unwrap_or(game))
    }

    async fn submit_score(&self, visit: &mut Visit, game: &Snapshot, name: &str) -> Result<Snapshot> {
        visit.submit_score(&game.code, name).await?;
        match self.kind {
            Kind::Daily => visit.snapshot(&game.code).await,
            _ => visit.submit(&game.code, Command::Restart { options: None, round: Some(game.round) }).await,
        }
    }

    pub(crate) async fn show(self, visit: Visit, game: &Snapshot) -> Result<Response> {
        let (about, url) = (game.game.about(), visit.url(&self.path));
        let is_ranked = game.you.ranked;
        let categories = if self.kind == Kind::Free { visit.engine().categories().await? } else { Vec::new() };
        let name = if is_ranked { visit.last_name().await? } else { String::new() };
        let tallies = visit.engine().tallies(visit.require_player()?, game.game).await?;
        let restart = |class: &str, content: Markup| {
            html! {
                form class=(class) method="post" action={ (url) "?command=playagain" } { input type="hidden" name="round" value=(game.round); (content) }
            }
        };
        let score_button =
            html! { @if is_ranked { button.btn type="button" popovertarget="score" { "Submit score" } } };
        let next_steps = html! {
            div.actions {
                @if self.kind != Kind::Daily {
                    (restart("single", html! { button.btn.primary { (if self.kind == Kind::Homework { "Next" } else { "Play again" }) } }))
                }
                (score_button)
                (self.after_game)
            }
        };
        let mut scene = game.scene(&url);
        (scene.tallies, scene.next_steps, scene.more_actions) = (tallies.as_ref(), next_steps.clone(), score_button);
        let main = html! {
            main data-enhance data-version=(game.version) {
                @if matches!(self.kind, Kind::Free | Kind::List) { (restart("toolbar on-change", self.toolbar(game, &Choices { categories, lists: Vec::new() }))) }
                @if !self.caption.0.is_empty() { p.caption { (self.caption) } }
                @match &game.view { Some(view) => (view.html(&scene)), None => (next_steps) }
                @if is_ranked {
                    (dialog("score", "Submit score", html! {
                        form.stack method="post" action={ (url) "?command=score" } {
                            @if game.phase == Phase::Playing { p { "This ends the game with the points that you have now." } }
                            (name_field("Name for the scoreboard", &name))
                            button.btn.primary { "Submit" }
                        }
                    }))
                }
                (dialog("help", &format!("How to play {}", about.name), rules(about)))
            }
        };
        let scoreboard = format!("/{}/scores{}", about.id, if self.kind == Kind::Daily { "?period=daily" } else { "" });
        let bar = html! {
            h1 { (about.name) }
            @if is_ranked { a.btn.small href=(visit.url(scoreboard)) { "Scoreboard" } }
            button.btn.small type="button" popovertarget="help" { "Help" }
        };
        Ok(visit.page(Page::around(about.name, "table", main).bar(bar).playing(&[game.game])))
    }

    fn toolbar(&self, game: &Snapshot, choices: &Choices) -> Markup {
        let about = game.game.about();
        let is_offered =
            |spec: &&parlour_games::Spec| spec.in_toolbar && (self.kind == Kind::Free || spec.name != "category");
        html! {
            @if !about.levels.is_empty() {
                label.compact {
                    span.sr { "Difficulty" }
                    select name="preset" { @for level in about.levels { option value=(level.name) selected[level.matches(&game.options)] { (level.name) } } }
                }
            }
            @for spec in about.options.iter().filter(is_offered) { (options::compact(spec, &game.options, choices)) }
            button.btn.small.reset title="A new game with these settings" { "Reset" }
        }
    }
}

fn command(game: &Snapshot, fields: &Fields) -> Result<Command> {
    if fields.text("command") == "playagain" {
        let options = options::changes(game.game.about(), &game.options, fields);
        return Ok(Command::Restart { options: Some(options), round: fields.parse("round")? });
    }
    play(game.game, fields)
}

/// The move in one of a game's own forms.
pub(super) fn play(game: GameId, fields: &Fields) -> Result<Command> {
    let verb = fields.text("command");
    Ok(Command::Play { action: game.parse(verb, fields.text(verb))?, number: fields.parse("move")? })
}
