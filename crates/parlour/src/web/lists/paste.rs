//! The page on which a list is pasted or uploaded.

use axum::http::StatusCode;
use axum::response::Response;
use maud::{Markup, html};
use parlour_messages::{Locale, say};
use parlour_words::{Language, language_typed};

use crate::http::{Failure, Fields, HttpRefusal, Result};
use crate::web::categories;
use crate::web::doorstep::{self, admit};
use crate::web::page::Page;
use crate::web::visit::Visit;

pub(super) async fn show(mut visit: Visit) -> Result<Response> {
    visit.expect_return();
    page(admit!(admit_maker, visit), &Fields::default(), None).await
}

/// With a fault, it shows the form again as it was sent.
pub(super) async fn page(visit: Visit, fields: &Fields, fault: Option<Failure>) -> Result<Response> {
    let title = say!(visit, "list-paste-title");
    let content = html! {
        section.lead {
            h1 { (title) }
            p { (say!(visit, "list-paste-introduction")) }
            a href=(visit.url(categories::PATH)) { (say!(visit, "categories-title")) }
        }
        (form(&visit, fields, fault.as_ref()))
    };
    let status = fault.map_or(StatusCode::OK, |fault| fault.status);
    Ok(visit.page(Page::new(title, content).status(status)))
}

fn form(visit: &Visit, fields: &Fields, fault: Option<&Failure>) -> Markup {
    html! {
        form.card.stack method="post" action=(visit.url("/lists")) enctype="multipart/form-data" {
            @if let Some(fault) = fault { (doorstep::fault(visit, &fault.message)) }
            label.field {
                span { (say!(visit, "list-paste")) }
                textarea name="text" rows="8" dir="auto" placeholder=(say!(visit, "list-paste-example"))
                    spellcheck="false" {
                    (fields.text("text"))
                }
            }
            div.fields {
                label.field {
                    span { (say!(visit, "list-upload")) }
                    input type="file" name="file";
                    small { (say!(visit, "list-upload-help")) }
                }
                (language_field(visit.locale, fields.text("language")))
            }
            div.buttons { button.btn.primary { (say!(visit, "list-preview")) } }
        }
    }
}

/// A box that suggests languages as their names are typed, in the reader's or in their own.
pub(super) fn language_field(locale: Locale, current: &str) -> Markup {
    html! {
        label.field {
            span { (say!(locale, "list-language")) }
            input name="language" value=(current) list="languages" autocomplete="off" maxlength="60"
                placeholder=(say!(locale, "list-language-placeholder"));
            small { (say!(locale, "list-language-help")) }
        }
        (language_names(locale))
    }
}

/// `None` if the box was left empty.
pub(in crate::web) fn language_named(typed: &str) -> Result<Option<Language>> {
    match typed.trim() {
        "" => Ok(None),
        typed => Ok(Some(language_typed(typed).ok_or(HttpRefusal::UnknownLanguage)?)),
    }
}

/// What a box with `list="languages"` suggests.
pub(in crate::web) fn language_names(locale: Locale) -> Markup {
    html! {
        datalist #languages translate="no" {
            @for name in Language::names() {
                @let usual = name.language.name_for(locale);
                @let own = name.own.as_ref().filter(|&own| *own != usual);
                // Firefox shows and searches only the label.
                option value=(usual) label=[own.map(|own| format!("{usual} · {own}"))] {}
            }
        }
    }
}
