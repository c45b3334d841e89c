//! Who may do what. Ten people try every route of the router, and `table.txt` says which of them may.

mod school;

use std::collections::BTreeSet;

use reqwest::Method;
use serde_json::Value;

use crate::support::{Server, text};
use school::{ANSWER, GUESTS, OTHER_PUPIL, PUPILS, Person, Room, School, Who};

/// Another test keeps this equal to the router.
const ROUTER: &str = include_str!("../../../src/tests/snapshots/parlour__tests__promises__routes_and_pages.snap");

#[derive(Clone, Copy, Debug)]
struct Row {
    allowed: &'static str,
    method: &'static str,
    route: &'static str,
    data: &'static str,
}

fn rows() -> Vec<Row> {
    let row = |line: &'static str| {
        let mut words = line.split_whitespace();
        let [allowed, method, route] = [(); 3].map(|()| words.next().unwrap());
        Row { allowed, method, route, data: line.split_once(route).unwrap().1.trim() }
    };
    include_str!("table.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(row)
        .collect()
}

/// One row, as one person tries it.
#[derive(Clone, Copy)]
struct Try<'a> {
    school: &'a School,
    row: Row,
    who: Who,
    is_in_guests_room: bool,
}

impl Try<'_> {
    fn is_allowed(self) -> bool {
        let is_pupil = matches!(self.who, Who::Pupil | Who::Classmate);
        let teaches = self.who == Who::Teacher || (self.who == Who::CoTeacher && !self.is_in_guests_room);
        let is_host = teaches || (self.who == Who::Cover && !self.is_in_guests_room);
        match self.row.allowed {
            "anybody" => true,
            "class" => self.is_in_guests_room || is_pupil || is_host,
            "pupils" => is_pupil,
            "setter" => is_pupil || teaches,
            "any-pupil" => is_pupil || self.who == Who::OtherPupil,
            "teachers" => teaches,
            "holder" => self.who == Who::Teacher && self.is_in_guests_room,
            "own" => self.who == Who::Pupil || teaches,
            "hosts" => is_host,
            "teacher" => self.who == Who::Teacher,
            "operator" => self.who == Who::Operator,
            other => panic!("nobody is called {other}"),
        }
    }

    fn room(&self) -> &Room {
        match self.who {
            _ if self.is_in_guests_room => &self.school.guests_room,
            Who::EndedCover => &self.school.old_lesson,
            _ => &self.school.lesson,
        }
    }

    fn key(self) -> String {
        match self.who {
            Who::Teacher if self.row.route.starts_with("/rooms") => self.school.host_key.clone(),
            Who::Teacher | Who::Cover => text(&self.school.class["cover_key"]),
            Who::EndedCover => self.school.old_cover_key.clone(),
            _ => "mine".to_owned(),
        }
    }

    /// What stands in a route's placeholder, after the segment `before`.
    fn value_of(self, placeholder: &str, before: &str) -> String {
        let school = self.school;
        match (before, placeholder) {
            (_, "{key}") => self.key(),
            (_, "{game}") => "word-chain".to_owned(),
            ("classes", _) => text(&school.class["code"]),
            ("pupils", _) => school.class["pupils"][0]["id"].to_string(),
            ("entries", _) => school.list["entries"][0]["id"].to_string(),
            ("lists", _) => text(&school.list["id"]),
            ("homework", _) if self.row.route.ends_with("/test") || self.row.route.ends_with("/paper") => {
                school.test.clone()
            }
            ("homework", _) => text(&school.homework["id"]),
            ("rooms", _) => self.room().code.clone(),
            ("results", _) => self.room().results.clone(),
            ("matches", _) => school.podium.clone(),
            ("scores", _) => school.score.clone(),
            ("courses", _) => school.course.clone(),
            ("teachers", _) if !self.row.route.contains("/server/") => school.co_teachers_id.clone(),
            ("teachers", _) => school.teachers_id.clone(),
            ("categories", _) => "animals".to_owned(),
            _ => "anything".to_owned(),
        }
    }

    fn path_and_data(self) -> (String, String) {
        let mut segments: Vec<String> = Vec::new();
        for segment in self.row.route.split('/') {
            let before = segments.last().map_or("", String::as_str);
            segments.push(if segment.starts_with('{') {
                self.value_of(segment, before)
            } else {
                segment.to_owned()
            });
        }
        let data = self.row.data.replace("COVER_KEY", &self.key()).replace("ROOM", &self.room().code);
        let data = data
            .replace("CLASS", &text(&self.school.class["code"]))
            .replace("PUPIL", &self.school.class["pupils"][0]["id"].to_string())
            .replace("TEACHER", &self.school.teachers_id)
            .replace("LIST", &text(&self.school.list["id"]));
        (segments.join("/"), data)
    }

    /// Returns whether it was turned away, and all that came back.
    async fn send(self, person: &Person) -> (bool, String) {
        let (path, data) = self.path_and_data();
        let is_api = path.starts_with("/api/v1");
        let mut client = if is_api {
            person.program.clone()
        } else {
            person.browser.with("sec-fetch-mode", "navigate")
        };
        let is_refusal = |status| [401, 403].contains(&status);
        if path.ends_with("/live") {
            return match client.try_socket(&path).await {
                Ok(mut socket) => (false, socket.next_text().await.unwrap()),
                Err(status) => (is_refusal(status), String::new()),
            };
        }
        let answer = match self.row.method {
            "GET" => client.visit(&format!("{path}?{data}"), None).await,
            // As a script sends it, so that a refusal comes back with its code.
            "POST" if !is_api => client.with("parlour-script", "1").send(Method::POST, &path, data).await,
            method => client.send(method.parse().unwrap(), &path, data).await,
        };
        assert!(answer.status < 500, "{:?}: {answer:?}", self.row);
        let fault = answer.json["notice"]["fault"].as_str().unwrap_or_default();
        let is_refused = is_refusal(answer.status) || fault.starts_with("not_") || fault == "wrong_key";
        // A host may be in a room and yet have no seat to play from.
        let lacks_seat = fault == "not_seated" || answer.json["code"] == "not_seated";
        let is_refused = is_refused && !(lacks_seat && self.is_allowed());
        let next_page = match answer.json["location"].as_str() {
            Some(location) => client.visit(location, None).await.text,
            None => String::new(),
        };
        (is_refused, answer.text + &next_page)
    }

    /// What must not reach this person.
    fn secrets(self) -> Vec<String> {
        let Self { school, who, .. } = self;
        if who == Who::Teacher {
            return vec![school.invitation.clone()];
        }
        // A backup holds everything. The operator's other pages name no pupil.
        if who == Who::Operator && self.row.route.contains("/backup") {
            return Vec::new();
        }
        if who == Who::CoTeacher {
            let others =
                [&school.host_key, &school.private_list, &school.podium, &school.invitation, &school.class_invitation];
            let mut secrets = Vec::from(others.map(String::clone));
            secrets.extend([text(&school.list["edit_key"]), OTHER_PUPIL.to_owned()]);
            secrets.extend((!self.row.route.ends_with("/seats")).then(|| GUESTS[0].to_owned()));
            secrets.retain(|secret| !self.path_and_data().0.contains(secret));
            return secrets;
        }
        let is_in_class = matches!(who, Who::Pupil | Who::Classmate | Who::Cover);
        // The lobby's list of who is there. It has no figures.
        let is_roster = self.row.route.ends_with("/seats");
        let mut secrets = Vec::from([&school.list["edit_key"], &school.homework["report_key"]].map(text));
        secrets.extend(
            [&school.host_key, &school.private_list, &school.podium, &school.class_invitation, &school.course]
                .map(String::clone),
        );
        secrets.extend((who != Who::Operator).then(|| school.invitation.clone()));
        for card in school.class["pupils"].as_array().unwrap() {
            let [code, pin] = [&card["card"], &card["pin"]].map(text);
            secrets.extend([code, format!("PIN{pin}"), format!("\"{pin}\"")]);
        }
        let may_be_named = |name: &str| match who {
            Who::OtherPupil => name == OTHER_PUPIL,
            _ if !is_in_class || name == OTHER_PUPIL => false,
            _ if who == Who::Cover || is_roster => true,
            Who::Pupil => [PUPILS[0], PUPILS[1]].contains(&name),
            _ => [PUPILS[2], PUPILS[1]].contains(&name),
        };
        secrets.extend(
            PUPILS
                .into_iter()
                .chain([OTHER_PUPIL])
                .filter(|name| !may_be_named(name))
                .map(str::to_owned),
        );
        if !is_roster {
            secrets.push(GUESTS[0].to_owned());
        }
        if !is_in_class {
            secrets.push(text(&school.class["code"]));
        }
        if who != Who::Cover {
            secrets.extend([&school.class["cover_key"], &school.list["id"]].map(text));
        }
        // Whoever has a list's id can read its words.
        if !self.row.route.contains("/lists/") && who != Who::Cover {
            secrets.push(ANSWER.to_owned());
        }
        let (path, data) = self.path_and_data();
        secrets.retain(|secret| !path.contains(secret) && !data.contains(secret));
        secrets
    }
}

