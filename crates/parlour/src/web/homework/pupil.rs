//! The pupil's page. Several pupils can take turns on one device.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Action, Homework, HomeworkProgress, Participant, Pupil, Resource, unless_refused};
use parlour_games::{Command, GameId, HomeworkId, Options, Request, Snapshot};
use parlour_messages::say;

use super::{path, sitting, teachers_path};
use crate::http::{Fields, Result, form_key};
use crate::web::page::Page;
use crate::web::refusals::PageRefusal;
use crate::web::solo::{SoloKind, SoloPage};
use crate::web::visit::Visit;
use crate::web::widgets::{art, back_link, dialog, name_field, opener};
use crate::web::{card, lists, profile};

const MAX_ON_FRONT_PAGE: usize = 5;

fn solo_page(homework: &Homework, kind: SoloKind) -> SoloPage {
    SoloPage::new(path(&homework.id), homework.game, kind, Options::new())
}

/// The game of the pupil who has the device, as whom the visit goes on.
async fn take_seat(visit: &mut Visit, homework: &Homework, pupil: &Participant) -> Result<Snapshot> {
    visit.act_as(pupil.player);
    Ok(visit.engine().coursework.homework_game(&visit.actor(), homework, &pupil.name).await?)
}

pub(super) async fn show(mut visit: Visit, Path(id): Path<HomeworkId>) -> Result<Response> {
    let homework = visit.engine().coursework.homework(&id).await?;
    if !homework.classes.is_empty() {
        return show_to_class(visit, &homework).await;
    }
    visit.expect_return();
    if visit.player.is_none() {
        return Ok(welcome(visit, &homework));
    }
    let pupils = visit.engine().coursework.pupils_on_device(&visit.actor(), &id).await?;
    let Some((pupil, others)) = pupils.split_first() else { return Ok(welcome(visit, &homework)) };
    let change_pupil = opener("pupil", "btn small", &say!(visit, "homework-not-you"));
    if let Some(door) = sitting::door(&visit, &homework, pupil.player).await? {
        let way_out = html! { (change_pupil) (pupil_dialog(&visit, &id, None, pupil, others)) };
        return Ok(sitting::page(visit, &homework, &pupil.name, &door, &way_out));
    }
    let game = take_seat(&mut visit, &homework, pupil).await?;
    let mut page = page_of(&visit, &homework, &pupil.name, change_pupil).await?;
    page.dialogs = pupil_dialog(&visit, &id, Some(&game), pupil, others);
    page.show(visit, &game).await
}

/// The signed-in pupil and their game, if the homework is for their class. The visit goes on as them.
async fn take_seat_in_class(visit: &mut Visit, homework: &Homework) -> Result<(Pupil, Snapshot)> {
    let pupil = visit.pupil().await?.ok_or(PageRefusal::NotSignedIn)?;
    visit.act_as(pupil.id);
    let game = visit.engine().coursework.homework_game(&visit.actor(), homework, &pupil.name).await?;
    Ok((pupil, game))
}

async fn show_to_class(mut visit: Visit, homework: &Homework) -> Result<Response> {
    if visit.may(Action::Teach, Resource::Homework(&homework.id)).await? {
        return Ok(visit.redirect(teachers_path(&homework.id)));
    }
    let back = html! { a.btn.small href=(visit.url(profile::PATH)) { (say!(visit, "class-your-page")) } };
    if let Some(pupil) = visit.pupil().await?.filter(|_| homework.test.is_some()) {
        visit.act_as(pupil.id);
        if visit.may(Action::Play, Resource::Homework(&homework.id)).await?
            && let Some(door) = sitting::door(&visit, homework, pupil.id).await?
        {
            return Ok(sitting::page(visit, homework, &pupil.name, &door, &back));
        }
    }
    let (pupil, game) = match take_seat_in_class(&mut visit, homework).await {
        Err(failure) if failure.wants_pupil() => return card::ask_for_card(visit, &path(&homework.id)).await,
        outcome => outcome?,
    };
    page_of(&visit, homework, &pupil.name, back).await?.show(visit, &game).await
}

