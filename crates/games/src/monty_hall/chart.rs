//! Running win rates against theory, as a picture and as a table.

use maud::{Markup, html};
use parlour_messages::{Locale, say};

use super::counts::{Curves, Record};
use super::doors::Theory;
use super::simulation::Simulation;
use super::wording::{as_percent, hundredths, win_rate};

/// The edges of the plot inside the picture.
const LEFT: f64 = 46.0;
const RIGHT: f64 = 408.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = 232.0;
const MIDDLE: f64 = (LEFT + RIGHT) / 2.0;
/// Above this many games the axis is logarithmic, or the early wobble would be lost.
const LINEAR_UP_TO: u64 = 500;

/// One strategy's line.
struct Series<'a> {
    class: &'static str,
    name: String,
    curve: &'a [Record],
    total: Record,
    theory: Option<f64>,
    /// How far down its name stands.
    name_y: f64,
}

impl Simulation {
    /// The convergence as a chart and as a table.
    pub fn html(&self, locale: Locale) -> Markup {
        with_table(&self.curves, Some(self.theory()), &say!(locale, "monty-hall-simulated-games"), locale)
    }
}

pub(super) fn with_table(curves: &Curves, theory: Option<Theory>, title: &str, locale: Locale) -> Markup {
    let (stick_y, switch_y) = match theory {
        // Where the two lines of theory are one, a name goes on each side of it.
        Some(Theory { stick, switch, .. }) if stick == switch => (y(stick) + 13.0, y(switch) - 5.0),
        Some(Theory { stick, switch, .. }) => (y(stick) + 4.0, y(switch) + 4.0),
        None => (y(0.5) - 5.0, y(0.5) + 13.0),
    };
    let series = [
        Series {
            class: "stick",
            name: say!(locale, "monty-hall-stick"),
            curve: &curves.stick,
            total: curves.counts.stick,
            theory: theory.map(|theory| theory.stick),
            name_y: stick_y,
        },
        Series {
            class: "switch",
            name: say!(locale, "monty-hall-switch"),
            curve: &curves.switch,
            total: curves.counts.switch,
            theory: theory.map(|theory| theory.switch),
            name_y: switch_y,
        },
    ];
    let spoiled = curves.counts.spoiled;
    html! {
        figure.chart {
            figcaption { h2 { (title) } }
            (picture(&series, locale))
            (table(&series, locale))
            p.hint {
                @if theory.is_some() { (say!(locale, "monty-hall-chart-key")) } @else {
                    (say!(locale, "monty-hall-chart-key-without-theory"))
                }
                @if spoiled > 0 { " " (say!(locale, "monty-hall-chart-spoiled", count = spoiled)) }
            }
        }
    }
}

fn picture(all_series: &[Series], locale: Locale) -> Markup {
    let most_games = all_series.iter().map(|series| series.total.games).max().unwrap_or(0);
    let axis = Axis::up_to(most_games);
    html! {
        svg viewBox="0 0 500 274" role="img" aria-label=(say!(locale, "monty-hall-chart-picture")) {
            @for percent in [0, 25, 50, 75, 100] {
                @let height = y(f64::from(percent) / 100.0);
                path.rule d={ "M" (LEFT) " " (height) "H" (RIGHT) } {}
                text x=(LEFT - 6.0) y=(height + 4.0) text-anchor="end" { (say!(locale, "number-percent", percent)) }
            }
            @for games in axis.ticks() {
                text x=(axis.x(games)) y="250" text-anchor="middle" { (tick_label(games, locale)) }
            }
            text x=(MIDDLE) y="269" text-anchor="middle" { (say!(locale, "monty-hall-chart-axis")) }
            @for series in all_series { (plot(series, &axis, locale)) }
            @if most_games == 0 {
                text.empty x=(MIDDLE) y="44" text-anchor="middle" { (say!(locale, "monty-hall-chart-empty")) }
            }
        }
    }
}

