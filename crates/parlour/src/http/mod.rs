//! What the pages, the API and the classic interfaces share: who is calling, limits, failures and live updates.

mod account;
mod app;
mod caller;
mod classes;
mod command;
mod cookies;
mod deflated;
mod failure;
mod fields;
mod guard;
mod headers;
mod heavy;
mod import;
mod language;
mod limits;
mod live;
mod media;
mod metrics;
mod monitoring;
mod once;
mod operator;
mod places;
mod robots;
mod rooms;
mod routes;
mod seal;
mod site;
mod uploads;

#[cfg(test)]
pub(crate) use account::Account;
pub(crate) use account::PASSWORD_HEADER;
pub(crate) use app::{App, Policy};
pub(crate) use caller::{Caller, closed_during_tests};
pub(crate) use classes::unless_locked;
pub(crate) use command::RoomCommand;
pub(crate) use cookies::{
    MAX_COOKIE_AGE, NEW_KEY_COOKIE, NOTICE_COOKIE, PASSWORD_COOKIE, PLAYER_COOKIE, PUPIL_COOKIE, TRACES_COOKIE,
    set_cookie,
};
pub(crate) use deflated::inflated;
pub(crate) use failure::{Failure, HttpRefusal, Problem, Result};
pub(crate) use fields::Fields;
pub(crate) use guard::{CLASSIC_API, FailurePage, guard};
pub(crate) use headers::header_text;
pub(crate) use heavy::heavy;
pub(crate) use import::import_options;
pub(crate) use limits::{Budget, Limits};
pub(crate) use live::{Feed, long_poll, socket};
pub(crate) use media::{serve_file, serve_voice};
pub(crate) use monitoring::{health, metrics};
pub(crate) use once::{IDEMPOTENCY_KEY, do_once, form_key};
pub(crate) use operator::{backup_download, id_in, removable_in};
pub(crate) use robots::{Agent, PERSON, robots_txt};
pub(crate) use routes::Routes;
pub(crate) use site::{Peer, PublicUrl, Site};
pub(crate) use uploads::{MAX_BODY_BYTES, allow_files, allow_registers, allow_uploads};
