//! A pupil: one person with one card, in any number of classes.

use parlour_games::PlayerId;
use parlour_words::{Language, PupilName, guess_surname};
use serde::Deserialize;

/// The name of a pupil who is to be added.
#[derive(Clone, Debug)]
pub struct NewPupil {
    pub name: String,
    /// A part of `name`. `None` if it is to be guessed.
    pub surname: Option<String>,
}

impl From<&str> for NewPupil {
    fn from(name: &str) -> Self {
        Self { name: name.to_owned(), surname: None }
    }
}

impl From<&PupilName> for NewPupil {
    fn from(name: &PupilName) -> Self {
        Self { name: name.full(), surname: Some(name.surname.clone()).filter(|surname| !surname.is_empty()) }
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct Pupil {
    pub id: PlayerId,
    pub name: String,
    /// A part of `name`. `None` if it is to be guessed.
    pub(crate) surname: Option<String>,
    /// The tag of the language in which their family's sheet is printed.
    pub family_language: Option<String>,
    /// In tests, in per cent of the usual.
    pub extra_time: u8,
    pub(crate) pin: String,
    pub(crate) card: String,
}

impl Pupil {
    /// In which they get a meaning, if its entry has one in it.
    pub fn own_language(&self) -> Option<Language> {
        self.family_language.as_ref()?.parse().ok()
    }

    /// Empty for a name of one word.
    pub fn surname(&self) -> &str {
        self.surname.as_deref().unwrap_or_else(|| guess_surname(&self.name))
    }

    /// The name without its surname.
    pub fn first_name(&self) -> String {
        let surname = self.surname();
        let rest = self.name.strip_prefix(surname).filter(|rest| rest.starts_with([',', ' ']));
        let (before, after) =
            rest.map(|rest| ("", rest)).or(self.name.rsplit_once(surname)).unwrap_or((&self.name, ""));
        parlour_words::tidy(format!("{before}{after}").trim_matches([',', ' ']))
    }
}

#[test]
fn a_name_is_taken_apart() {
    for (name, given, first_name, surname) in [
        ("Ada Lovelace", None, "Ada", "Lovelace"),
        ("Lovelace, Ada", None, "Ada", "Lovelace"),
        ("Mary Ann van der Berg", None, "Mary Ann", "van der Berg"),
        ("Ada Lovelace 2", None, "Ada 2", "Lovelace"),
        ("Johnson John", None, "Johnson", "John"),
        ("Ada", None, "Ada", ""),
        ("Hồ Trà My", Some("Hồ"), "Trà My", "Hồ"),
        ("王小明", Some("王"), "小明", "王"),
    ] {
        let (pin, card) = Default::default();
        let given = given.map(str::to_owned);
        let pupil = Pupil {
            id: PlayerId(1),
            name: name.into(),
            surname: given,
            family_language: None,
            extra_time: 0,
            pin,
            card,
        };
        assert_eq!((pupil.first_name().as_str(), pupil.surname()), (first_name, surname));
    }
}
