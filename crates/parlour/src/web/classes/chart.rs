//! How many words the class knows, week by week.

use jiff::civil::Date;
use maud::{Markup, html};
use parlour_messages::{Locale, say};

const LEFT: f64 = 40.0;
const WIDTH: f64 = 540.0;
const TOP: f64 = 12.0;
const HEIGHT: f64 = 150.0;

/// `weeks` have the words of all the `pupils` added up. The chart has their average.
pub(super) fn card(locale: Locale, weeks: &[(Date, i64)], pupils: usize) -> Markup {
    let [(first, _), .., (_, latest)] = weeks else { return Markup::default() };
    let count = (*latest as f64 / pupils.max(1) as f64).round() as i64;
    let summary = say!(locale, "markbook-chart-summary", count, since = parlour_games::date_in_full(*first));
    html! {
        section.card.stack {
            h2 { (say!(locale, "markbook-chart")) }
            p { (summary) }
            (line(weeks, pupils, &summary))
        }
    }
}

/// `summary` says it in words.
pub(super) fn line(weeks: &[(Date, i64)], pupils: usize, summary: &str) -> Markup {
    let [(first, _), .., (last, _)] = weeks else { return Markup::default() };
    let average = |known: i64| known as f64 / pupils.max(1) as f64;
    let most = weeks.iter().map(|&(_, known)| average(known)).fold(1.0, f64::max);
    let top = (most / 10.0).ceil() * 10.0;
    let x = |index: usize| LEFT + WIDTH * index as f64 / (weeks.len() - 1) as f64;
    let y = |words: f64| TOP + HEIGHT * (1.0 - words / top);
    let points = weeks
        .iter()
        .enumerate()
        .map(|(index, &(_, known))| format!("{:.1},{:.1} ", x(index), y(average(known))));
    html! {
        svg.growth viewBox="0 0 600 190" role="img" aria-label=(summary) {
            @for words in [0.0, top / 2.0, top] {
                line x1=(LEFT) x2=(LEFT + WIDTH) y1=(y(words)) y2=(y(words)) {}
                text x=(LEFT - 6.0) y=(y(words) + 4.0) text-anchor="end" { (words) }
            }
            polyline points=(points.collect::<String>()) {}
            text x=(LEFT) y="184" { (first.to_string()) }
            text x=(LEFT + WIDTH) y="184" text-anchor="end" { (last.to_string()) }
        }
    }
}
