//! The log: each try at a word, and each sight of one. A row keeps the word as it was, and is read as it is corrected.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use parlour_games::{ClassCode, Direction, Encounter, Millis, PlayerId, Question, Verdict};
use parlour_words::{Accents, EntryId, Extras, Language, Slip};
use serde::{Deserialize, Serialize};

use super::classes::TAUGHT;
use super::sights;
use crate::error::Result;
use crate::model::{AnswerFilter, GivenAnswer, Word};
use crate::store::{Param, Sql, Store, flag, sql};

const SELECT: &str =
    "SELECT at, seq, report, place, round, entry, question, direction, verdict, had_help, accents,
        opening, sighted_at, CASE WHEN place = 'test' THEN given END AS given,
        CASE WHEN place = 'test' THEN (SELECT lesson FROM tests WHERE homework = report) END AS lesson,
        CASE WHEN place = 'test' THEN (
            SELECT count(*) FROM tests WHERE tests.homework = report AND is_released = 0 AND NOT EXISTS (
                SELECT 1 FROM class_homework JOIN enrolments USING (class)
                WHERE class_homework.homework = report AND enrolments.player = answers.player AND has_marks = 1
            )
        ) ELSE 0 END AS is_held,
        CASE WHEN place = 'test' AND verdict = 'missed' THEN (
            SELECT count(*) FROM tests WHERE tests.homework = report AND (
                slip = 'accent' AND half_for_accent = 1 OR slip IN ('no_article', 'wrong_article') AND half_for_article = 1
            )
        ) ELSE 0 END AS earns_half,
        coalesce(fix.language, answers.language) AS language, coalesce(fix.word, answers.word) AS word,
        coalesce(fix.meaning, answers.meaning) AS meaning, coalesce(fix.accepted, answers.accepted) AS accepted,
        coalesce(fix.note, answers.note) AS note
    FROM answers LEFT JOIN corrections AS fix USING (entry)";

/// A lesson's report takes in the tests that were sat in it.
const IN_REPORT: &str =
    "report IN (SELECT CAST($report AS TEXT) UNION ALL SELECT homework FROM tests WHERE lesson = $report)";

/// In a test, only the last answer to a word stands.
const STANDS: &str = "(place <> 'test' OR NOT EXISTS (
    SELECT 1 FROM answers AS later WHERE later.report = answers.report AND later.player = answers.player
    AND later.round = answers.round AND (later.word = answers.word OR later.entry = answers.entry)
    AND (later.at, later.seq) > (answers.at, answers.seq)
))";

/// Gives the rows of `$player` to `$into`. A test's get a round of their own, since the two may have sat it in one lesson,
/// and an answer on one paper is no change to the other.
const MOVE: &str =
    "UPDATE answers SET player = $into, round = CASE WHEN place = 'test' THEN round / 2 + player ELSE round END";

/// A row takes three times the memory until it is decoded, so years of them are read in parts. Tests have several.
const ROWS_PER_READ: i64 = if cfg!(test) { 5 } else { 2000 };
const ENTRIES_PER_QUERY: usize = 50;
/// A pupil's rows lie far apart, so each of these rewrites a page.
const ROWS_PER_WRITE: usize = 250;
pub(crate) const PUPILS_PER_WRITE: usize = 10;

/// Orders the rows of one millisecond.
static NEXT_SEQ: AtomicI64 = AtomicI64::new(1);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Place {
    Lesson,
    Homework,
    /// Only the last answer to each of its words stands.
    Test,
    Practice,
}

