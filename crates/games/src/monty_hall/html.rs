//! The stage on a page.

use maud::{Markup, PreEscaped, html};

use super::counts::Counts;
use super::lesson;
use super::view::View;
use crate::screen::Scene;

pub(super) fn game(view: &View, scene: &Scene) -> Markup {
    let must_vote = view.open_poll().is_some_and(|poll| poll.mine.is_none());
    html! {
        section #game .monty-hall {
            (PreEscaped(include_str!("sprites.svg")))
            @if view.round_over && !scene.solo { (scene.verdict(None, html! {})) }
            @if scene.host && !scene.solo && !view.round_over { (lesson::controls(view, scene)) }
            @if scene.seat.is_some() && must_vote {
                (lesson::ballot(scene))
            } @else if scene.seat.is_some() && (scene.solo || !view.round_over) {
                div.play {
                    (stage(view, scene))
                    (scene.status(Some(view.narration()), ""))
                    @if scene.solo && view.over {
                        (scene.verdict(Some(view.won == Some(true)), html! {}))
                    } @else if view.over {
                        p.hint { "Tap any door to pick it in your next game." }
                    }
                }
                div.scoreboards { @for (who, counts) in view.scoreboards(scene) { (scoreboard(who, counts)) } }
            }
            (lesson::findings(view, scene))
        }
    }
}

fn stage(view: &View, scene: &Scene) -> Markup {
    let (other, is_finished) = (view.other(), view.prize_door.is_some());
    let class = if view.doors > 6 { "doors felt many" } else { "doors felt" };
    scene.form("pick", class, html! {
        @for door in 0..view.doors {
            @let is_open = is_finished || view.opened.contains(&door);
            @let is_prize = view.prize_door == Some(door);
            @let caption = match Some(door) {
                door if door == view.final_pick => "Yours",
                _ if is_finished => "",
                door if door == view.first_pick => "Stick",
                door if door == other => "Switch",
                _ => "",
            };
            @let behind = if !is_open { "" } else if is_prize { ", the prize" } else { ", a goat" };
            @let is_idle = view.round_over || (is_open && !is_finished);
            button.door.open[is_open].chosen[caption == "Yours" || caption == "Stick"].live[!caption.is_empty() || is_prize]
                name="pick" value=(door + 1) aria-disabled=[is_idle.then_some("true")] disabled[view.round_over]
                aria-label={ "Door " (door + 1) (behind) @if !caption.is_empty() { ". " (caption) } } {
                span.frame {
                    @if is_open { svg.behind aria-hidden="true" { use href=(if is_prize { "#prize" } else { "#goat" }) {} } }
                    span.leaf { span.number { (door + 1) } }
                }
                span.caption { (caption) }
            }
        }
    })
}

fn scoreboard(who: &str, counts: Counts) -> Markup {
    html! {
        div.card {
            table {
                caption { (who) }
                thead { tr { td {} @for heading in ["Won", "Lost", "Rate"] { th scope="col" { (heading) } } } }
                tbody {
                    @for (did, record) in [("Switched", counts.switch), ("Stuck", counts.stick)] {
                        tr { th scope="row" { (did) } td { (record.wins) } td { (record.losses()) } td { (record.shown_rate()) } }
                    }
                }
            }
            @if counts.spoiled > 0 { p.hint { "Prize shown by the host: " (counts.spoiled) } }
        }
    }
}
