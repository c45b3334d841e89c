//! The visitor's cookies.

use cookie::time::Duration;

use crate::http::{MAX_COOKIE_AGE, PLAYER_COOKIE};

use super::Visit;

impl Visit {
    pub(crate) fn cookie(&self, name: &str) -> Option<String> {
        self.app.cookie(&self.headers, name)
    }

    pub(crate) fn set_cookie(&mut self, name: &'static str, value: String) {
        self.add_cookie(name, value, Some(MAX_COOKIE_AGE));
    }

    pub(crate) fn clear_cookie(&mut self, name: &'static str) {
        self.add_cookie(name, String::new(), Some(Duration::ZERO));
    }

    pub(super) fn add_cookie(&mut self, name: &'static str, value: String, age: Option<Duration>) {
        let cookie = self.app.new_cookie(name, value, age, self.app.site.is_https(self.peer, &self.headers));
        self.new_cookies.retain(|earlier| earlier.name() != cookie.name());
        self.new_cookies.push(cookie);
    }

    /// Sets the player's cookie again, so that it does not run out while they keep coming.
    pub(super) fn renew_cookie(&mut self) {
        if let Some(token) = self.cookie(PLAYER_COOKIE)
            && self
                .own
                .as_ref()
                .is_some_and(|own| *own.token == token && own.bearer.expires_at.is_none())
            && self.new_cookies.iter().all(|cookie| cookie.name() != self.app.cookie_name(PLAYER_COOKIE))
        {
            self.set_cookie(PLAYER_COOKIE, token);
        }
    }
}
