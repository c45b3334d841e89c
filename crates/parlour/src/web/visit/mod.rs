//! A browser's request for a page.

mod answer;
mod cookies;
mod identity;

use std::fmt::Display;
use std::ops::Deref;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, Uri};
use cookie::Cookie;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use parlour_engine::write_time;
use parlour_games::Millis;

use crate::http::{Agent, App, Caller, Failure, Peer, Result, header_text};

use crate::web::notice::Notice;

pub(crate) struct Visit {
    caller: Caller,
    headers: HeaderMap,
    peer: Peer,
    pub(in crate::web) agent: Agent,
    /// With the query, and without the base path.
    pub(in crate::web) uri: Uri,
    new_cookies: Vec<Cookie<'static>>,
    notice: Option<Notice>,
}

impl FromRequestParts<App> for Visit {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let caller = Caller::from_request_parts(parts, app).await?;
        Ok(Self {
            caller,
            headers: parts.headers.clone(),
            peer: Peer::of(&parts.extensions),
            agent: Agent::of(parts),
            uri: parts.uri.clone(),
            new_cookies: Vec::new(),
            notice: None,
        })
    }
}

impl Deref for Visit {
    type Target = Caller;

    fn deref(&self) -> &Caller {
        &self.caller
    }
}

impl Visit {
    /// A link that works on other people's devices.
    pub(in crate::web) fn link_to_share(&self, path: impl Display) -> String {
        self.app.site.origin_to_share(self.peer, &self.headers) + &self.url(path)
    }

    /// The date of a time, as the visitor writes it.
    pub(in crate::web) fn date_of(&self, time: Millis) -> String {
        self.date(self.engine().node.date_of(time))
    }

    /// With the time of day.
    pub(in crate::web) fn moment_of(&self, time: Millis) -> String {
        self.moment_in(&self.engine().node.zone_of(None), time)
    }

    pub(in crate::web) fn moment_in(&self, zone: &TimeZone, time: Millis) -> String {
        let moment = zone.to_datetime(Timestamp::from_millisecond(time).unwrap_or_default());
        parlour_messages::say!(
            self,
            "date-with-time",
            date = self.date(moment.date()),
            time = write_time(moment.time())
        )
    }

    pub(in crate::web) fn date(&self, date: Date) -> String {
        self.say(&parlour_games::date_in_full(date))
    }

    /// The path and query of the page that linked to this one, if that is one of ours. It has the base path.
    pub(in crate::web) fn came_from(&self) -> Option<Uri> {
        let referrer: Uri = header_text(&self.headers, "referer")?.parse().ok()?;
        let path = referrer.path_and_query()?;
        let is_ours = path.as_str().starts_with(&self.url("/")) && !path.as_str()[1..].starts_with(['/', '\\']);
        is_ours.then(|| path.clone().into())
    }
}
