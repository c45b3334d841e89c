//! A pupil's first name and surname, and whether two registers mean the same pupil.

use crate::letters::{Language, Script, main_script};
use crate::name::name_key;

/// Words that begin a surname, in lower case.
const PARTICLES: &str =
    "abu al bin bint da das de del della den der di dos du el ibn la le st ten van von آل أبو بن عبد";

/// Either part may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PupilName {
    pub first: String,
    pub surname: String,
    pub is_surname_first: bool,
}

impl PupilName {
    pub(crate) fn new(first: &str, surname: &str) -> Self {
        Self { first: first.trim().to_owned(), surname: surname.trim().to_owned(), is_surname_first: false }
    }

    /// Takes a whole name apart. `is_surname_first` is what its column's heading says.
    pub(crate) fn of_whole(name: &str, is_surname_first: bool) -> Self {
        if let Some((surname, first)) = name.split_once(',') {
            return Self::new(first.split(',').next().unwrap_or_default(), surname);
        }
        let words = Vec::from_iter(name.split(' '));
        // As in France, where the surname is the part in capitals. Initials are none.
        let is_in_capitals = |word: &&&str| {
            word.chars().filter(|c| c.is_uppercase()).count() > 1
                && !word.contains(|c: char| c.is_lowercase() || c == '.')
        };
        let leading = words.iter().take_while(is_in_capitals).count();
        let trailing = words.iter().rev().take_while(is_in_capitals).count();
        let in_front = |count: usize| Self {
            is_surname_first: true,
            ..Self::new(&words[count..].join(" "), &words[..count].join(" "))
        };
        match words.len() {
            length if (1..length).contains(&leading) => in_front(leading),
            length if (1..length).contains(&trailing) => {
                Self::new(&words[..length - trailing].join(" "), &words[length - trailing..].join(" "))
            }
            2.. if is_surname_first || is_east_asian(name) => in_front(1),
            _ => {
                let surname = Some(guess_surname(name)).filter(|surname| name.ends_with(surname)).unwrap_or_default();
                Self::new(&name[..name.len() - surname.len()], surname)
            }
        }
    }

    /// As it is shown.
    pub fn full(&self) -> String {
        let Self { first, surname, .. } = self;
        let name = if is_east_asian(first) && is_east_asian(surname) {
            format!("{surname}{first}")
        } else if self.is_surname_first {
            format!("{surname} {first}")
        } else {
            format!("{first} {surname}")
        };
        name.trim().to_owned()
    }
}

fn is_east_asian(name: &str) -> bool {
    matches!(main_script(name), Some(Script::Han | Script::Hangul))
}

/// What stands before a comma, or else the last word with its particles. A namesake's number is no surname.
pub fn guess_surname(name: &str) -> &str {
    if let Some((surname, _)) = name.split_once(',') {
        return surname.trim();
    }
    let name = without_number(name);
    let mut endings = name.match_indices(' ').map(|(space, _)| &name[space + 1..]);
    let is_particle = |word: &str| PARTICLES.split(' ').any(|particle| word.eq_ignore_ascii_case(particle));
    endings
        .find(|ending| ending.split_once(' ').is_none_or(|(word, _)| is_particle(word)))
        .unwrap_or_default()
}

fn without_number(name: &str) -> &str {
    name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ')
}

/// How a register's name compares with a pupil's. The surest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Same,
    /// The same words, without their accents or a namesake's number, or in another order.
    Plainer,
    /// The same letters, with other accents or hyphens.
    Respelt,
    /// With a word more or fewer, or a letter or two changed. It may be another child's.
    Similar,
}

struct Spelling {
    key: String,
    /// Without accents, in alphabetical order.
    words: Vec<String>,
    letters: String,
}

impl Spelling {
    fn of(name: &str) -> Self {
        let words = name.split([' ', '-', ',']).map(|word| Language::ENGLISH.letters(word));
        let mut words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        words.sort();
        Self { key: name_key(name), words, letters: Language::ENGLISH.letters(name) }
    }

    fn is_within(&self, other: &Self) -> bool {
        !self.words.is_empty() && self.words.iter().all(|word| other.words.contains(word))
    }

    fn likeness_to(&self, pupil: &Self) -> Option<Likeness> {
        if self.key == pupil.key {
            Some(Likeness::Same)
        } else if self.key == without_number(&pupil.key) {
            Some(Likeness::Plainer)
        } else if self.key != without_number(&self.key) {
            None
        } else if self.words == pupil.words && self.key.is_ascii() && !self.key.contains('-') {
            Some(Likeness::Plainer)
        } else if self.words == pupil.words || self.letters == pupil.letters {
            Some(Likeness::Respelt)
        } else {
            let is_near = self.letters.len().abs_diff(pupil.letters.len()) <= 2 * char::MAX.len_utf8()
                && strsim::osa_distance(&self.letters, &pupil.letters) <= (self.letters.chars().count() / 5).min(2);
            (is_near || self.is_within(pupil) || pupil.is_within(self)).then_some(Likeness::Similar)
        }
    }
}

impl Likeness {
    /// Whether the pupil's name is best left as it is.
    pub fn is_same(self) -> bool {
        self <= Self::Plainer
    }

    pub fn of(name: &str, pupil: &str) -> Option<Self> {
        Spelling::of(name).likeness_to(&Spelling::of(pupil))
    }
}

/// For each of a register's `names`, which of the `pupils` it seems to be. No pupil is given twice.
pub fn match_names(names: &[String], pupils: &[&str]) -> Vec<Option<(usize, Likeness)>> {
    let pupils = Vec::from_iter(pupils.iter().map(|name| Spelling::of(name)));
    let mut pairs = Vec::new();
    for (row, name) in names.iter().map(|name| Spelling::of(name)).enumerate() {
        pairs.extend(
            pupils
                .iter()
                .enumerate()
                .filter_map(|(pupil, theirs)| Some((name.likeness_to(theirs)?, row, pupil))),
        );
    }
    pairs.sort_unstable();
    let mut matches = vec![None; names.len()];
    let mut is_taken = vec![false; pupils.len()];
    for (likeness, row, pupil) in pairs {
        if matches[row].is_none() && !is_taken[pupil] {
            matches[row] = Some((pupil, likeness));
            is_taken[pupil] = true;
        }
    }
    matches
}
