//! What a register's heading says of its column.
//!
//! A heading names the pupil only if every word of it is known. So "Parent's first name" and "User name" do not.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::import::guess::parts;
use crate::import::table::Row;
use crate::letters::Language;

const FIRST_NAME: &str = "fname prénom prénoms imię imiona имя імя keresztnév jméno όνομα 名 이름";
const SURNAME: &str = "lname surname surnames apellido apellidos cognome sobrenome apelido apelidos nazwisko фамилия \
    прізвище soyad soyadı soyadi vezetéknév příjmení επώνυμο اللقب 姓 姓氏 성";
/// These say which a [`NAME`] is.
const FIRST: &str = "first given fore christian vor ruf pila próprio primeiro voor roep för for etu الأول";
const LAST: &str = "last family long nach familien zu famille último achter efter etter suku العائلة الأخير";
/// These do so without a noun too. Christian and Long are then somebody.
const BY_THEMSELVES: &str = "first given last family";
/// The first name beside a surname, the surname beside a first name, and otherwise the whole.
const NAME: &str = "name names namen nom noms nombre nombres nome nomes naam namn navn nimi név ad adı adi isim الاسم اسم \
    名字 名前 tên nama";
const SURNAME_FIRST: &str = "фио піб 姓名 氏名 성명";
const PUPIL: &str = "pupil pupils student students learner learners child children participant participants attendee \
    schüler schülerin schülers kind élève élèves étudiant étudiants alumno alumnos alumna alumnado estudiante estudiantes \
    alunno alunni studente aluno alunos aluna estudante uczeń ucznia uczniowie ученик ученика учень учня öğrenci \
    öğrencinin leerling elev الطالب الطالبة التلميذ 学生 學生 生徒";
/// A register can have a column, or a part, for each of these.
const GROUPS: &str = "boys girls jungen mädchen garçons filles chicos chicas niños niñas meninos meninas 男生 女生";
const STAFF: &str =
    "teachers staff instructors lehrkräfte lehrer enseignants professeurs profesores docenti professores";
const FILLERS: &str = "full legal preferred chosen official display of the and s de du des del la l d et y e i und in \
    innen a do da dell usage completo complet complete vollständiger paterno materno primer segundo та и الكامل họ và";
const ROLE: &str = "status role roles rolle rôle rol ruolo papel função rola роль type typ tipo";
const NO_PUPILS: &str = "teacher instructor organizer organiser withdrawn dropped inactive observing tutor ta aide assistant staff administrator admin \
    observer designer parent guardian editingteacher lehrer lehrkraft organisator professeur enseignant organisateur \
    profesor profesora docente organizador insegnante professor nauczyciel учитель вчитель öğretmen معلم 教师";

