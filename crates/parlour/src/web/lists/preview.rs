//! A list as a form with a row for each word.

use axum::http::{HeaderValue, header};
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::SavedList;
use parlour_games::{Reader, Said};
use parlour_messages::{Locale, Message, say};
use parlour_words::{Articles, Extras, Language};

use super::conflict::Settings;
use super::draft::{Draft, EMPTY_ROWS, Row};
use super::paste::language_field;
use super::word_games;
use crate::http::form_key;
use crate::web::doorstep;
use crate::web::page::Page;
use crate::web::picker::Picker;
use crate::web::visit::Visit;

pub(super) struct Preview {
    pub(super) draft: Draft,
    /// For a list that has not been saved yet.
    pub(super) picker: Option<Picker>,
    /// For one that has.
    pub(super) editing: Option<Editing>,
    /// Why the form did not do what it was asked to.
    pub(super) fault: Option<Message>,
    /// Another of the author's lists that has the new one's name.
    pub(super) namesake: Option<SavedList>,
}

pub(super) struct Editing {
    pub(super) path: String,
    /// Of the stored list that the form started from.
    pub(super) revision: String,
    pub(super) original: Settings,
    /// What stood in the way of saving, if anything.
    pub(super) conflict: Option<Markup>,
}

impl Preview {
    pub(super) fn of(draft: Draft) -> Self {
        Self { draft, picker: None, editing: None, fault: None, namesake: None }
    }

    pub(super) fn show(&self, visit: Visit) -> Response {
        let locale = visit.locale;
        let title = say!(locale, "list-check-title");
        let post_to = match &self.editing {
            Some(editing) => visit.url(&editing.path),
            None => visit.url(format!("/lists?{}", form_key())),
        };
        let content = html! {
            h1 { (title) }
            form.card.stack method="post" action=(post_to) data-redraws {
                // Enter in a field presses the form's first button, which must not be Save.
                button.sr name="command" value="check" formnovalidate tabindex="-1" aria-hidden="true" {}
                @if let Some(fault) = &self.fault { (doorstep::fault(&visit, fault)) }
                @if let Some(editing) = &self.editing {
                    input type="hidden" name="revision" value=(editing.revision);
                    (editing.original.hidden_fields())
                    @if let Some(conflict) = &editing.conflict { (conflict) }
                }
                @if let Some(list) = &self.namesake { (ask_about_namesake(locale, list)) }
                (self.settings(locale))
                (self.warnings(locale))
                @if let Some(picker) = &self.picker { (picker.html(locale)) }
                (self.buttons(locale))
                p.hint { (say!(locale, "list-check-help")) }
                (self.rows(visit.reader_in(None)))
                @if self.editing.is_some() { (delete_button(locale)) }
            }
        };
        let mut response = visit.page(Page::new(title, content));
        // This page answers a POST. Unless the browser may keep it, Back can show only an error.
        response
            .headers_mut()
            .insert(header::CACHE_CONTROL, HeaderValue::from_static("private, no-cache"));
        response
    }

    fn settings(&self, locale: Locale) -> Markup {
        let draft = &self.draft;
        html! {
            input type="hidden" name="dropped" value=(draft.dropped.join(" "));
            input type="hidden" name="guessed" value=[draft.is_language_guessed.then(|| draft.language.tag())];
            input type="hidden" name="attachments" value=(serde_json::json!(draft.attachments));
            input type="hidden" name="other_languages" value=(Vec::from_iter(draft.other_languages().iter().map(Language::tag)).join(" "));
            input type="hidden" name="read_in" value=(draft.language.tag());
            div.fields {
                label.field {
                    span { @if self.offers_course() { (say!(locale, "course-name")) } @else { (say!(locale, "list-name")) } }
                    input name="name" value=(draft.name) dir="auto" required maxlength="60";
                }
                (language_field(locale, &draft.language.name_for(locale)))
            }
            label.check {
                input type="checkbox" name="articles" value="optional" checked[draft.articles == Articles::Optional];
                span { (say!(locale, "list-articles-optional")) }
            }
        }
    }

