//! What each player knows of each word, and how the number that they know has grown.

use parlour_games::PlayerId;
use parlour_words::Language;
use serde::Deserialize;

use crate::error::Result;
use crate::learning::Memory;
use crate::store::{Param, Sql, Store, sql};

const SELECT: &str = "SELECT learning.player, language, word, meaning, answers,
    last, last_day, due, days_recalled, is_missed, tested_day, stability, difficulty FROM learning";
const OF_CLASS: &str = "JOIN pupils ON pupils.player = learning.player WHERE class = $class";
pub(crate) const MAX_WORDS_PER_QUERY: usize = 10;

#[derive(Clone, Debug, Deserialize)]
pub struct Learnt {
    pub player: PlayerId,
    pub language: Language,
    pub word: String,
    pub meaning: Option<String>,
    /// One to a line.
    pub(crate) answers: String,
    #[serde(flatten)]
    pub memory: Memory,
}

/// How many words a pupil has met, and knows.
#[derive(Clone, Copy, Default, Deserialize)]
pub(crate) struct Count {
    pub(crate) player: PlayerId,
    pub(crate) met: u32,
    pub(crate) known: u32,
}

/// How many of a class's pupils have met a word, know it, and have missed it and not recalled it since.
#[derive(Clone, Debug, Deserialize)]
pub struct ClassWord {
    pub language: Language,
    pub word: String,
    pub meaning: Option<String>,
    pub(crate) answers: String,
    pub met: u32,
    pub known: u32,
    pub missed: u32,
}

#[derive(Deserialize)]
pub(crate) struct Week {
    pub(crate) week: String,
    pub(crate) gain: i64,
}

pub(crate) async fn of_player(store: &Store, player: PlayerId) -> Result<Vec<Learnt>> {
    store.all(sql!(format!("{SELECT} WHERE player = $player"), player)).await
}

/// Those of up to [`MAX_WORDS_PER_QUERY`] words.
pub(crate) async fn of_words(store: &Store, player: PlayerId, words: &[&str]) -> Result<Vec<Learnt>> {
    let words = words.iter().copied().map(Param::from);
    store
        .all(sql!(format!("{SELECT} WHERE player = $player"), player).and_in("word", words, MAX_WORDS_PER_QUERY))
        .await
}

pub(crate) async fn due(store: &Store, player: PlayerId, today: &str) -> Result<Vec<Learnt>> {
    store
        .all(sql!(format!("{SELECT} WHERE player = $player AND due <= $today"), player, today))
        .await
}

pub(crate) async fn of_class_and_word(store: &Store, class: &str, word: &str) -> Result<Vec<Learnt>> {
    store.all(sql!(format!("{SELECT} {OF_CLASS} AND word = $word"), class, word)).await
}

pub(crate) async fn counts_of_class(store: &Store, class: &str) -> Result<Vec<Count>> {
    let text = format!(
        "SELECT pupils.player, count(*) AS met, CAST(sum(known) AS BIGINT) AS known FROM learning {OF_CLASS}
        GROUP BY pupils.player"
    );
    store.all(sql!(text, class)).await
}

pub(crate) async fn words_of_class(store: &Store, class: &str) -> Result<Vec<ClassWord>> {
    let text = format!(
        "SELECT language, word, max(meaning) AS meaning, max(answers) AS answers, count(*) AS met,
            CAST(sum(known) AS BIGINT) AS known, CAST(sum(is_missed) AS BIGINT) AS missed
        FROM learning {OF_CLASS} GROUP BY word, language"
    );
    store.all(sql!(text, class)).await
}

/// The earliest first.
pub(crate) async fn weeks_of_class(store: &Store, class: &str) -> Result<Vec<Week>> {
    let query = sql!(
        "SELECT week, CAST(sum(gain) AS BIGINT) AS gain FROM known_weeks JOIN pupils USING (player)
        WHERE class = $class GROUP BY week ORDER BY week",
        class,
    );
    store.all(query).await
}

pub(crate) fn save(learnt: &Learnt) -> Sql {
    let memory = &learnt.memory;
    sql!(
        "INSERT INTO learning (player, language, word, meaning, answers,
            known, last, last_day, due, days_recalled, is_missed, tested_day, stability, difficulty)
        VALUES ($player, $language, $word, $meaning, $answers,
            $known, $last, $last_day, $due, $days_recalled, $is_missed, $tested_day, $stability, $difficulty)
        ON CONFLICT (player, word, language) DO UPDATE SET meaning = $meaning, answers = $answers, known = $known,
            last = $last, last_day = $last_day, due = $due, days_recalled = $days_recalled, is_missed = $is_missed,
            tested_day = $tested_day, stability = $stability, difficulty = $difficulty",
        player = learnt.player,
        language = String::from(learnt.language),
        word = &learnt.word,
        meaning = learnt.meaning.as_ref(),
        answers = &learnt.answers,
        known = memory.is_known(),
        last = super::marks::column(memory.last),
        last_day = memory.last_day.to_string(),
        due = memory.due.to_string(),
        days_recalled = i64::from(memory.days_recalled),
        is_missed = memory.is_missed,
        tested_day = memory.tested_day.to_string(),
        stability = memory.stability,
        difficulty = memory.difficulty,
    )
}

pub(crate) fn add_gain(player: PlayerId, week: &str, gain: i64) -> Sql {
    sql!(
        "INSERT INTO known_weeks (player, week, gain) VALUES ($player, $week, $gain)
        ON CONFLICT (player, week) DO UPDATE SET gain = known_weeks.gain + $gain",
        player,
        week,
        gain,
    )
}

pub(crate) fn copy_gains(from: PlayerId, into: PlayerId) -> Sql {
    sql!(
        "INSERT INTO known_weeks (player, week, gain)
        SELECT CAST($into AS BIGINT), week, gain FROM known_weeks AS theirs WHERE player = $from
        ON CONFLICT (player, week) DO UPDATE SET gain = known_weeks.gain + excluded.gain",
        from,
        into,
    )
}
