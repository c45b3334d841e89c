//! Making a full 15 by 15 board, and boards of hidden words.

use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use parlour_games::{Context, GameId, Mode, Overview, Plan, PlayerId, Random, Room, Words};
use parlour_words::{Lexicon, categories};
use rand::SeedableRng;
use serde_json::json;

use super::Run;
use super::figures::{Figures, compare, ms, percentile};

pub(super) async fn against_word_search(run: &Run) -> Result<()> {
    let measure = async |is_ours| {
        let median = if is_ours { ours()? } else { theirs(run)? };
        Ok(vec![("median, ms", median)])
    };
    let contenders = [("word-search", false), ("Parlour", true)];
    compare(run, "A 15 × 15 board: 20 straight words, or 45 bent", &contenders, measure).await?;
    compare(run, "A board of hidden words", &[("6 × 6", 6), ("8 × 8", 8)], async |size| hidden(size)).await
}

/// On themes at random.
fn hidden(size: u8) -> Result<Figures> {
    let plan =
        Plan::new(GameId::WordChain, Mode::Solo, &serde_json::from_value(json!({"hidden": true, "size": size}))?)?;
    let mut random = Random::seed_from_u64(1);
    let lexicon = Lexicon::default();
    let mut times = Vec::new();
    for _ in 0..2000 {
        let started = Instant::now();
        Room::new(plan.clone(), PlayerId(1), "", &Words::BuiltIn, &mut Context::new(0, &mut random, &lexicon))?;
        times.push(ms(started.elapsed()));
    }
    let slowest = times.iter().copied().fold(0.0, f64::max);
    Ok(vec![("median, ms", percentile(times, 50)), ("slowest of 2,000, ms", slowest)])
}

fn theirs(run: &Run) -> Result<f64> {
    let output = Command::new(run.root.join("bench/.venv/bin/python"))
        .arg(run.root.join("bench/word-search.py"))
        .arg("100")
        .output()?;
    Ok(String::from_utf8(output.stdout)?.trim().parse()?)
}

/// Every category in turn.
fn ours() -> Result<f64> {
    let options = serde_json::from_value(json!({"size": 15}))?;
    let plan = Plan::new(GameId::WordChain, Mode::Solo, &options)?;
    let mut random = Random::seed_from_u64(1);
    let lexicon = Lexicon::default();
    let mut times = Vec::new();
    for category in categories().values().cycle().take(520) {
        let words = Words::Category(category.clone());
        let started = Instant::now();
        let room = Room::new(plan.clone(), PlayerId(1), "", &words, &mut Context::new(0, &mut random, &lexicon))?;
        times.push(ms(started.elapsed()));
        let view = json!(Overview::new(room, 1).snapshot(&"".into(), Some(PlayerId(1)), 0).view);
        ensure!(view["words"][44].is_object(), "a board was not full");
    }
    Ok(percentile(times, 50))
}
