//! Each pupil by each word, a page at a time.

use std::ops::Range;

use maud::{Markup, html};
use parlour_engine::{Cell, Evidence, ReportPupil, ReportTable, ReportWord, Totals};
use parlour_messages::{Locale, Message, message, say};

use super::answers;
use crate::http::{Fields, Result};

const WORDS_PER_PAGE: usize = 50;
const PUPILS_PER_PAGE: usize = 40;

/// How a cell is drawn. Each has a sign of its own, so that colour is not needed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sign {
    Recalled,
    Right,
    Helped,
    /// Missed, and solved at another time without being recalled since. Copying it does not count.
    Mended,
    /// Missed in a test, by a slip that earns half a mark.
    Half,
    Missed,
    Solved,
}

impl Sign {
    const ALL: [Self; 7] =
        [Self::Recalled, Self::Right, Self::Helped, Self::Mended, Self::Half, Self::Missed, Self::Solved];

    /// Every pupil's, for one word.
    pub(super) fn row(table: &ReportTable, word: &ReportWord) -> Vec<Option<Self>> {
        table.row(word).iter().map(|cell| cell.as_ref().map(Self::of)).collect()
    }

    fn of(cell: &Cell) -> Self {
        match cell.state {
            Evidence::Recalled => Self::Recalled,
            Evidence::Right => Self::Right,
            Evidence::Helped => Self::Helped,
            Evidence::Missed if cell.earns_half => Self::Half,
            Evidence::Missed if cell.times_recalled() + cell.times_helped() > 0 => Self::Mended,
            Evidence::Missed => Self::Missed,
            Evidence::Solved => Self::Solved,
        }
    }

    /// In the order of the variants.
    pub(super) fn names(locale: Locale) -> [String; 7] {
        Self::ALL.map(|sign| locale.say(&sign.name()))
    }

    /// Its `.help` is for the legend.
    fn name(self) -> Message {
        match self {
            Self::Recalled => message!("report-mark-recalled"),
            Self::Right => message!("report-mark-right"),
            Self::Helped => message!("report-mark-helped"),
            Self::Mended => message!("report-mark-mended"),
            Self::Half => message!("report-mark-half"),
            Self::Missed => message!("report-mark-missed"),
            Self::Solved => message!("report-mark-solved"),
        }
    }

    fn class(self) -> &'static str {
        match self {
            Self::Recalled => "sign recalled",
            Self::Right => "sign right",
            Self::Helped => "sign helped",
            Self::Mended => "sign mended",
            Self::Half => "sign half",
            Self::Missed => "sign missed",
            Self::Solved => "sign solved",
        }
    }
}

/// A total's heading, and its figure.
pub(super) type Total = (Message, fn(&Totals) -> u32);

pub(super) fn totals() -> [Total; 4] {
    [
        (message!("report-right"), |totals| totals.right),
        (message!("report-recalled"), |totals| totals.recalled),
        (message!("report-helped"), |totals| totals.helped),
        (message!("report-missed"), |totals| totals.missed),
    ]
}

/// The totals of a pupil, who in homework has a number of words to do.
pub(super) fn totals_of_pupils(table: &ReportTable) -> Vec<Total> {
    let done = table
        .words_set
        .map(|of| -> Total { (message!("report-done-of", of), |totals| totals.done) });
    done.into_iter().chain(totals()).collect()
}

/// One page of the words or of the pupils.
#[derive(Clone, Copy)]
struct Paging {
    /// From 1.
    page: usize,
    size: usize,
    count: usize,
}

impl Paging {
    fn new(wanted: Option<usize>, size: usize, count: usize) -> Self {
        Self { page: wanted.unwrap_or(1).clamp(1, count.div_ceil(size).max(1)), size, count }
    }

    fn range(self) -> Range<usize> {
        (self.page - 1) * self.size..self.count.min(self.page * self.size)
    }

    fn links(self, locale: Locale, caption: Message, link: impl Fn(usize) -> String) -> Markup {
        html! {
            @if self.count > self.size {
                nav.buttons aria-label=(locale.say(&caption)) {
                    span { (locale.say(&caption)) }
                    @if self.page > 1 { a.btn.small href=(link(self.page - 1)) { (say!(locale, "report-previous")) } }
                    @if self.range().end < self.count {
                        a.btn.small href=(link(self.page + 1)) { (say!(locale, "report-next")) }
                    }
                }
            }
        }
    }
}

