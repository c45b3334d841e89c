//! Whether commas part several answers, as in `quick, fast`, or belong to one phrase, as in `No, thanks`.

use crate::letters::{Language, Script, count_tiles, is_unspaced, main_script};

const SENTENCE_ENDS: [char; 8] = ['.', '!', '?', '…', '。', '！', '？', '؟'];
const MAX_WORDS: usize = 2;
/// Of a script that runs its words together.
const MAX_LETTERS: usize = 6;

/// Words that a comma sets apart in a phrase. Those on one line mean the same, so two of them are two answers.
const SET_APART: [&str; 9] = [
    "yes yeah oui si sí sì sim ja tak да так evet ναι はい ええ 是 对 네",
    "no nope non não nein nee nej nie нет ні hayır όχι いいえ 不 아니요",
    "please plaît favor favore piacere bitte alstublieft proszę пожалуйста lütfen παρακαλώ ください どうぞ 请",
    "thanks thank merci gracias grazie obrigado obrigada danke dank tack dziękuję спасибо дякую ευχαριστώ ありがとう 谢谢",
    "hello hi hey bonjour salut hola ciao salve olá oi hallo hej cześć привет здравствуйте こんにちは 你好",
    "goodbye bye revoir adiós adios arrivederci adeus tchau tschüss wiedersehen пока さようなら 再见",
    "sorry pardon excuse désolé excusez-moi perdón disculpe scusi scusa desculpe entschuldigung извините すみません 对不起",
    "sir madam monsieur madame señor señora signore signora senhor senhora",
    "dass ob że czy что чтобы že oh ah ach",
];

pub(super) fn part_answers(parts: &[&str], language: Language) -> bool {
    let is_short = |part: &&str| {
        let part = language.without_article(part).unwrap_or(part);
        let is_one_run = main_script(part).is_some_and(|script| is_unspaced(script) && script != Script::Thai);
        let is_too_long = is_one_run && count_tiles(part) > MAX_LETTERS;
        part.split_whitespace().count() <= MAX_WORDS && !is_too_long && !part.contains(SENTENCE_ENDS)
    };
    let is_capitalised = |part: &&str| part.starts_with(char::is_uppercase);
    // German nouns have capitals wherever they stand.
    let begins_as_sentence = is_capitalised(&parts[0]) && !parts.iter().all(is_capitalised);
    parts.iter().all(is_short) && !begins_as_sentence && parts.iter().all(|part| kind(part) == kind(parts[0]))
}

/// The line of [`SET_APART`] that one of its words is on.
fn kind(part: &str) -> Option<usize> {
    let part = part.to_lowercase();
    SET_APART
        .iter()
        .position(|line| part.split_whitespace().any(|word| line.split(' ').any(|known| known == word)))
}
