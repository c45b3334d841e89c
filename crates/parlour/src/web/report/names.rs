//! Removing a stray name from a report, or giving its work to the pupil that it belongs to.

use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Action, ReportPupil, ReportTable};
use parlour_messages::{Locale, message, say};

use super::ReportAddress;
use crate::http::{Failure, Fields, Result, form_key};
use crate::web::refusals::PageRefusal;
use crate::web::visit::Visit;
use crate::web::widgets::{Choice, select};

pub(super) fn form(locale: Locale, table: &ReportTable, base: &str) -> Markup {
    let menu = |name: &str, pupils: Vec<&ReportPupil>| {
        let names = pupils.into_iter().map(|pupil| Choice::new(pupil.player, &pupil.name));
        select(name, [Choice::new("", say!(locale, "class-choose-pupil"))].into_iter().chain(names), "")
    };
    let strays = menu("from", table.pupils.iter().filter(|pupil| pupil.has_begun).collect());
    let owners = menu("into", table.pupils.iter().chain(&table.absent).collect());
    html! {
        details #names .card {
            summary { (say!(locale, "report-stray-name")) }
            form.stack method="post" action={ (base) "/names?" (form_key()) } {
                label.field { span { (say!(locale, "report-stray")) } (strays) }
                label.field { span { (say!(locale, "report-stray-owner")) } (owners) }
                div.buttons {
                    button.btn name="command" value="merge" data-confirm=(say!(locale, "report-merge-question")) {
                        (say!(locale, "report-merge"))
                    }
                    button.btn.danger name="command" value="remove" data-confirm=(say!(locale, "report-remove-question")) {
                        (say!(locale, "report-remove"))
                    }
                }
            }
        }
    }
}

impl ReportAddress<'_> {
    pub(in crate::web) async fn change_names(&self, mut visit: Visit, fields: &Fields) -> Result<Response> {
        let (engine, actor, subject) = (visit.engine(), &self.actor, self.subject);
        engine.access.authorize(actor, Action::Change, subject.resource()).await?;
        let outcome = match (fields.text("command"), fields.parse("from")?, fields.parse("into")?) {
            ("remove", Some(from), _) => {
                engine.marks.remove_from_report(actor, subject, from).await.map_err(Failure::from)
            }
            ("merge", Some(from), Some(into)) => {
                engine.marks.merge_in_report(actor, subject, from, into).await.map_err(Failure::from)
            }
            _ => Err(PageRefusal::NoPupilChosen.into()),
        };
        match (visit.report_refusal(outcome)?, fields.text("command")) {
            (Some(()), "remove") => visit.report_deleted(&message!("class-saved")),
            (Some(()), _) => visit.report_done(&message!("class-saved")),
            (None, _) => {}
        }
        Ok(visit.redirect(&self.page))
    }
}
