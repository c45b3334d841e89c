//! The grid on a page, with what is drawn across it.

use maud::{Markup, html};
use parlour_messages::say;

use super::grid::Cell;
use super::view::View;
use super::wording::cell_name;
use crate::screen::Scene;

/// A smaller grid stands in the middle of a frame of this size, so that its cells are not huge.
const MIN_FRAME_SIZE: usize = 5;

pub(super) fn board(view: &View, scene: &Scene, can_play: bool) -> Markup {
    let size = view.columns().max(MIN_FRAME_SIZE);
    let is_hidden = view.theme.is_some();
    let margin = |cells: usize| (cells as f32 - size as f32) / 2.0;
    let view_box = format!("{} {} {size} {size}", margin(view.columns()), margin(view.grid.len()));
    let may_search = !is_hidden && !scene.is_ranked;
    let just_found = view.last.as_ref().filter(|last| !last.cells.is_empty() && !view.over && !is_hidden);
    let extends = just_found.is_some_and(|last| last.extends);
    html! {
        div.board.felt.dense[size > 9] dir="ltr" data-size=(size) data-playing[can_play] data-extends[extends]
            data-hidden[is_hidden] data-pick-first=[(!may_search).then(|| say!(scene, "word-chain-pick-first"))] {
            svg.trails viewBox=(view_box) aria-hidden="true" {
                @for (index, word) in view.words.iter().enumerate() {
                    @if !word.trail.is_empty() {
                        g.trail.kept id={ "trail-" (index) } data-hue=(index % 8) { (trail(&word.trail)) }
                    }
                    @if let Some(path) = &word.path {
                        g.trail.answer-path data-index=(index) data-colour=(index % 4) { (trail(path)) }
                    }
                }
                @if let Some(last) = just_found {
                    g.trail.just-found id={ "found-" (last.word.unwrap_or(0)) } { (trail(&last.cells)) }
                }
                g #selection .trail data-keep { polyline {} }
            }
            div.cells role="grid" aria-label=(say!(scene, "game-letters")) aria-multiselectable="true"
                lang=(view.language.tag()) {
                @for (row, letters) in (0..).zip(&view.grid) {
                    div role="row" {
                        @for (column, letter) in (0..).zip(letters) { (cell([row, column], letter, view, scene)) }
                    }
                }
            }
        }
    }
}

fn cell(cell: Cell, letter: &str, view: &View, scene: &Scene) -> Markup {
    let hints: Vec<String> = view.hints_at(cell).map(|number| number.to_string()).collect();
    let ring = (!hints.is_empty()).then(|| hints.join(","));
    let shown = scene.cased(letter, view.language);
    let is_spent = view.is_spent(cell);
    let is_outlined = view.is_outlined(cell);
    let label = if is_spent {
        Some(say!(scene, "word-chain-spoken-spent", letter = &shown))
    } else {
        (is_outlined || ring.is_some()).then(|| say!(scene, "word-chain-spoken-hinted", letter = &shown))
    };
    html! {
        div.hinted[ring.is_some()] role="gridcell" aria-label=[label] data-cell=(cell_name(cell)) data-letter=(letter)
            data-ring=[ring] data-spent[is_spent] data-outlined[is_outlined] {
            span data-name=(cell_name(cell)) { (shown) }
        }
    }
}

/// A line through the middles of the cells, with a dot where it starts.
pub(super) fn trail(path: &[Cell]) -> Markup {
    html! {
        polyline points={ @for [row, column] in path { (column) ".5," (row) ".5 " } } {}
        @if let Some([row, column]) = path.first() { circle cx={ (column) ".5" } cy={ (row) ".5" } r=".4" {} }
    }
}
