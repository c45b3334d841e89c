//! The rows that are written together with a room.

use parlour_games::{
    Effect, Encounter, HomeworkId, LOCAL_PLAYER, Millis, NOBODY, PlayerId, Results, Room, RoomCode, RoomKind, Verdict,
};

use crate::error::Result;
use crate::ids;
use crate::model::{ClassTerms, Dates, Finisher, Link, Resource, Role, TestTerms, Word, list_of};
use crate::node::Node;
use crate::store::Sql;
use crate::tables::answers::{self, Origin, Place};
use crate::tables::frozen_lists::Frozen;
use crate::tables::placings::{self, FinishedRound};
use crate::tables::podiums::{self, FinishedMatch};
use crate::tables::{
    accepted_answers, attempts, class_homework, class_languages, class_lists, homework, kept_rounds, links,
    participants, players, seats, tallies, tests,
};

/// The statements that store the effects of the input that `room` has just taken.
pub(super) fn statements(
    effects: Vec<Effect>,
    code: &RoomCode,
    room: &Room,
    now: Millis,
    node: &Node,
) -> Result<Vec<Sql>> {
    let report = room.kind().report(code);
    let place = place_of(room);
    // Playing on after a homework is finished changes no report.
    let answers_report = room.live_test_id().map(|id| &**id).or(report).filter(|_| place != Place::Practice);
    let homework = room.kind().homework().or(room.live_test_id()).filter(|_| place != Place::Practice);
    let log = |player, round: &str, encounters: Vec<Encounter>| {
        let origin = Origin { player, at: now, report: answers_report, place, round: ids::fingerprint(round) };
        let overrulings =
            Vec::from_iter(encounters.iter().filter_map(|encounter| overruling(homework?, player, encounter)));
        let rows = encounters.into_iter().map(move |encounter| answers::insert(&origin, encounter));
        rows.chain(overrulings).chain([players::revise(player)])
    };
    let mut statements = Vec::new();
    for effect in effects {
        match effect {
            Effect::Seated(player) => {
                statements.extend([players::must_exist(player), seats::insert_or_mark_seen(code, player, now)])
            }
            Effect::DailyAttempt { player, day, round } => {
                statements.push(attempts::insert(player, day, room.puzzle(), &round, room.counts_for_streak()));
                // Alone, nothing is learnt before the first move. In a room, the others' moves can tell.
                if room.kind().is_live() {
                    statements.push(attempts::void_unless_in(&round, player, day, room.puzzle()));
                }
            }
            Effect::DailyProgress { player, day, round, progress, is_finished } => {
                if !room.counts_for_streak() {
                    statements.push(attempts::discount(player, day, &round));
                }
                statements.push(attempts::update(player, day, &round, progress, is_finished));
                statements.push(attempts::void_unless_in(&round, player, day, room.puzzle()));
            }
            Effect::Tally { player, name } => {
                statements.push(tallies::raise(node.everyone, &name));
                if ![NOBODY, LOCAL_PLAYER].contains(&player) {
                    statements.push(tallies::raise(player, &name));
                }
            }
            Effect::TestBegun => statements.extend(live_test(code, room, now, node.served())?),
            Effect::Finished => {
                statements.extend(results(code, room, room.results(), now)?);
                statements.extend(room.live_test_id().map(tests::end));
            }
            Effect::SolvedSoFar => statements.extend(results(code, room, room.results_so_far(), now)?),
            Effect::DropResults { round } => statements.push(placings::delete_of_round(&round)),
            Effect::MatchFinished => statements.extend(podium(code, room, now)?),
            // Nobody has sat a test that was ended before anybody wrote.
            Effect::Met { encounters, .. } if encounters.is_empty() && room.live_test_id().is_some() => {}
            Effect::Met { player, name, round, encounters } => {
                let note_move = |report| participants::note_move(report, room.kind().class(), player, &name, now);
                statements.extend(answers_report.map(note_move));
                statements.extend(room.live_test_id().and(report).map(note_move));
                if let Some((class, first)) = answers_report.and(room.kind().class()).zip(encounters.first()) {
                    statements.push(class_languages::insert(class, first.language));
                }
                statements.extend(log(player, &round, encounters));
            }
            Effect::Saw { player, round, encounters } => statements.extend(log(player, &round, encounters)),
            Effect::Renamed { player, name } => {
                statements.push(placings::rename(code, player, &name));
                statements.push(podiums::rename(code, player, &name));
                statements.extend(report.map(|report| participants::rename(report, player, &name)));
            }
            Effect::Banned { player, is_banned } => {
                statements.push(placings::set_banned(code, player, is_banned));
                statements.push(podiums::set_banned(code, player, is_banned));
                statements.extend(report.map(|report| participants::set_banned(report, player, is_banned)));
            }
            Effect::KeepRound { number, oldest } => {
                statements.push(kept_rounds::delete_before(code, oldest));
                if let Some(round) = room.round_to_keep() {
                    statements.push(kept_rounds::insert(code, number, &round)?);
                }
            }
        }
    }
    Ok(statements)
}

