//! One pupil, for their teacher: how they are getting on, and every change to them.

use std::collections::BTreeSet;

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{OwnClass, Pupil, PupilRecord, PupilsHomework};
use parlour_games::{ClassCode, PlayerId};
use parlour_messages::{Message, message, say};
use parlour_words::name_key;

use super::forms::{class_menu, credentials};
use super::{families, own, path, record, teachers_page, words};
use crate::http::{Fields, Result};
use crate::web::commands::{careful_command, command};
use crate::web::homework;
use crate::web::refusals::PageRefusal;
use crate::web::visit::Visit;
use crate::web::widgets::{Choice, select, title_field};

fn pupils_path(class: &ClassCode, id: PlayerId) -> String {
    format!("{}/pupils/{id}", path(class))
}

pub(super) async fn show(visit: Visit, Path((code, id)): Path<(ClassCode, PlayerId)>) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let record = visit.engine().marks.record(&class, id).await?;
    let content = html! {
        h2 { bdi { (record.pupil.name) } }
        div.with-side {
            div.stack { (progress(&visit, &class, &record)) (words::of_pupil(&visit, &class, &record.words)) }
            div.stack.off-paper { (changes(&visit, &class, &record.pupil).await?) }
        }
    };
    Ok(teachers_page(visit, &class, "", content))
}

fn progress(visit: &Visit, class: &OwnClass, record: &PupilRecord) -> Markup {
    let name = |own: &PupilsHomework| {
        html! {
            a href=(visit.url(homework::teachers_path(&own.set.id))) { bdi { (visit.say(&own.set.title())) } }
            @if own.class.code != class.code { " " small { bdi { (own.class.name) } } }
        }
    };
    html! {
        section.card.stack {
            @if record.homework.iter().any(|own| own.class.code != class.code) { p.hint { (say!(visit, "record-all-classes")) } }
            (record::figures(visit.locale, record))
            (record::hardest_words(visit.locale, record))
            (record::trend(visit.locale, record))
            (record::homework(visit.locale, &record.homework, name))
        }
    }
}

async fn changes(visit: &Visit, class: &OwnClass, pupil: &Pupil) -> Result<Markup> {
    let url = &visit.url(pupils_path(&class.code, pupil.id));
    let hers = visit.own_classes().await?;
    let mut theirs = visit.engine().classes.classes_of_pupil(pupil.id).await?;
    theirs.retain(|other| other.code != class.code);
    let is_theirs = |own: &OwnClass| theirs.iter().any(|other| other.code == own.code);
    let (also_in, mut targets): (Vec<OwnClass>, Vec<OwnClass>) = hers.iter().cloned().partition(is_theirs);
    targets.retain(|target| !target.is_archived() && target.code != class.code);

    let cards = visit.engine().classes.cards(class).await?;
    let card = html! { p.buttons { @for card in cards.iter().filter(|card| card.id == pupil.id) { (credentials(visit, card)) } } };
    let details = html! {
        (title_field(&say!(visit, "class-pupil-name"), &pupil.name))
        label.field {
            span { (say!(visit, "class-pupil-surname")) }
            input name="surname" value=(pupil.surname()) maxlength="60" autocomplete="off";
        }
        (families::language_menu(visit, pupil, &say!(visit, "families-language")))
        (crate::web::lists::language_names(visit.locale))
        label.field {
            span { (say!(visit, "test-extra-time")) }
            (select("extra_time", extra_times(visit, pupil.extra_time), &pupil.extra_time.to_string()))
        }
    };
    let removal = if theirs.is_empty() {
        message!("class-remove-pupil")
    } else {
        message!("class-take-out")
    };
    Ok(html! {
        section.card.stack {
            @for other in &also_in {
                a href=(visit.url(pupils_path(&other.code, pupil.id))) { (say!(visit, "class-also-in", class = &other.name)) }
            }
            @if theirs.len() > also_in.len() { p.hint { (say!(visit, "class-also-elsewhere")) } }
            @if targets.is_empty() {
                p.hint { (say!(visit, "class-nowhere-to-move")) }
            } @else {
                @let menu = html! {
                    (class_menu(visit, "to", &say!(visit, "class-move-to"), &targets))
                    p.hint { (say!(visit, "class-move-help")) }
                };
                (command(visit, url, "move", menu, message!("class-move")))
            }
        }
        section.card { (command(visit, url, "details", details, message!("site-save"))) }
        section.card.stack {
            (careful_command(visit, url, "replace-card", card, message!("class-replace-card")))
            (careful_command(visit, url, "merge", doubles(visit, class, pupil, &hers).await?, message!("class-merge")))
            (careful_command(visit, url, "remove", Markup::default(), removal))
        }
    })
}