/// The words of a homework that the signed-in pupil has finished.
pub(super) async fn revise(mut visit: Visit, Path(id): Path<HomeworkId>) -> Result<Response> {
    let pupil = visit.pupil().await?.ok_or(PageRefusal::NotSignedIn)?;
    visit.act_as(pupil.id);
    let Some(words) = visit.engine().coursework.words_to_revise(&visit.actor(), &id).await? else {
        return Ok(visit.redirect(path(&id)));
    };
    visit.note_shown(&words).await;
    let content = html! {
        div.lead { (back_link(&visit.url(profile::PATH), &pupil.name)) h1 { bdi { (words.name()) } } }
        @if visit.may(Action::Play, Resource::Homework(&id)).await? {
            a.btn.primary href=(visit.url(path(&id))) { (say!(visit, "homework-play-again")) }
        }
        section.card { (lists::glossary(visit.reader().await?, &words)) }
    };
    Ok(visit.page(Page::new(words.name(), content).narrow()))
}

/// The page of the visit's pupil, with `way_out` beside their name.
async fn page_of(visit: &Visit, homework: &Homework, name: &str, way_out: Markup) -> Result<SoloPage> {
    let progress = visit.engine().coursework.progress(visit.require_player()?, homework).await?;
    let kind = match progress.finished {
        _ if homework.test.is_some() => SoloKind::Test,
        true => SoloKind::FinishedHomework,
        false => SoloKind::Homework,
    };
    // Recall has a bar of its own, which counts the whole homework.
    let needs_bar = homework.game != GameId::Recall || kind == SoloKind::FinishedHomework;
    let mut page = solo_page(homework, kind);
    page.caption = Some(html! {
        div.homework-bar {
            div {
                b { bdi { (name) } } " · " bdi { (homework.title.as_deref().unwrap_or(homework.words.name())) }
                @if needs_bar { p { (how_far(visit, &progress)) } }
            }
            (way_out)
        }
    });
    Ok(page)
}

fn how_far(visit: &Visit, progress: &HomeworkProgress) -> Markup {
    let &HomeworkProgress { done, of, finished, .. } = progress;
    html! {
        @if finished { b { (say!(visit, "homework-finished")) } } @else {
            progress value=(done) max=(of) aria-hidden="true" {} " " (say!(visit, "homework-progress", done, of))
        }
    }
}

fn pupil_dialog(
    visit: &Visit,
    id: &HomeworkId,
    game: Option<&Snapshot>,
    pupil: &Participant,
    others: &[Participant],
) -> Markup {
    let url = visit.url(path(id));
    let name = &pupil.name;
    let content = html! {
        p { (say!(visit, "homework-hand-over-help", name)) }
        @if !others.is_empty() {
            form.buttons method="post" action={ (url) "?command=hand-over" } {
                @for other in others { button.btn name="name" value=(other.name) { bdi { (other.name) } } }
            }
        }
        form.stack id={ "hand-over-" (game.map_or("", |game| &game.code)) } method="post" action={ (url) "?command=hand-over&" (form_key()) } {
            (name_field(&say!(visit, "homework-somebody-new"), ""))
            button.btn.primary { (say!(visit, "homework-hand-over")) }
        }
        @if let Some(game) = game {
            details {
                summary { (say!(visit, "homework-correct-name", name)) }
                form.stack method="post" action={ (url) "?command=rename&room=" (game.code) } {
                    (name_field(&say!(visit, "homework-nickname"), name))
                    button.btn { (say!(visit, "site-save")) }
                }
            }
        }
    };
    dialog(visit.locale, "pupil", &say!(visit, "homework-who"), html! { div.stack { (content) } })
}