#[derive(Deserialize)]
pub(crate) struct Row {
    pub(crate) at: Millis,
    seq: i64,
    /// `None` in practice, and once the lesson or the homework has been deleted.
    pub(crate) report: Option<String>,
    /// The code of the lesson in which its test was sat.
    lesson: Option<String>,
    pub(crate) place: Place,
    /// A number that all rows of one round share.
    pub(crate) round: i64,
    pub(crate) question: Option<Question>,
    pub(crate) direction: Direction,
    /// Whether it is wrong by a slip for which its test gives half a mark.
    #[serde(deserialize_with = "flag")]
    pub(crate) earns_half: bool,
    /// Read only for a test.
    pub(crate) given: Option<String>,
    /// Whether it is of a test whose marks are not out, so that nothing may tell its pupil the verdict.
    #[serde(deserialize_with = "flag")]
    pub(crate) is_held: bool,
    /// `None` in an opening row.
    pub(crate) verdict: Option<Verdict>,
    #[serde(deserialize_with = "flag")]
    pub(crate) had_help: bool,
    pub(crate) accents: Option<Accents>,
    /// When the player had last seen the word where no answer is logged.
    pub(crate) sighted_at: Option<Millis>,
    /// The JSON of an `Opening`.
    pub(crate) opening: Option<String>,
    pub(crate) entry: Option<EntryId>,
    pub(crate) language: Language,
    pub(crate) word: String,
    meaning: Option<String>,
    accepted: String,
    note: String,
}

impl Row {
    pub(crate) fn is_in(&self, report: &str) -> bool {
        [&self.report, &self.lesson].into_iter().flatten().any(|own| own == report)
    }

    pub(crate) fn to_word(&self) -> Word {
        Word {
            entry: self.entry,
            language: self.language,
            text: self.word.clone(),
            meaning: self.meaning.clone(),
            accepted: self.accepted.clone(),
            note: self.note.clone(),
            extras: Extras::default(),
        }
    }
}

/// Where and when some encounters took place.
pub(crate) struct Origin<'a> {
    pub(crate) player: PlayerId,
    pub(crate) at: Millis,
    pub(crate) report: Option<&'a str>,
    pub(crate) place: Place,
    pub(crate) round: i64,
}

fn in_order(mut rows: Vec<Row>) -> Vec<Row> {
    rows.sort_unstable_by_key(|row| (row.at, row.seq, row.round));
    rows
}

/// What `work` makes of all the player's rows, the earliest first.
pub(crate) async fn with_all_of<T: Send + 'static>(
    store: &Store,
    player: PlayerId,
    work: impl FnOnce(Vec<Row>) -> T + Send + 'static,
) -> Result<T> {
    let part = |after: Millis, until: Millis| {
        sql!(format!("{SELECT} WHERE player = $player AND at > $after AND at <= $until"), player, after, until)
    };
    let end_of_part = |after: Millis| {
        let text = "SELECT at FROM answers WHERE player = $player AND at > $after ORDER BY at LIMIT 1 OFFSET $rows";
        sql!(text, player, after, rows = ROWS_PER_READ)
    };
    // One turn for all the parts, or a whole class that asks at once would each hold half a log.
    let _turn = store.long_read().await?;
    let (mut rows, mut after) = (Vec::new(), Millis::MIN);
    while let Some(until) = store.cell(end_of_part(after)).await? {
        rows.extend(store.digest(part(after, until), |part: Vec<Row>| part).await?);
        after = until;
    }
    let finish = move |rest| {
        rows.extend(rest);
        work(in_order(rows))
    };
    store.digest(part(after, Millis::MAX), finish).await
}

/// All of a player's rows from `lead` before their first in a report up to their last in it, the earliest first.
pub(crate) async fn around(store: &Store, report: &str, player: PlayerId, lead: Millis) -> Result<Vec<Row>> {
    let in_report = format!("FROM answers WHERE {IN_REPORT} AND player = $player");
    let text = format!(
        "{SELECT} WHERE player = $player
        AND at BETWEEN (SELECT min(at) {in_report}) - $lead AND (SELECT max(at) {in_report})"
    );
    store.all(sql!(text, report, player, lead)).await.map(in_order)
}

/// The time of the report's last row.
pub(crate) async fn last_in(store: &Store, report: &str) -> Result<Option<Millis>> {
    store.cell(sql!(format!("SELECT max(at) FROM answers WHERE {IN_REPORT}"), report)).await
}

