//! Three scripted pupils do homework in each game, and the report tells them apart.

use std::collections::{BTreeSet, HashMap};

use parlour_games::{GameId, Options, Phase, PlayerId, Snapshot};
use parlour_words::{Entry, Language, WordList};
use serde_json::{Value, json};

use super::{Parlour, code, view};
use crate::{Actor, Concern, Homework, Subject};

on_both!(
    no_word_that_a_pupil_does_not_know_is_called_recalled,
    giving_up_is_not_finishing_and_practice_changes_nothing,
    pupils_take_turns_on_one_device,
);

const FRENCH: &str = "chien=dog|chat=cat|cheval=horse|oiseau=bird|poisson=fish|lapin=rabbit|souris=mouse|vache=cow|\
    mouton=sheep|canard=duck|renard=fox|loup=wolf|ours=bear|singe=monkey|tortue=tortoise|abeille=bee|baleine=whale|\
    chèvre=goat|âne=donkey|écureuil=squirrel";
const BY_FREQUENCY: &str = "esaintruolcdpmvqfbghjxyzkw";

fn french() -> Vec<(&'static str, &'static str)> {
    FRENCH.split('|').filter_map(|pair| pair.split_once('=')).collect()
}

async fn set(parlour: &Parlour, game: GameId, options: Value) -> (PlayerId, Homework) {
    let teacher = parlour.player("Teacher").await;
    let entries = french().into_iter().map(|(word, clue)| Entry::new(word, Some(clue.into())));
    let words = WordList::new("Animaux", "fr".parse().unwrap(), entries.collect());
    let list = parlour.engine.library.create_list(&Actor::new(teacher), words).await.unwrap();
    let options: Options = serde_json::from_value(options).unwrap();
    (
        teacher,
        parlour
            .engine
            .coursework
            .set_homework(&Actor::new(teacher), &list.id, game, options, Default::default())
            .await
            .unwrap(),
    )
}

/// Gives a word that it knows, and otherwise guesses well, takes every help, and remembers every answer it is shown.
struct Pupil {
    /// By meaning.
    memory: HashMap<String, String>,
}

impl Pupil {
    fn look_at(&mut self, view: &Value) {
        let cards = [view].into_iter().chain(view["words"].as_array().into_iter().flatten());
        for card in cards {
            let word = ["word", "target", "showing"].iter().find_map(|field| card[field].as_str());
            if let (Some(word), Some(clue)) = (word, card["clue"].as_str()) {
                self.memory.insert(clue.to_owned(), word.to_owned());
            }
        }
    }

    fn word_for(&self, card: &Value) -> Option<&String> {
        self.memory.get(card["clue"].as_str()?)
    }

    fn choose(&self, game: GameId, view: &Value) -> Value {
        match (game, self.word_for(view)) {
            (GameId::Recall, _) if view["showing"].is_string() => json!({"type": "next"}),
            (GameId::Recall, Some(word)) => json!({"type": "answer", "text": word}),
            (GameId::Recall, None) if view["tiles"] == json!([]) => json!({"type": "hint"}),
            (GameId::Recall, None) => json!({"type": "answer", "text": view["clue"]}),
            (GameId::Hangman, Some(word)) => json!({"type": "guess", "text": word}),
            (GameId::Hangman, None) => {
                let is_new = |letter: &char| !view["guessed"].as_array().unwrap().contains(&json!(letter));
                json!({"type": "guess", "text": BY_FREQUENCY.chars().find(is_new)})
            }
            (GameId::Anagrams, Some(word)) => json!({"type": "guess", "word": word}),
            (GameId::WordChain, _) => self.trace(view).unwrap_or(json!({"type": "quit"})),
            _ => json!({"type": "quit"}),
        }
    }

    fn trace(&self, view: &Value) -> Option<Value> {
        let mut unfound = view["words"].as_array()?.iter().filter(|word| word["found"] == false);
        let word = unfound.find_map(|word| word["word"].as_str().or(self.word_for(word).map(String::as_str)))?;
        let grid: Vec<Vec<char>> = serde_json::from_value(view["grid"].clone()).unwrap();
        let letters: Vec<char> = Language::ENGLISH.letters(word).chars().collect();
        Some(json!({"type": "trace", "cells": path(&grid, &letters, Vec::new())?}))
    }
}

