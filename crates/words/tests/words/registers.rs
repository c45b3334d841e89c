//! Class registers, as school systems export them and as teachers type them.

use std::collections::BTreeMap;

use parlour_words::*;

use crate::import::sample;
use crate::shapes::workbook;

fn pupils(bytes: impl AsRef<[u8]>) -> Vec<PupilName> {
    read_register(&[bytes.as_ref()], &Choices::default()).unwrap().pupils
}

/// As `first/surname|first/surname`.
fn shown(bytes: impl AsRef<[u8]>) -> String {
    Vec::from_iter(pupils(bytes).iter().map(|name| format!("{}/{}", name.first, name.surname))).join("|")
}

#[track_caller]
fn check(expected: &str, registers: &[&str]) {
    let read = registers.iter().map(|register| (*register, shown(register)));
    assert_eq!(Vec::from_iter(read.filter(|(_, read)| read != expected)), []);
}

#[test]
fn the_samples_give_their_names_with_any_line_end_and_unicode_encoding() {
    let expected: BTreeMap<String, BTreeMap<String, Vec<String>>> =
        serde_json::from_slice(&sample("registers/expected.json")).unwrap();
    assert_eq!(expected.len(), 7);
    for (name, expected) in expected {
        let text = String::from_utf8(sample(&format!("registers/{name}"))).unwrap();
        let mut forms = Vec::from(["\n", "\r", "\r\n"].map(|end| text.replace('\n', end).into_bytes()));
        forms.push(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect());
        for form in forms {
            assert_eq!(Vec::from_iter(pupils(form).iter().map(PupilName::full)), expected["names"], "{name}");
        }
    }
}

#[test]
fn names_are_found_however_a_register_is_laid_out() {
    check(
        "Ada/Lovelace|Jan/van Eyck",
        &[
            "Ada Lovelace\nJan van Eyck\n\n",
            "1. Ada Lovelace\r\n2) Jan van Eyck",
            "1 Ada Lovelace 40017\n2 Jan van Eyck 40018",
            "Class 7B\nAda Lovelace (prefect)\nJan van Eyck <jan@example.org>\nTotal: 2",
            "Ada Lovelace, Jan van Eyck,",
            "Ada Lovelace - 7B\nJan van Eyck - 7B",
            "Ada Lovelace\nvan Eyck, Jan",
            "1\tAda\tLovelace\tF\t7B\n2\tJan\tvan Eyck\tM\t7B",
            "Ada Lovelace\tRed\tAbsent\nJan van Eyck\tBlue\tPresent",
            "Class 7B\nID\tSurname\tForename\tEmail\n17\tLovelace\tAda\tada@example.org\n18\tvan Eyck\tJan\t",
            "Student Name\n\"Lovelace, Ada\"\n\"van Eyck, Jan\"",
            "Student Name\nLovelace, Ada\nvan Eyck, Jan",
            "Student Name\tForm\nLovelace, Ada\t7B\nvan Eyck, Jan\t7B",
            "First name, Last name\nAda, Lovelace\nJan, van Eyck",
            "\u{feff}\"Name\";\"Born\"\n\"Ada Lovelace\";10/12/2015\nJan van Eyck;01/01/2016",
            "Teacher Name,Parent First Name,Parent Surname,Legal Forename,Legal Surname\n\
             Mrs Patel,Anne,Byron,Ada,Lovelace\nMrs Patel,Kit,Eyck,Jan,van Eyck",
            "Student,Name,Guardian\nS1,Ada Lovelace,Anne Byron\nS1,Ada Lovelace,George Byron\nS2,Jan van Eyck,Kit Eyck",
            "name,firstname\nAda Lovelace,Ada\nJan van Eyck,Jan",
            "Teachers\nJane Hart\nStudents\nAda Lovelace\nJan van Eyck*\n2 students",
            "Girls\nAda Lovelace - SEN\nBoys\nJan van Eyck",
            "Girls\tBoys\nAda Lovelace\tJan van Eyck",
            "No,Name,No,Name\n1,Ada Lovelace,2,Jan van Eyck\nTotal,2 pupils",
            "Student,,Parent,\nFirst name,Last name,First name,Last name\nAda,Lovelace,Anne,Byron\nJan,van Eyck,Kit,Eyck",
            "Roepnaam;Tussenvoegsel;Achternaam\nAda;;Lovelace\nJan;van;Eyck",
            "Name,Status\nAda Lovelace,Enrolled\nAli Khan,Withdrawn\nJan van Eyck,Enrolled",
            "Ada,Lovelace,student\nJan,van Eyck,student",
            "Role,Name\nstudent,Ada Lovelace\n\nstudent,Jan van Eyck",
            "Oppilas;Luokka\nAda Lovelace;7\nJan van Eyck;7",
            r#"{"students": [{"id": 1, "firstName": "Ada", "lastName": "Lovelace"}, {"id": 2, "firstName": "Jan", "lastName": "van Eyck"}]}"#,
            "| # | Pupil |\n|-|-|\n| 1 | Ada Lovelace |\n| 2 | Jan van Eyck |",
        ],
    );
    check("Pupil 1/|Pupil 2/", &["Pupil 1\nPupil 2"]);
    check("Bo/|Adi/|Cy/|Bo/", &["Bo\nAdi\nCy\nBo", "Bo, Adi, Cy and Bo"]);
    check("Alan/Cumming|Alan/Cumming", &["id,name\n1,Alan Cumming\n2,Alan Cumming"]);
    check(
        "Ana/García López",
        &["Nombre;Primer apellido;Segundo apellido\nAna;García;López", "Alumno/a\tCurso\nGarcía López, Ana\t1A"],
    );
    check("Nadia/DE WITT", &["Élève\nDE WITT Nadia", "Nadia DE WITT"]);
    check("Анна Петровна/Иванова", &["ФИО;Класс\nИванова Анна Петровна;5"]);
}