    fn warnings(&self, locale: Locale) -> Markup {
        let count = self.draft.rows.iter().filter(|row| !row.entry.doubts.is_empty()).count();
        html! {
            @if count > 0 || !self.draft.warnings.is_empty() {
                div.warnings role="status" {
                    h2 { (say!(locale, "list-warnings")) }
                    ul {
                        @for warning in &self.draft.warnings { li { (locale.say(warning)) } }
                        @if count > 0 { li { (say!(locale, "list-rows-marked", count)) } }
                    }
                }
            }
        }
    }

    fn offers_course(&self) -> bool {
        self.editing.is_none() && self.draft.has_units()
    }

    fn buttons(&self, locale: Locale) -> Markup {
        let count = self.draft.to_list().map_or(0, |(list, _)| list.entries().len());
        html! {
            div.buttons {
                @if self.offers_course() {
                    @let units = self.draft.to_units().map_or(0, |(lists, _)| lists.len());
                    button.btn.primary name="command" value="save-course" { (say!(locale, "list-save-course", count = units)) }
                    button.btn name="command" value="save" { (say!(locale, "list-save-as-one", count)) }
                } @else {
                    button.btn.primary name="command" value="save" { (say!(locale, "list-save", count)) }
                }
                button.btn name="command" value="swap" formnovalidate { (say!(locale, "list-swap")) }
                button.btn name="command" value="check" formnovalidate { (say!(locale, "list-check-again")) }
            }
        }
    }

    fn rows(&self, reader: Reader) -> Markup {
        let locale = reader.locale;
        let languages = Vec::from_iter(
            self.draft
                .other_languages()
                .into_iter()
                .map(|language| (language, language.name_for(locale))),
        );
        let blank = Row::default();
        let rows = self.draft.rows.iter().chain([&blank; EMPTY_ROWS]);
        let offers_course = self.offers_course();
        let unit_of = |index: usize| self.draft.rows.get(index).map(|row| &row.entry.unit);
        html! {
            ol.entries {
                @for (index, row) in rows.enumerate() {
                    @if let Some(unit) = unit_of(index).filter(|&unit| offers_course && (index == 0 || Some(unit) != unit_of(index - 1))) {
                        li.unit {
                            label.beside {
                                span { (say!(locale, "reading-unit")) }
                                input name={ "unit." (index) } value=(unit) dir="auto" maxlength="60";
                            }
                        }
                    }
                    (self.row(locale, index, row, self.extras(reader, index, &row.entry.extras, &languages)))
                }
            }
        }
    }

    /// `languages` have their names. A saved entry keeps its picture and its voice by its id, so those are not sent.
    fn extras(&self, reader: Reader, index: usize, extras: &Extras, languages: &[(Language, String)]) -> Markup {
        let files = [
            ("picture", extras.picture.as_ref().map(ToString::to_string)),
            ("voice", extras.voice.as_ref().map(ToString::to_string)),
        ];
        html! {
            @for (language, name) in languages {
                label.beside {
                    span { (name) }
                    input name={ "meaning." (language.tag()) "." (index) } value=[extras.meanings.get(language)] lang=(language.tag())
                        dir="auto" maxlength="300";
                }
            }
            @if extras.picture.is_some() || extras.voice.is_some() {
                div.beside {
                    @if let Some(picture) = &extras.picture { (reader.picture(&picture.path())) }
                    @if let Some(voice) = &extras.voice {
                        (reader.hear(Said::new(&self.draft.rows[index].entry.word, self.draft.language, &Some(voice.path()))))
                    }
                }
            }
            @for (name, value) in files.iter().filter(|(_, value)| value.is_some() && self.editing.is_none()) {
                input type="hidden" name={ (name) "." (index) } value=[value];
            }
        }
    }

