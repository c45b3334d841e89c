//! What a dictionary writes for a verb's object or case, such as `sb/sth`, `etw.` and `+A`. It is never the answer.

/// Without their full stops.
const ABBREVIATIONS: &str = "sb sth smb smth sbd sb's sb’s s.o s.th s.b etw jd jdn jdm jds jmd jmdn jmdm jmds j-n j-m j-d \
    qn qqn qc qch qqch qqc qcn qcs qlcu qlco algn alg iem ngn ngt ngns";
/// These are words too, so in an entry they are placeholders only beside one another.
const IN_FULL: &str = "somebody someone something somebody's someone's etwas jemand jemanden jemandem quelqu'un \
    quelqu’un algo alguien qualcuno qualcosa alguém iemand iets nogen noget någon något \
    kogoś coś czegoś komuś czemuś kimś czymś někoho něco кого что чего кому чему кем чем когось щось";
/// What can follow a plus sign.
const CASES: &str = "a d g n akk acc dat gen nom abl instr loc inf infinitive subj subjunctive ind ger ing";
/// Russian writes кого-л. or кого-либо.
const ENDINGS: [&str; 3] = ["-л", "-либо", "-н"];

fn is_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

fn bare(word: &str) -> &str {
    word.trim_matches(['(', ')', '[', ']', '.', ','])
}

fn is_abbreviation(word: &str) -> bool {
    is_in(ABBREVIATIONS, bare(word)) || ENDINGS.iter().any(|ending| bare(word).ends_with(ending))
}

fn is_in_full(word: &str) -> bool {
    is_in(IN_FULL, bare(word))
}

fn is_case(word: &str) -> bool {
    let Some(cases) = bare(word).strip_prefix('+') else { return false };
    cases
        .to_lowercase()
        .split('/')
        .all(|case| is_in(CASES, bare(case).trim_start_matches(['+', '-'])))
}

fn is_placeholder(word: &str) -> bool {
    let is_choice = word.contains('/') && word.split('/').all(|part| is_abbreviation(part) || is_in_full(part));
    is_choice || is_abbreviation(word) || is_case(word)
}

fn without(text: &str, is_left_out: impl Fn(&str) -> bool) -> Option<String> {
    if !text.contains([' ', '+']) {
        return None;
    }
    let text = text.replace("+ ", "+").replace('+', " +").replace("( +", "(+");
    let (left_out, kept): (Vec<&str>, Vec<&str>) = text.split_whitespace().partition(|word| is_left_out(word));
    let kept = kept.join(" ");
    (!left_out.is_empty() && kept.contains(char::is_alphabetic)).then_some(kept)
}

/// An entry without its placeholders, if it has any.
pub(super) fn out_of_entry(text: &str) -> Option<String> {
    without(text, is_placeholder)
}

/// Takes the placeholders out of an answer to such an entry, which may spell them out.
pub(super) fn out_of_answer(typed: &str) -> Option<String> {
    without(&typed.replace("quelque chose", "qch"), |word| is_placeholder(word) || is_in_full(word))
}
