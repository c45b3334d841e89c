//! A sentence as a value, before its language is chosen.

use std::borrow::Cow;

/// The id of a sentence in the catalogue, with its arguments. [`message!`](crate::message) makes one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    pub(crate) id: Cow<'static, str>,
    pub(crate) attribute: Option<&'static str>,
    pub(crate) arguments: Box<[(&'static str, Argument)]>,
}

/// What stands for a `$variable` in a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    Text(String),
    /// A link or a variant's key, which must stay exactly as it is.
    Code(String),
    /// A number can choose a plural form.
    Number(i64),
    /// It is put into the same language as the sentence around it.
    Message(Message),
}

impl Message {
    pub fn new(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { id: id.into(), attribute: None, arguments: arguments.into() }
    }

    /// Text that is not ours to translate, such as a library's own error.
    pub fn verbatim(text: impl Into<String>) -> Self {
        crate::message!("verbatim", text = text.into())
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// One of the message's attributes, such as the `.help` under an option's label.
    pub fn attribute(&self, name: &'static str) -> Self {
        Self { attribute: Some(name), ..self.clone() }
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

macro_rules! text_arguments {
    ($($type:ty),*) => {$(
        impl From<$type> for Argument {
            fn from(text: $type) -> Self {
                Self::Text(text.into())
            }
        }
    )*};
}
text_arguments!(String, &String, &str, char);

macro_rules! number_arguments {
    ($($type:ty),*) => {$(
        impl From<$type> for Argument {
            fn from(number: $type) -> Self {
                Self::Number(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}
number_arguments!(u8, u16, u32, u64, usize, i8, i32, i64);