#[test]
fn headings_are_known_in_the_language_of_every_page() {
    let headings = [
        "Last name,First name",
        "اللقب,الاسم",
        "اسم العائلة,الاسم الأول",
        "Name,Vorname",
        "Apellidos,Nombre",
        "Nom,Prénom",
        "Nom de famille,Prénom de l’élève",
        "Cognome,Nome",
        "Nazwisko,Imię",
        "Sobrenome,Nome",
        "SOYADI,ADI",
        "Прізвище,Ім'я",
        "姓,名",
    ];
    headings
        .iter()
        .for_each(|heading| check("Ada/Lovelace", &[&format!("{heading}\nLovelace,Ada")]));
    for heading in [
        "الاسم",
        "اسم الطالب",
        "Schülername",
        "Nombre y apellidos",
        "Nome completo",
        "Imię i nazwisko",
        "Adı Soyadı",
        "学生姓名",
    ] {
        assert_eq!(
            Vec::from_iter(pupils(format!("{heading}\nAda Lovelace")).iter().map(PupilName::full)),
            ["Ada Lovelace"],
            "{heading}"
        );
    }
    assert_eq!(pupils("姓,名\n王,小明")[0].full(), "王小明");
}

#[test]
fn a_column_can_be_said_to_begin_with_surnames() {
    let columns = Columns { roles: vec![Role::FullNameBySurname], has_heading: true };
    let choices = Choices { columns: vec![("p".to_owned(), columns)], ..Choices::default() };
    let pupil = read_register(&[b"Student\nAdams Olivia May"], &choices).unwrap().pupils.remove(0);
    assert_eq!([pupil.first, pupil.surname], ["Olivia May", "Adams"]);
}

#[test]
fn one_sheet_of_a_workbook_is_read_and_the_others_are_named() {
    let bytes = workbook(|workbook| {
        workbook
            .add_worksheet()
            .set_name("About")
            .unwrap()
            .write(0, 0, "Made by the office")
            .unwrap();
        workbook
            .add_worksheet()
            .write_row_matrix(0, 0, [["Surname", "Forename"], ["Lovelace", "Ada"]])
            .unwrap();
    });
    let register = read_register(&[&bytes], &Choices::default()).unwrap();
    assert_eq!(shown(&bytes), "Ada/Lovelace");
    assert!(register.reading.warnings[0].message.to_string().contains("“About” was left out"));
}

#[test]
fn a_newer_register_is_compared_with_the_class() {
    let class = ["Ada Lovelace", "Ada Lovelace 2", "José Núñez", "Katharine Howe", "Mia Smith", "Pupil 1", "Bo Peep"];
    let names = [
        "ada lovelace",
        "Ada Lovelace",
        "Ada Lovelace",
        "NUNEZ Jose",
        "Katherine Howe",
        "Max Smith",
        "Pupil 2",
        "Bo Ann Peep",
    ];
    let expected = [
        Some((0, Likeness::Same)),
        Some((1, Likeness::Plainer)),
        None,
        Some((2, Likeness::Plainer)),
        Some((3, Likeness::Similar)),
        None,
        None,
        Some((6, Likeness::Similar)),
    ];
    assert_eq!(Likeness::of("José Núñez", "Jose Nunez"), Some(Likeness::Respelt));
    assert_eq!(match_names(&names.map(str::to_owned), &class), expected);
}

#[test]
fn a_name_that_is_half_a_heading_is_a_pupil() {
    check("Christian/|Ada/|Given/|Christian/Long", &["Christian\nAda\nGiven\nChristian Long"]);
    check("Christian/Long|Ada/Lovelace", &["Christian,Long\nAda,Lovelace", "First,Last\nChristian,Long\nAda,Lovelace"]);
}
