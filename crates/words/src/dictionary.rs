//! Looking words up: in the built-in English dictionary, or in one that the operator supplies.

use encoding_rs::{Encoding, UTF_8};
use fst::raw::{Fst, Node};
use fst::{IntoStreamer, Streamer};

use crate::letters::{Language, tiles};
use crate::list::WordList;
use crate::word_sets::FAMILIAR;

/// Stands between a word's letters and its spelling in a [`Dictionary`].
const SPELLED: char = '\t';
/// A guess from tiles has no accents. So many spellings of it are tried against Hunspell's rules.
const MAX_SPELLINGS: usize = 300;

/// Whether `word` uses each letter at most as often as `rack` has it.
pub fn fits_rack(word: &str, rack: &str) -> bool {
    let count = |text: &str, tile: &str| tiles(text).filter(|&other| other == tile).count();
    word.len() <= rack.len() && tiles(word).all(|tile| count(word, tile) <= count(rack, tile))
}

/// The familiar English words that can be made from `rack`, in alphabetical order.
///
/// ```
/// assert!(parlour_words::familiar_within("decimal").contains(&"medal".to_owned()));
/// ```
pub fn familiar_within(rack: &str) -> Vec<String> {
    within(FAMILIAR.as_fst(), rack)
}

fn within<Bytes: AsRef<[u8]>>(words: &Fst<Bytes>, rack: &str) -> Vec<String> {
    let mut stock = [0u32; 256];
    rack.bytes().for_each(|byte| stock[usize::from(byte)] += 1);
    let mut found = Vec::new();
    walk(words, words.root(), &mut stock, &mut Vec::new(), &mut found);
    // The walk counts bytes, and the bytes of some letters can make another.
    found.retain(|word| word.is_ascii() || fits_rack(word, rack));
    found
}

/// Finds the words that start with `word`, which leads to `node`, and go on with bytes from `stock`.
fn walk<Bytes: AsRef<[u8]>>(
    words: &Fst<Bytes>,
    node: Node,
    stock: &mut [u32; 256],
    word: &mut Vec<u8>,
    found: &mut Vec<String>,
) {
    if node.is_final() || node.find_input(SPELLED as u8).is_some() {
        found.push(String::from_utf8_lossy(word).into_owned());
    }
    for step in node.transitions() {
        let byte = usize::from(step.inp);
        if stock[byte] > 0 {
            stock[byte] -= 1;
            word.push(step.inp);
            walk(words, words.node(step.addr), stock, word, found);
            word.pop();
            stock[byte] += 1;
        }
    }
}

/// Hunspell lets flags be numbered from 0, as the Turkish dictionary's are, and the parser does not.
fn without_flag_zero(text: &str) -> String {
    const SPARE_FLAG: &str = "65000";
    let renumbered = |flag: &str| {
        if flag.trim_end_matches([',', '\r', '\n']) == "0" {
            flag.replace('0', SPARE_FLAG)
        } else {
            flag.to_owned()
        }
    };
    let line = |line: &str| match (line.split_once("FX 0 "), line.split_once('/')) {
        (Some((kind @ ("S" | "P"), rest)), _) => format!("{kind}FX {SPARE_FLAG} {rest}"),
        (_, Some((word, flags))) => format!("{word}/{}", String::from_iter(flags.split_inclusive(',').map(renumbered))),
        _ => line.to_owned(),
    };
    text.split_inclusive('\n').map(line).collect()
}

/// The words of one language.
pub struct Dictionary {
    pub(crate) language: Language,
    /// Each is a word's letters, [`SPELLED`], and the word.
    words: fst::Set<Vec<u8>>,
    /// Knows the forms of those words.
    hunspell: Option<spellbook::Dictionary>,
}

impl Dictionary {
    pub fn from_list(list: &WordList) -> Self {
        let words = list.letters().iter().zip(list.entries());
        Self::new(list.language(), words.map(|(letters, entry)| (letters.clone(), entry.word.as_str())), None)
    }

