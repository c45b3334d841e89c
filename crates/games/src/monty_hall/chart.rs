//! Running win rates against theory, as a picture and as a table.

use std::fmt::Write;

use maud::{Markup, html};

use super::counts::{Curves, Record};

const LEFT: f64 = 46.0;
const RIGHT: f64 = 408.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = 232.0;
/// Above this many games the axis is logarithmic, or the early wobble would be lost.
const LINEAR_UP_TO: u64 = 500;

pub(super) fn with_table(curves: &Curves, theory: [f64; 2], title: &str) -> Markup {
    let counts = curves.counts;
    let series =
        [("Stick", &curves.stick, counts.stick, theory[0]), ("Switch", &curves.switch, counts.switch, theory[1])];
    let most = counts.stick.games.max(counts.switch.games);
    let axis = Axis::up_to(most);
    html! {
        figure.chart {
            figcaption { h2 { (title) } }
            svg viewBox="0 0 500 274" role="img" aria-label="Win rates as the games mount up. The table below has the figures." {
                @for percent in [0, 25, 50, 75, 100] {
                    @let at = y(f64::from(percent) / 100.0);
                    path.rule d={ "M" (LEFT) " " (at) "H" (RIGHT) } {}
                    text x=(LEFT - 6.0) y=(at + 4.0) text-anchor="end" { (percent) "%" }
                }
                @for games in axis.ticks() { text x=(axis.x(games)) y="250" text-anchor="middle" { (short(games)) } }
                text x=((LEFT + RIGHT) / 2.0) y="269" text-anchor="middle" { "Games played with the strategy" }
                @for (index, (name, curve, last, theory)) in series.into_iter().enumerate() {
                    @let points: Vec<Record> = curve.iter().copied().chain((last.games > 0).then_some(last)).collect();
                    @let label_y = y(theory) + if theory == 0.5 { 13.0 - 18.0 * index as f64 } else { 4.0 };
                    g class=(name.to_lowercase()) {
                        polygon.band points=(band(&points, &axis)) {}
                        path.theory d={ "M" (LEFT) " " (y(theory)) "H" (RIGHT) } {}
                        polyline.rate points=(line(points.iter().map(|point| (axis.x(point.games), point.rate())))) {}
                        @if let Some(rate) = last.rate() { circle cx=(axis.x(last.games)) cy=(y(rate)) r="4" {} }
                        text.name x=(RIGHT + 6.0) y=(label_y) { (name) (format!(" {:.0}%", theory * 100.0)) }
                    }
                }
                @if most == 0 { text.empty x=((LEFT + RIGHT) / 2.0) y="44" text-anchor="middle" { "No games yet: only the theory is drawn." } }
            }
            table {
                thead { tr { td {} @for heading in ["Games", "Won", "Rate", "95% interval", "Theory"] { th scope="col" { (heading) } } } }
                tbody {
                    @for (name, _, record, theory) in series {
                        tr {
                            th scope="row" { (name) } td { (record.games) } td { (record.wins) } td { (record.shown_rate()) }
                            td { (record.interval().map_or("–".to_owned(), |(low, high)| format!("{:.0}–{:.0}%", low * 100.0, high * 100.0))) }
                            td { (format!("{:.0}%", theory * 100.0)) }
                        }
                    }
                }
            }
            p.hint {
                "Dashed lines are the theory, and bands are 95% Wilson intervals."
                @if counts.spoiled > 0 { " Counted apart, because the host showed the prize: " (counts.spoiled) "." }
            }
        }
    }
}

struct Axis {
    end: u64,
}

impl Axis {
    fn up_to(games: u64) -> Self {
        let linear = [10, 20, 50, 100, 200, LINEAR_UP_TO].into_iter().find(|&end| end >= games);
        Self { end: linear.unwrap_or_else(|| 10u64.saturating_pow((games - 1).ilog10() + 1)) }
    }

    fn x(&self, games: u64) -> f64 {
        let scale = |games: u64| if self.end <= LINEAR_UP_TO { games as f64 } else { (games as f64).ln() };
        (LEFT + (RIGHT - LEFT) * scale(games) / scale(self.end)).round()
    }

    fn ticks(&self) -> Vec<u64> {
        match self.end {
            end @ ..=LINEAR_UP_TO => (0..=5).map(|step| end * step / 5).collect(),
            end => (0..=end.ilog10()).map(|power| 10u64.pow(power)).collect(),
        }
    }
}

fn short(games: u64) -> String {
    if games >= 1000 { format!("{}k", games / 1000) } else { games.to_string() }
}

fn y(rate: f64) -> f64 {
    ((BOTTOM - (BOTTOM - TOP) * rate) * 10.0).round() / 10.0
}

fn line(points: impl Iterator<Item = (f64, Option<f64>)>) -> String {
    points.fold(String::new(), |mut text, (x, rate)| {
        write!(text, "{x},{} ", y(rate.unwrap_or_default())).ok();
        text
    })
}

fn band(points: &[Record], axis: &Axis) -> String {
    let lows = points.iter().map(|point| (axis.x(point.games), point.interval().map(|(low, _)| low)));
    let highs = points.iter().rev().map(|point| (axis.x(point.games), point.interval().map(|(_, high)| high)));
    line(lows.chain(highs))
}