/// The usual allowances, and the pupil's own.
fn extra_times(visit: &Visit, own: u8) -> impl Iterator<Item = Choice> {
    let percents = BTreeSet::from([0, 25, 50, 100, own]).into_iter();
    percents.map(|percent| Choice::new(percent, say!(visit, "number-percent", percent)))
}

/// A menu of those who may be the same person: all of this class, and namesakes in her others.
async fn doubles(visit: &Visit, class: &OwnClass, pupil: &Pupil, hers: &[OwnClass]) -> Result<Markup> {
    let mut choices = vec![Choice::new("", say!(visit, "class-choose-pupil"))];
    for source in hers {
        for other in visit
            .engine()
            .classes
            .pupils(source)
            .await?
            .into_iter()
            .filter(|other| other.id != pupil.id)
        {
            if source.code == class.code {
                choices.push(Choice::new(other.id, other.name));
            } else if name_key(&other.name) == name_key(&pupil.name) {
                choices.insert(1, Choice::new(other.id, format!("{} · {}", other.name, source.name)));
            }
        }
    }
    Ok(html! { label.field { span { (say!(visit, "class-merge-help")) } (select("from", choices, "")) } })
}

pub(super) async fn change(
    mut visit: Visit,
    Path((code, id)): Path<(ClassCode, PlayerId)>,
    fields: Fields,
) -> Result<Response> {
    let class = own(&visit, &code).await?;
    if fields.text("command") == "remove" {
        visit.engine().classes.remove_pupil(&class, id).await?;
        let is_gone = visit.engine().players.pupil(id).await?.is_none();
        visit.report_deleted(&if is_gone {
            message!("class-pupil-removed")
        } else {
            message!("class-pupil-taken-out")
        });
        return Ok(visit.redirect(format!("{}/pupils", path(&class.code))));
    }
    let outcome = carry_out(&visit, &class, id, &fields).await;
    let Some((done, now_in)) = visit.report_refusal(outcome)? else {
        return Ok(visit.redirect(pupils_path(&class.code, id)));
    };
    visit.report_done(&done);
    Ok(visit.redirect(pupils_path(&now_in, id)))
}

/// Returns what to say, and the class that the pupil is then in.
async fn carry_out(visit: &Visit, class: &OwnClass, id: PlayerId, fields: &Fields) -> Result<(Message, ClassCode)> {
    let classes = &visit.engine().classes;
    match fields.text("command") {
        "move" => {
            let to = own(visit, &fields.parse("to")?.map(ClassCode).ok_or(PageRefusal::NoClassChosen)?).await?;
            let name = classes.move_pupil(&visit.actor(), class, id, &to).await?.name;
            return Ok((message!("class-moved", name, class = &to.name), to.code.clone()));
        }
        "details" => {
            let pupil = classes.pupil_of(class, id).await?;
            // A surname that she has left alone follows the name.
            let surname = fields.get("surname").filter(|&surname| surname != pupil.surname());
            classes.rename_pupil(class, id, fields.text("name"), surname).await?;
            families::take_language(visit, class, &pupil, fields).await?;
            if let Some(percent) = fields.parse("extra_time")?.filter(|&percent| percent != pupil.extra_time) {
                classes.set_extra_time(class, id, percent).await?;
            }
        }
        "replace-card" => drop(classes.replace_card(class, id).await?),
        "merge" => drop(
            classes
                .merge_pupils(class, fields.parse("from")?.ok_or(PageRefusal::NoPupilChosen)?, id)
                .await?,
        ),
        _ => return Err(PageRefusal::UnknownClassCommand.into()),
    }
    Ok((message!("class-saved"), class.code.clone()))
}
