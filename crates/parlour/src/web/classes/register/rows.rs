//! A register's names, each beside the pupil whom it may be.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use parlour_engine::{MAX_PUPILS, OwnClass, Pupil};
use parlour_games::PlayerId;
use parlour_words::{Likeness, PupilName, match_names, name_key, tidy};

use crate::http::{Fields, Result};
use crate::web::visit::Visit;

#[derive(Default)]
pub(super) struct Row {
    pub(super) name: PupilName,
    pub(super) pupil: Option<PlayerId>,
    /// Whether the name is taken to be that pupil's.
    pub(super) is_ticked: bool,
}

impl Row {
    /// The rows of the form, but for those that were emptied.
    pub(super) fn all_in(fields: &Fields) -> Vec<Self> {
        let row = |number: usize| {
            let field = |name: &str| fields.text(&format!("{name}.{number}"));
            let name = PupilName {
                first: tidy(field("first")),
                surname: tidy(field("surname")),
                is_surname_first: field("order") == "surname",
            };
            Self { name, pupil: field("may-be").parse().ok(), is_ticked: field("same") == "true" }
        };
        (0..MAX_PUPILS * 2).map(row).filter(|row| !row.name.full().is_empty()).collect()
    }
}

/// The pupils whom a teacher has already.
pub(super) struct Known {
    /// Those of this class.
    pub(super) present: Vec<Pupil>,
    /// Those of her other classes, each with a class's name.
    others: Vec<(Pupil, String)>,
}

impl Known {
    pub(super) async fn to(visit: &Visit, class: Option<&OwnClass>) -> Result<Self> {
        let classes = &visit.engine().classes;
        let present = match class {
            Some(class) => classes.pupils(class).await?,
            None => Vec::new(),
        };
        let mut seen = HashSet::<PlayerId>::from_iter(present.iter().map(|pupil| pupil.id));
        let mut own_classes = visit.own_classes().await?;
        own_classes.sort_by_key(|other| other.is_archived());
        let mut others = Vec::new();
        for other in &own_classes {
            let pupils = classes.pupils(other).await?.into_iter().filter(|pupil| seen.insert(pupil.id));
            others.extend(pupils.map(|pupil| (pupil, other.name.clone())));
        }
        Ok(Self { present, others })
    }

    pub(super) fn in_class(&self, id: PlayerId) -> Option<&Pupil> {
        self.present.iter().find(|pupil| pupil.id == id)
    }

    pub(super) fn elsewhere(&self, id: PlayerId) -> Option<&(Pupil, String)> {
        self.others.iter().find(|(pupil, _)| pupil.id == id)
    }

    /// Changes when somebody joins the class or leaves it.
    pub(super) fn fingerprint(&self) -> String {
        let mut hasher = DefaultHasher::new();
        Vec::from_iter(self.present.iter().map(|pupil| pupil.id)).hash(&mut hasher);
        format!("{:x}", hasher.finish())
    }

    /// Two children must never get one card, so only a sure match is ticked: in another class, a whole name that one
    /// pupil alone has.
    pub(super) fn compare(&self, names: Vec<PupilName>) -> Vec<Row> {
        let present = Vec::from_iter(self.present.iter().map(|pupil| pupil.name.as_str()));
        let matches = match_names(&Vec::from_iter(names.iter().map(PupilName::full)), &present);
        let mut namesakes: HashMap<String, Vec<PlayerId>> = HashMap::new();
        for (pupil, _) in self.others.iter().rev() {
            namesakes.entry(name_key(&pupil.name)).or_default().push(pupil.id);
        }
        let row = |(name, found): (PupilName, Option<(usize, Likeness)>)| match (
            found,
            namesakes.get_mut(&name_key(&name.full())),
        ) {
            (Some((index, likeness)), _) => {
                Row { pupil: Some(self.present[index].id), is_ticked: likeness != Likeness::Similar, name }
            }
            (None, Some(ids)) => Row { is_ticked: ids.len() == 1 && !name.surname.is_empty(), pupil: ids.pop(), name },
            (None, None) => Row { name, ..Row::default() },
        };
        names.into_iter().zip(matches).map(row).collect()
    }
}
