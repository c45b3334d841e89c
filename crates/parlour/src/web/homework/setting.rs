//! The form on which a teacher chooses a homework's rules.

use axum::extract::Path;
use axum::response::Response;
use jiff::ToSpan;
use parlour_games::{GameId, ListId, Occasion, Options, Plan};

use maud::{Markup, html};
use parlour_engine::{HomeworkBrief, OwnClass, SavedList};
use parlour_messages::{Message, message, say};

use super::teachers_path;
use crate::http::{Fields, Result, form_key};
use crate::web::doorstep::admit;
use crate::web::lists::{self, word_game};
use crate::web::options::{self, OptionFields, WordMenus};
use crate::web::page::Page;
use crate::web::visit::Visit;

/// The value of `preset` that fills the form in for young children.
const YOUNG: &str = "young";

/// The homework's options with these `changes`.
fn rules(game: GameId, list: &SavedList, changes: Options) -> Result<Options> {
    Ok(Plan::for_homework(game, &list.id, &list.words, changes)?.options)
}

pub(super) async fn form(visit: Visit, Path(id): Path<ListId>, fields: Fields) -> Result<Response> {
    let list = visit.engine().library.list(&id).await?;
    let game = word_game(fields.text("game"))?;
    let about = game.about();
    visit.check_no_pupil_is_signed_in()?;
    let mut visit = admit!(admit_maker, visit);
    visit.expect_return();
    let classes = visit.own_classes().await?;

    let is_young = fields.text("preset") == YOUNG;
    let current = rules(
        game,
        &list,
        if is_young {
            about.options_for([Occasion::YoungChildren])
        } else {
            Options::new()
        },
    )?;
    let options = OptionFields { locale: visit.locale, current: &current, words: &WordMenus::default() };
    let url = visit.url(format!("{}/homework", lists::path(&id)));
    let title = say!(visit, "homework-report-heading", game = about.name.clone(), list = list.words.name());
    let content = html! {
        h1 { (title) }
        p { (visit.say(&about.name.attribute("evidence"))) }
        form.presets action=(url) {
            input type="hidden" name="game" value=(about.id);
            @for class in chosen(&classes, &fields) { input type="hidden" name=(class_field(class)) value="true"; }
            (preset(&visit, "", message!("homework-preset-usual"), !is_young))
            (preset(&visit, YOUNG, message!("homework-preset-young"), is_young))
        }
        form.card.stack method="post" action={ (url) "?" (form_key()) } {
            input type="hidden" name="game" value=(about.id);
            @if !classes.is_empty() { (audience_fields(&visit, &classes, &fields)) }
            @for spec in about.homework_choices() { (options.full(spec)) }
            button.btn.primary { (say!(visit, "homework-set")) }
        }
    };
    Ok(visit.page(Page::new(title, content).narrow()))
}

fn class_field(class: &OwnClass) -> String {
    format!("class.{}", class.code)
}

fn chosen<'a>(classes: &'a [OwnClass], fields: &Fields) -> impl Iterator<Item = &'a OwnClass> {
    classes.iter().filter(|class| fields.text(&class_field(class)) == "true")
}

fn audience_fields(visit: &Visit, classes: &[OwnClass], fields: &Fields) -> Markup {
    let today = classes.first().map(|class| visit.engine().node.today_in(class));
    let in_a_week = today.map(|date| date.saturating_add(1.week()));
    html! {
        div.stack role="group" aria-labelledby="for-whom" {
            b #for-whom { (say!(visit, "homework-for-classes")) }
            @for class in classes {
                @let is_chosen = classes.len() == 1 || fields.text(&class_field(class)) == "true";
                label.check {
                    input type="checkbox" name=(class_field(class)) value="true" checked[is_chosen];
                    span { bdi { (class.name) } }
                }
            }
            small { (say!(visit, "homework-for-classes-help")) }
        }
        label.field {
            span { (say!(visit, "homework-own-title")) }
            input name="title" maxlength="60" autocomplete="off";
        }
        label.field {
            span { (say!(visit, "homework-due-date")) }
            input name="due" type="date" value=[in_a_week];
        }
    }
}

fn preset(visit: &Visit, value: &str, message: Message, is_chosen: bool) -> Markup {
    html! {
        button name="preset" value=(value) aria-pressed=(is_chosen) {
            b { (visit.say(&message)) }
            small { (visit.say(&message.attribute("help"))) }
        }
    }
}

pub(super) async fn set(mut visit: Visit, Path(id): Path<ListId>, fields: Fields) -> Result<Response> {
    let list = visit.engine().library.list(&id).await?;
    let game = word_game(fields.text("game"))?;
    visit.check_no_pupil_is_signed_in()?;
    let teacher = visit.identify().await?;
    let changes = options::changes(game.about(), &rules(game, &list, Options::new())?, &fields);
    let classes = visit.engine().classes.classes_of(teacher).await?;
    let brief = HomeworkBrief {
        classes: chosen(&classes, &fields).map(|class| class.code.clone()).collect(),
        title: fields.parse("title")?,
        due: fields.parse("due")?,
    };
    let outcome = visit.engine().coursework.set_homework(&visit.actor(), &id, game, changes, brief).await;
    let next = match visit.report_refusal(outcome)? {
        Some(homework) => teachers_path(&homework.id),
        None => format!("{}/homework?game={}", lists::path(&id), game.about().id),
    };
    Ok(visit.redirect(next))
}
