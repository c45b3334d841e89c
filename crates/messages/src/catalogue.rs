//! One language's messages, ready to use.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_decimal::options::GroupingStrategy;
use icu_plurals::{PluralCategory, PluralRules};
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use unic_langid::LanguageIdentifier;

pub(crate) type Catalogue = FluentBundle<FluentResource>;

pub(crate) fn parse(language: &str, source: String) -> Catalogue {
    let resource = FluentResource::try_new(source).expect("every catalogue is tested to parse");
    let mut catalogue = Catalogue::new_concurrent(vec![language.parse().unwrap_or_default()]);
    // Direction marks around each argument would change the API's text, and break a link.
    catalogue.set_use_isolating(false);
    // English is the API's text too, whose numbers have always been plain.
    if language != "en" {
        catalogue.set_formatter(Some(write_number));
    }
    let language: icu_locale::LanguageIdentifier = language.parse().expect("every folder is named by a tag");
    let rules = PluralRules::try_new_cardinal(language.into()).expect("every language has rules");
    catalogue.add_function("PLURAL", move |arguments, _| plural_form(&rules, arguments)).ok();
    catalogue.add_resource(resource).expect("every catalogue is tested to have no id twice");
    catalogue
}

/// CLDR's form for a number. Fluent's own rules are wrong for Arabic above 100.
fn plural_form<'a>(rules: &PluralRules, arguments: &[FluentValue<'a>]) -> FluentValue<'a> {
    let [FluentValue::Number(number)] = arguments else { return FluentValue::Error };
    match rules.category_for(number.value as i64) {
        // A small one stays a number, so that a sentence can have a `[0]` or a `[3]` of its own.
        _ if number.value < 10.0 => FluentValue::Number(number.clone()),
        PluralCategory::Zero => "zero".into(),
        PluralCategory::One => "one".into(),
        PluralCategory::Two => "two".into(),
        PluralCategory::Few => "few".into(),
        PluralCategory::Many => "many".into(),
        PluralCategory::Other => "other".into(),
    }
}

fn write_number(value: &FluentValue, memory: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let number = Decimal::from(number.value as i64);
    memory.with_try_get((), |numbers: &Numbers| numbers.0.format_to_string(&number)).ok()
}

struct Numbers(DecimalFormatter);

impl Memoizable for Numbers {
    type Args = ();
    type Error = ();

    /// Four digits stand together, so that a score reads the same in a sentence as in a table.
    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        let language: icu_locale::LanguageIdentifier = language.to_string().parse().map_err(drop)?;
        DecimalFormatter::try_new(language.into(), GroupingStrategy::Min2.into())
            .map(Self)
            .map_err(drop)
    }
}