/// Without spaces and the marks that set a number apart, so that a code is found however it is grouped.
fn squeezed(text: &str) -> String {
    text.replace(|c: char| c.is_whitespace() || ('\u{2066}'..='\u{2069}').contains(&c), "")
}

/// Those who may not go first, so that what they try is still there.
async fn faults_of(school: &School, row: Row, is_in_guests_room: bool) -> Vec<String> {
    let mut faults = Vec::new();
    let mut tries = Vec::from_iter(
        school
            .people
            .iter()
            .map(|(who, person)| (Try { school, row, who: *who, is_in_guests_room }, person)),
    );
    tries.sort_by_key(|(attempt, _)| attempt.is_allowed());
    let is_watched = row.method != "GET" && row.allowed != "anybody";
    let before = if is_watched { school.state().await } else { Value::Null };
    for (attempt, person) in tries {
        let mut fault = |what: &str| {
            faults.push(format!("{} {} as {:?}: {what}", row.method, attempt.path_and_data().0, attempt.who))
        };
        let (is_refused, answer) = attempt.send(person).await;
        // A route for anybody may still ask for a sign-in, or for a PIN that is right.
        let needs_nothing_more = row.allowed != "anybody" && !(attempt.who == Who::Stranger && is_in_guests_room);
        if is_refused && attempt.is_allowed() && needs_nothing_more {
            fault("is refused");
        }
        if !is_refused && !attempt.is_allowed() {
            fault("is let in");
        }
        if is_watched && !attempt.is_allowed() && school.state().await != before {
            fault("changes something");
        }
        let answer = squeezed(&answer);
        // The search for secrets can find one.
        if attempt.who == Who::Teacher && row.route == "/classes/{code}/cards" {
            let secrets = Try { who: Who::Stranger, ..attempt }.secrets();
            assert!(secrets.iter().filter(|secret| answer.contains(&squeezed(secret))).count() >= 3 * PUPILS.len());
        }
        for secret in attempt.secrets().iter().filter(|secret| answer.contains(&squeezed(secret))) {
            fault(&format!("shows {secret}"));
        }
    }
    faults
}