fn plot(series: &Series, axis: &Axis, locale: Locale) -> Markup {
    let mut records = series.curve.to_vec();
    if series.total.games > 0 {
        records.push(series.total);
    }
    let point = |record: &Record, rate: f64| format!("{},{} ", axis.x(record.games), y(rate));
    let rates = records.iter().map(|record| point(record, record.rate().unwrap_or_default()));
    // The band's outline runs out along the lower bounds and back along the upper ones.
    let lower = records.iter().map(|record| point(record, record.interval().unwrap_or_default().0));
    let upper = records.iter().rev().map(|record| point(record, record.interval().unwrap_or_default().1));
    html! {
        g class=(series.class) {
            polygon.band points=(lower.chain(upper).collect::<String>()) {}
            @if let Some(theory) = series.theory { path.theory d={ "M" (LEFT) " " (y(theory)) "H" (RIGHT) } {} }
            polyline.rate points=(rates.collect::<String>()) {}
            @if let Some(rate) = series.total.rate() {
                circle cx=(axis.x(series.total.games)) cy=(y(rate)) r="4" {}
            }
            text.name x=(RIGHT + 6.0) y=(series.name_y) {
                (series.name) @if let Some(theory) = series.theory { " " (as_percent(theory, locale)) }
            }
        }
    }
}

fn table(all_series: &[Series], locale: Locale) -> Markup {
    let interval = |record: Record| match record.interval() {
        Some((low, high)) => say!(locale, "number-percent-range", low = hundredths(low), high = hundredths(high)),
        None => "–".to_owned(),
    };
    html! {
        table {
            thead {
                tr {
                    td {}
                    th scope="col" { (say!(locale, "monty-hall-games")) }
                    th scope="col" { (say!(locale, "monty-hall-won")) }
                    th scope="col" { (say!(locale, "monty-hall-rate")) }
                    th scope="col" { (say!(locale, "monty-hall-interval")) }
                    th scope="col" { (say!(locale, "monty-hall-theory")) }
                }
            }
            tbody {
                @for series in all_series {
                    tr {
                        th scope="row" { (series.name) }
                        td { (say!(locale, "number", number = series.total.games)) }
                        td { (say!(locale, "number", number = series.total.wins)) }
                        td { (win_rate(series.total, locale)) }
                        td { bdi dir="ltr" { (interval(series.total)) } }
                        td { (series.theory.map_or("?".to_owned(), |theory| as_percent(theory, locale))) }
                    }
                }
            }
        }
    }
}

/// The horizontal axis, which counts games.
struct Axis {
    end: u64,
}

impl Axis {
    fn up_to(games: u64) -> Self {
        let round_number = [10, 20, 50, 100, 200, LINEAR_UP_TO].into_iter().find(|&end| end >= games);
        let next_power_of_ten = || 10u64.saturating_pow((games - 1).ilog10() + 1);
        Self { end: round_number.unwrap_or_else(next_power_of_ten) }
    }

    fn is_linear(&self) -> bool {
        self.end <= LINEAR_UP_TO
    }

    fn x(&self, games: u64) -> f64 {
        let scale = |games: u64| if self.is_linear() { games as f64 } else { (games as f64).ln() };
        (LEFT + (RIGHT - LEFT) * scale(games) / scale(self.end)).round()
    }

    fn ticks(&self) -> Vec<u64> {
        if self.is_linear() {
            (0..=5).map(|step| self.end * step / 5).collect()
        } else {
            (0..=self.end.ilog10()).map(|power| 10u64.pow(power)).collect()
        }
    }
}

fn tick_label(games: u64, locale: Locale) -> String {
    if games >= 1000 {
        say!(locale, "monty-hall-chart-thousands", count = games / 1000)
    } else {
        games.to_string()
    }
}

/// To a tenth of a unit, which keeps the SVG short.
fn y(rate: f64) -> f64 {
    ((BOTTOM - (BOTTOM - TOP) * rate) * 10.0).round() / 10.0
}
