//! Lines with only spaces between a word, its reading and its meaning: `学校 がっこう school`.

use crate::import::guess::english_share;
use crate::import::table::Row;
use crate::letters::{Script, main_script};

/// Gives the readings a column between the other two, if most rows have one.
pub(super) fn part_from_the_rest(rows: &mut [Row]) {
    let parted: Vec<Option<[String; 3]>> = rows.iter().map(parts).collect();
    if parted.iter().flatten().count() * 10 < rows.len() * 7 {
        return;
    }
    for (row, parts) in rows.iter_mut().zip(parted) {
        match parts {
            Some(parts) => row.cells = parts.into(),
            None => row.cells.insert(1, String::new()),
        }
    }
}

fn parts(row: &Row) -> Option<[String; 3]> {
    let [word, meaning] = [0, 1].map(|column| row.cell(column).trim());
    if let Some((word, kana)) = word.rsplit_once([' ', '\u{3000}'])
        && kana.chars().all(|c| ('ぁ'..='ー').contains(&c))
        && main_script(word).is_some()
    {
        return Some([word, kana, meaning].map(str::to_owned));
    }
    // The reading is what comes before the first English word.
    let words: Vec<&str> = meaning.split(' ').collect();
    let english = words.iter().position(|word| english_share([*word].into_iter()) > 0.9)?;
    let has_reading = english > 0 && main_script(word) != Some(Script::Latin);
    has_reading.then(|| [word.to_owned(), words[..english].join(" "), words[english..].join(" ")])
}
