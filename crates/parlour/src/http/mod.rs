//! What the pages, the API and the classic interfaces share: who is calling, limits, failures and live updates.

mod app;
mod caller;
mod failure;
mod fields;
mod guard;
mod limits;
mod live;
mod metrics;
mod site;

pub(crate) use app::App;
pub(crate) use caller::{Caller, PLAYER_COOKIE, cookie};
pub(crate) use failure::{Failure, Problem, Result};
pub(crate) use fields::Fields;
pub(crate) use guard::{CLASSIC_API, FailurePage, guard};
pub(crate) use limits::{Budget, Limits, MAX_BODY_BYTES, uploads};
pub(crate) use live::{Feed, long_poll, socket};
pub(crate) use metrics::{health, metrics};
pub(crate) use site::{Peer, PublicUrl, Site};
