//! What a column's heading says of it.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::import::choices::Role;
use crate::letters::Language;

/// Headings are compared by their letters. A plural in -s is understood too.
const WORD: &str = "word term vocab vocabulary spelling keyword headword lemma front answer phrase expression target \
    foreign original entry singular wort wörter vokabel vokabeln begriff mot terme vocabulaire palabra término vocabulario parola \
    termine palavra termo woord kelime sözcük λέξη слово слова термин słowo słówko slovo slovíčko ord gair verbum كلمة \
    الكلمة מילה واژه کلمه शब्द คำ คำศัพท์ từ từvựng 単語 語彙 漢字 kanji hanzi 汉字 单词 词语 词 生词 simplified 단어 어휘 hangul";
const MEANING: &str = "clue definition def meaning translation trans gloss hint back description explanation question \
    native bedeutung übersetzung erklärung sens signification traduction indice definición significado traducción pista \
    definizione significato traduzione definição tradução betekenis vertaling definitie anlam anlamı tanım σημασία \
    ορισμός μετάφραση значение перевод определение значення переклад znaczenie tłumaczenie význam překlad betydelse \
    översättning ystyr معنى المعنى ترجمة الترجمة פירוש תרגום معنی ترجمه अर्थ ความหมาย คำแปล nghĩa 意味 訳 意思 释义 翻译 뜻 의미";
const NOTE: &str = "note pronunciation pron ipa phonetic phonetics reading transcription transliteration translit \
    romanization romanisation romanized roman romaji pinyin jyutping kana furigana hiragana yomi aussprache lautschrift \
    prononciation pronunciación транскрипция транскрипція произношение wymowa výslovnost uttal phiênâm คำอ่าน 読み 読み方 \
    よみ 拼音 音标 발음 example sentence beispiel beispielsatz satz exemple ejemplo esempio exemplo örnek пример приклад \
    przykład مثال 例文 例句 예문";
const UNUSED: &str = "no nr num number id index rank sample partofspeech pos class wordclass wordtype \
    tag level type kind category page gender article plural audio sound \
    image picture url source frequency freq date right wrong score comment difficulty synonym antonym \
    wortart artikel seite genre 品詞 词性 품사";
const UNIT: &str = "unit lesson chapter section module week day topic theme deck stage lektion kapitel einheit woche thema \
    unité leçon chapitre semaine thème unidad lección capítulo módulo semana tema unità lezione capitolo settimana \
    unidade lição hoofdstuk lekcja rozdział dział ünite ders hafta урок розділ раздел тема ενότητα μάθημα الوحدة الدرس \
    单元 课 課 레슨";
/// Words that say nothing of a column, as in "meaning in English".
const FILLERS: [&str; 8] = ["in", "of", "the", "auf", "en", "text", "value", "main"];
/// Tags that name a language even in a row that may not be a heading, since they are hardly words.
const PLAIN_TAGS: &str = "en eng de deu ger fr fra es spa it ita pt nl pl cs sv ru rus uk ja jp jpn zh cn ko kr";

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Heading {
    pub(super) role: Option<Role>,
    pub(super) language: Option<Language>,
}

fn role(text: &str) -> Option<Role> {
    static ROLES: LazyLock<HashMap<String, Role>> = LazyLock::new(|| {
        let lists = [
            ("acceptedanswer", Role::Answers),
            (WORD, Role::Word),
            (MEANING, Role::Meaning),
            (NOTE, Role::Note),
            (UNUSED, Role::Unused),
            (UNIT, Role::Unit),
        ];
        let names = lists
            .into_iter()
            .flat_map(|(names, role)| names.split_whitespace().map(move |name| (name, role)));
        names.map(|(name, role)| (Language::ENGLISH.letters(name), role)).collect()
    });
    let letters = Language::ENGLISH.letters(text);
    ROLES.get(&letters).or_else(|| ROLES.get(letters.strip_suffix('s')?)).copied()
}

/// Whether a text begins as `Unit 3`, `Lektion IV` or `第3课` does.
pub(in crate::import) fn is_numbered_unit(text: &str) -> bool {
    let Some((word, rest)) = text
        .split_once(' ')
        .or(text.find(|c: char| c.is_ascii_digit()).map(|digit| text.split_at(digit)))
    else {
        return text.starts_with('第') && text.ends_with(['课', '課']);
    };
    let number = rest.split([' ', ':', '.']).next().unwrap_or_default();
    let is_number = number.starts_with(|c: char| c.is_ascii_digit())
        || (!number.is_empty() && number.chars().all(|c| "IVX".contains(c)));
    is_number && (word == "第" || role(word) == Some(Role::Unit))
}

fn language_of_tag(tag: &str) -> Option<Language> {
    let tag = match tag.to_lowercase().as_str() {
        "jp" => "ja".to_owned(),
        "cn" => "zh".to_owned(),
        "kr" => "ko".to_owned(),
        "cz" => "cs".to_owned(),
        "ua" => "uk".to_owned(),
        "ger" => "de".to_owned(),
        other => other.replace('_', "-"),
    };
    Language::canonical(&tag).filter(|language| Language::names().iter().any(|name| name.language == *language))
}

/// A name may be an adjective with an ending, as in "anglaise" or "englisches Wort".
fn language_of_name(name: &str) -> Option<Language> {
    let name = name.to_lowercase();
    let mut forms = ["", "e", "es"].into_iter().filter_map(|ending| name.strip_suffix(ending));
    forms.find_map(|form| Language::named(form).filter(|_| form.len() > 3))
}

/// Cuts at punctuation, and before a capital in the middle of a name such as `englishWord`.
pub(in crate::import) fn parts(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (c, next) in text.chars().zip(text.chars().skip(1).chain([' '])) {
        spaced.push(if c.is_ascii() && !c.is_alphabetic() { ' ' } else { c });
        if c.is_lowercase() && next.is_uppercase() {
            spaced.push(' ');
        }
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

impl Heading {
    pub(super) fn is_known(self) -> bool {
        self != Self::default()
    }

    /// For a cell that may just as well be a word. "English word" is a heading, and "a long word" is not.
    pub(super) fn of_cell(text: &str) -> Self {
        Self::read(text, false)
    }

    /// For a cell that is known to be a heading.
    pub(super) fn of_column(text: &str) -> Self {
        Self::read(text, true)
    }

    fn read(text: &str, is_heading: bool) -> Self {
        if text.len() > 60 {
            return Self::default();
        }
        let of_part = |part: &str| {
            let may_be_tag = is_heading || PLAIN_TAGS.split(' ').any(|tag| part.eq_ignore_ascii_case(tag));
            match role(part) {
                Some(role) => Self { role: Some(role), language: None },
                None => Self {
                    role: None,
                    language: language_of_name(part).or_else(|| language_of_tag(part).filter(|_| may_be_tag)),
                },
            }
        };
        let whole = of_part(text);
        let is_regional_tag =
            text.len() == 5 && text[..].char_indices().any(|(index, c)| index == 2 && "-_".contains(c));
        if whole.is_known() && (is_regional_tag || whole.role.is_some() || !text.contains(['-', '_', ' '])) {
            return whole;
        }
        let mut heading = Self::default();
        for part in parts(text) {
            let found = of_part(&part);
            if !found.is_known() && !is_heading && !FILLERS.contains(&part.as_str()) {
                return Self::default();
            }
            // An "example translation" is no meaning, and a "word meaning" is no word.
            heading.role = heading.role.max(found.role);
            heading.language = found.language.filter(|_| part != "in").or(heading.language);
        }
        heading
    }
}
