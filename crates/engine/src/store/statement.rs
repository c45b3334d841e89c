//! A statement with its parameters, in the SQL that both databases speak.

use std::borrow::Cow;

/// Parameters are written `$1`, `$2` and so on.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sql {
    pub(crate) text: Cow<'static, str>,
    pub(crate) params: Vec<Param>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Param {
    Null,
    Int(i64),
    Text(String),
}

/// The statement of nearly every move.
pub(crate) const SAVE_ROOM: &str =
    "UPDATE rooms SET version = version + 1, format = $3, snapshot = $4 WHERE code = $1 AND version = $2";

macro_rules! sql {
    ($text:expr $(, $param:expr)* $(,)?) => {
        $crate::store::Sql { text: $text.into(), params: vec![$($crate::store::Param::from($param)),*] }
    };
}
pub(crate) use sql;

impl From<i64> for Param {
    fn from(number: i64) -> Self {
        Self::Int(number)
    }
}

impl From<bool> for Param {
    fn from(flag: bool) -> Self {
        Self::Int(flag.into())
    }
}

/// PostgreSQL takes no NUL in a text, and any code or id that a client sends may hold one.
impl From<String> for Param {
    fn from(text: String) -> Self {
        Self::Text(if text.contains('\0') { text.replace('\0', "\u{fffd}") } else { text })
    }
}

impl From<&str> for Param {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&String> for Param {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl<T: Into<Param>> From<Option<T>> for Param {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}
