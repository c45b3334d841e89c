//! What stands around a solo game: its toolbar, its dialogs and the buttons at its end.

use axum::response::Response;
use maud::{Markup, html};
use parlour_games::{GameId, Occasion, Phase, Snapshot, Spec};
use parlour_messages::say;

use super::{SoloKind, SoloPage};
use crate::http::Result;
use crate::web::options::{OptionFields, WordMenus};
use crate::web::page::{Layout, Page};
use crate::web::scores::{path_of_board_for, submit_query};
use crate::web::visit::Visit;
use crate::web::widgets::{Choice, clock, dialog, help_button, help_dialog, name_field, opener, select, sound_button};
use crate::web::{categories, language};

impl SoloPage {
    pub(crate) async fn show(self, visit: Visit, game: &Snapshot) -> Result<Response> {
        let about = game.game.about();
        let is_second_attempt = self.kind == SoloKind::Daily
            && visit.engine().records.is_second_attempt(&visit.actor(), &game.code).await?;
        let submitted = visit.note_of_score(game).await?;
        let may_submit = game.you.ranked && !is_second_attempt && submitted.is_none();
        let main = html! {
            main lang=(visit.locale.tag()) data-enhance data-version=(game.version) data-game-id=(game.puzzle_stamp()) {
                @if matches!(self.kind, SoloKind::Free | SoloKind::List) { (self.toolbar(&visit, game).await?) }
                @if let Some(caption) = &self.caption { div.caption { (caption) } }
                @if is_second_attempt { div.caption { (say!(visit, "daily-second-attempt")) } }
                @if let Some(deadline) = game.deadline { div.actions { (clock(visit.locale, deadline - game.now, false)) } }
                (self.board(&visit, game, is_second_attempt, submitted).await?)
                (self.epilogue)
                @if may_submit { (self.score_dialog(&visit, game).await?) }
                (self.dialogs)
                (help_dialog(visit.locale, game))
            }
        };
        let name = visit.say(&about.name);
        let scoreboard = visit.url(path_of_board_for(game));
        let has_sound = game.game == GameId::FOR_PRACTICE && self.kind != SoloKind::Test;
        let bar = html! {
            h1 { (name) }
            div.where-it-fits[game.you.ranked] { (language::button(&visit.app.site, visit.locale)) }
            @if game.you.ranked { a.btn.small href=(scoreboard) { (say!(visit, "scores-heading")) } }
            @if has_sound { (sound_button(visit.locale, "alone")) }
            (help_button(visit.locale))
        };
        let page = Page::with_main(name, Layout::Game, main)
            .bar(bar)
            .styles_of(&[game.game])
            .scripts_of(&[game.game]);
        Ok(visit.page(if has_sound { page.script("sound.js") } else { page }))
    }

    async fn board(
        &self,
        visit: &Visit,
        game: &Snapshot,
        is_second_attempt: bool,
        submitted: Option<Markup>,
    ) -> Result<Markup> {
        let may_submit = game.you.ranked && !is_second_attempt;
        let opener = || may_submit.then(|| opener("score", "btn", &say!(visit, "scores-submit-score")));
        let score_button = submitted.or_else(opener).unwrap_or_default();
        let next_steps = self.next_steps(visit, game, &score_button);
        let Some(view) = &game.view else { return Ok(next_steps) };
        let tallies = visit.engine().records.tallies(visit.require_player()?, game.game).await?;
        let post_to = visit.url(&self.post_to);
        let mut scene = game.scene(&post_to);
        scene.reader = visit.reader().await?;
        scene.tallies = tallies.as_ref();
        scene.is_second_attempt = is_second_attempt;
        scene.next_steps = next_steps;
        scene.more_actions = score_button;
        Ok(view.html(&scene))
    }

    fn next_steps(&self, visit: &Visit, game: &Snapshot, score_button: &Markup) -> Markup {
        let next_game = match self.kind {
            SoloKind::Daily | SoloKind::FinishedHomework | SoloKind::Test => None,
            SoloKind::Practice => Some(say!(visit, "practice-more")),
            SoloKind::Homework => Some(say!(visit, "homework-next")),
            SoloKind::Free | SoloKind::List => Some(say!(visit, "game-play-again")),
        };
        html! {
            @if self.kind == SoloKind::FinishedHomework { p.all-done { (say!(visit, "homework-all-done")) } }
            div.actions {
                @if self.kind == SoloKind::FinishedHomework {
                    @let button = html! { button.btn { (say!(visit, "homework-practise")) } };
                    (self.restart_form(visit, game, "single", button))
                }
                @if let Some(label) = next_game {
                    (self.restart_form(visit, game, "single", html! { button.btn.primary.onward[self.kind == SoloKind::Homework] { (label) } }))
                }
                (score_button)
                (self.after_game)
            }
        }
    }

    fn restart_form(&self, visit: &Visit, game: &Snapshot, class: &str, content: Markup) -> Markup {
        let action = visit.url(format!("{}?command=playagain&{}", self.post_to, game.stamp()));
        let question = game.has_work_in_progress().then(|| say!(visit, "solo-restart-question"));
        html! { form class=(class) method="post" action=(action) data-confirm=[question] { (content) } }
    }

    async fn toolbar(&self, visit: &Visit, game: &Snapshot) -> Result<Markup> {
        let chooses_words = self.kind == SoloKind::Free;
        let mut words = WordMenus::default();
        if chooses_words {
            words.categories = categories::choices(visit, &game.options).await?;
        }
        let fields = OptionFields { locale: visit.locale, current: &game.options, words: &words };
        let is_offered = |spec: &&Spec| spec.in_toolbar && (chooses_words || !spec.chooses_words());
        let content = html! {
            (level_menu(visit, game))
            @for spec in game.game.about().options.iter().filter(is_offered) { (fields.compact(spec)) }
            @let label = say!(visit, "solo-reset");
            button.btn.small.reset aria-label=(label) title=(say!(visit, "solo-reset-help")) { (label) }
        };
        Ok(self.restart_form(visit, game, "toolbar on-change", content))
    }

    async fn score_dialog(&self, visit: &Visit, game: &Snapshot) -> Result<Markup> {
        let form = html! {
            form.stack method="post" action={ (visit.url(&self.post_to)) "?" (submit_query(game)) } {
                @if game.phase == Phase::Playing { p { (say!(visit, "scores-ends-the-game")) } }
                (name_field(&say!(visit, "scores-name-for-board"), &visit.last_name().await?))
                button.btn.primary { (say!(visit, "scores-submit")) }
            }
        };
        Ok(dialog(visit.locale, "score", &say!(visit, "scores-submit-score"), form))
    }
}

fn level_menu(visit: &Visit, game: &Snapshot) -> Markup {
    let levels = Vec::from_iter(game.game.about().presets(Occasion::Level));
    let choices = levels.iter().map(|level| Choice::new(level.id, visit.say(&level.message)));
    let current = levels.iter().find(|level| level.matches(&game.options)).map_or("", |level| level.id);
    html! {
        @if !levels.is_empty() {
            label.compact {
                span.sr { (say!(visit, "solo-difficulty")) }
                (select("preset", choices, current))
            }
        }
    }
}
