//! Cookies. Browsers do not keep them apart by port, so each name ends in this parlour's identity.

use axum::http::{HeaderMap, header};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use super::app::App;

pub(crate) const PLAYER_COOKIE: &str = "parlour";
/// A class's pupil who is signed in. It is apart from the browser's own player, who may be their teacher.
pub(crate) const PUPIL_COOKIE: &str = "parlour_pupil";
/// The pupils who have taken turns on the device, so that each can come back with a tap and their PIN.
pub(crate) const TRACES_COOKIE: &str = "parlour_pupils";
/// Holds a new key until its player has saved it. The database has only its hash.
pub(crate) const NEW_KEY_COOKIE: &str = "parlour_new_key";
/// Carries a message across a redirect.
pub(crate) const NOTICE_COOKIE: &str = "parlour_notice";
/// Shows that the browser has given the password for creating things.
pub(crate) const PASSWORD_COOKIE: &str = "parlour_password";
/// The language that the visitor has picked, in place of their browser's.
pub(super) const LANGUAGE_COOKIE: &str = "parlour_language";
/// Browsers keep a cookie no longer than this.
pub(crate) const MAX_COOKIE_AGE: Duration = Duration::days(400);

impl App {
    /// Without an age, it lasts until the browser is closed.
    pub(crate) fn new_cookie(
        &self,
        name: &str,
        value: String,
        age: Option<Duration>,
        is_https: bool,
    ) -> Cookie<'static> {
        let path = if self.site.base().is_empty() { "/" } else { self.site.base() };
        let cookie = Cookie::build((self.cookie_name(name), value)).path(path.to_owned());
        let mut cookie = cookie.http_only(true).same_site(SameSite::Lax).secure(is_https).build();
        cookie.set_max_age(age);
        cookie
    }

    pub(crate) fn cookie_name(&self, name: &str) -> String {
        format!("{name}_{}", self.engine.node.identity())
    }

    /// The player's cookie may still have its plain name, which for some is the only way to their data. The next page
    /// that they open sets it again under today's.
    pub(crate) fn cookie(&self, headers: &HeaderMap, name: &str) -> Option<String> {
        find(headers, &self.cookie_name(name)).or_else(|| find(headers, name).filter(|_| name == PLAYER_COOKIE))
    }
}

pub(crate) fn set_cookie(headers: &mut HeaderMap, cookie: &Cookie) {
    if let Ok(line) = cookie.encoded().to_string().parse() {
        headers.append(header::SET_COOKIE, line);
    }
}

fn find(headers: &HeaderMap, name: &str) -> Option<String> {
    let lines = headers
        .get_all(header::COOKIE)
        .iter()
        .map(|line| String::from_utf8_lossy(line.as_bytes()));
    let mut cookies = lines.flat_map(Cookie::split_parse_encoded).flatten();
    Some(cookies.find(|cookie| cookie.name() == name)?.value().to_owned())
}
