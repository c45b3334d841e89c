//! Every game that takes a whole word judges it as a teacher would.

use parlour_games::{GameId, Mode, Verdict};
use serde_json::json;

use crate::table::{TEACHER, Table, own};

/// A language, an entry, what is right for it and what is not. Bars part the answers.
const CASES: &[(&str, &str, &str, &str)] = &[
    // Apostrophes
    ("en", "we'll", "we’ll|WE´LL|we`ll", "well"),
    ("en", "she’ll", "she'll", "shell"),
    ("en", "were", "Were", "we're"),
    ("uz", "oʻrmon", "o'rmon|o‘rmon|oʼrmon", "ermon"),
    ("uk", "м'яч", "мʼяч|м’яч", "меч"),
    // Letters that look alike
    ("ro", "şcoală", "școală|ŞCOALĂ", "scoala"),
    ("ro", "școală", "şcoală", "scoala"),
    ("fa", "کوه", "كوه", "گوه"),
    ("fa", "ماهی", "ماهي", "ماه"),
    ("uk", "кішка", "кiшка", "кишка"),
    ("ru", "кoшка", "кошка", "кашка"),
    ("hr", "đak", "ðak", "dak"),
    // Widths, ligatures and the order of marks
    ("ja", "バスケ", "ﾊﾞｽｹ|ばすけ", "ﾊｽｹ"),
    ("en", "ﬂower", "flower|ｆｌｏｗｅｒ", "lower"),
    ("en", "office", "oﬃce", "ofice"),
    ("th", "ดำนา", "ดํานา", "ดานา"),
    ("th", "แม่น้ำ", "แม่นํ้า|เเม่น้ำ", "แม่นำ"),
    ("zh", "大学生", "⼤学⽣", "太学生"),
    // Capitals
    ("el", "θάλασσα", "ΘΑΛΑΣΣΑ|Θάλασσα", "ΘΑΛΑΣΑ"),
    ("de", "Fuß", "FUSS|FUẞ", "FUS"),
    ("de", "STRASSE", "Straße", "Strase"),
    ("tr", "ılık", "ILIK", "İLİK"),
    // Readings
    ("ja", "電[でん]車[しゃ]", "でんしゃ|電車|デンシャ", "でんわ"),
    ("ja", "食[た]べ物[もの]", "たべもの", "のみもの"),
    ("zh", "xuéxiào", "xue2xiao4|Xue2 xiao4", "xue1xiao4"),
    ("zh", "nǚ'ér", "nv3er2|nu:3er2", "nv2er2"),
    ("zh", "dong1xi5", "dōngxi", "dong4xi"),
    ("zh", "图书馆 (túshūguǎn)", "图书馆|tu2shu1guan3", "tu1shu1guan3"),
    // Several forms
    ("en", "quick, fast", "fast|quick|fast, quick", "fast, slow"),
    ("en", "sofa / couch", "couch / sofa|couch|sofa, couch", "sofa / chair"),
    ("en", "to begin, to start", "to start", "to stop"),
    ("en", "depend on/upon", "depend upon|depend on", "upon"),
    ("en", "hello, hey", "hey", "ho"),
    ("de", "das Auto, der Wagen", "der Wagen", "das Wagen"),
    ("ja", "よん、し", "よん|し、よん", "ご"),
    ("es", "alemán/ana", "alemana|alemán", "ana|alemanana"),
    ("es", "llorón, -ona", "llorona", "lloronona"),
    ("ja", "なな・しち", "しち", "はち"),
    ("en", "have a bath/shower", "have a shower|have a bath", "shower"),
    ("en", "go to bed/sleep", "go to sleep", "sleep"),
    ("en", "be good/bad at", "be bad at|be good at", "be good|bad at"),
    ("en", "he/she is", "he is|she is", "she"),
    ("en", "ice cream/gelato", "gelato|ice cream", "ice gelato"),
    ("en", "mobile phone/cell phone", "cell phone", "mobile cell phone"),
    ("es", "actor/triz", "actriz", "triz"),
    ("fr", "vieux/ille", "vieille", "ille"),
    ("pt", "alemão/ã", "alemã", "alemãã"),
    ("de", "der Schüler/die -in", "die Schülerin", "die in"),
    // Phrases
    ("en", "No, thanks", "no thanks", "no|thanks"),
    ("en", "yes, please", "Yes please!", "please"),
    ("es", "bien, gracias", "bien gracias", "bien"),
    ("de", "ich denke, dass", "ich denke dass", "dass"),
    // Placeholders
    ("en", "wait for sb/sth", "wait for|wait for sth|wait for somebody|wait for sb/sth", "sth|sb"),
    ("en", "look sth up", "look up|look something up", "look"),
    ("en", "care for somebody/something", "care for", "something"),
    ("en", "MP3 player", "mp3 player", "MP4 player"),
    ("en", "something else", "something else", "else"),
    ("de", "etw. vergessen", "vergessen|etwas vergessen", "etw"),
    ("de", "warten auf +A", "warten auf|warten auf + Akk.", "warten"),
    ("de", "jdm. helfen (+ Dat.)", "helfen", "Dat"),
    ("fr", "penser à qn/qch", "penser à", "qch"),
    ("pl", "czekać na kogoś/coś", "czekać na", "coś"),
    ("sv", "vänta på ngn/ngt", "vänta på", "ngt"),
    ("ru", "ждать кого/что", "ждать", "что"),
    ("ru", "ждать кого-л.", "ждать", "кого"),
];

/// `None` if the game cannot use the entry.
fn is_right(game: GameId, tag: &str, entry: &str, typed: &str) -> Option<bool> {
    let mut table = Table::open(game, Mode::Class, json!({}), own(tag, &format!("{entry}=meaning")), 1).ok()?;
    table.join(0).unwrap();
    table.order(TEACHER, "start").ok()?;
    let verb = if game == GameId::Recall { "answer" } else { "guess" };
    let is_taken = table.play(0, game.parse(verb, typed).unwrap()).is_ok();
    Some(is_taken && table.tries(0).iter().any(|(_, verdict)| *verdict == Verdict::Right))
}

#[test]
fn every_game_agrees_with_a_teacher() {
    let mut faults = Vec::new();
    for &(tag, entry, right, wrong) in CASES {
        let answers = right
            .split('|')
            .map(|typed| (typed, true))
            .chain(wrong.split('|').map(|typed| (typed, false)));
        for (typed, expected) in answers {
            for game in [GameId::Recall, GameId::Hangman, GameId::Anagrams] {
                let verdict = is_right(game, tag, entry, typed);
                // Anagrams needs three letters.
                if verdict != Some(expected) && !(verdict.is_none() && game == GameId::Anagrams && tag == "ja") {
                    faults.push(format!("{game:?} judges {typed} for {entry}: {verdict:?}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_missing_apostrophe_costs_nothing_where_letters_are_played() {
    for game in [GameId::Hangman, GameId::Anagrams] {
        assert_eq!(Table::solo(game, json!({}), "we'll").guess(0, "well"), Err("no_apostrophe"));
    }
    let mut tiles_alone = Table::solo(GameId::Anagrams, json!({}), "o'clock");
    tiles_alone.guess(0, "oclock").unwrap();
    assert_eq!(tiles_alone.view(0)["won"], true);

    let mut no_words = Table::solo(GameId::Hangman, json!({"full_guesses": false}), "we'll");
    assert_eq!(no_words.guess(0, "well"), Err("no_full_guesses"));
}
