//! One room on some server, over its API.

use anyhow::{Context, Result, anyhow, bail};
use parlour_games::RoomCode;
use parlour_messages::Locale;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::console::{TextScreen, TypedLine, room_code};
use crate::outgoing;

pub(super) struct Remote {
    agent: ureq::Agent,
    /// The server's front page, with no slash at its end.
    pub(super) site: String,
    /// Empty for a homework, until it has been begun.
    code: RoomCode,
    homework: Option<String>,
    locale: Locale,
    pub(super) token: String,
}

pub(super) enum Trouble {
    /// The request may well work if it is tried again.
    Passing(anyhow::Error),
    UnknownToken,
    UnknownRoom(anyhow::Error),
    Lasting(anyhow::Error),
}

impl From<Trouble> for anyhow::Error {
    fn from(trouble: Trouble) -> Self {
        match trouble {
            Trouble::Passing(error) | Trouble::UnknownRoom(error) | Trouble::Lasting(error) => error,
            Trouble::UnknownToken => anyhow!("the server no longer knows this player"),
        }
    }
}

impl Remote {
    pub(super) fn new(link: &str, locale: Locale) -> Result<Self> {
        let advice = "give the link of a room or a homework, such as http://192.168.1.20:8080/rooms/1234567";
        let split_at = |route| {
            let (site, rest) = link.trim().rsplit_once(route)?;
            Some((site, rest.split(['/', '?', '#']).next()?))
        };
        let (site, code, homework) = match (split_at("/rooms/"), split_at("/homework/")) {
            (Some((site, code)), _) => (site, room_code(code).context(advice)?, None),
            (None, Some((site, id))) => (site, RoomCode(String::new()), Some(id.to_owned())),
            (None, None) => bail!(advice),
        };
        let (scheme, address) = site.split_once("://").unwrap_or(("http", site));
        let site = format!("{}://{address}", scheme.to_lowercase());
        Ok(Self {
            agent: outgoing::agent_for(&site.parse().context(advice)?)?,
            site,
            code,
            homework,
            locale,
            token: String::new(),
        })
    }

    pub(super) fn new_token(&self, name: &str) -> Result<String, Trouble> {
        let player: Value = self.post("/players", &json!({ "name": name }))?;
        Ok(player["token"].as_str().unwrap_or_default().to_owned())
    }

    pub(super) fn pupils_token(&self, card: &str) -> Result<String, Trouble> {
        let pupil: Value = self.post("/players/sign-in", &json!({ "key": card }))?;
        Ok(pupil["token"].as_str().unwrap_or_default().to_owned())
    }

    /// The room as it is. A homework is begun under `name`, unless it has been already.
    pub(super) fn enter(&mut self, name: &str) -> Result<TextScreen, Trouble> {
        if let Some(id) = &self.homework {
            let room: Value = self.post(&format!("/homework/{id}/room"), &json!({ "name": name }))?;
            self.code = room["code"].as_str().unwrap_or_default().into();
        }
        self.screen(None)
    }

    /// At once, or as soon as it is newer than version `after`.
    pub(super) fn screen(&self, after: Option<i64>) -> Result<TextScreen, Trouble> {
        let query = after.map(|version| format!("&after={version}")).unwrap_or_default();
        let url = self.url(&format!("/rooms/{}/text", self.code)) + &query;
        read(self.agent.get(url).header("authorization", self.authorization()).call())
    }

    pub(super) fn send(&self, line: &TypedLine) -> Result<TextScreen, Trouble> {
        self.post(&format!("/rooms/{}/text", self.code), line)
    }

    fn post<T: DeserializeOwned>(&self, route: &str, body: &impl Serialize) -> Result<T, Trouble> {
        let mut request = self.agent.post(self.url(route)).content_type("application/json");
        if !self.token.is_empty() {
            request = request.header("authorization", self.authorization());
        }
        read(request.send(json!(body).to_string()))
    }

    fn url(&self, route: &str) -> String {
        format!("{}/api/v1{route}?lang={}", self.site, self.locale.tag())
    }

    fn authorization(&self) -> String {
        format!("Bearer {}", self.token)
    }
}

fn read<T: DeserializeOwned>(outcome: Result<ureq::http::Response<ureq::Body>, ureq::Error>) -> Result<T, Trouble> {
    let unreachable = |error: ureq::Error| {
        let is_untrusted = error.to_string().contains("UnknownIssuer");
        let remedy = if is_untrusted {
            " (name its authority's certificate in SSL_CERT_FILE)"
        } else {
            ""
        };
        Trouble::Passing(anyhow!("cannot reach the server: {error}{remedy}"))
    };
    let mut response = outcome.map_err(unreachable)?;
    let body = response.body_mut().read_to_string().map_err(unreachable)?;
    let status = response.status();
    if status.is_success() {
        return serde_json::from_str(&body).map_err(|_| Trouble::Lasting(anyhow!("that server is no Parlour")));
    }
    let problem: Value = serde_json::from_str(&body).unwrap_or_default();
    let error = match (problem["code"].as_str(), problem["detail"].as_str()) {
        (Some("unauthorized"), _) => return Err(Trouble::UnknownToken),
        (Some("not_found"), _) => anyhow!("that server's release of Parlour is too old for `parlour join`"),
        (Some("not_in_class"), _) => anyhow!("this is for a class: give the code on your card with --card"),
        (_, Some(detail)) => anyhow!("{}", parlour_words::tidy(detail)),
        _ if status.is_redirection() => anyhow!("the server has another address: try the link with https://"),
        _ => anyhow!("the server answered {status}"),
    };
    if problem["code"] == "unknown_room" {
        return Err(Trouble::UnknownRoom(error));
    }
    let may_pass = status.is_server_error() || [408, 429].contains(&status.as_u16());
    Err(if may_pass { Trouble::Passing(error) } else { Trouble::Lasting(error) })
}
