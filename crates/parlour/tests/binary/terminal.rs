use crate::support::{folder_with, run};

/// The transcript of a game played through a pipe, which must have no escapes and leave no file.
fn play(game: &str, words: &str, more: &[&str], input: &str) -> String {
    let folder = folder_with(&[("words.txt", words)]);
    let list: &[&str] = if words.is_empty() { &[] } else { &["--words", "words.txt"] };
    let output = run(folder.path(), &[&["play", game, "--seed", "1"], list, more].concat(), input);
    assert!(output.ok && output.err.is_empty() && !output.out.contains('\u{1b}'), "{}", output.err);
    assert!(output.out.lines().all(|line| line.chars().count() <= 80), "{}", output.out);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    output.out
}

#[test]
fn hangman() {
    let input = "x\n h \nt\nT\n\n4\nabc\nwater\nwater\ncheat\notter\n y\nh\nz\nq\nx\nj\nno\n";
    insta::assert_snapshot!(play("hangman", "otter - it swims \u{1b}[31min rivers", &[], input));
}

#[test]
fn anagrams() {
    insta::assert_snapshot!(play("anagrams", "otter", &[], "toe\nTOE\nzoo\ntte\n/shuffle\n/dance\notter\nn\n"));
}

#[test]
fn recall() {
    let input = "\n/hint\n/hint\n/hint\n/hint\neleve\nno\n\n/pass\n/next\nélève\nn\n";
    insta::assert_snapshot!(play("recall", "élève - a pupil", &["--language", "fr"], input));
}

#[test]
fn monty_hall() {
    insta::assert_snapshot!(play("monty-hall", "", &[], "4\none\n1\n1\nn\n"));
}

#[test]
fn word_chain() {
    let given_up = play("word-chain", "otter", &["-o", "size=5"], "quit\n");
    let cells = given_up.split("OTTER (").nth(1).unwrap().split(')').next().unwrap();
    insta::assert_snapshot!(
        play("word-chain", "otter", &["-o", "size=5"], &format!("a1 c3\nz\nhint\n{cells}\n"))
            .replace(|c: char| c.is_ascii_digit(), "#")
    );
}

#[test]
fn the_end_of_input_exits_and_reveals_nothing() {
    for (game, input) in [("hangman", ""), ("hangman", "e"), ("hangman", "e\nk\n"), ("anagrams", "ok\n")] {
        assert!(!play(game, "quokka", &[], input).to_lowercase().contains("quokka"));
    }
}

#[test]
fn the_coach_reviews_a_game_on_the_built_in_words() {
    let transcript = play("hangman", "", &[], &format!("h\n{}", "cheat\n".repeat(4)));
    assert!(transcript.contains("The coach's review") && transcript.contains("A bot that"), "{transcript}");
}

#[test]
fn colours_read_on_a_light_background_and_no_color_removes_them() {
    let transcript = |variables: &str| {
        let folder = folder_with(&[(".env", variables), ("words.txt", "otter")]);
        run(folder.path(), &["play", "hangman", "--words", "words.txt"], "h\no\n7\ncheat\nz\nq\nx\n").out
    };
    let coloured = transcript("CLICOLOR_FORCE=1");
    assert!(coloured.contains("\u{1b}[38;5;160m"), "the finished gallows is red");
    for pale in ["[33m", "[36m", "[37m", "[93m", "[97m", "[30m"] {
        assert!(!coloured.contains(pale), "{pale}");
    }
    assert!(!transcript("CLICOLOR_FORCE=1\nNO_COLOR=1").contains('\u{1b}'));
}

#[test]
fn lives_given_as_an_option_take_the_place_of_the_difficulty() {
    assert!(play("hangman", "otter", &["-o", "lives=20"], "").contains("20 tries left"));
}

#[test]
fn a_slip_at_play_again_is_asked_about_and_not_taken_for_no() {
    let transcript = play("anagrams", "otter", &[], "otter\nt\ny\notter\nn\n");
    assert!(transcript.contains("Type Y to play again, or N to stop."), "{transcript}");
    assert_eq!(transcript.matches("Well Done!").count(), 3, "two games, and the first once more: {transcript}");
}

#[test]
fn help_and_quit_work_in_every_game() {
    for (game, start, rule) in [("hangman", "e\n", "Guess"), ("monty-hall", "", "Pick"), ("anagrams", "", "Make")] {
        let transcript = play(game, "", &[], &format!("{start}/help\n/quit\n/quit\n"));
        let first_rule = transcript.lines().find(|line| line.starts_with(rule)).unwrap();
        assert!(transcript.matches(first_rule).count() >= 2, "{transcript}");
        assert!(transcript.contains("Play again?") && transcript.ends_with("Thanks for playing.\n"), "{transcript}");
    }
}
