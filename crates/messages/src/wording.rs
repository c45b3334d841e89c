//! Putting a message into a reader's language.

use std::borrow::{Borrow, Cow};
use std::cell::Cell;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Serialize, Serializer};

use crate::locale::Locale;
use crate::message::{Argument, Message};

/// Where the words are going.
#[derive(Clone, Copy, PartialEq)]
enum Output {
    /// For a program, which wants no marks that cannot be seen.
    Data,
    Text,
    Html,
}

impl Locale {
    /// The message as plain text.
    pub fn say(self, message: &Message) -> String {
        self.format(message, Output::Text).into_owned()
    }

    /// A message that has tags in the catalogue, with its arguments escaped.
    pub fn html(self, message: &Message) -> String {
        self.format(message, Output::Html).into_owned()
    }

    /// The message as text that is to be stored or read by a program.
    pub fn data(self, message: &Message) -> String {
        self.format(message, Output::Data).into_owned()
    }

    /// Names or words, one after another.
    pub fn series(self, items: &[impl Borrow<str>]) -> String {
        let items: Vec<Cow<str>> = items.iter().map(|item| self.set_apart(item.borrow())).collect();
        items.join(&crate::say!(self, "series-separator"))
    }

    /// `value`, with any messages in it serialised in this language.
    pub fn worded<T>(self, value: T) -> Worded<T> {
        Worded { locale: self, value }
    }

    /// A message that is missing or wrongly called fails every test that reaches it. A release shows what it can.
    fn format(self, message: &Message, output: Output) -> Cow<'static, str> {
        let catalogue = self.catalogue();
        let pattern = catalogue.get_message(&message.id).and_then(|entry| match message.attribute {
            Some(name) => entry.get_attribute(name).map(|attribute| attribute.value()),
            None => entry.value(),
        });
        debug_assert!(pattern.is_some(), "{self:?} has no {message:?}");
        let Some(pattern) = pattern else {
            return if self == Self::ENGLISH {
                message.id.clone()
            } else {
                Self::ENGLISH.format(message, output)
            };
        };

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
            Argument::Text(text) if output != Output::Data => self.set_apart(text),
            Argument::Text(text) | Argument::Code(text) => Cow::Borrowed(text.as_str()),
            Argument::Message(inner) => self.format(inner, if output == Output::Html { Output::Text } else { output }),
        };
        match output {
            Output::Data | Output::Text => text.into(),
            Output::Html => html_escape::encode_double_quoted_attribute(&text).into_owned().into(),
        }
    }

    /// Without these marks, a name that runs the other way would pull the numbers and punctuation beside it along.
    fn set_apart(self, text: &str) -> Cow<'_, str> {
        if self.direction() == "rtl" || text.contains(is_right_to_left) {
            format!("\u{2068}{text}\u{2069}").into()
        } else {
            text.into()
        }
    }
}

/// Hebrew, Arabic and the scripts between them in Unicode, with their presentation forms.
fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

impl Message {
    /// The message without arguments that has this id, if the catalogue has one.
    pub fn from_stored(id: String) -> Option<Self> {
        let is_known = Locale::ENGLISH.catalogue().has_message(&id);
        is_known.then(|| Self { id: id.into(), attribute: None, arguments: Box::default() })
    }
}

/// In English, for the operator and the log.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Locale::ENGLISH.format(self, Output::Data))
    }
}

thread_local! {
    /// Serde has no way to hand a setting down to a value's fields.
    static SERIALISING_IN: Cell<Locale> = const { Cell::new(Locale::ENGLISH) };
}

/// See [`Locale::worded`].
pub struct Worded<T> {
    locale: Locale,
    value: T,
}

impl<T: Serialize> Serialize for Worded<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let outer = SERIALISING_IN.replace(self.locale);
        let outcome = self.value.serialize(serializer);
        SERIALISING_IN.set(outer);
        outcome
    }
}

/// As text, in English unless it is [`Worded`]. A message is stored only by its id, so it cannot be deserialised.
impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&SERIALISING_IN.get().format(self, Output::Data))
    }
}