pub(super) fn html(locale: Locale, table: &ReportTable, base: &str, url: &str, fields: &Fields) -> Result<Markup> {
    let word_paging = Paging::new(fields.parse("words")?, WORDS_PER_PAGE, table.words.len());
    let pupil_paging = Paging::new(fields.parse("pupils")?, PUPILS_PER_PAGE, table.pupils.len());
    let words = &table.words[word_paging.range()];
    let pupils = &table.pupils[pupil_paging.range()];
    let rows = Vec::from_iter(words.iter().map(|word| Sign::row(table, word)[pupil_paging.range()].to_vec()));
    let names = Sign::names(locale);
    Ok(html! {
        (legend(locale, &rows))
        div.scrolls.tall tabindex="0" role="region" aria-label=(say!(locale, "report-table")) {
            table.report {
                thead { (headings(locale, pupils, base)) }
                tbody.totals { (pupils_totals(locale, table, pupils)) }
                tbody {
                    @for (word, signs) in words.iter().zip(&rows) { (word_row(word, signs, &names, base)) }
                }
            }
        }
        (page_links(locale, url, word_paging, pupil_paging))
    })
}

fn page_links(locale: Locale, url: &str, words: Paging, pupils: Paging) -> Markup {
    let link = |words: usize, pupils: usize| format!("{url}?words={words}&pupils={pupils}#marks");
    let of_words =
        message!("report-words-shown", first = words.range().start + 1, last = words.range().end, of = words.count);
    let of_pupils =
        message!("report-pupils-shown", first = pupils.range().start + 1, last = pupils.range().end, of = pupils.count);
    html! {
        (words.links(locale, of_words, |page| link(page, pupils.page)))
        (pupils.links(locale, of_pupils, |page| link(words.page, page)))
    }
}

fn legend(locale: Locale, rows: &[Vec<Option<Sign>>]) -> Markup {
    let is_rare = |sign: &Sign| matches!(sign, Sign::Half | Sign::Solved);
    let is_used = |sign: &Sign| rows.iter().any(|row| row.contains(&Some(*sign)));
    html! {
        ul.legend aria-label=(say!(locale, "report-legend")) {
            @for sign in Sign::ALL.into_iter().filter(|sign| !is_rare(sign) || is_used(sign)) {
                li { i class=(sign.class()) aria-hidden="true" {} (locale.say(&sign.name().attribute("help"))) }
            }
            li { i.sign aria-hidden="true" {} (say!(locale, "report-not-tried")) }
        }
    }
}

fn headings(locale: Locale, pupils: &[ReportPupil], base: &str) -> Markup {
    html! {
        tr {
            th.corner scope="col" { (say!(locale, "list-word")) }
            @for (heading, _) in totals() { th.total scope="col" { span { (locale.say(&heading)) } } }
            @for pupil in pupils {
                th scope="col" title=(pupil.name) {
                    a href=(answers::link(base, "pupil", pupil.player)) { span { bdi { (pupil.name) } } }
                }
            }
        }
    }
}

fn pupils_totals(locale: Locale, table: &ReportTable, pupils: &[ReportPupil]) -> Markup {
    html! {
        @for (heading, figure) in totals_of_pupils(table) {
            tr {
                th scope="row" { (locale.say(&heading)) }
                @for _ in totals() { td.total {} }
                @for pupil in pupils { td { @if pupil.has_begun { (figure(&pupil.totals)) } } }
            }
        }
    }
}

fn word_row(
    ReportWord { word, totals: sums, .. }: &ReportWord,
    signs: &[Option<Sign>],
    names: &[String],
    base: &str,
) -> Markup {
    html! {
        tr {
            th scope="row" title=[&word.meaning] {
                a href=(answers::link(base, "word", &word.text)) { bdi lang=(word.language.tag()) { (word.text) } }
                @if let Some(meaning) = &word.meaning { " " small { bdi { (meaning) } } }
            }
            @for (_, figure) in totals() { td.total { (figure(sums)) } }
            @for &sign in signs {
                @match sign {
                    Some(sign) => td class=(sign.class()) { span.sr { (names[sign as usize]) } },
                    None => td {},
                }
            }
        }
    }
}