#[derive(Clone, Copy, PartialEq)]
enum Word {
    FirstName,
    Surname,
    First,
    Last,
    Name,
    SurnameFirst,
    Pupil,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Names {
    First,
    Last,
    /// See [`NAME`].
    Unsaid,
    Whole {
        is_surname_first: bool,
    },
}

fn plain(text: &str) -> String {
    Language::ENGLISH.letters(text)
}

pub(super) fn is_in(list: &str, text: &str) -> bool {
    let text = plain(text);
    list.split_whitespace().any(|listed| plain(listed) == text)
}

/// The known words that `letters` are made of, as `firstname` and `学生姓名` are of two.
fn words_of(letters: &str) -> Option<Vec<Word>> {
    static WORDS: LazyLock<HashMap<String, Word>> = LazyLock::new(|| {
        let lists = [
            (FIRST_NAME, Word::FirstName),
            (SURNAME, Word::Surname),
            (FIRST, Word::First),
            (LAST, Word::Last),
            (NAME, Word::Name),
            (SURNAME_FIRST, Word::SurnameFirst),
            (PUPIL, Word::Pupil),
            (GROUPS, Word::Pupil),
        ];
        lists
            .into_iter()
            .flat_map(|(list, word)| list.split_whitespace().map(move |text| (plain(text), word)))
            .collect()
    });
    if let Some(&word) = WORDS.get(letters) {
        return Some(vec![word]);
    }
    let mut halves = letters.char_indices().rev().map(|(index, _)| letters.split_at(index));
    halves.find_map(|(start, rest)| Some([vec![*WORDS.get(start)?], words_of(rest)?].concat()))
}

/// Which of a pupil's names stand under this heading, if any.
pub(super) fn names(heading: &str) -> Option<Names> {
    // What is in brackets is advice, such as "(required)".
    let heading = heading.split(['(', '[']).next().filter(|heading| heading.len() <= 80)?;
    // Adi is a name, and Turkish writes its heading as Adı or ADI.
    if heading == "Adi" {
        return None;
    }
    let of_part = |part: &String| words_of(&plain(part)).or_else(|| is_in(FILLERS, part).then(Vec::new));
    let mut words = words_of(&plain(heading)).or_else(|| {
        Some(
            parts(&heading.replace('’', "'"))
                .iter()
                .map(of_part)
                .collect::<Option<Vec<_>>>()?
                .concat(),
        )
    })?;
    // "Pupil 1" is somebody.
    let names_a_pupil = words.contains(&Word::Pupil) && !heading.contains(|c: char| c.is_ascii_digit());
    let has_no_noun = words.iter().all(|word| matches!(word, Word::First | Word::Last));
    if has_no_noun && !parts(heading).iter().all(|part| is_in(BY_THEMSELVES, part)) {
        return None;
    }
    words.retain(|&word| word != Word::Pupil);
    let is_first = |word: &Word| matches!(word, Word::FirstName | Word::First);
    let is_last = |word: &Word| matches!(word, Word::Surname | Word::Last);
    let nouns = words
        .iter()
        .filter(|word| matches!(word, Word::FirstName | Word::Surname | Word::Name))
        .count();
    match (&words[..], words.iter().any(is_first), words.iter().any(is_last)) {
        ([], ..) => names_a_pupil.then_some(Names::Whole { is_surname_first: false }),
        ([Word::SurnameFirst, ..], ..) => Some(Names::Whole { is_surname_first: true }),
        // "Last name" is one name, and "Apellidos y nombre" and "Nom Prénom" are both.
        ([opening, ..], has_first, has_last) if nouns > 1 || (has_first && has_last) => {
            Some(Names::Whole { is_surname_first: is_last(opening) || (has_first && !has_last && !is_first(opening)) })
        }
        (_, true, _) => Some(Names::First),
        (_, _, true) => Some(Names::Last),
        _ => Some(Names::Unsaid),
    }
}

/// Whether the cell is the heading of some names. Alone in a row, Given is somebody.
pub(super) fn heads_names(row: &Row, cell: &str) -> bool {
    names(cell).is_some() && !(row.is_lone() && is_in(BY_THEMSELVES, cell))
}

pub(super) fn names_pupils(row: &Row) -> bool {
    row.filled().any(|cell| heads_names(row, cell))
}

/// A Spanish register can have a column for each of two surnames, and a Dutch one has a column for van and de.
pub(super) fn is_part_of_a_surname(heading: &str) -> bool {
    (plain(heading).contains("apellido") && names(heading) == Some(Names::Last))
        || is_in("tussenvoegsel voorvoegsel", heading)
}

pub(super) fn names_a_group(heading: &str) -> bool {
    is_in(GROUPS, heading)
}

pub(super) fn names_staff(heading: &str) -> bool {
    is_in(STAFF, heading)
}

pub(super) fn names_roles(heading: &str) -> bool {
    parts(heading).last().is_some_and(|word| is_in(ROLE, word))
}

/// Whether somebody with this role is in the register without being a pupil.
pub(super) fn is_no_pupil(role: &str) -> bool {
    role.len() <= 40 && parts(role).iter().any(|word| is_in(NO_PUPILS, word))
}
