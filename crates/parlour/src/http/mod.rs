//! What the pages, the API and the classic interfaces share: who is calling, limits, failures and live updates.

mod app;
mod caller;
mod classes;
mod command;
mod failure;
mod fields;
mod guard;
mod headers;
mod import;
mod limits;
mod live;
mod metrics;
mod monitoring;
mod once;
mod site;
mod uploads;

pub(crate) use app::App;
pub(crate) use caller::Caller;
pub(crate) use command::RoomCommand;
pub(crate) use failure::{Failure, HttpRefusal, Problem, Result};
pub(crate) use fields::Fields;
pub(crate) use guard::{CLASSIC_API, FailurePage, guard};
pub(crate) use headers::{NOTICE_COOKIE, PLAYER_COOKIE, PUPIL_COOKIE, cookie, header_text};
pub(crate) use limits::{Budget, Limits};
pub(crate) use live::{Feed, long_poll, socket};
pub(crate) use monitoring::{health, metrics};
pub(crate) use once::{IDEMPOTENCY_KEY, do_once, form_key};
pub(crate) use site::{Peer, PublicUrl, Site};
pub(crate) use uploads::{MAX_BODY_BYTES, allow_uploads};