async fn try_rows(is_chosen: fn(&Row) -> bool, is_in_guests_room: bool) {
    let mut server = Server::start(&["--database", ":memory:", "--rate-limit", "off", "--log", "error"]);
    let mut operator = server.operator().await;
    let mut school = School::open(&server, &operator).await;
    let mut faults = Vec::new();
    for row in rows().into_iter().filter(is_chosen) {
        faults.extend(faults_of(&school, row, is_in_guests_room).await);
        let is_game_alone =
            row.allowed == "anybody" && !["/me", "/key", "/card"].iter().any(|part| row.route.contains(part));
        if row.method != "GET" && !is_game_alone {
            // The row may have deleted the operator, or signed them out.
            if operator.get("/players/me").await.status != 200 {
                server.restart();
                operator = server.operator().await;
            }
            school = School::open(&server, &operator).await;
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_route_has_a_row() {
    let routes = ROUTER
        .lines()
        .filter(|line| line.starts_with('/') && !line.ends_with(" HEAD"))
        .map(str::to_owned);
    let in_table = rows().into_iter().map(|row| format!("{} {}", row.route, row.method));
    let (routes, in_table) = (BTreeSet::from_iter(routes), BTreeSet::from_iter(in_table));
    assert_eq!(Vec::from_iter(routes.symmetric_difference(&in_table)), [""; 0], "table.txt and the router differ");
}

#[tokio::test]
async fn the_pages_let_in_only_whom_they_should() {
    try_rows(|row| !row.route.starts_with("/api/v1"), false).await;
}

#[tokio::test]
async fn the_api_lets_in_only_whom_it_should() {
    try_rows(|row| row.route.starts_with("/api/v1"), false).await;
}

#[tokio::test]
async fn a_room_of_guests_keeps_its_marks_for_its_teacher() {
    try_rows(|row| row.route.contains("/rooms/") || row.route.contains("/results/"), true).await;
}
