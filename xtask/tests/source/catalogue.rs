//! What the English catalogue holds.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::macros::{crates_folder, files_under};

/// A message, with its attributes.
#[derive(Default)]
pub(crate) struct Entered {
    pub(crate) variables: BTreeSet<String>,
    /// The ids of the other messages that it quotes.
    pub(crate) references: BTreeSet<String>,
    pub(crate) has_tags: bool,
}

pub(crate) fn english() -> BTreeMap<String, Entered> {
    let mut messages = BTreeMap::new();
    for file in files_under(&crates_folder().join("messages/locales/en"), "ftl") {
        let source = fs::read_to_string(&file).unwrap();
        let parsed = fluent_syntax::parser::parse(source.as_str());
        let resource = parsed.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.display()));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut entered = Entered::default();
            let attributes = message.attributes.iter().map(|attribute| &attribute.value);
            for pattern in message.value.iter().chain(attributes) {
                entered.read_pattern(pattern);
            }
            let id = message.id.name;
            assert!(messages.insert(id.to_owned(), entered).is_none(), "{id} is in the catalogue twice");
        }
    }
    messages
}

impl Entered {
    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.has_tags |= value.contains("</"),
                PatternElement::Placeable { expression: Expression::Inline(inline) } => self.read_inline(inline),
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.read_inline(selector);
                    for variant in variants {
                        self.read_pattern(&variant.value);
                    }
                }
            }
        }
    }

    fn read_inline(&mut self, expression: &InlineExpression<&str>) {
        match expression {
            InlineExpression::VariableReference { id } => drop(self.variables.insert(id.name.to_owned())),
            InlineExpression::MessageReference { id, .. } => drop(self.references.insert(id.name.to_owned())),
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("teach this test to read {other:?}"),
        }
    }
}
