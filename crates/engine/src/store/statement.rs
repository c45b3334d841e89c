//! A statement with its parameters, in the SQL that both databases speak.

use std::fmt::Write;

use parlour_games::Refusal;

/// About what a row takes beside its long texts, with its entries in indexes.
pub(crate) const BYTES_PER_ROW: u64 = 150;

/// A statement whose parameters are written `$1`, `$2` and so on. [`sql!`] makes one from named parameters.
#[derive(Debug)]
pub(crate) struct Sql {
    pub(crate) text: String,
    pub(crate) params: Vec<Param>,
    /// The same statement for many rows at once, for PostgreSQL. It takes an array for each parameter, and returns
    /// the first of `locks` for each row that it changed.
    pub(super) in_bulk: Option<&'static str>,
    /// Names for the rows that it changes or relies on. On PostgreSQL, only one node at a time writes under a name.
    pub(super) locks: Vec<String>,
    /// Makes it a precondition: unless it selects a row, its write is refused for this reason.
    pub(super) refusal: Option<Box<Refusal>>,
    /// Whether it deletes rows that other writes rely on.
    pub(super) is_deletion: bool,
    /// Whether it reads a whole table or a pupil's whole log, and so may take long.
    pub(super) is_survey: bool,
    /// By how much it may make the database grow.
    pub(crate) adds: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Param {
    Null,
    Int(i64),
    Text(String),
}

pub(crate) type NamedParam = (&'static str, Param);

/// `sql!("DELETE FROM lists WHERE id = $id AND owner = $owner", id, owner = player)`, where `id` is short for
/// `id = id`.
macro_rules! sql {
    (@param $name:ident) => {
        $crate::store::Param::from($name)
    };
    (@param $name:ident = $value:expr) => {
        $crate::store::Param::from($value)
    };
    ($text:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::store::Sql::new(&$text, vec![$((stringify!($name), sql!(@param $name $(= $value)?))),*])
    };
}
pub(crate) use sql;

impl Sql {
    /// Numbers the `$names` in `text` in the order of their first use, which is how SQLite counts them too. A parameter
    /// that the text does not use is dropped. A name without a parameter is left, so the statement is refused.
    pub(crate) fn new(text: &str, mut named: Vec<NamedParam>) -> Self {
        let mut pieces = text.split('$');
        let mut numbered = String::with_capacity(text.len());
        numbered += pieces.next().unwrap_or_default();
        // Those that have been used are moved to the front.
        let mut used = 0;
        for (name, rest) in pieces.map(split_name) {
            match named.iter().position(|(other, _)| *other == name) {
                Some(place) if place < used => write!(numbered, "${}{rest}", place + 1),
                Some(place) => {
                    named.swap(used, place);
                    used += 1;
                    write!(numbered, "${used}{rest}")
                }
                None => write!(numbered, "${name}{rest}"),
            }
            .ok();
        }
        let params: Vec<Param> = named.into_iter().take(used).map(|(_, param)| param).collect();
        let text_bytes = || params.iter().filter_map(Param::as_text).map(str::len).sum::<usize>() as u64;
        let adds = match text.split_whitespace().next() {
            Some("INSERT") => BYTES_PER_ROW + text_bytes(),
            Some("UPDATE") => text_bytes().saturating_sub(BYTES_PER_ROW),
            _ => 0,
        };
        Self {
            text: numbered,
            params,
            in_bulk: None,
            locks: Vec::new(),
            refusal: None,
            is_deletion: false,
            is_survey: false,
            adds,
        }
    }

    /// For a statement that is known to add less than it writes.
    pub(crate) fn adding(self, bytes: u64) -> Self {
        Self { adds: bytes, ..self }
    }

    /// `name` is that of a room, a homework, a class or a player.
    pub(crate) fn locking(mut self, name: impl ToString) -> Self {
        self.locks.push(name.to_string());
        self
    }

    pub(crate) fn or_refuse(self, reason: impl Into<Refusal>) -> Self {
        Self { refusal: Some(Box::new(reason.into())), ..self }
    }

    pub(crate) fn deleting(self) -> Self {
        Self { is_deletion: true, ..self }
    }

    pub(crate) fn with_bulk_form(self, text: &'static str) -> Self {
        Self { in_bulk: Some(text), ..self }
    }

    pub(crate) fn survey(self) -> Self {
        Self { is_survey: true, ..self }
    }

    /// Adds the condition that `column` is one of `values`. A shorter list repeats itself up to `length`, so that one
    /// prepared statement serves all.
    pub(crate) fn and_in(mut self, column: &str, values: impl Iterator<Item = Param> + Clone, length: usize) -> Self {
        let places: Vec<String> = (1..=length).map(|place| format!("${}", self.params.len() + place)).collect();
        self.text += &format!(" AND {column} IN ({})", places.join(", "));
        self.params.extend(values.cycle().take(length));
        self
    }
}

/// The name at the start of `text`, and what follows it.
fn split_name(text: &str) -> (&str, &str) {
    let end = text.bytes().position(|byte| !byte.is_ascii_alphanumeric() && byte != b'_');
    text.split_at(end.unwrap_or(text.len()))
}

impl Param {
    pub(super) fn as_int(&self) -> Option<i64> {
        if let Self::Int(number) = self { Some(*number) } else { None }
    }

    pub(super) fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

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

#[test]
fn names_are_numbered_in_the_order_of_their_first_use() {
    let id = 7;
    let statement = sql!("SET a = $id_too, b = $id_too WHERE id = $id", unused = "x", id, id_too = "y");
    assert_eq!(statement.text, "SET a = $1, b = $1 WHERE id = $2");
    assert_eq!(statement.params, [Param::Text("y".into()), Param::Int(7)]);
}