fn welcome(visit: Visit, homework: &Homework) -> Response {
    let about = homework.game.about();
    let count = homework.words_set().len();
    let content = html! {
        div.card.welcome {
            (art(about))
            h1 { (homework.words.name()) }
            @if homework.test.is_some() { (sitting::rules(&visit, homework, 0)) } @else {
                p { (say!(visit, "homework-welcome", game = about.name.clone(), count)) }
            }
            @if let Some(date) = homework.dates.opens.filter(|&date| date > visit.engine().node.today()) {
                p.warnings { (say!(visit, "homework-refused-not-open", date = visit.date(date))) }
            }
            @if let Some(date) = homework.dates.due { p { (say!(visit, "homework-due", date = visit.date(date))) } }
            form.stack method="post" action={ (visit.url(path(&homework.id))) "?command=begin" } {
                (name_field(&say!(visit, "homework-nickname"), ""))
                button.btn.primary { (say!(visit, "homework-begin")) }
            }
        }
    };
    let title = say!(visit, "homework-name");
    visit.page(Page::new(title, content).narrow())
}

pub(super) async fn act(mut visit: Visit, Path(id): Path<HomeworkId>, fields: Fields) -> Result<Response> {
    let homework = visit.engine().coursework.homework(&id).await?;
    if !homework.classes.is_empty() {
        let (_, game) = take_seat_in_class(&mut visit, &homework).await?;
        if fields.text("command") != "begin" {
            solo_page(&homework, SoloKind::Homework).act(&mut visit, game, &fields).await?;
        }
        return Ok(visit.redirect(path(&id)));
    }
    visit.identify().await?;
    if matches!(fields.text("command"), "begin" | "hand-over") {
        let outcome = visit.engine().coursework.hand_over(&visit.actor(), &id, fields.text("name")).await;
        visit.report_refusal(outcome)?;
    } else if let Some(pupil) = visit.engine().coursework.pupils_on_device(&visit.actor(), &id).await?.first() {
        let game = take_seat(&mut visit, &homework, pupil).await?;
        if fields.text("command") == "rename" {
            let outcome = rename(&visit, &game, &fields).await;
            visit.report_refusal(outcome)?;
        } else {
            solo_page(&homework, SoloKind::Homework).act(&mut visit, game, &fields).await?;
        }
    }
    Ok(visit.redirect(path(&id)))
}

async fn rename(visit: &Visit, game: &Snapshot, fields: &Fields) -> Result<Snapshot> {
    if fields.get("room").is_some_and(|code| *code != *game.code) {
        return Err(PageRefusal::StaleRoom.into());
    }
    let name = fields.text("name").to_owned();
    visit.submit(&game.code, Request::new(Command::Rename { seat: 0, name })).await
}

/// For the front page: the way back to the latest homework.
pub(in crate::web) async fn begun_on_this_device(visit: &Visit) -> Result<Markup> {
    let Some(device) = visit.player else { return Ok(Markup::default()) };
    let mut rows = Vec::new();
    for begun in visit
        .engine()
        .coursework
        .homework_on_device(device)
        .await?
        .into_iter()
        .take(MAX_ON_FRONT_PAGE)
    {
        // A homework that cannot be read must not take the front page with it.
        let homework = visit.engine().coursework.homework(&begun.report.as_str().into()).await;
        let Some(homework) = unless_refused(homework)? else { continue };
        let progress = visit.engine().coursework.progress(begun.player, &homework).await?;
        let title = visit.say(&homework.title());
        rows.push(html! {
            a href=(visit.url(path(&homework.id))) { (title) }
            bdi { (begun.name) }
            span { (how_far(visit, &progress)) }
        });
    }
    Ok(html! {
        @if !rows.is_empty() {
            section.card {
                h2 { (say!(visit, "homework-yours")) }
                ul.rows { @for row in rows { li { (row) } } }
            }
        }
    })
}
