//! Taking turns, and printing medians and ratios.

use std::time::Duration;

use anyhow::Result;

use super::Run;

/// Named measurements from one round.
pub(super) type Figures = Vec<(&'static str, f64)>;

pub(super) fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() * percent / 100).copied().unwrap_or(f64::NAN)
}

pub(super) fn ms(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}

/// Measures each contender in turn, round after round, and prints a table. A ratio is the last over the first.
pub(super) async fn compare<T: Copy>(
    run: &Run,
    title: &str,
    contenders: &[(&str, T)],
    measure: impl AsyncFn(T) -> Result<Figures>,
) -> Result<()> {
    let mut rounds: Vec<Vec<Figures>> = vec![Vec::new(); contenders.len()];
    for _ in 0..run.rounds {
        for ((_, contender), rounds) in contenders.iter().zip(&mut rounds) {
            rounds.push(measure(*contender).await?);
        }
    }

    print!("\n{title:<52}");
    for (name, _) in contenders {
        print!("{name:>14}");
    }
    println!("{:>10}", "ratio");
    for (row, (name, _)) in rounds[0][0].iter().enumerate() {
        let median = |rounds: &Vec<Figures>| percentile(rounds.iter().map(|figures| figures[row].1).collect(), 50);
        print_row(name, &rounds.iter().map(median).collect::<Vec<_>>());
    }
    Ok(())
}

fn print_row(name: &str, medians: &[f64]) {
    print!("  {name:<50}");
    for median in medians {
        print!("{median:>14.2}");
    }
    if let [first, .., last] = medians {
        print!("{:>10.3}", last / first);
    }
    println!();
}
