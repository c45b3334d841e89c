//! Whether one word is another in a thin disguise: its plural, a form of it, or its meaning.

use super::clue::senses;
use super::judgement::Judgement;
use super::term::Term;
use crate::letters::{Accents, Language};

/// Fewer letters are found in too many words that have nothing to do with each other.
const MIN_LETTERS_AT_START: usize = 3;
const MIN_LETTERS_ANYWHERE: usize = 4;
/// How many letters a word may lose to an ending, as `manger` does in `mangeons`.
const MAX_LETTERS_LOST: usize = 2;
/// A longer sense is a definition, whose words are fair clues.
const MAX_WORDS_IN_SENSE: usize = 3;

/// The plain plurals of a language, as `singular>plural` endings without accents.
fn plural_endings(language: Language) -> &'static str {
    match language.tag() {
        "en" => ">s s>ses x>xes h>hes o>oes y>ies f>ves fe>ves",
        "fr" => ">s u>ux al>aux",
        "es" => ">s >es z>ces",
        "pt" => ">s >es ao>oes l>is m>ns",
        "it" => "o>i e>i a>e co>chi ca>che io>i",
        "de" => ">e >n >en >er >s",
        "nl" => ">s >en",
        "pl" => ">y >i a>y a>i o>a",
        "tr" => ">lar >ler",
        "ru" | "uk" => ">ы >и >і а>ы а>и а>і",
        _ => ">s",
    }
}

impl Language {
    /// The word without its article, as it is compared.
    fn bare(self, text: &str) -> String {
        self.spelling(self.without_article(text).unwrap_or(text), Accents::Lenient)
    }

    fn is_plural_of(self, plural: &str, singular: &str) -> bool {
        let mut endings = plural_endings(self).split(' ').filter_map(|pair| pair.split_once('>'));
        let has_one_stem =
            |(one, many)| singular.strip_suffix(one).is_some_and(|stem| plural.strip_suffix(many) == Some(stem));
        singular.chars().count() >= MIN_LETTERS_AT_START && endings.any(has_one_stem)
    }

    /// Whether the two differ only in case, accents, an article or a plain plural.
    pub fn are_one_word(self, first: &str, second: &str) -> bool {
        let (a, b) = (self.bare(first), self.bare(second));
        // An emoji has no letters.
        if a.is_empty() {
            first == second
        } else {
            a == b || self.is_plural_of(&a, &b) || self.is_plural_of(&b, &a)
        }
    }

    /// Whether `clue` is `word`, a form or a part of it, or a compound that has it.
    fn are_kin(self, clue: &str, word: &str) -> bool {
        let (a, b) = (self.bare(clue), self.bare(word));
        let length = |text: &str| text.chars().count();
        // A Chinese character is a word by itself.
        let is_telling = |part: &str| {
            length(part) >= MIN_LETTERS_ANYWHERE || part.contains(|c| ('\u{4e00}'..='\u{9fff}').contains(&c))
        };
        let has = |whole: &str, part: &str| {
            (is_telling(part) && whole.contains(part))
                || (length(part) >= MIN_LETTERS_AT_START && whole.starts_with(part))
        };
        let shared = a.chars().zip(b.chars()).take_while(|(x, y)| x == y).count();
        let has_other_ending = shared >= MIN_LETTERS_ANYWHERE && length(&b) - shared <= MAX_LETTERS_LOST;
        let has_ing = a.strip_suffix("ing").is_some_and(|stem| b.strip_suffix('e') == Some(stem));
        self.are_one_word(clue, word) || has(&a, &b) || has(&b, &a) || has_other_ending || has_ing
    }

    /// Whether `clue` is kin to `text`, or to one of its words.
    fn is_said_in(self, clue: &str, text: &str) -> bool {
        let words = text.split([' ', '-']).filter(|word| word.chars().count() >= MIN_LETTERS_AT_START);
        words
            .filter(|word| !self.is_article(word))
            .chain([text])
            .any(|word| self.are_kin(clue, word))
    }
}

impl Term {
    /// Whether `clue` is the word, one of its forms or one of its meanings. `clue_language` is that of its first meaning.
    pub fn is_given_away_by(&self, clue: &str, language: Language, clue_language: Language) -> bool {
        let is_short = |sense: &String| sense.split(' ').count() <= MAX_WORDS_IN_SENSE;
        let mut meanings = self.clue.iter().map(|meaning| (&clue_language, meaning)).chain(&self.extras.meanings);
        self.answers().any(|answer| language.is_said_in(clue, answer))
            || self.is_guessed_by(clue, language)
            || self.is_meant_by(clue, clue_language)
            || meanings.any(|(own, meaning)| senses(meaning).filter(is_short).any(|sense| own.is_said_in(clue, &sense)))
    }

    /// Whether somebody who typed this has thought of the word, whatever they did to its accents, article or number.
    pub fn is_guessed_by(&self, typed: &str, language: Language) -> bool {
        self.judge(typed, language, Accents::Lenient) == Judgement::Right
            || self.answers().any(|answer| language.are_one_word(typed, answer))
    }
}

#[test]
fn words_are_one_across_case_accents_and_plain_plurals() {
    for (tag, first, second, are_one) in [
        ("en", "Berry", "berries", true),
        ("en", "café", "CAFES", true),
        ("en", "wolves", "wolf", true),
        ("en", "car", "cares", false),
        ("en", "i", "is", false),
        ("fr", "le cheval", "chevaux", true),
        ("es", "luz", "luces", true),
        ("de", "Häuser", "Haus", true),
        ("it", "gatto", "gatti", true),
        ("en", "🐟", "🐈", false),
    ] {
        assert_eq!(tag.parse::<Language>().unwrap().are_one_word(first, second), are_one, "{first} {second}");
    }
}

#[test]
fn a_word_its_forms_and_its_meaning_are_no_clues() {
    for (tag, word, meaning, refused, taken) in [
        ("en", "snowman", "A figure that children build in winter", "Snowmen snow snowmans", "winter children carrot"),
        ("en", "bake", "", "baking baker baked bakes", "cake oven"),
        ("en", "sun", "", "sunny sunshine", "moon tsunami"),
        ("fr", "le chat noir", "the black cat", "chats chaton noire cat cats black", "souris Halloween le"),
        ("fr", "manger", "to eat", "mange mangeons eating", "pain food"),
        ("zh", "猫", "cat", "小猫 cat", "老鼠"),
    ] {
        let mut term = Term::new(word.to_owned());
        term.clue = Some(meaning.to_owned()).filter(|meaning| !meaning.is_empty());
        let is_refused = |clue: &&str| term.is_given_away_by(clue, tag.parse().unwrap(), Language::ENGLISH);
        let clues = refused.split(' ').chain(taken.split(' '));
        assert_eq!(Vec::from_iter(clues.filter(is_refused)).join(" "), refused, "{word}");
    }
}