/// A wrong answer counts as right if its teacher has accepted it since the round was dealt.
fn overruling(homework: &HomeworkId, player: PlayerId, encounter: &Encounter) -> Option<Sql> {
    let given = encounter.given.as_ref().filter(|_| encounter.verdict != Verdict::Right)?;
    Some(accepted_answers::overrule(homework, encounter.term.text(), given, Some(player)))
}

/// Makes a test that a lesson has begun a piece of set work, for its class or for its guests.
fn live_test(code: &RoomCode, room: &Room, now: Millis, served: Millis) -> Result<Vec<Sql>> {
    let Some(test) = room.live_test() else { return Ok(Vec::new()) };
    let words = Vec::from_iter(test.terms.iter().map(|term| Word::of(term, test.language)));
    let words = list_of(test.name, test.language, &words);
    let new = homework::New {
        id: test.id,
        owner: test.set_by,
        game: room.game(),
        options: &test.options,
        list: &room.list().unwrap_or_else(|| "".into()),
        words: &Frozen::of(&words)?,
        test: Some(&TestTerms { is_supervised: true, ..TestTerms::default() }),
        words_set: test.terms.len(),
        title: None,
        dates: Dates::default(),
    };
    let mut statements = homework::insert(new, now, served)?;
    statements.push(tests::begin_in(code, test.id));
    statements.push(links::insert(
        Resource::Homework(test.id),
        Role::Colleague,
        &Link { key: ids::token(), expires_at: None },
    ));
    statements.extend(
        room.kind()
            .class()
            .map(|class| class_homework::insert(test.id, &ClassTerms::for_all(class))),
    );
    Ok(statements)
}

/// Makes the list that a lesson plays one of its class's.
pub(super) fn list_of_lesson(room: &Room) -> Vec<Sql> {
    let used = room.kind().class_of_lesson().zip(room.list());
    used.map(|(class, list)| class_lists::note_use(class, &list)).unwrap_or_default()
}

fn place_of(room: &Room) -> Place {
    match room.kind() {
        _ if room.is_test() => Place::Test,
        RoomKind::Lesson(_) => Place::Lesson,
        _ if room.is_homework_to_do() => Place::Homework,
        _ => Place::Practice,
    }
}

fn results(code: &RoomCode, room: &Room, results: Option<Results>, now: Millis) -> Result<Vec<Sql>> {
    let Some(results) = results else { return Ok(Vec::new()) };
    let round = FinishedRound {
        id: &results.id,
        room: code,
        report: room.kind().report(code),
        game: room.game(),
        live: room.kind().is_live(),
        daily: results.day,
        finished_at: now,
    };
    let mut statements = Vec::new();
    for placing in &results.placings {
        if let Some(player) = room.player_at(placing.seat)
            && player != NOBODY
        {
            statements.push(placings::insert_or_replace(&round, player, placing, &results.teams)?);
        }
    }
    Ok(statements)
}

fn podium(code: &RoomCode, room: &Room, now: Millis) -> Result<Vec<Sql>> {
    let Some(view) = room.match_view() else { return Ok(Vec::new()) };
    let Some(id) = &view.id else { return Ok(Vec::new()) };
    let played = FinishedMatch { id, room: code, report: room.kind().report(code), finished_at: now };

    let mut statements = Vec::new();
    for standing in &view.standings {
        let Some((seat, player)) = standing.seat.and_then(|seat| Some((seat, room.player_at(seat)?))) else { continue };
        let finisher = Finisher {
            team: standing.team,
            portrait: standing.portrait,
            place: Some((standing.rank, standing.points)),
            award: standing.award.clone(),
            winner_count: view.winner_count,
        };
        statements.push(podiums::insert(&played, seat, player, &standing.name, &finisher)?);
    }
    Ok(statements)
}
