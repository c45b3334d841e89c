//! A school in which everything has happened, and the people who will try its routes.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Client, Server, guess, text};

/// The first is last in every lesson, and the second leads.
pub(super) const PUPILS: [&str; 4] = ["Adalind Quist", "Boleslaw Vorpal", "Cyrillus Thrum", "Desdemona Wyke"];
pub(super) const OTHER_PUPIL: &str = "Evangeline Zorn";
/// The same of the room of guests.
pub(super) const GUESTS: [&str; 4] = ["Fiammetta", "Gundula", "Hieronymus", "Isambard"];
/// The homework's one word, which nobody has been shown.
pub(super) const ANSWER: &str = "zeppelin";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Who {
    Stranger,
    Guest,
    Operator,
    OtherPupil,
    /// Has covered the class, and has been its co-teacher and set its homework.
    EndedCover,
    Classmate,
    Pupil,
    Cover,
    CoTeacher,
    Teacher,
}

/// Somebody's browser, and their program.
#[derive(Clone)]
pub(super) struct Person {
    pub(super) browser: Client,
    pub(super) program: Client,
}

pub(super) struct Room {
    pub(super) code: String,
    pub(super) results: String,
}

pub(super) struct School {
    pub(super) people: Vec<(Who, Person)>,
    /// As its teacher reads it.
    pub(super) class: Value,
    pub(super) list: Value,
    pub(super) private_list: String,
    pub(super) homework: Value,
    /// The id of a test on the same list.
    pub(super) test: String,
    pub(super) course: String,
    /// To the class. Nobody has accepted it.
    pub(super) class_invitation: String,
    pub(super) co_teachers_id: String,
    pub(super) score: String,
    /// One that nobody has accepted.
    pub(super) invitation: String,
    pub(super) teachers_id: String,
    pub(super) old_cover_key: String,
    /// Run by the colleague whose cover has ended, and by the one who has it now.
    pub(super) old_lesson: Room,
    pub(super) lesson: Room,
    pub(super) guests_room: Room,
    pub(super) host_key: String,
    pub(super) podium: String,
}

async fn adult(server: &Server, name: &str) -> Person {
    with_browser(server, server.player(name).await).await
}

async fn with_browser(server: &Server, program: Client) -> Person {
    let key = text(&program.post("/players/me/keys", json!({})).await.ok()["key"]);
    let mut browser = server.client();
    browser.visit("/key", Some(&format!("key={key}"))).await;
    Person { browser, program }
}

async fn pupil(server: &Server, card: &Value) -> Person {
    let (mut browser, mut program) = (server.client(), server.client());
    program.token = Some(text(&program.post("/players/sign-in", json!({"key": card["card"]})).await.ok()["token"]));
    browser.visit("/join", Some(&format!("code={}", text(&card["card"])))).await;
    Person { browser, program }
}

/// A match of one round, which the second player wins and the first loses.
async fn play(host: &Client, code: String, players: &[&Client]) -> (Room, Value) {
    for player in players {
        player.order(&code, "join").await;
    }
    host.command(&code, json!({"type": "match", "rounds": [{"game": "hangman"}], "clocks": false}))
        .await
        .ok();
    for (player, letters) in players.iter().zip(["z", "otter", "t", "t"]) {
        player.command(&code, guess(letters)).await.ok();
    }
    let room = host.order(&code, "end").await;
    host.order(&code, "hurry").await;
    (Room { code, results: text(&room["results"]["id"]) }, room)
}