    fn row(&self, locale: Locale, index: usize, row: &Row, extras: Markup) -> Markup {
        let entry = &row.entry;
        let language = self.draft.language;
        let number = index + 1;
        let is_entry = entry.fault(language).is_none();
        html! {
            li.doubtful[!entry.doubts.is_empty()] {
                input name={ "word." (index) } value=(entry.word) lang=(language.tag()) dir="auto" maxlength="60"
                    aria-label=(say!(locale, "list-word-number", number)) placeholder=(say!(locale, "list-word"));
                input name={ "clue." (index) } value=(entry.clue) dir="auto" maxlength="300"
                    aria-label=(say!(locale, "list-meaning-number", number)) placeholder=(say!(locale, "list-meaning"));
                @if is_entry { (self.answers_field(locale, index, row)) }
                @if !entry.note.is_empty() {
                    label.beside {
                        span { (say!(locale, "list-note")) }
                        input name={ "note." (index) } value=(entry.note) dir="auto" maxlength="300";
                    }
                }
                (extras)
                @for (name, value) in [("original", &row.original), ("swapped", &row.swapped_answers)] {
                    @if !value.is_empty() { input type="hidden" name={ (name) "." (index) } value=(value); }
                }
                small {
                    @if is_entry {
                        (suitability(locale, &self.draft.list_of(row, self.draft.articles).letters()[0], language))
                    }
                    @for doubt in &entry.doubts { " " strong { (locale.say(doubt)) } }
                }
            }
        }
    }

    /// Only for an entry that is more than its own answer.
    fn answers_field(&self, locale: Locale, index: usize, row: &Row) -> Markup {
        let answers = self.draft.list_of(row, Articles::Required).answers(0).join("; ");
        html! {
            @if answers != row.entry.word || !row.entry.answers.is_empty() {
                label.beside {
                    span { (say!(locale, "list-answers")) }
                    input name={ "answers." (index) } value=(answers) lang=(self.draft.language.tag()) dir="auto";
                }
                // While the field still has this, its answers follow the word.
                input type="hidden" name={ "understood." (index) } value=(answers);
                @if !row.entry.answers.is_empty() {
                    input type="hidden" name={ "answers-of." (index) } value=(row.entry.word);
                }
            }
        }
    }
}

fn delete_button(locale: Locale) -> Markup {
    let question = say!(locale, "list-delete-question");
    html! {
        div.buttons {
            button.btn.danger name="command" value="delete" formnovalidate data-confirm=(question) {
                (say!(locale, "list-delete"))
            }
        }
    }
}

/// Which games can use a word, and why the others cannot.
fn suitability(locale: Locale, letters: &str, language: Language) -> Markup {
    let mut suited = Vec::new();
    let mut unsuited = Vec::new();
    for game in word_games() {
        let name = locale.say(&game.about().name);
        match game.why_unusable(letters) {
            Some(reason) => unsuited.push((name, reason)),
            None => suited.push(name),
        }
    }
    let suited = suited.split_last().map(|(last, others)| match others {
        [] => last.clone(),
        _ => say!(locale, "list-game-and-game", first = locale.series(others), second = last),
    });
    html! {
        @if unsuited.is_empty() {
            (say!(locale, "list-suits-all"))
        } @else if let Some(games) = suited {
            (say!(locale, "list-suits", games))
        }
        @for (game, reason) in unsuited { " " b { (say!(locale, "list-does-not-suit", game, reason)) } }
        @if language.blocks(letters) { " " b { (say!(locale, "list-may-be-rude")) } }
    }
}

fn ask_about_namesake(locale: Locale, list: &SavedList) -> Markup {
    html! {
        div.warnings.stack role="alert" {
            p { (say!(locale, "list-namesake", name = list.words.name(), count = list.words.entries().len())) }
            div.buttons {
                button.btn.primary name="command" value="replace" { (say!(locale, "list-replace")) }
                button.btn name="command" value="save-another" { (say!(locale, "list-save-another")) }
            }
        }
    }
}
