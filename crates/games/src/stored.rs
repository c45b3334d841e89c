//! How results are stored, and how the JSON of older formats becomes today's.
//!
//! Format 1 stored English sentences. Format 2 stores what they meant.

use parlour_messages::Message;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::game::{Fact, Summary, WordRecord};
use crate::ids::{Seat, Team};
use crate::registry::GameId;
use crate::room::{Placing, TeamPlacing};

/// A [`Placing`] with the ids of messages in the place of their text.
#[derive(Serialize, Deserialize)]
pub struct StoredPlacing {
    seat: Seat,
    name: String,
    rank: usize,
    score: i64,
    won: bool,
    seconds: i64,
    words: Vec<WordRecord>,
    facts: Vec<StoredFact>,
    badges: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    team: Option<StoredTeam>,
}

/// How the player's team did.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct StoredTeam {
    team: Team,
    rank: usize,
    score: i64,
}

#[derive(Serialize, Deserialize)]
struct StoredFact {
    label: String,
    value: i64,
}

impl StoredPlacing {
    /// `teams` are those of the same round.
    pub fn new(placing: &Placing, teams: &[TeamPlacing]) -> Self {
        let team = teams.iter().find(|team| Some(team.team) == placing.team);
        let summary = &placing.summary;
        let fact = |fact: &Fact| StoredFact { label: fact.label.id().to_owned(), value: fact.value };
        Self {
            seat: placing.seat,
            name: placing.name.clone(),
            rank: placing.rank,
            score: placing.score,
            won: summary.won,
            seconds: summary.seconds,
            words: summary.words.clone(),
            facts: summary.facts.iter().map(fact).collect(),
            badges: summary.badges.iter().map(|badge| badge.id().to_owned()).collect(),
            team: team.map(|&TeamPlacing { team, rank, score, .. }| StoredTeam { team, rank, score }),
        }
    }

    pub fn team(&self) -> Option<TeamPlacing> {
        self.team.map(|StoredTeam { team, rank, score }| TeamPlacing::new(team, rank, score))
    }
}

/// A fact or a badge that this release does not know is left out.
impl From<StoredPlacing> for Placing {
    fn from(stored: StoredPlacing) -> Self {
        let mut summary =
            Summary { won: stored.won, seconds: stored.seconds, words: stored.words, ..Summary::default() };
        for fact in stored.facts {
            if let Some(label) = Message::from_stored(fact.label) {
                summary.add_fact(label, fact.value);
            }
        }
        summary.badges.extend(stored.badges.into_iter().filter_map(Message::from_stored));

        let team = stored.team.map(|team| team.team);
        Self { seat: stored.seat, name: stored.name, rank: stored.rank, score: stored.score, team, summary }
    }
}

/// Rewrites a placing of format `from` as the next format has it.
pub fn upgrade_placing(placing: &mut Value, from: i64) {
    if from == 1 {
        for label in items(placing, "facts").filter_map(|fact| fact.get_mut("label")) {
            english_to_id("fact", label);
        }
        for badge in items(placing, "badges") {
            english_to_id("badge", badge);
        }
    }
}

/// Rewrites a match's award of format `from` as the next format has it.
pub fn upgrade_award(award: &mut Value, from: i64) {
    if let Some(game) = award.get("best_at").filter(|_| from == 2) {
        *award = json!({"scored": {"game": game, "score": 0}});
    }
}

fn items<'a>(object: &'a mut Value, field: &str) -> impl Iterator<Item = &'a mut Value> {
    object.get_mut(field).and_then(Value::as_array_mut).into_iter().flatten()
}

/// The ids were made from format 1's English: "By a whisker" is `badge-by-a-whisker`.
fn english_to_id(kind: &str, text: &mut Value) {
    if let Value::String(text) = text {
        *text = format!("{kind}-{}", text.to_lowercase().replace(' ', "-"));
    }
}

/// Rewrites a room of format `from` as the next format has it.
pub fn upgrade_room(room: &mut Value, from: i64) {
    if let Some(state) = room.pointer_mut("/round/state") {
        upgrade_round(state, from);
    }
    if from == 2 && room.is_object() {
        // Format 2 knew only when a lesson's round was last played.
        if room["mode"] == "class" && room["class"].is_string() {
            room["lesson_active_at"] = room["round"]["active_at"].clone();
        }
        room["kind"] = kind_in_format_2(room);
    }
}

fn kind_in_format_2(room: &Value) -> Value {
    let roster = room["class"].as_str().map_or(json!("open"), |class| json!({"closed": class}));
    match (&room["mode"], &room["assignment"], &room["practice"]) {
        (_, Value::String(id), _) => json!({"homework": {"id": id, "roster": roster}}),
        (_, _, words) if !words.is_null() => json!({"practice": {"words": words, "roster": roster}}),
        (mode, ..) if mode == "class" => json!({"lesson": roster}),
        (mode, ..) => mode.clone(),
    }
}

/// Rewrites a round's state, which is stored under its game's id, as the format after `from` has it.
pub fn upgrade_round(round: &mut Value, from: i64) {
    for game in GameId::ALL {
        if let Some(state) = round.get_mut(game.about().id) {
            game.upgrade(state, from);
        }
    }
}
