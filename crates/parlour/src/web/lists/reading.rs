//! The part of the preview that shows how a file was read, with a control for each guess.

use axum::body::Bytes;
use maud::{Markup, html};
use parlour_messages::{Locale, Message, message, say};
use parlour_words::{Arrangement, Choices, Import, Layout, Role, Separator};

use super::source::{self, ARRANGEMENTS, SEPARATORS};

/// A file, and how it was read.
pub(super) struct Reading {
    pub(super) files: Vec<Bytes>,
    pub(super) choices: Choices,
    pub(super) import: Import,
}

fn separator_name(separator: Separator) -> Message {
    match separator {
        Separator::Char('\t') => message!("separator-tab"),
        Separator::Char(',') => message!("separator-comma"),
        Separator::Char(';') => message!("separator-semicolon"),
        Separator::Char(sign) => message!("separator-sign", sign),
        Separator::Prose => message!("separator-prose"),
        Separator::Loose => message!("separator-loose"),
        Separator::Space => message!("separator-space"),
        Separator::Brackets => message!("separator-brackets"),
        Separator::Nothing => message!("separator-nothing"),
    }
}

fn arrangement_name(arrangement: Arrangement) -> Message {
    match arrangement {
        Arrangement::OneInARow => message!("arrangement-rows"),
        Arrangement::PairsSideBySide => message!("arrangement-side-by-side"),
        Arrangement::OnAlternateLines => message!("arrangement-alternate"),
        Arrangement::WordsOnly => message!("arrangement-words"),
    }
}

/// A menu whose first entry leaves the choice to the importer, and says what that chose.
fn menu<T: Copy + PartialEq>(
    locale: Locale,
    field: &str,
    options: &[(&str, T)],
    chosen: Option<T>,
    in_use: T,
    name: fn(T) -> Message,
) -> Markup {
    let guess = if chosen.is_none() {
        message!("reading-guessed", guess = name(in_use))
    } else {
        message!("reading-guess")
    };
    html! {
        select name=(field) {
            option value="" { (locale.say(&guess)) }
            @for &(id, option) in options {
                option value=(id) selected[chosen == Some(option)] { (locale.say(&name(option))) }
            }
        }
    }
}

impl Reading {
    pub(super) fn html(&self, locale: Locale) -> Markup {
        let layouts = &self.import.layouts;
        let shapes: Vec<&str> = layouts.iter().map(|layout| layout.shape.as_str()).collect();
        let columns = layouts.iter().map(|layout| (layout.shape.clone(), layout.columns.clone()));
        let as_shown = Choices { columns: columns.collect(), ..self.choices.clone() };
        html! {
            section.reading.stack {
                h2 { (say!(locale, "reading-heading")) }
                (source::hidden_field(&self.files))
                input type="hidden" name="shapes" value=(shapes.join(" "));
                input type="hidden" name="read_as" value=(source::summary(&as_shown));
                @for (number, layout) in (1..).zip(layouts) { (table(locale, layout, number)) }
                div.fields {
                    @if let Some(separator) = self.import.separator { (self.separator_fields(locale, separator)) }
                    label.field {
                        span { (say!(locale, "reading-arrangement")) }
                        (menu(locale, "arrangement", &ARRANGEMENTS, self.choices.arrangement, self.import.arrangement, arrangement_name))
                    }
                }
                div.buttons { button.btn name="command" value="check" formnovalidate { (say!(locale, "reading-again")) } }
            }
        }
    }

    fn separator_fields(&self, locale: Locale, in_use: Separator) -> Markup {
        let is_listed = |chosen: &Separator| SEPARATORS.iter().any(|(_, listed)| listed == chosen);
        let own = match self.choices.separator {
            Some(chosen @ Separator::Char(sign)) if !is_listed(&chosen) => Some(sign),
            _ => None,
        };
        html! {
            label.field {
                span { (say!(locale, "reading-separator")) }
                (menu(locale, "separator", &SEPARATORS, self.choices.separator, in_use, separator_name))
            }
            label.field {
                span { (say!(locale, "reading-own-separator")) }
                input name="own_separator" value=[own] maxlength="1" autocomplete="off";
            }
        }
    }
}

fn table(locale: Locale, layout: &Layout, number: usize) -> Markup {
    let Layout { shape, columns, sample } = layout;
    let controls = |role: Role, field: &str, label: Message| {
        html! {
            tr.roles {
                th scope="row" { (locale.say(&label)) }
                @for (column, &in_use) in columns.roles.iter().enumerate() {
                    @let label = say!(locale, "reading-role-of-column", role = label.clone(), column = column + 1);
                    td {
                        @if role == Role::Word {
                            input type="radio" name={ "word." (shape) } value=(column) checked[in_use == role] aria-label=(label);
                        } @else {
                            input type="checkbox" name={ (field) "." (shape) "." (column) } checked[in_use == role] aria-label=(label);
                        }
                    }
                }
            }
        }
    };
    html! {
        input type="hidden" name={ "former_word." (shape) } value=[columns.with(Role::Word).next()];
        div.scrolls tabindex="0" role="region" aria-label=(say!(locale, "reading-table", number)) {
            table {
                (controls(Role::Word, "word", message!("list-word")))
                (controls(Role::Meaning, "meaning", message!("list-meaning")))
                (controls(Role::Note, "note", message!("list-note")))
                @for (index, row) in sample.iter().enumerate() {
                    tr.is-heading[index == 0 && columns.has_heading] {
                        th scope="row" { (index + 1) }
                        @for (cell, &role) in row.iter().zip(&columns.roles) {
                            td.unused[role == Role::Unused] dir="auto" { (cell) }
                        }
                    }
                }
            }
        }
        label.check {
            input type="checkbox" name={ "heading." (shape) } checked[columns.has_heading];
            span { (say!(locale, "reading-has-heading")) }
        }
    }
}