fn path(grid: &[Vec<char>], letters: &[char], so_far: Vec<[usize; 2]>) -> Option<Vec<[usize; 2]>> {
    let Some(&letter) = letters.get(so_far.len()) else { return Some(so_far) };
    let touches = |[row, column]: [usize; 2]| {
        so_far
            .last()
            .is_none_or(|last| last[0].abs_diff(row) <= 1 && last[1].abs_diff(column) <= 1)
    };
    let cells = (0..grid.len()).flat_map(|row| (0..grid.len()).map(move |column| [row, column]));
    let mut next = cells.filter(|&cell| grid[cell[0]][cell[1]] == letter && touches(cell) && !so_far.contains(&cell));
    next.find_map(|cell| path(grid, letters, [&so_far[..], &[cell]].concat()))
}

/// Plays to the end, and returns how many rounds that took.
async fn do_homework(parlour: &Parlour, homework: &Homework, name: &str, known: &[(&str, &str)]) -> u32 {
    let player = parlour.player(name).await;
    let memory = known.iter().map(|(word, meaning)| (meaning.to_string(), word.to_string())).collect();
    let mut pupil = Pupil { memory };
    let mut game = parlour
        .engine
        .coursework
        .begin_homework(&Actor::new(player), &homework.id, name)
        .await
        .unwrap();
    for _ in 0..1000 {
        pupil.look_at(&view(&game));
        let command = match game.phase {
            Phase::Playing => json!({"type": "play", "action": pupil.choose(homework.game, &view(&game))}),
            _ if parlour.engine.coursework.progress(player, homework).await.unwrap().finished => return game.round,
            _ => json!({"type": "restart"}),
        };
        game = parlour.send(player, &game.code, command).await.unwrap();
    }
    panic!("{name} never finished {:?}", homework.game);
}

async fn no_word_that_a_pupil_does_not_know_is_called_recalled(parlour: Parlour) {
    let words = french();
    let half: Vec<_> = words.iter().copied().step_by(2).collect();
    let pupils: [(&str, &[_]); 3] = [("All", &words), ("Half", &half), ("None", &[])];
    for (game, options, shows_recall, max_rounds_for_all) in [
        (GameId::Recall, json!({}), true, 1),
        (GameId::Recall, json!({"study": true}), false, 1),
        (GameId::Hangman, json!({}), true, 20),
        (GameId::Anagrams, json!({}), false, 20),
        (GameId::WordChain, json!({}), false, 3),
        (GameId::WordChain, json!({"clues": false, "size": 6, "paths": "straight"}), false, 8),
    ] {
        let (teacher, homework) = set(&parlour, game, options).await;
        for (name, known) in pupils {
            let rounds = do_homework(&parlour, &homework, name, known).await;
            assert!(name != "All" || rounds <= max_rounds_for_all, "{game:?} took {rounds} rounds");
        }

        let report = parlour.report(teacher, Subject::Homework(&homework.id)).await;
        assert_eq!(report.words.len(), words.len());
        for (index, (name, known)) in pupils.into_iter().enumerate() {
            let rows = report.words.iter().filter(|row| row.recalled_by_pupil[index] > 0);
            let recalled: BTreeSet<&str> = rows.map(|row| row.word.as_str()).collect();
            let expected = known.iter().filter(|_| shows_recall).map(|(word, _)| *word).collect();
            assert_eq!(recalled, expected, "{name} in {game:?}");
        }

        let table = parlour
            .engine
            .marks
            .report(&Actor::new(teacher), Subject::Homework(&homework.id))
            .await
            .unwrap();
        assert!(table.pupils.iter().all(|pupil| table.has_finished(pupil)));
        if shows_recall {
            let struggling = table.pupils_with(&[Concern::Struggling]);
            assert_eq!(struggling[0].0.name, "None");
            assert!(struggling.iter().all(|(pupil, _)| pupil.name != "All"));
        }
    }
}

