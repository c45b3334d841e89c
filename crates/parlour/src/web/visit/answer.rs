//! The ways to answer a visit: a page or a redirect, with any notice.

use std::fmt::Display;

use axum::Json;
use axum::response::{IntoResponse, Redirect, Response};
use cookie::time::Duration;
use parlour_messages::{Message, message};

use crate::http::{Failure, NOTICE_COOKIE, Result, set_cookie};
use crate::web::notice::Notice;
use crate::web::page::Page;

use super::Visit;

/// The script sends this header with a form. It is then told the outcome directly, and not by a redirect and a
/// cookie, which another tab could take.
const SCRIPT_HEADER: &str = "parlour-script";

impl Visit {
    /// Has the next page say that something worked.
    pub(in crate::web) fn report_done(&mut self, message: &Message) {
        self.notice = Some(Notice { text: self.say(message), fault: None });
    }

    /// Has the next page say that something is deleted, and for how long backups still have it.
    pub(in crate::web) fn report_deleted(&mut self, deleted: &Message) {
        match self.engine().backups.forgotten_by() {
            Some(date) => self.report_done(&message!(
                "site-deleted-but-backed-up",
                deleted = deleted.clone(),
                date = self.date(date)
            )),
            None => self.report_done(deleted),
        }
    }

    /// Has the next page say that something did not work.
    pub(in crate::web) fn report_fault(&mut self, code: &'static str, message: &Message) {
        self.notice = Some(Notice { text: self.say(message), fault: Some(code) });
    }

    pub(in crate::web) fn has_fault(&self) -> bool {
        self.notice.as_ref().is_some_and(|notice| notice.fault.is_some())
    }

    /// Turns a refusal into a notice and `None`, so that the visitor stays where they were. Other failures pass on.
    pub(in crate::web) fn report_refusal<T>(
        &mut self,
        outcome: std::result::Result<T, impl Into<Failure>>,
    ) -> Result<Option<T>> {
        match outcome.map_err(Into::into) {
            Ok(value) => Ok(Some(value)),
            Err(failure) if failure.is_refusal() && !failure.wants_password() => {
                self.report_fault(failure.code, &failure.message);
                Ok(None)
            }
            Err(failure) => Err(failure),
        }
    }

    pub(crate) fn redirect(mut self, path: impl Display) -> Response {
        let location = self.url(path);
        if self.headers.contains_key(SCRIPT_HEADER) {
            let outcome = Json(serde_json::json!({ "location": location, "notice": self.notice }));
            return self.finish(outcome.into_response());
        }
        if let Some(notice) = self.notice.take() {
            self.add_cookie(NOTICE_COOKIE, notice.encode(), Some(Duration::minutes(1)));
        }
        self.finish(Redirect::to(&location).into_response())
    }

    pub(crate) fn page(mut self, page: Page) -> Response {
        self.renew_cookie();
        let notice = self.cookie(NOTICE_COOKIE);
        if notice.is_some() {
            self.clear_cookie(NOTICE_COOKIE);
        }
        let signed_in = self.caller.pupil.as_ref().or(self.own.as_ref()).map(|who| who.bearer.player);
        let page = page.shown_to(signed_in).for_pupil(self.caller.pupil.is_some());
        let response = page.render(&self.app.site, self.locale, notice.as_deref());
        self.finish(response)
    }

    fn finish(self, mut response: Response) -> Response {
        for cookie in &self.new_cookies {
            set_cookie(response.headers_mut(), cookie);
        }
        response
    }
}
