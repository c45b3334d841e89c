//! From the options that somebody changed to a full and checked set.

use parlour_messages::{Message, refusals};

use super::setting::{Mode, Options, Setting, to_options};
use super::spec::{CATEGORY, Kind, LIST, Spec};
use crate::refusal::{Blame, Refusal, quote};

type Name = &'static str;

refusals! {
    enum OptionRefusal into Refusal {
        Unknown { name: String, known: String } => (Blame::Input, "unknown_option", "option-unknown"),
        CategoryAndList => (Blame::Input, "bad_option", "option-category-and-list"),
        DoesNotApply { name: Name, other: Name, value: String } => (Blame::Input, "bad_option", "option-needs"),
        NotAFlag { name: Name } => (Blame::Input, "bad_option", "option-not-a-flag"),
        NotAnId { name: Name } => (Blame::Input, "bad_option", "option-not-an-id"),
        NotAChoice { name: Name, values: String } => (Blame::Input, "bad_option", "option-not-a-choice"),
        NotInRange { name: Name, min: i64, max: i64 } => (Blame::Input, "bad_option", "option-not-in-range"),
        NotInRangeOrOff { name: Name, min: i64, max: i64, off: Message }
            => (Blame::Input, "bad_option", "option-not-in-range-or-off"),
    }
}

/// Every option of a game: as in `changes`, else as in `current`, else its default.
///
/// An option that no longer applies goes back to its default. Asking for such an option in `changes` is refused.
pub(crate) fn resolve(specs: &[Spec], mode: Mode, current: &Options, changes: &Options) -> Result<Options, Refusal> {
    check_names(specs, changes)?;
    if is_set(changes, CATEGORY) && is_set(changes, LIST) {
        return Err(OptionRefusal::CategoryAndList.into());
    }

    let mut options = Options::new();
    for spec in specs {
        let setting = choose(spec, current, changes).unwrap_or(spec.default(mode));
        check_value(spec, setting)?;
        options.insert(spec.name.to_owned(), setting.clone());
    }

    for spec in specs
        .iter()
        .filter(|spec| changes.get(spec.name).is_some_and(|new| new != spec.default(mode)))
    {
        options.extend(to_options(spec.brings).into_iter().filter(|(name, _)| !changes.contains_key(name)));
    }

    for spec in specs {
        if let Some(highest) = spec.cap(&options)
            && let Some(Setting::Number(number)) = options.get_mut(spec.name)
        {
            *number = highest.min(*number);
        }
    }

    for spec in specs {
        let unmet_need = spec.needs.iter().find(|(other, value)| options.get(*other) != Some(value));
        let Some((other, value)) = unmet_need else { continue };
        if changes.get(spec.name).is_some_and(|setting| setting != spec.default(mode)) {
            return Err(OptionRefusal::DoesNotApply { name: spec.name, other, value: value.to_string() }.into());
        }
        options.insert(spec.name.to_owned(), spec.default(mode).clone());
    }
    Ok(options)
}

fn is_set(options: &Options, name: &str) -> bool {
    options.get(name).is_some_and(Setting::is_set)
}

/// The option's new setting, or `None` for its default.
fn choose<'a>(spec: &Spec, current: &'a Options, changes: &'a Options) -> Option<&'a Setting> {
    if let Some(setting) = changes.get(spec.name) {
        return Some(setting);
    }
    // A new category replaces the list, and a new list the category.
    if spec.chooses_words() && (is_set(changes, CATEGORY) || is_set(changes, LIST)) {
        return None;
    }
    let kept = current.get(spec.name);
    // A list is also new to a game that it was carried over to, which has no setting to keep.
    let has_new_list = is_set(changes, LIST) || (kept.is_none() && is_set(current, LIST));
    if spec.comes_with_list && has_new_list {
        Some(&Setting::Flag(true))
    } else {
        kept
    }
}

fn check_names(specs: &[Spec], changes: &Options) -> Result<(), OptionRefusal> {
    let known: Vec<&str> = specs.iter().map(|spec| spec.name).collect();
    match changes.keys().find(|name| !known.contains(&name.as_str())) {
        Some(name) => Err(OptionRefusal::Unknown { name: quote(name), known: known.join(", ") }),
        None => Ok(()),
    }
}

fn check_value(spec: &Spec, setting: &Setting) -> Result<(), OptionRefusal> {
    let name = spec.name;
    match spec.kind {
        Kind::Flag => match setting {
            Setting::Flag(_) => Ok(()),
            _ => Err(OptionRefusal::NotAFlag { name }),
        },
        Kind::Number { min, max, may_be_off } => match (setting, may_be_off) {
            (Setting::Number(number), _) if (min..=max).contains(number) => Ok(()),
            (Setting::Off, true) => Ok(()),
            (_, true) => {
                Err(OptionRefusal::NotInRangeOrOff { name, min, max, off: spec.message.attribute("off-inline") })
            }
            (_, false) => Err(OptionRefusal::NotInRange { name, min, max }),
        },
        Kind::Choice(values) => match setting.as_text() {
            Some(value) if values.contains(&value) => Ok(()),
            _ => Err(OptionRefusal::NotAChoice { name, values: values.join(", ") }),
        },
        Kind::Category | Kind::List => match setting {
            Setting::Off | Setting::Text(_) => Ok(()),
            _ => Err(OptionRefusal::NotAnId { name }),
        },
    }
}
