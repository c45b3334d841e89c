//! Deciding which column holds the words, and which the meanings. Each piece of evidence is worth some points.

use std::collections::HashSet;

use parlour_messages::{Message, message};

use super::heading::{Heading, is_numbered_unit};
use super::language::fit;
use super::profile::{Profile, share};
use crate::import::choices::Role;
use crate::import::table::{Row, width};
use crate::letters::{Language, Script};

/// A column whose words fit the list's language this badly is pointed out.
const POOR_FIT: f32 = 0.3;

struct Column {
    index: usize,
    heading: Heading,
    profile: Profile,
    is_pronunciation: bool,
}

fn points(is_so: bool, worth: f32) -> f32 {
    if is_so { worth } else { 0.0 }
}

impl Column {
    fn is_beside_the_point(&self) -> bool {
        matches!(self.heading.role, Some(Role::Note | Role::Answers | Role::Unused))
            || self.names_units()
            || self.is_pronunciation
            || self.profile.is_labels()
    }

    fn names_units(&self) -> bool {
        self.heading.role == Some(Role::Unit) || share(&self.profile.texts, |text| is_numbered_unit(text)) > 0.7
    }

    /// Whether it parts `body` into units of several words each.
    fn makes_units(&self, body: &[Row]) -> bool {
        let names =
            || HashSet::<&str>::from_iter(body.iter().map(|row| row.cell(self.index)).filter(|name| !name.is_empty()));
        self.names_units() && (1..=body.len().div_ceil(2)).contains(&names().len())
    }

    /// What counts for any column that is to be played or shown.
    fn worth(&self) -> f32 {
        8.0 * self.profile.fullness + 4.0 * self.profile.variety - points(self.is_beside_the_point(), 12.0)
    }

    fn as_words(&self, all: &[Column], language: Option<Language>) -> f32 {
        let by_role =
            points(self.heading.role == Some(Role::Word), 3.0) - points(self.heading.role == Some(Role::Meaning), 3.0);
        let by_language = language.map_or(0.0, |language| {
            let by_name = self.heading.language.map_or(0.0, |named| if named == language { 7.0 } else { -7.0 });
            by_name + 12.0 * fit(&self.profile, language)
        });
        self.worth() + by_role + by_language - self.wordiness(all, language.is_some())
    }

    /// How much it reads like definitions of another column. A short phrase is often one word in another language.
    fn wordiness(&self, all: &[Column], is_language_known: bool) -> f32 {
        let is_english = |column: &Column| column.profile.english > 0.6;
        let others = all.iter().filter(|other| !other.is_beside_the_point() && other.profile.fullness > 0.6);
        let comparable = others
            .filter(|other| is_language_known || self.profile.length >= 4.5 || (is_english(self) && is_english(other)));
        let shortest = comparable.map(|other| other.profile.length).fold(self.profile.length, f32::min);
        (3.0 * (self.profile.length - shortest - 1.0)).clamp(0.0, 11.0)
    }

    fn as_meanings_of(&self, words: &Column) -> f32 {
        let by_role = points(self.heading.role == Some(Role::Meaning), 5.0);
        let by_name = self
            .heading
            .language
            .map_or(0.0, |named| if Some(named) == words.heading.language { -3.0 } else { 4.0 });
        // Beside words in another script, a second column in that script is their reading or another form.
        let is_reading = self.profile.script == words.profile.script && words.profile.script != Some(Script::Latin);
        let in_english = points(words.profile.english < 0.7, 4.0 * self.profile.english);
        self.worth() + by_role + by_name + in_english
            - points(is_reading, 3.0)
            - 4.0 * self.profile.echoes(&words.profile)
    }
}

/// The column that scores most. An earlier one gets the benefit of the doubt.
fn best<'a>(
    columns: impl Iterator<Item = &'a Column>,
    head_start: f32,
    score: impl Fn(&Column) -> f32,
) -> Option<&'a Column> {
    let scored = columns
        .enumerate()
        .map(|(rank, column)| (score(column) - head_start * (rank as f32).min(2.0) - 0.01 * rank as f32, column));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, column)| column)
}

