//! What the catalogues hold.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};

use crate::macros::{crates_folder, files_under};

pub(crate) type Catalogue = BTreeMap<String, Entered>;

/// A message, with its attributes.
#[derive(Default)]
pub(crate) struct Entered {
    pub(crate) attributes: BTreeSet<String>,
    /// The variables that it prints or chooses by.
    pub(crate) variables: BTreeSet<String>,
    pub(crate) printed: BTreeSet<String>,
    /// The keys of each choice, and the variable that chooses.
    pub(crate) choices: Vec<(String, BTreeSet<String>)>,
    /// The ids of the other messages that it quotes.
    pub(crate) references: BTreeSet<String>,
    /// All of its own text, in every variant.
    pub(crate) text: String,
}

pub(crate) fn tags() -> Vec<String> {
    let folders = fs::read_dir(crates_folder().join("messages/locales")).unwrap();
    folders.map(|folder| folder.unwrap().file_name().into_string().unwrap()).collect()
}

pub(crate) fn read(tag: &str) -> Catalogue {
    let mut messages = BTreeMap::new();
    for file in files_under(&crates_folder().join("messages/locales").join(tag), "ftl") {
        let source = fs::read_to_string(&file).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| {
            let line = source[..errors[0].pos.start].lines().count();
            panic!("{}, near line {line}: {}", file.display(), errors[0])
        });
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut entered = Entered::default();
            entered
                .attributes
                .extend(message.attributes.iter().map(|attribute| attribute.id.name.to_owned()));
            let attributes = message.attributes.iter().map(|attribute| &attribute.value);
            for pattern in message.value.iter().chain(attributes) {
                entered.read_pattern(pattern);
            }
            let id = message.id.name;
            assert!(message.value.is_some(), "{tag}: {id} is empty");
            assert!(messages.insert(id.to_owned(), entered).is_none(), "{tag}: {id} is in the catalogue twice");
        }
    }
    messages
}

impl Entered {
    /// Its HTML tags, without their attributes.
    pub(crate) fn html_tags(&self) -> BTreeSet<&str> {
        self.text.split('<').skip(1).filter_map(|rest| rest.split([' ', '>']).next()).collect()
    }

    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression: Expression::Inline(inline) } => self.read_inline(inline),
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    let is_plural =
                        variants.iter().any(|variant| ["one", "two", "few", "many"].contains(&&*key(variant)));
                    let selector = match selector {
                        InlineExpression::FunctionReference { id, arguments } if id.name == "PLURAL" => {
                            &arguments.positional[0]
                        }
                        _ if is_plural => panic!("choose a plural form by PLURAL(), in {pattern:?}"),
                        _ => selector,
                    };
                    let InlineExpression::VariableReference { id } = selector else {
                        panic!("only a variable can choose, not {selector:?}")
                    };
                    self.variables.insert(id.name.to_owned());
                    self.choices.push((id.name.to_owned(), variants.iter().map(key).collect()));
                    for variant in variants {
                        self.read_pattern(&variant.value);
                    }
                }
            }
        }
    }

    fn read_inline(&mut self, expression: &InlineExpression<&str>) {
        match expression {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
                self.printed.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, .. } => drop(self.references.insert(id.name.to_owned())),
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("teach this test to read {other:?}"),
        }
    }
}

fn key(variant: &Variant<&str>) -> String {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
    key.to_owned()
}
