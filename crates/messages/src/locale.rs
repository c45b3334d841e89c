//! Putting a message into a reader's language.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Serialize, Serializer};

use crate::message::{Argument, Message};
use crate::pseudo;

type Catalogue = FluentBundle<FluentResource>;

/// The language that somebody reads. It is apart from the language of the words that they play with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Locale {
    #[default]
    English,
    /// English with every letter accented, so that a sentence from outside the catalogue stands out.
    Pseudo,
}

/// Where the words are going.
#[derive(Clone, Copy, PartialEq)]
enum Output {
    /// For a program, which wants no marks that cannot be seen.
    Data,
    Text,
    Html,
}

impl Locale {
    const ALL: [Self; 2] = [Self::English, Self::Pseudo];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Pseudo => "en-XA",
        }
    }

    /// The first that Parlour has of the languages in an `Accept-Language` header or in `LANG`, or else English.
    pub fn choose(wanted: &str) -> Self {
        let find = |language: &str| {
            let tag = language.split([';', '.']).next()?.trim().replace('_', "-");
            Self::ALL.into_iter().find(|locale| locale.tag().eq_ignore_ascii_case(&tag))
        };
        wanted.split(',').find_map(find).unwrap_or_default()
    }

    /// The message as plain text.
    pub fn say(self, message: &Message) -> String {
        self.format(message, Output::Text).into_owned()
    }

    /// A message that has tags in the catalogue, with its arguments escaped.
    pub fn html(self, message: &Message) -> String {
        self.format(message, Output::Html).into_owned()
    }

    fn catalogue(self) -> &'static Catalogue {
        static ENGLISH: LazyLock<Catalogue> = LazyLock::new(english);
        static PSEUDO: LazyLock<Catalogue> = LazyLock::new(|| {
            let mut catalogue = english();
            catalogue.set_transform(Some(pseudo::accent));
            catalogue
        });
        match self {
            Self::English => &ENGLISH,
            Self::Pseudo => &PSEUDO,
        }
    }

    /// A message that is missing or wrongly called fails every test that reaches it. A release shows what it can.
    fn format(self, message: &Message, output: Output) -> Cow<'static, str> {
        let catalogue = self.catalogue();
        let pattern = catalogue.get_message(&message.id).and_then(|entry| match message.attribute {
            Some(name) => entry.get_attribute(name).map(|attribute| attribute.value()),
            None => entry.value(),
        });
        debug_assert!(pattern.is_some(), "the catalogue has no {message:?}");
        let Some(pattern) = pattern else { return message.id.clone() };

        let arguments: FluentArgs = message
            .arguments
            .iter()
            .map(|(name, argument)| (*name, self.value(argument, output)))
            .collect();
        let mut errors = Vec::new();
        let text = catalogue.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{message:?}: {errors:?}");
        text
    }

    fn value(self, argument: &Argument, output: Output) -> FluentValue<'_> {
        let text = match argument {
            Argument::Number(number) => return number.into(),
            // Without these marks, an Arabic name would pull the numbers and punctuation after it to its other side.
            Argument::Text(text) if output != Output::Data && text.contains(is_right_to_left) => {
                Cow::Owned(format!("\u{2068}{text}\u{2069}"))
            }
            Argument::Text(text) => Cow::Borrowed(text.as_str()),
            Argument::Message(inner) => self.format(inner, if output == Output::Html { Output::Text } else { output }),
        };
        match output {
            Output::Data | Output::Text => text.into(),
            Output::Html => html_escape::encode_double_quoted_attribute(&text).into_owned().into(),
        }
    }
}

/// Hebrew, Arabic and the scripts between them in Unicode, with their presentation forms.
fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

fn english() -> Catalogue {
    let source = include_str!(concat!(env!("OUT_DIR"), "/en.ftl")).to_owned();
    let resource = FluentResource::try_new(source).expect("the catalogue is tested to parse");
    let mut catalogue = Catalogue::new_concurrent(vec!["en".parse().expect("it is a language tag")]);
    // Direction marks around each argument would change the API's text, and show in a terminal.
    catalogue.set_use_isolating(false);
    catalogue.add_resource(resource).expect("the catalogue is tested to have no id twice");
    catalogue
}

impl Message {
    /// The message without arguments that has this id, if the catalogue has one.
    pub fn from_stored(id: String) -> Option<Self> {
        let is_known = Locale::English.catalogue().has_message(&id);
        is_known.then(|| Self { id: id.into(), attribute: None, arguments: Box::default() })
    }

    /// The English, for the public fields that are `&'static str`. The message must have no placeables.
    pub fn static_english(&self) -> &'static str {
        match Locale::English.format(self, Output::Text) {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => {
                debug_assert!(false, "{self:?} has a placeable");
                text.leak()
            }
        }
    }
}

/// In English, for the API, the operator and the log.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Locale::English.format(self, Output::Data))
    }
}

/// In English, for the API's text fields. A message is stored only by its id, so it cannot be deserialised.
impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
