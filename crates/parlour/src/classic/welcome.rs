//! Anagrams' welcome page, and the check of what is typed on it.

use axum::http::StatusCode;
use axum::response::Response;
use maud::{Markup, PreEscaped, html};
use parlour_games::GameId;
use parlour_messages::{Message, message, say};
use parlour_words::{MAX_NAME_LENGTH, check_name};

use crate::http::Fields;
use crate::web::{Page, Visit};

const MAX_EMAIL_LENGTH: usize = 254;

#[derive(Default)]
pub(super) struct Faults {
    name: Option<Message>,
    email: Option<Message>,
}

impl Faults {
    /// `email` is `None` on a server that does not ask for one.
    pub(super) fn find(name: &str, email: Option<&str>) -> Self {
        let is_bad_email = email.is_some_and(|email| !is_email(email));
        Self {
            name: check_name(name).err().map(|fault| fault.message()),
            email: is_bad_email.then(|| message!("welcome-bad-email")),
        }
    }

    pub(super) fn any(&self) -> bool {
        self.name.is_some() || self.email.is_some()
    }
}

/// Only the shape is checked: nothing is ever sent to it.
fn is_email(text: &str) -> bool {
    let Some((user, domain)) = text.split_once('@') else { return false };
    let is_allowed = |c: char| c.is_alphanumeric() || "!#$%&'*+-/=?^_`{|}~".contains(c);
    let is_label = |label: &str| !label.is_empty() && label.chars().all(is_allowed);
    let has_good_labels = user.split('.').chain(domain.split('.')).all(is_label);
    text.len() <= MAX_EMAIL_LENGTH && has_good_labels && domain.contains('.')
}

struct Input<'a> {
    name: &'static str,
    kind: &'static str,
    label: Message,
    max_length: usize,
    fault: Option<&'a Message>,
}

impl Input<'_> {
    fn html(&self, visit: &Visit, fields: &Fields) -> Markup {
        // With autocomplete, Back on a shared device would fill in the last person's details.
        let fault_id = self.fault.map(|_| format!("{}-fault", self.name));
        html! {
            label.field {
                span { (visit.say(&self.label)) }
                input name=(self.name) type=(self.kind) value=(fields.text(self.name)) required
                    maxlength=(self.max_length) autocomplete="off"
                    aria-invalid=[self.fault.map(|_| "true")] aria-describedby=[&fault_id];
            }
            @if let Some(fault) = self.fault {
                p.fault id=[&fault_id] role="alert" { (visit.say(fault)) }
            }
        }
    }
}

/// With `has_game`, it asks what is to become of the game in progress.
pub(super) fn show(visit: Visit, fields: &Fields, faults: &Faults, has_game: bool) -> Response {
    let about = GameId::Anagrams.about();
    let name = Input {
        name: "name",
        kind: "text",
        label: message!("site-name-label"),
        max_length: MAX_NAME_LENGTH,
        fault: faults.name.as_ref(),
    };
    let email = Input {
        name: "email",
        kind: "email",
        label: message!("welcome-email"),
        max_length: MAX_EMAIL_LENGTH,
        fault: faults.email.as_ref(),
    };
    let content = html! {
        div.card.welcome {
            div.art.felt { (PreEscaped(about.art)) }
            h1 { (say!(visit, "welcome-heading")) }
            p { (visit.say(&about.tagline)) }
            form.stack method="post" action=(visit.url(super::anagrams::path("login"))) {
                (name.html(&visit, fields))
                @if visit.app.policy.asks_email {
                    (email.html(&visit, fields))
                    p.hint { (say!(visit, "welcome-email-help")) }
                }
                @if has_game {
                    button.btn.primary name="game" value="same" { (say!(visit, "welcome-carry-on")) }
                    button.btn name="game" value="new" { (say!(visit, "welcome-new-game")) }
                } @else {
                    button.btn.primary { (say!(visit, "welcome-start")) }
                }
            }
        }
    };
    let status = if faults.any() { StatusCode::BAD_REQUEST } else { StatusCode::OK };
    let title = visit.say(&about.name);
    visit.page(Page::new(title, content).narrow().status(status))
}