async fn giving_up_is_not_finishing_and_practice_changes_nothing(parlour: Parlour) {
    let engine = &parlour.engine;
    let (teacher, homework) = set(&parlour, GameId::Hangman, json!({})).await;
    let ada = parlour.player("Ada").await;
    let report = async || json!(parlour.report(teacher, Subject::Homework(&homework.id)).await);
    let room = engine
        .coursework
        .begin_homework(&Actor::new(ada), &homework.id, "Ada")
        .await
        .unwrap()
        .code;
    assert_eq!(report().await["pupils"], json!([]));
    parlour.guess(ada, &room, "z").await.unwrap();
    assert_eq!(report().await["pupils"], json!(["Ada"]), "a pupil shows from their first move");

    // Ending each round shows every answer, and finishes nothing.
    for _ in 0..40 {
        parlour.order(ada, &room, "end").await;
        parlour.order(ada, &room, "restart").await;
    }
    assert_eq!(engine.coursework.progress(ada, &homework).await.unwrap().done, 0);

    let solve = async |game: Snapshot| {
        let (word, _) = french().into_iter().find(|(_, meaning)| view(&game)["clue"] == *meaning).unwrap();
        parlour.guess(ada, &room, word).await.unwrap();
        parlour.order(ada, &room, "restart").await
    };
    let mut game = engine.rooms.snapshot(&Actor::new(ada), &room).await.unwrap();
    for _ in french() {
        game = solve(game).await;
    }
    let progress = engine.coursework.progress(ada, &homework).await.unwrap();
    assert_eq!((progress.finished, progress.recalled), (true, 0));

    let at_the_end = report().await;
    solve(game).await;
    parlour.order(ada, &room, "end").await;
    assert_eq!(report().await, at_the_end);
}

async fn pupils_take_turns_on_one_device(parlour: Parlour) {
    let engine = &parlour.engine;
    let (teacher, homework) = set(&parlour, GameId::Recall, json!({})).await;
    let id = &homework.id;
    let device = parlour.player("Tablet").await;
    let names = async || -> Vec<String> {
        engine
            .coursework
            .pupils_on_device(&Actor::new(device), id)
            .await
            .unwrap()
            .into_iter()
            .map(|pupil| pupil.name)
            .collect()
    };
    for name in ["Ada", "Bo", "ada"] {
        engine.coursework.hand_over(&Actor::new(device), id, name).await.unwrap();
        let pupil = engine.coursework.pupils_on_device(&Actor::new(device), id).await.unwrap().remove(0);
        let game = engine
            .coursework
            .homework_game(&Actor::new(pupil.player), &homework, &pupil.name)
            .await
            .unwrap();
        parlour
            .send(pupil.player, &game.code, json!({"type": "play", "action": {"type": "pass"}}))
            .await
            .ok();
    }
    assert_eq!(names().await, ["Ada", "Bo"]);
    assert_eq!(code(engine.coursework.hand_over(&Actor::new(device), id, " ").await), "bad_name");
    assert_eq!(engine.coursework.homework_on_device(device).await.unwrap().len(), 1);

    let room = engine.coursework.homework_game(&Actor::new(device), &homework, "Ada").await.unwrap().code;
    assert_eq!(
        code(parlour.send(device, &room, json!({"type": "rename", "seat": 0, "name": "BO"})).await),
        "name_taken"
    );
    parlour
        .send(device, &room, json!({"type": "rename", "seat": 0, "name": "Adah"}))
        .await
        .unwrap();
    assert_eq!(parlour.report(teacher, Subject::Homework(id)).await.pupils, ["Adah", "Bo"]);

    engine.delete_player(device).await.unwrap();
    let report = parlour.report(teacher, Subject::Homework(id)).await;
    assert!(report.pupils.is_empty() && report.words.is_empty());
    assert_eq!(
        [parlour.count("players").await, parlour.count("answers").await, parlour.count("rooms").await],
        [1, 0, 0]
    );
}
