//! A row for each word, with its picture and its voice.

use maud::{Markup, html};
use parlour_engine::SavedList;
use parlour_games::{Said, voice_of};
use parlour_messages::{Message, say};
use parlour_words::{EntryId, Picture, Term};

use crate::web::lists::{media_path, path};
use crate::web::page::{Layout, Page};
use crate::web::share::private_link::MINE;
use crate::web::visit::Visit;
use crate::web::widgets::back_link;

const ROWS_ON_A_PAGE: usize = 100;

/// Among the built-in pictures, for one entry.
pub(super) struct Search {
    pub(super) entry: Option<EntryId>,
    pub(super) text: String,
    pub(super) found: Vec<Picture>,
}

pub(super) struct MediaPage<'a> {
    pub(super) visit: &'a Visit,
    pub(super) key: &'a str,
    pub(super) list: SavedList,
    /// The index of the page's first word.
    pub(super) first: usize,
    pub(super) search: Option<Search>,
    /// Once they have been asked for, each with its word's index.
    pub(super) suggestions: Option<Vec<(usize, Picture)>>,
    /// Why the visitor cannot send files, if they cannot.
    pub(super) no_uploads: Option<Message>,
}

impl MediaPage<'_> {
    fn url(&self) -> String {
        self.visit.url(media_path(&self.list.id, self.key))
    }

    fn action(&self, command: &str, entry: Option<EntryId>) -> String {
        let entry = entry.map(|entry| format!("&entry={}", entry.0)).unwrap_or_default();
        format!("{}?command={command}&from={}{entry}", self.url(), self.first)
    }

    /// A form that only draws the page again.
    fn look(&self, content: Markup) -> Markup {
        html! { form.single action=(self.url()) { input type="hidden" name="from" value=(self.first); (content) } }
    }

    /// A button that opens the device's files or its camera. `kind` is `picture`, `voice` or empty for either.
    fn upload(&self, entry: Option<EntryId>, kind: &str, label: String) -> Markup {
        let accepted = match kind {
            "picture" => "image/*",
            "voice" => "audio/*",
            _ => "image/*,audio/*",
        };
        html! {
            @if self.no_uploads.is_none() {
                form.single.upload method="post" action={ (self.action("files", entry)) "&kind=" (kind) } enctype="multipart/form-data"
                    data-kind=(kind) data-plain {
                    label.btn.small[entry.is_some()] { (label) input type="file" name="file" accept=(accepted) multiple[entry.is_none()]; }
                    button.btn.small.no-script { (say!(self.visit, "site-save")) }
                }
            }
        }
    }

    pub(super) fn page(&self) -> Page {
        let (visit, words) = (self.visit, &self.list.words);
        let title = say!(visit, "media-title");
        let back = if self.key == MINE {
            path(&self.list.id)
        } else {
            format!("{}?key={}", path(&self.list.id), self.key)
        };
        let main = html! {
            main lang=(visit.locale.tag()) data-enhance {
                div.lead { (back_link(&visit.url(back), words.name())) h1 { (title) } }
                section #many .card.stack {
                    div.buttons {
                        (self.look(html! { button.btn.primary name="suggest" value="true" { (say!(visit, "media-suggest")) } }))
                        (self.upload(None, "", say!(visit, "media-add-many")))
                        @if self.no_uploads.is_none() {
                            button.btn.needs-script type="button" data-record="all" { (say!(visit, "media-record-all")) }
                        }
                    }
                    @match &self.no_uploads {
                        Some(reason) => p.hint { (say!(visit, "media-no-uploads")) " " (visit.say(reason)) },
                        None => p.hint { (say!(visit, "media-help")) },
                    }
                    ul #faults .warnings role="alert" data-keep {}
                }
                @if let Some(suggestions) = &self.suggestions { (self.suggestions(suggestions)) }
                ol.card.media-rows { @for term in words.terms().skip(self.first).take(ROWS_ON_A_PAGE) { (self.row(&term)) } }
                (self.other_pages())
                (self.recorder())
            }
        };
        Page::with_main(title, Layout::Plain, main).script("uploads.js").script("recorder.js")
    }

    fn suggestions(&self, suggestions: &[(usize, Picture)]) -> Markup {
        let (visit, words) = (self.visit, &self.list.words);
        let tile = |&(index, ref picture): &(usize, Picture)| {
            let entry = &words.entries()[index];
            html! {
                label {
                    input type="checkbox" name={ "picture." (entry.id.map_or(0, |id| id.0)) } value=(picture) checked;
                    img.picture src=(visit.url(picture.path())) alt=(picture);
                    bdi lang=(words.language().tag()) { (entry.word) }
                }
            }
        };
        html! {
            form #suggestions .card.stack method="post" action=(self.action("suggestions", None)) {
                @if suggestions.is_empty() { p role="status" { (say!(visit, "media-no-suggestions")) } } @else {
                    p role="status" { (say!(visit, "media-suggestions")) }
                    div.picture-choices { @for suggestion in suggestions { (tile(suggestion)) } }
                    div { button.btn.primary { (say!(visit, "media-use-suggestions")) } }
                }
            }
        }
    }

    fn row(&self, term: &Term) -> Markup {
        let (visit, language) = (self.visit, self.list.words.language());
        let (reader, id) = (visit.reader_in(None), term.id.map_or(0, |id| id.0));
        let remove = |command, label: String| {
            html! { form.single method="post" action=(self.action(command, term.id)) { button.btn.small { (label) } } }
        };
        html! {
            li id={ "entry-" (id) }  data-word=(term.word) data-has-voice[term.extras.voice.is_some()] {
                div.frame { @if let Some(picture) = term.picture() { (reader.picture(&picture.path())) } }
                p {
                    b lang=(language.tag()) dir="auto" { (term.text()) }
                    (reader.hear(Said::new(&term.word, language, &voice_of(term))))
                    small { bdi { (term.clue.as_deref().unwrap_or_default()) } }
                }
                div.buttons role="group" aria-label=(term.text()) {
                    (self.look(html! { button.btn.small name="entry" value=(id) { (say!(visit, "media-find")) } }))
                    (self.upload(term.id, "picture", say!(visit, "media-photo")))
                    @if term.extras.picture.is_some() { (remove("no-picture", say!(visit, "media-remove-picture"))) }
                    @if self.no_uploads.is_none() {
                        button.btn.small.needs-script type="button" data-record="one" { (say!(visit, "media-record")) }
                    }
                    (self.upload(term.id, "voice", say!(visit, "media-sound-file")))
                    @if term.extras.voice.is_some() { (remove("no-voice", say!(visit, "media-remove-voice"))) }
                }
                @if let Some(search) = self.search.as_ref().filter(|search| search.entry == term.id) { (self.search(search, id)) }
            }
        }
    }

    fn search(&self, search: &Search, id: i64) -> Markup {
        let visit = self.visit;
        let label = say!(visit, "media-search");
        html! {
            div.search.stack {
                form.copyable action=(self.url()) role="search" {
                    input type="hidden" name="from" value=(self.first);
                    input type="hidden" name="entry" value=(id);
                    input name="q" type="search" value=(search.text) aria-label=(label) placeholder=(label) dir="auto" maxlength="60";
                    button.btn { (say!(visit, "teach-search-button")) }
                }
                @if search.found.is_empty() { p.hint role="status" { (say!(visit, "teach-nothing-found", text = &search.text)) } }
                form.picture-choices method="post" action=(self.action("picture", search.entry)) {
                    @for picture in &search.found {
                        button name="picture" value=(picture) { img.picture src=(visit.url(picture.path())) alt=(picture); }
                    }
                }
            }
        }
    }

    fn other_pages(&self) -> Markup {
        let count = self.list.words.entries().len();
        html! {
            @if count > ROWS_ON_A_PAGE {
                div.buttons {
                    @for first in (0..count).step_by(ROWS_ON_A_PAGE) {
                        a.btn.small href={ (self.url()) "?from=" (first) } aria-current=[(first == self.first).then_some("page")] {
                            bdi dir="ltr" { (first + 1) "–" (count.min(first + ROWS_ON_A_PAGE)) }
                        }
                    }
                }
            }
        }
    }

    /// `recorder.js` shows it, and puts each word in it.
    fn recorder(&self) -> Markup {
        let visit = self.visit;
        html! {
            section #recorder .card.stack hidden data-keep aria-label=(say!(visit, "media-record"))
                data-no-microphone=(say!(visit, "media-no-microphone")) data-silence=(say!(visit, "media-silence")) {
                p { span.live {} (say!(visit, "media-say-it")) }
                p.word lang=(self.list.words.language().tag()) dir="auto" role="status" {}
                div.buttons {
                    button.btn.primary type="button" data-step="next" data-repeats { (say!(visit, "recall-next")) }
                    button.btn type="button" data-step="again" data-repeats { (say!(visit, "media-again")) }
                    button.btn type="button" data-step="skip" data-repeats { (say!(visit, "test-skip")) }
                    button.btn type="button" data-step="stop" { (say!(visit, "recall-quit")) }
                }
            }
        }
    }
}