/// The role of each column, and what to say if that is not obvious.
pub(super) fn guess(heading: Option<&Row>, body: &[Row], language: Option<Language>) -> (Vec<Role>, Option<Message>) {
    let profiles = Vec::from_iter((0..width(body)).map(|index| Profile::of_column(body, index)));
    // Without characters beside it, pinyin is what a Chinese list teaches.
    let is_in_pinyin = language.is_some_and(|language| language.tag() == "zh")
        && profiles.iter().all(|profile| profile.script != Some(Script::Han));
    let all = profiles.into_iter().enumerate().map(|(index, profile)| Column {
        index,
        heading: heading.map(|heading| Heading::of_column(heading.cell(index))).unwrap_or_default(),
        is_pronunciation: profile.is_phonetic() && !is_in_pinyin,
        profile,
    });
    let (texts, figures): (Vec<Column>, Vec<Column>) = all.partition(|column| column.profile.is_text());
    let mut roles = vec![Role::Unused; texts.len() + figures.len()];
    let Some(words) = best(texts.iter(), 1.5, |column| column.as_words(&texts, language)) else {
        roles.iter_mut().take(1).for_each(|role| *role = Role::Word);
        return (roles, None);
    };
    let others = || texts.iter().filter(|column| column.index != words.index);
    let is_only_other = |column: &Column| texts.len() == 2 && column.heading.role.is_none() && !column.is_pronunciation;
    let meanings =
        best(others().filter(|column| !column.is_beside_the_point() || is_only_other(column)), 0.8, |column| {
            column.as_meanings_of(words)
        });
    // A clue may be a number or a picture, as in "seven, 7".
    let is_clue = |column: &&Column| match heading {
        Some(_) => column.heading.role == Some(Role::Meaning) && column.profile.fullness > 0.0,
        None => column.index > words.index && column.profile.fullness > 0.9,
    };
    let meanings = meanings.or(figures.iter().find(is_clue));

    let main_languages = [language, words.heading.language, meanings.and_then(|column| column.heading.language)];
    let is_translation =
        |column: &Column| column.heading.language.is_some() && !main_languages.contains(&column.heading.language);
    for column in others() {
        roles[column.index] = match column.heading.role {
            None | Some(Role::Meaning) if is_translation(column) => Role::Translation,
            Some(role @ (Role::Note | Role::Answers)) => role,
            None if column.is_pronunciation => Role::Note,
            _ if column.profile.is_articles() && words.profile.english < 0.7 => Role::Article,
            _ => Role::Unused,
        };
    }
    let units = texts.iter().chain(&figures).filter(|column| column.makes_units(body));
    units.map(|column| column.index).min().inspect(|&index| roles[index] = Role::Unit);
    roles[words.index] = Role::Word;
    meanings.inspect(|column| roles[column.index] = Role::Meaning);
    let is_numbers = |column: &Column| {
        column.heading.role.is_none() && column.profile.cells.iter().all(|cell| cell.parse::<f32>().is_ok())
    };
    let leaves_text_out = others().any(|column| roles[column.index] == Role::Unused)
        || (meanings.is_none() && figures.iter().any(is_numbers));
    (roles, doubt(words, meanings, leaves_text_out, language))
}

fn doubt(
    words: &Column,
    meanings: Option<&Column>,
    leaves_text_out: bool,
    language: Option<Language>,
) -> Option<Message> {
    let column = words.index + 1;
    let is_named = words.heading.role == Some(Role::Word) || (language.is_some() && words.heading.language == language);
    if let Some(language) = language
        && words.profile.texts.len() >= 3
        && fit(&words.profile, language) < POOR_FIT
    {
        return Some(message!("import-not-in-language", column, language = language.name()));
    }
    match meanings {
        None => leaves_text_out.then(|| message!("import-only-one-column", column)),
        Some(meanings) if !is_named && language.is_some_and(|language| could_be_swapped(words, meanings, language)) => {
            Some(message!("import-columns-alike", words = column, clues = meanings.index + 1))
        }
        Some(meanings) if leaves_text_out => {
            Some(message!("import-columns-chosen", words = column, clues = meanings.index + 1))
        }
        Some(meanings) => (meanings.index < words.index && !is_named).then(|| message!("import-columns-swapped")),
    }
}

/// Whether the meanings fit the language as well as the words do, and are no longer.
fn could_be_swapped(words: &Column, meanings: &Column, language: Language) -> bool {
    let is_as_short = meanings.profile.length < words.profile.length + 1.0;
    is_as_short && meanings.profile.is_text() && fit(&meanings.profile, language) > fit(&words.profile, language) - 0.1
}
