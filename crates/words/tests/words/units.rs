//! A textbook's units become a list each.

use parlour_words::*;

use crate::shapes::{read_in, workbook};

/// As `title > unit: word word | unit: word`.
pub(crate) fn units(import: &Import) -> String {
    let unit = |list: &WordList| {
        format!("{}: {}", list.name(), Vec::from_iter(list.entries().iter().map(|entry| entry.word.as_str())).join(" "))
    };
    format!("{} > {}", import.reading.title, Vec::from_iter(import.lists.iter().map(unit)).join(" | "))
}

#[test]
fn titles_and_columns_make_units() {
    let cases = [
        (
            "Unit,Spanish,English\n1,pan,bread\n1,sal,salt\n2,sol,sun\n2,pan,loaf",
            " > Unit 1: pan sal | Unit 2: sol pan",
        ),
        (
            "Spanish;English;Lección\npan;bread;Food\nsal;salt;\nsol;sun;Sky\nluna;moon;",
            " > Food: pan sal | Sky: sol luna",
        ),
        (
            "Spanish,English,Unit\nluna,moon,10\npan,bread,2\nsal,salt,2\nsol,sun,10",
            " > Unit 2: pan sal | Unit 10: luna sol",
        ),
        (
            "Unit 1,pan,bread\nUnit 1,sal,salt\nUnit 2,sol,sun\nUnit 2,luna,moon",
            " > Unit 1: pan sal | Unit 2: sol luna",
        ),
        ("Unit 1\npan\tbread\nsal\tsalt\nUnit 2\nsol\tsun\nluna\tmoon", " > Unit 1: pan sal | Unit 2: sol luna"),
        (
            "Viva 1\n\nUnit 1: Food\nNouns:\npan - bread\nsal - salt\nVerbs:\ncomer - eat\nUnit 2: Sky\nNouns:\nsol - sun\nluna - moon",
            "Viva 1 > Unit 1: Food: pan sal comer | Unit 2: Sky: sol luna",
        ),
        (
            "Food\npan - bread\nsal - salt\nté - tea\n\nSky\nsol - sun\nluna - moon\nnube - cloud",
            " > Food: pan sal té | Sky: sol luna nube",
        ),
        ("Set 1\nES,EN\nPan,Bread\nSal,Salt\nSet 2\nES,EN\nSol,Sun\nLuna,Moon", " > Set 1: Pan Sal | Set 2: Sol Luna"),
        ("== Food ==\npan\nsal\n== Sky ==\nsol\nluna", " > Food: pan sal | Sky: sol luna"),
        (
            "# Viva\n## Food\n- pan: bread\n- sal: salt\n## Sky\n- sol: sun\n- luna: moon",
            "Viva > Food: pan sal | Sky: sol luna",
        ),
        (
            "# Viva\n## Food\n|Word|Meaning|\n|-|-|\n|pan|bread|\n## Sky\n|Word|Meaning|\n|-|-|\n|sol|sun|",
            "Viva > Food: pan | Sky: sol",
        ),
        ("pan - bread\nsal - salt\n# check these\nsol - sun", " > : pan sal sol"),
        ("Unit,Spanish,English\n1,pan,bread\n1,sal,salt", " > Unit 1: pan sal"),
    ];
    let read = cases.map(|(text, expected)| (units(&read_in("es", text)), expected));
    assert_eq!(Vec::from_iter(read.iter().filter(|(read, expected)| read != expected)), Vec::<&(String, &str)>::new());
}

#[test]
fn each_sheet_is_a_unit_whatever_sections_it_has() {
    let bytes = workbook(|workbook| {
        for (name, noun, verb) in [("Food", "el pan", "comer"), ("Sky", "el sol", "brillar")] {
            let rows = [["Nouns:", ""], [noun, "a thing"], ["Verbs:", ""], [verb, "to do"]];
            workbook.add_worksheet().set_name(name).unwrap().write_row_matrix(0, 0, rows).unwrap();
        }
    });
    let import = read_in("", bytes);
    assert_eq!((units(&import).as_str(), import.language.tag()), (" > Food: el pan comer | Sky: el sol brillar", "es"));
}

#[test]
fn the_sheets_of_a_book_have_one_language_and_its_contents_are_no_unit() {
    let bytes = workbook(|workbook| {
        for (name, rows) in [
            ("Contents", [["Unit", "Topic"], ["1", "Pets"], ["2", "School"]]),
            ("Pets", [["French", "English"], ["le chien", "dog"], ["la souris", "mouse"]]),
            ("School", [["English", "French"], ["pen", "le stylo"], ["ruler", "la règle"]]),
            ("Home", [["door", "la porte"], ["bed", "le lit"], ["wall", "le mur"]]),
        ] {
            workbook.add_worksheet().set_name(name).unwrap().write_row_matrix(0, 0, rows).unwrap();
        }
    });
    assert_eq!(
        units(&read_in("", bytes)),
        " > Pets: le chien la souris | School: le stylo la règle | Home: la porte le lit le mur"
    );
}
