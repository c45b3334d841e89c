//! Reading the names out of a register, as it is pasted from a spreadsheet.

use parlour_words::tidy;

/// A heading is one of these, or ends in one, as "Legal Forename" does.
const FIRST_NAMES: [&str; 8] =
    ["first name", "firstname", "first", "forename", "given name", "preferred name", "prénom", "vorname"];
const LAST_NAMES: [&str; 7] = ["last name", "lastname", "last", "surname", "family name", "nachname", "nom"];
/// A heading is one of these exactly, since "Tutor name" is somebody else's.
const WHOLE_NAMES: [&str; 9] =
    ["name", "names", "full name", "pupil", "pupils", "pupil name", "student", "students", "student name"];

/// One name for each row. Numbering, a heading, a total, and columns of dates, emails and the like are left out.
pub fn read_register(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.lines().filter(|line| line.chars().any(char::is_alphabetic)).collect();
    let separator = ['\t', ';', ','].into_iter().find(|&separator| text.contains(separator)).unwrap_or('\t');
    let cells = |line: &str| line.split(separator).map(|cell| tidy(cell.trim().trim_matches('"'))).collect::<Vec<_>>();
    let mut rows: Vec<Vec<String>> = lines.iter().copied().map(cells).collect();
    // One line with many commas is a list, and no table.
    if let [names] = &rows[..]
        && separator != '\t'
        && names.len() > 2
    {
        rows = names.iter().map(|name| vec![name.clone()]).collect();
    }

    let heading = rows
        .iter()
        .take(3)
        .enumerate()
        .find_map(|(index, row)| Some((index, columns_by_heading(row)?)));
    let (rows, columns) = match heading {
        Some((index, columns)) => (&rows[index + 1..], columns),
        None => (&rows[..], columns_by_content(&rows)),
    };
    let name_of = |row: &Vec<String>| {
        let parts: Vec<&str> = columns
            .iter()
            .filter_map(|&column| row.get(column))
            .map(|cell| without_number(cell))
            .collect();
        tidy(&parts.join(" "))
    };
    rows.iter().map(name_of).filter(|name| !name.is_empty() && !name.contains(':')).collect()
}

fn columns_by_heading(row: &[String]) -> Option<Vec<usize>> {
    let headings: Vec<String> = row.iter().map(|cell| cell.to_lowercase().replace('_', " ")).collect();
    let find = |known: &[&str]| {
        let ends_in_known =
            |heading: &String| known.iter().any(|known| format!(" {heading}").ends_with(&format!(" {known}")));
        headings.iter().position(ends_in_known)
    };
    let whole = headings.iter().position(|heading| WHOLE_NAMES.contains(&heading.as_str()));
    match (find(&FIRST_NAMES), find(&LAST_NAMES), whole) {
        (Some(first), Some(last), _) | (Some(first), None, Some(last)) | (None, Some(last), Some(first)) => {
            Some(vec![first, last])
        }
        (first, last, whole) => Some(vec![whole.or(first).or(last)?]),
    }
}

/// The first two that hold names. A form or a sex is the same in many rows, and an id or an email has other signs.
fn columns_by_content(rows: &[Vec<String>]) -> Vec<usize> {
    let is_name =
        |cell: &&str| cell.chars().any(char::is_alphabetic) && !cell.contains(|c: char| c == '@' || c.is_ascii_digit());
    let holds_names = |&column: &usize| {
        let cells = rows.iter().filter_map(|row| row.get(column)).map(|cell| without_number(cell));
        let mut names: Vec<&str> = cells.filter(is_name).filter(|name| name.len() > 1).collect();
        names.sort_unstable();
        names.dedup();
        names.len() * 2 > rows.len()
    };
    let width = rows.iter().map(Vec::len).max().unwrap_or(0).min(100);
    let columns: Vec<usize> = (0..width).filter(holds_names).take(2).collect();
    let Some(&first) = columns.first() else { return vec![0] };
    let has_whole_names = rows
        .iter()
        .filter_map(|row| row.get(first))
        .all(|cell| without_number(cell).contains(' '));
    if has_whole_names { vec![first] } else { columns }
}

/// `3. Ada` is Ada.
fn without_number(cell: &str) -> &str {
    let rest = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with(['.', ')', ' ']) {
        rest[1..].trim_start()
    } else {
        cell.trim_start_matches(['•', '-', ' '])
    }
}

#[test]
fn names_are_found_however_a_register_is_laid_out() {
    for register in [
        "Ada Lovelace\nHồ Trà My\n\n",
        "1. Ada Lovelace\r\n2) Hồ Trà My",
        "1\tAda\tLovelace\tF\t7B\n2\tHồ\tTrà My\tF\t7B",
        "Class 7B\nID\tSurname\tForename\tEmail\n17\tLovelace\tAda\tada@example.org\n18\tTrà My\tHồ\t",
        "Name;Born\n\"Ada Lovelace\";10/12/2015\nHồ Trà My;01/01/2016",
        "Ada Lovelace, Hồ Trà My,",
        "UPN\tLegal Surname\tLegal Forename\tTutor name\nA81\tLovelace\tAda\tMrs Patel\nA82\tTrà My\tHồ\tMrs Patel",
        "Ada Lovelace\tRed\tAbsent\nHồ Trà My\tBlue\tPresent",
        "Nom;Prénom;Classe\nLovelace;Ada;5A\nTrà My;Hồ;5A",
        "Ada Lovelace\nHồ Trà My\nTotal: 2",
    ] {
        assert_eq!(read_register(register), ["Ada Lovelace", "Hồ Trà My"], "{register}");
    }
    assert_eq!(read_register("Pupil 1\nPupil 2"), ["Pupil 1", "Pupil 2"]);
    assert!(read_register(" \n12\n").is_empty());
}