    /// From the contents of a `.aff` and a `.dic` file. The error is the parser's own words.
    pub fn from_hunspell(language: Language, affixes: &[u8], stems: &[u8]) -> Result<Self, String> {
        let label = affixes.split(|&byte| byte == b'\n').find_map(|line| line.strip_prefix(b"SET "));
        let encoding = label.and_then(Encoding::for_label).unwrap_or(UTF_8);
        let [mut affixes, mut stems] = [affixes, stems].map(|bytes| encoding.decode(bytes).0);
        if affixes.contains("FLAG num") && affixes.contains("FX 0 ") {
            [affixes, stems] = [affixes, stems].map(|text| without_flag_zero(&text).into());
        }
        let hunspell = spellbook::Dictionary::new(&affixes, &stems).map_err(|error| error.to_string())?;
        // A stem need not be a word. Names and abbreviations can be guessed, but are not counted among those to find.
        let listed = stems.lines().skip(1).filter_map(|line| line.split(['/', '\t']).next());
        let is_common = |word: &str| word.chars().skip(usize::from(language.tag() == "de")).all(|c| !c.is_uppercase());
        let words: Vec<&str> = listed
            .filter(|word| word.chars().all(char::is_alphabetic) && is_common(word) && hunspell.check(word))
            .collect();
        Ok(Self::new(language, words.into_iter().map(|word| (language.letters(word), word)), Some(hunspell)))
    }

    fn new<'a>(
        language: Language,
        words: impl Iterator<Item = (String, &'a str)>,
        hunspell: Option<spellbook::Dictionary>,
    ) -> Self {
        let mut keys: Vec<String> = words.map(|(letters, word)| format!("{letters}{SPELLED}{word}")).collect();
        keys.sort_unstable();
        keys.dedup();
        Self { language, words: fst::Set::from_iter(keys).expect("the keys are sorted"), hunspell }
    }

    /// How the word with these letters is spelled, if there is one.
    pub(crate) fn spelling(&self, letters: &str) -> Option<String> {
        let start = format!("{letters}{SPELLED}");
        let mut keys = self.words.range().ge(&start).into_stream();
        if let Some(word) = keys.next().and_then(|key| key.strip_prefix(start.as_bytes())) {
            return Some(String::from_utf8_lossy(word).into_owned());
        }
        let checker = self.hunspell.as_ref()?.checker().check_lower_as_title(self.language.tag() == "de");
        self.spellings(letters).into_iter().find(|spelling| checker.check(spelling))
    }

    /// Ways to put accents on `letters`, with the fewest accents first.
    fn spellings(&self, letters: &str) -> Vec<String> {
        let ways: Vec<char> = self.language.ways_to_type(letters).chars().collect();
        // Each spelling has the place from which it may still be changed.
        let mut spellings = vec![(Vec::from_iter(letters.chars()), 0)];
        let mut next = 0;
        while next < spellings.len() && spellings.len() < MAX_SPELLINGS {
            let (spelling, from) = spellings[next].clone();
            for (place, &letter) in spelling.iter().enumerate().skip(from) {
                for way in ways.chunks(2).filter(|way| way[1] == letter) {
                    let mut changed = spelling.clone();
                    changed[place] = way[0];
                    spellings.push((changed, place + 1));
                }
            }
            next += 1;
        }
        spellings.into_iter().map(|(spelling, _)| String::from_iter(spelling)).collect()
    }

    /// The letters of the words that can be made from `rack`.
    pub(crate) fn within(&self, rack: &str) -> Vec<String> {
        within(self.words.as_fst(), rack)
    }
}

#[test]
fn flags_can_be_numbered_from_zero() {
    let affixes = "FLAG num\nSFX 0 N 1\nSFX 0 0 a .\nSFX 10 N 1\nSFX 10 0 lar .\n";
    let turkish = "tr".parse().unwrap();
    let dictionary = Dictionary::from_hunspell(turkish, affixes.as_bytes(), b"2\nat/10,0\nkol/10\n").unwrap();
    let known = ["ata", "atlar", "kollar", "kola"].map(|word| dictionary.spelling(word).is_some());
    assert_eq!(known, [true, true, true, false]);
}