impl School {
    pub(super) async fn open(server: &Server, operator: &Client) -> Self {
        let [teacher, cover, ended_cover] =
            [adult(server, "Teacher").await, adult(server, "Cover").await, adult(server, "Ended").await];
        let api = &teacher.program;
        let invite = async |name| text(&operator.post("/server/invitations", json!({"name": name})).await.ok()["key"]);
        api.post(&format!("/invitations/{}", invite("Teacher").await), json!({})).await.ok();
        let class = api.post("/classes", json!({"name": "7B", "pupils": PUPILS})).await.ok();
        let other_class = api.post("/classes", json!({"name": "8C", "pupils": [OTHER_PUPIL]})).await.ok();
        let mut pupils = Vec::new();
        for card in class["pupils"].as_array().unwrap() {
            pupils.push(pupil(server, card).await);
        }
        let list = api
            .post("/lists", json!({"name": "Air", "text": format!("{ANSWER} - it floats")}))
            .await
            .ok();
        let options = json!({"list": api.list("otter").await});
        let path = format!("/classes/{}", text(&class["code"]));
        let invite_to_class = async || text(&api.post(&format!("{path}/invitations"), json!({})).await.ok()["key"]);
        let take_on = async |colleague: &Person| {
            colleague
                .program
                .post(&format!("/invitations/{}", invite_to_class().await), json!({}))
                .await
                .ok();
            colleague.program.get("/players/me").await.ok()["id"].to_string()
        };

        let cover_lesson = async |colleague: &Person, key: &Value| {
            let lesson = json!({"game": "hangman", "options": options, "class": class["code"], "cover_key": key});
            let code = text(&colleague.program.post("/rooms", lesson).await.ok()["code"]);
            play(&colleague.program, code, &Vec::from_iter(pupils.iter().map(|pupil| &pupil.program)))
                .await
                .0
        };
        let old_lesson = cover_lesson(&ended_cover, &class["cover_key"]).await;
        ended_cover.program.order(&old_lesson.code, "end_lesson").await;
        let former = take_on(&ended_cover).await;
        let homework = json!({"list": list["id"], "game": "recall", "class": class["code"]});
        let mut homework = ended_cover.program.post("/homework", homework).await.ok();
        assert_eq!(api.send(Method::DELETE, &format!("/api/v1{path}/teachers/{former}"), "").await.status, 204);
        let keys = format!("/homework/{}/keys", text(&homework["id"]));
        homework["report_key"] = api.post(&keys, json!({})).await.ok()["key"].take();
        let test = json!({"list": list["id"], "game": "recall", "class": class["code"], "options": {"test": true}});
        let test = text(&api.post("/homework", test).await.ok()["id"]);
        let co_teacher = adult(server, "Co-teacher").await;
        let co_teachers_id = take_on(&co_teacher).await;
        let class_invitation = invite_to_class().await;
        let course = api.post("/courses", json!({"name": "Year 7", "units": [list["id"]]})).await.ok();

        let path = format!("/api/v1{path}");
        let changed_class = api.send(Method::PATCH, &path, json!({"new_cover_key": true})).await.ok();
        let lesson = cover_lesson(&cover, &changed_class["cover_key"]).await;

        // Her first look makes her a host.
        for room in [&old_lesson, &lesson] {
            co_teacher.program.room(&room.code).await;
        }

        let mut guests = Vec::new();
        for name in GUESTS {
            guests.push(adult(server, name).await);
        }
        let code = api.open("hangman", "class", options.clone()).await;
        let (guests_room, snapshot) = play(api, code, &Vec::from_iter(guests.iter().map(|guest| &guest.program))).await;
        let game = api.open("word-chain", "solo", json!({"size": 5})).await;

        Self {
            score: api.post("/scores", json!({"room": game, "name": "Teacher"})).await.ok()["id"].to_string(),
            invitation: invite("Newcomer").await,
            teachers_id: api.get("/players/me").await.ok()["id"].to_string(),
            private_list: api.list("private").await,
            old_cover_key: text(&class["cover_key"]),
            host_key: text(&snapshot["you"]["host_key"]),
            podium: text(&snapshot["match"]["id"]),
            people: vec![
                (Who::Stranger, Person { browser: server.client(), program: server.client() }),
                (Who::Guest, guests[2].clone()),
                (Who::Operator, with_browser(server, operator.clone()).await),
                (Who::OtherPupil, pupil(server, &other_class["pupils"][0]).await),
                (Who::EndedCover, ended_cover),
                (Who::Classmate, pupils[2].clone()),
                (Who::Pupil, pupils[0].clone()),
                (Who::Cover, cover),
                (Who::CoTeacher, co_teacher),
                (Who::Teacher, teacher),
            ],
            class: changed_class,
            course: text(&course["id"]),
            class_invitation,
            co_teachers_id,
            list,
            homework,
            test,
            old_lesson,
            lesson,
            guests_room,
        }
    }

    /// All that the teacher has, to tell whether somebody has changed any of it.
    pub(super) async fn state(&self) -> Value {
        let teacher = &self.people.last().unwrap().1.program;
        let mut routes = vec![
            "/classes".to_owned(),
            "/courses".to_owned(),
            format!("/homework/{}", text(&self.homework["id"])),
            format!("/classes/{}/markbook", text(&self.class["code"])),
            format!("/lists/{}", text(&self.list["id"])),
            format!("/homework/{}/report?key={}", text(&self.homework["id"]), text(&self.homework["report_key"])),
            format!("/homework/{}/test", self.test),
            "/scores?game=word-chain".to_owned(),
        ];
        routes.extend([&self.old_lesson, &self.lesson, &self.guests_room].map(|room| format!("/rooms/{}", room.code)));
        let mut answers = Vec::new();
        for route in routes {
            let mut answer = teacher.get(&route).await.json;
            answer["now"].take();
            answers.push(answer);
        }
        answers.into()
    }
}