/// The earliest first, without those of banned pupils. With `teacher`, only those of her classes that have the homework.
pub(crate) async fn given_in(
    store: &Store,
    report: &str,
    filter: &AnswerFilter,
    teacher: Option<PlayerId>,
    offset: i64,
    limit: i64,
) -> Result<Vec<GivenAnswer>> {
    let is_hers = teacher.map_or(String::new(), |_| {
        format!(
            "AND player IN (
                SELECT player FROM enrolments JOIN class_homework USING (class) WHERE homework = $report AND class IN ({TAUGHT})
            )"
        )
    });
    let query = sql!(
        format!(
            r#"SELECT name AS pupil, player AS pupil_id, coalesce(fix.word, answers.word) AS word, given, at,
            CAST(CASE WHEN verdict = 'right' THEN 1 ELSE 0 END AS BIGINT) AS "right"
        FROM answers JOIN participants USING (report, player) LEFT JOIN corrections AS fix USING (entry)
        WHERE {IN_REPORT} AND banned = 0 AND verdict IN ($right, 'wrong', 'missed', 'other_word')
            AND player = coalesce($pupil, player) AND {STANDS}
            AND coalesce(fix.word, answers.word) = coalesce($word, fix.word, answers.word)
        {is_hers} ORDER BY at, seq, player LIMIT $limit OFFSET $offset"#
        ),
        teacher,
        report,
        right = (!filter.only_wrong).then_some("right"),
        pupil = filter.pupil,
        word = filter.word.as_ref(),
        limit,
        offset,
    );
    store.all(query).await
}

/// The name under which serde reads a variant back.
pub(super) fn variant(value: impl Serialize) -> Param {
    serde_json::json!(value).as_str().into()
}

pub(crate) fn insert(origin: &Origin, encounter: Encounter) -> Sql {
    let word = Word::of(&encounter.term, encounter.language);
    sql!(
        "INSERT INTO answers (player, at, seq, report, place, round, entry, language, word, meaning, accepted, note,
            question, direction, verdict, slip, had_help, accents, given, sighted_at)
        VALUES ($player, $at, $seq, $report, $place, $round, $entry, $language, $word, $meaning, $accepted, $note,
            $question, $direction, $verdict, $slip, $had_help, $accents, $given,
            (SELECT max(at) FROM sights WHERE player = $player AND word IN ($as_spelled, $as_written, $as_placed)))",
        as_spelled = sights::key(word.language, &encounter.term.word),
        as_written = sights::key(word.language, &word.text),
        as_placed = sights::key(Language::UNDETERMINED, &word.text),
        player = origin.player,
        at = origin.at,
        seq = NEXT_SEQ.fetch_add(1, Relaxed),
        report = origin.report,
        place = variant(origin.place),
        round = origin.round,
        entry = word.entry,
        language = word.language.tag(),
        word = word.text,
        meaning = word.meaning,
        accepted = word.accepted,
        note = word.note,
        question = variant(encounter.question),
        direction = variant(encounter.direction),
        verdict = variant(encounter.verdict),
        slip = variant(encounter.slip),
        had_help = encounter.had_help,
        accents = variant(encounter.accents),
        given = encounter.given,
    )
}

/// A typed answer in a report.
#[derive(Deserialize)]
pub(crate) struct Typed {
    pub(crate) player: PlayerId,
    pub(crate) word: String,
    pub(crate) meaning: Option<String>,
    pub(crate) direction: Direction,
    pub(crate) given: String,
    pub(crate) verdict: Verdict,
    pub(crate) overruled: Option<Verdict>,
    pub(crate) slip: Option<Slip>,
}

/// Those that were given from a word's meaning or sound alone, the earliest first.
pub(crate) async fn typed_in(store: &Store, report: &str) -> Result<Vec<Typed>> {
    let text = format!(
        "SELECT player, direction, given, verdict, overruled, slip,
            coalesce(fix.word, answers.word) AS word, coalesce(fix.meaning, answers.meaning) AS meaning
        FROM answers LEFT JOIN corrections AS fix USING (entry)
        WHERE report = $report AND question = 'recall' AND given IS NOT NULL AND {STANDS} ORDER BY at, seq"
    );
    store.all(sql!(text, report)).await
}

#[derive(Deserialize, PartialEq, Eq, Hash)]
pub(crate) struct Confusion {
    pub(crate) entry: EntryId,
    pub(crate) given: String,
}

