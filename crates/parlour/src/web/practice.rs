//! Practice: a few minutes of the words that are due, for a class's pupil or on any list.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_games::{GameId, ListId, Occasion, Options, Practice};
use parlour_messages::say;

use super::refusals::PageRefusal;
use super::solo::{SoloKind, SoloPage};
use super::visit::Visit;
use super::{lists, profile};
use crate::http::{Fields, Result};

/// One player's practice, and the page that it is reached from.
struct PracticePage {
    practice: Practice,
    /// The path of that page, and what to call it.
    parent: String,
    name: String,
}

/// Begins a round, or goes on with the one that is on. `parent` is the address of the page that it stands on.
pub(super) fn button(parent: &str, class: &str, label: String) -> Markup {
    html! { form.single method="post" action={ (parent) "/practice?command=begin" } { button class=(class) { (label) } } }
}

impl PracticePage {
    /// That of the pupil who is signed in, as whom the visit goes on.
    async fn of_pupil(visit: &mut Visit) -> Result<Self> {
        let pupil = visit.pupil().await?.ok_or(PageRefusal::NotSignedIn)?;
        visit.act_as(pupil.id);
        Ok(Self { practice: Practice::Due, parent: profile::PATH.to_owned(), name: pupil.name })
    }

    async fn of_list(visit: &Visit, id: &ListId) -> Result<Self> {
        let name = visit.engine().library.list(id).await?.words.name().to_owned();
        Ok(Self { practice: Practice::List(id.to_owned()), parent: lists::path(id), name })
    }

    fn path(&self) -> String {
        format!("{}/practice", self.parent)
    }

    fn page(&self, visit: &Visit) -> SoloPage {
        let mut page = SoloPage::new(self.path(), GameId::FOR_PRACTICE, SoloKind::Practice, Options::new());
        let parent = visit.url(&self.parent);
        page.caption = Some(html! { a href=(parent) { bdi { (self.name) } } " · " (say!(visit, "practice-title")) });
        page.after_game = html! { a.btn href=(parent) { (say!(visit, "practice-back")) } };
        page
    }

    async fn show(self, visit: Visit) -> Result<Response> {
        if visit.player.is_none() {
            return Ok(visit.redirect(self.parent));
        }
        match visit.engine().coursework.last_practice(&visit.actor(), &self.practice).await? {
            Some(game) => self.page(&visit).show(visit, &game).await,
            None => Ok(visit.redirect(self.parent)),
        }
    }

    async fn act(self, mut visit: Visit, fields: &Fields) -> Result<Response> {
        visit.identify().await?;
        if fields.text("command") == "begin" {
            let options = GameId::FOR_PRACTICE.about().options_for([Occasion::Page]);
            let outcome = visit.engine().coursework.practise(&visit.actor(), self.practice.clone(), options).await;
            if visit.report_refusal(outcome)?.is_none() {
                return Ok(visit.redirect(self.parent));
            }
        } else if let Some(game) = visit.engine().coursework.last_practice(&visit.actor(), &self.practice).await? {
            self.page(&visit).act(&mut visit, game, fields).await?;
        }
        Ok(visit.redirect(self.path()))
    }
}

pub(super) async fn show_for_pupil(mut visit: Visit) -> Result<Response> {
    PracticePage::of_pupil(&mut visit).await?.show(visit).await
}

pub(super) async fn act_for_pupil(mut visit: Visit, fields: Fields) -> Result<Response> {
    PracticePage::of_pupil(&mut visit).await?.act(visit, &fields).await
}

pub(super) async fn show_for_list(visit: Visit, Path(id): Path<ListId>) -> Result<Response> {
    PracticePage::of_list(&visit, &id).await?.show(visit).await
}

pub(super) async fn act_for_list(visit: Visit, Path(id): Path<ListId>, fields: Fields) -> Result<Response> {
    PracticePage::of_list(&visit, &id).await?.act(visit, &fields).await
}
