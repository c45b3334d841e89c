//! Drawing pictures, meanings and voices for whoever has the page.

use maud::{Markup, html};
use parlour_messages::{Locale, say};
use parlour_words::{Language, Lexicon, Picture, Utterance};
use unicode_width::UnicodeWidthStr;

use super::clue::Clue;

/// Whom a page is drawn for, and on what server.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub locale: Locale,
    /// The language in which they get a meaning, if the entry has one in it.
    pub own_language: Option<Language>,
    /// What stands before a path from the server's root.
    pub base: &'a str,
    /// For the server's voice.
    pub lexicon: Option<&'a Lexicon>,
}

/// A word that is on view, with the path of its recording.
#[derive(Clone, Copy)]
pub struct Said<'a> {
    pub text: &'a str,
    pub language: Language,
    pub voice: Option<&'a str>,
}

impl<'a> Said<'a> {
    pub fn new(text: &'a str, language: Language, voice: &'a Option<String>) -> Self {
        Self { text, language, voice: voice.as_deref() }
    }
}

impl Reader<'_> {
    /// One who has no pictures or sounds to fetch.
    pub fn of(locale: Locale) -> Self {
        Self { locale, own_language: locale.language().parse().ok(), base: "", lexicon: None }
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.base)
    }

    /// Its alternative text is the same for all, since any description would name the answer.
    pub fn picture(&self, path: &str) -> Markup {
        html! { img.picture src=(self.url(path)) alt=(say!(self.locale, "picture-alt")); }
    }

    /// The meaning in their own language if there is one, and else the first, which is in `usual`.
    pub fn meaning<'c>(&self, clue: &'c Clue, usual: Option<Language>) -> Option<(&'c str, Option<Language>)> {
        let own = self.own_language.and_then(|own| Some((clue.meanings.get(&own)?.as_str(), Some(own))));
        own.or(clue.text.as_deref().map(|text| (text, usual)))
    }

    /// The picture, and then the meaning. A meaning of emoji is drawn from the built-in pictures.
    pub fn clue(&self, clue: &Clue, usual: Option<Language>) -> Markup {
        let meaning = self.meaning(clue, usual);
        let drawings = meaning.and_then(|(text, _)| Picture::all_in(text));
        html! {
            @match (&clue.picture, &drawings) {
                (Some(path), _) => (self.picture(path)),
                (None, drawings) => @for drawing in drawings.iter().flatten() { (self.picture(&drawing.path())) },
            }
            @if let Some((text, language)) = meaning.filter(|_| drawings.is_none()) {
                bdi class=[is_emoji(text).then_some("emoji")] lang=[language.as_ref().map(Language::tag)] { (text) }
            }
        }
    }

    /// For a screen reader. A picture is left out, since its emoji would be read as the answer.
    pub(crate) fn spoken_meaning(&self, clue: &Clue, usual: Option<Language>) -> Markup {
        let meaning = self.meaning(clue, usual).filter(|(text, _)| Picture::all_in(text).is_none());
        html! { @if let Some((text, language)) = meaning { span lang=[language.as_ref().map(Language::tag)] { (text) } } }
    }

    /// The clue in a terminal, which can only say that there is a photo.
    pub fn clue_as_text(&self, clue: &Clue) -> Option<String> {
        let meaning = self.meaning(clue, None).map(|(text, _)| text.to_owned());
        meaning
            .or_else(|| clue.emoji.clone())
            .or_else(|| clue.picture.as_ref().map(|_| say!(self.locale, "picture-in-terminal")))
    }

    fn utterance(&self, said: Said) -> Utterance {
        let recording = said.voice.map(str::to_owned);
        match self.lexicon {
            Some(lexicon) => lexicon.utterance(said.text, said.language, recording),
            None => Utterance { sound: recording, text: Some(said.text.to_owned()) },
        }
    }

    /// An element that the page's script says when it or its parent is tapped.
    pub(crate) fn spoken(&self, utterance: &Utterance, language: Language, content: Markup) -> Markup {
        let sound = utterance.sound.as_ref().map(|path| self.url(path));
        html! { span data-say=(utterance.text.as_deref().unwrap_or_default()) data-sound=[sound] lang=(language.tag()) { (content) } }
    }

    /// The word itself, which a tap says. For one of many, where a button for each would be in the way.
    pub fn word(&self, said: Said) -> Markup {
        self.spoken(&self.utterance(said), said.language, html! { (said.text) })
    }

    /// Nothing to see: it is for a parent that says it.
    pub fn unseen(&self, said: Said) -> Markup {
        self.spoken(&self.utterance(said), said.language, Markup::default())
    }

    /// A button that says the word.
    pub fn hear(&self, said: Said) -> Markup {
        let label = say!(self.locale, "voice-hear", word = said.text);
        html! { button.hear.needs-script type="button" aria-label=(label) data-hear data-repeats { (self.unseen(said)) } }
    }

    /// Has the page say one of its own sentences as soon as that is on it.
    pub fn announce(&self, sentence: &str) -> Markup {
        let language = self.locale.language().parse().unwrap_or_default();
        html! { span hidden data-aloud { (self.unseen(Said::new(sentence, language, &None))) } }
    }
}

/// For those that the built-in pictures lack, such as flags.
fn is_emoji(meaning: &str) -> bool {
    // An emoji is as wide as two letters, and three of them still make one picture.
    const MAX_WIDTH: usize = 8;
    let has_words = meaning.chars().any(|c| c.is_alphabetic() && c < '\u{1f000}');
    !has_words && meaning.chars().any(|c| c >= '\u{20e3}') && meaning.width() <= MAX_WIDTH
}