/// Each wrong answer that the class's pupils have given for these entries.
pub(crate) async fn confusions(store: &Store, class: &ClassCode, entries: &[EntryId]) -> Result<Vec<Confusion>> {
    let mut confusions = Vec::new();
    for entries in entries.chunks(ENTRIES_PER_QUERY) {
        let text = "SELECT entry, given FROM answers WHERE verdict IN ('wrong', 'missed') AND given IS NOT NULL
            AND EXISTS (SELECT 1 FROM enrolments WHERE class = $class AND enrolments.player = answers.player)";
        let query = sql!(text, class).and_in("entry", entries.iter().copied().map(Param::from), ENTRIES_PER_QUERY);
        confusions.extend(store.all::<Confusion>(query).await?);
    }
    Ok(confusions)
}

/// How many words the class's pupils have got right since then, outside tests. Each pupil's word counts once.
pub(crate) async fn count_right_since(store: &Store, class: &ClassCode, since: Millis) -> Result<i64> {
    let text = "SELECT count(*) FROM (
        SELECT DISTINCT player, word FROM enrolments JOIN answers USING (player)
        WHERE class = $class AND at >= $since AND verdict = 'right' AND place <> 'test' AND question IN ('recall', 'build')
    ) AS words";
    store.count(sql!(text, class, since)).await
}

/// Something that was typed and marked wrong.
#[derive(Deserialize)]
pub(crate) struct Mistake {
    pub(crate) given: String,
    pub(crate) direction: Direction,
    pub(crate) accents: Option<Accents>,
}

/// Each once.
pub(crate) async fn wrong_for(store: &Store, entry: EntryId) -> Result<Vec<Mistake>> {
    let text = "SELECT DISTINCT given, direction, accents FROM answers
        WHERE entry = $entry AND verdict IN ('wrong', 'missed') AND given IS NOT NULL";
    store.all(sql!(text, entry)).await
}

pub(crate) fn mark_right(entry: EntryId, wrong: &Mistake) -> Sql {
    let text = "UPDATE answers SET verdict = 'right' WHERE entry = $entry AND verdict IN ('wrong', 'missed')
        AND direction = $direction AND given = $given AND coalesce(accents, '') = coalesce($accents, '')";
    sql!(text, entry, given = &wrong.given, direction = variant(wrong.direction), accents = variant(wrong.accents))
}

/// The condition for the earliest rows of `$player`.
fn is_among_first() -> String {
    let first = format!("SELECT at FROM answers WHERE player = $player ORDER BY at LIMIT {ROWS_PER_WRITE}");
    format!("player = $player AND at <= (SELECT max(at) FROM ({first}) AS earliest)")
}

pub(crate) fn move_some(player: PlayerId, into: PlayerId) -> Sql {
    sql!(format!("{MOVE} WHERE {}", is_among_first()), player, into).locking(player)
}

pub(crate) fn delete_some(player: PlayerId) -> Sql {
    sql!(format!("DELETE FROM answers WHERE {}", is_among_first()), player).locking(player)
}

/// Does to some pupils' rows what the deletion of their report would.
pub(crate) fn take_out_of(report: &str, pupils: &[PlayerId]) -> [Sql; 2] {
    let delete = sql!("DELETE FROM answers WHERE report = $report", report);
    let of_pupils = |all: Sql| all.and_in("player", pupils.iter().copied().map(Param::from), PUPILS_PER_WRITE);
    [keep_for_pupils(report), delete].map(|statement| of_pupils(statement).locking(report))
}

pub(crate) fn move_in(report: &str, from: PlayerId, into: PlayerId) -> Sql {
    sql!(format!("{MOVE} WHERE report = $report AND player = $from"), report, from, into)
}

/// What pupils know outlasts the lesson or the homework that taught it. What they typed does not.
pub(crate) fn keep_for_pupils(report: &str) -> Sql {
    let text = "UPDATE answers SET report = NULL, given = NULL WHERE report = $report AND EXISTS (
        SELECT 1 FROM enrolments JOIN classes ON code = class WHERE enrolments.player = answers.player AND is_deleted = 0
    )";
    sql!(text, report)
}

/// [`keep_for_pupils`], for one who leaves the report.
pub(crate) fn keep_for(report: &str, player: PlayerId) -> Sql {
    sql!("UPDATE answers SET report = NULL, given = NULL WHERE report = $report AND player = $player", report, player)
}
