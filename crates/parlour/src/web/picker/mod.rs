//! The part of a form that shows how a list or a register was read, with a control for each guess.

mod choices;

use axum::body::Bytes;
use choices::{ARRANGEMENTS, SEPARATORS};
pub(super) use choices::{choices, files, has_new_choices};
use maud::{Markup, html};
use parlour_messages::{Locale, Message, message, say};
use parlour_words::{Arrangement, Choices, Layout, Reading, Role, Separator};

use crate::http::Fields;

pub(super) struct Picker {
    pub(super) files: Vec<Bytes>,
    pub(super) choices: Choices,
    pub(super) reading: Reading,
}

fn role_name(role: Role) -> Message {
    match role {
        Role::Word => message!("list-word"),
        Role::Meaning => message!("list-meaning"),
        Role::Translation => message!("reading-translation"),
        Role::Note => message!("list-note"),
        Role::Answers => message!("list-answers"),
        Role::Article => message!("reading-article"),
        Role::Unit => message!("reading-unit"),
        Role::FullName => message!("reading-full-name"),
        Role::FullNameBySurname => message!("reading-full-name-by-surname"),
        Role::FirstName => message!("markbook-first-name"),
        Role::Surname => message!("markbook-surname"),
        Role::Unused => message!("reading-unused"),
    }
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

impl Picker {
    fn shapes(&self) -> Vec<&str> {
        self.reading.layouts.iter().map(|layout| layout.shape.as_str()).collect()
    }

    /// Whether the columns were guessed otherwise than in the form that was sent.
    pub(super) fn has_other_shapes_than(&self, fields: &Fields) -> bool {
        self.shapes().join(" ") != fields.text("shapes")
    }

    pub(super) fn html(&self, locale: Locale) -> Markup {
        let Reading { layouts, separator, arrangement, is_of_register, .. } = &self.reading;
        let columns = layouts.iter().map(|layout| (layout.shape.clone(), layout.columns.clone()));
        let as_shown = Choices { columns: columns.collect(), ..self.choices.clone() };
        let roles: &[Role] = if *is_of_register { &Role::OF_REGISTERS } else { &Role::OF_LISTS };
        html! {
            (choices::hidden_field(&self.files))
            input type="hidden" name="shapes" value=(self.shapes().join(" "));
            input type="hidden" name="read_as" value=(choices::summary(&as_shown));
            @if !layouts.is_empty() {
                section.reading.stack {
                    h2 { (say!(locale, "reading-heading")) }
                    @for (number, layout) in (1..).zip(layouts) { (table(locale, layout, roles, number)) }
                    div.fields {
                        @if let Some(separator) = *separator { (self.separator_fields(locale, separator)) }
                        @if !is_of_register {
                            label.field {
                                span { (say!(locale, "reading-arrangement")) }
                                (menu(locale, "arrangement", &ARRANGEMENTS, self.choices.arrangement, *arrangement, arrangement_name))
                            }
                        }
                    }
                    div.buttons { button.btn name="command" value="check" formnovalidate { (say!(locale, "reading-again")) } }
                }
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

fn table(locale: Locale, layout: &Layout, roles: &[Role], number: usize) -> Markup {
    let Layout { shape, columns, sample } = layout;
    html! {
        input type="hidden" name={ "shown." (shape) } value=(columns.shape());
        div.scrolls tabindex="0" role="region" aria-label=(say!(locale, "reading-table", number)) {
            table {
                tr.roles {
                    @for (column, &in_use) in columns.roles.iter().enumerate() {
                        td {
                            select name={ "role." (shape) "." (column) } aria-label=(say!(locale, "reading-column", column = column + 1)) {
                                @for &role in roles {
                                    option value=(role.letter()) selected[role == in_use] { (locale.say(&role_name(role))) }
                                }
                            }
                        }
                    }
                }
                @for (index, row) in sample.iter().enumerate() {
                    tr.is-heading[index == 0 && columns.has_heading] {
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
