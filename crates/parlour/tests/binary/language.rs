//! In the pseudo-language every letter from the catalogue is accented, and the players here write Russian.
//! So two plain Latin letters in a row come from a sentence that bypasses the catalogue.

use std::collections::BTreeSet;

use parlour_games::{GameId, Occasion};
use parlour_messages::Locale;
use parlour_words::Language;
use scraper::{ElementRef, Html, Node, Selector};
use serde_json::json;

use crate::support::{Client, Server, folder_with, run, text};

const WORDS: &str = "выдра - зверь в реке\nя\nводогрязеторфопарафинолечение\nвыдра";
/// Right, wrong and senseless moves for every game, down to giving up.
const LINES: [&str; 14] =
    ["в", "в", "ж", "дар", "рыба", "", "/hint", "/shuffle", "a1 a2", "1", "1", "2", "выдра", "/quit"];
const SPOKEN_ATTRIBUTES: [&str; 5] = ["aria-label", "alt", "data-confirm", "placeholder", "title"];

/// Collects the English in whatever it is shown.
struct Reader {
    /// The names of languages and of the time zone, which are data.
    allowed: Vec<String>,
    english: BTreeSet<String>,
}

impl Reader {
    fn new() -> Self {
        let languages = Language::with_categories().map(Language::name);
        let own_names = Locale::all().map(|locale| locale.name().to_owned());
        let zone = parlour_engine::zone_name(&jiff::tz::TimeZone::system());
        Self { allowed: languages.chain(own_names).chain([zone]).collect(), english: BTreeSet::new() }
    }

    fn read_text(&mut self, text: &str) {
        let is_address = |word: &&str| word.contains("127.0.0.1");
        let words: Vec<&str> = text.split_whitespace().filter(|word| !is_address(word)).collect();
        let text = words.join(" ");
        let without_languages = self.allowed.iter().fold(text.clone(), |text, name| text.replace(name, ""));
        if has_english(&without_languages) {
            self.english.insert(text);
        }
    }

    fn read_element(&mut self, element: ElementRef) {
        let is_code = ["code", "pre"].contains(&element.value().name()) || element.attr("translate") == Some("no");
        if is_code || element.attr("lang") == Some("en") {
            return;
        }
        for (name, value) in element.value().attrs() {
            let is_notice = element.attr("id") == Some("notice") && name.starts_with("data-");
            if is_notice || SPOKEN_ATTRIBUTES.contains(&name) {
                // A button that says a word is named after it.
                let said = element.child_elements().find_map(|child| child.attr("data-say"));
                self.read_text(&value.replace(said.unwrap_or_default(), ""));
            }
        }
        for child in element.children() {
            match child.value() {
                Node::Text(text) => self.read_text(text),
                _ => ElementRef::wrap(child).into_iter().for_each(|child| self.read_element(child)),
            }
        }
    }

    /// Reads a page, and gives its links.
    async fn visit(&mut self, client: &mut Client, path: &str, form: Option<&str>) -> Vec<String> {
        let answer = client.visit(path, form).await;
        if !answer.header("content-type").starts_with("text/html") {
            return Vec::new();
        }
        let page = Html::parse_document(&answer.text);
        self.read_element(page.root_element());
        let links = Selector::parse("a[href^='/']").unwrap();
        page.select(&links).map(|link| link.attr("href").unwrap().to_owned()).collect()
    }

    fn assert_no_english(&self) {
        assert!(self.english.is_empty(), "{:#?}", self.english);
    }
}

fn has_english(text: &str) -> bool {
    // A game repeats a command that it does not have.
    let mut text = text.to_owned();
    for command in LINES.iter().filter_map(|line| line.strip_prefix('/')) {
        text = text.replace(&format!("“{command}”"), "");
    }
    // A run of one letter is a drawing, such as Hangman's balloons.
    text.as_bytes()
        .windows(2)
        .any(|pair| pair[0] != pair[1] && pair.iter().all(u8::is_ascii_alphabetic))
}

async fn player(server: &Server, name: &str) -> Client {
    server.player(name).await.with("accept-language", "en-XA,en;q=0.5")
}

async fn russian_list(owner: &Client) -> String {
    text(&owner.post("/lists", json!({"name": "Река", "text": WORDS, "language": "ru"})).await.ok()["id"])
}

#[tokio::test]
async fn the_reader_notices_english() {
    let server = Server::start(&[]);
    let mut reader = Reader::new();
    // Without the `lang` of its root, which would excuse all of it.
    let page = server.client().fetch("/").await.text.replace("lang=\"en\"", "");
    reader.read_element(Html::parse_document(&page).root_element());
    for sentence in ["Play together", "Parlour home", "Copied."] {
        assert!(reader.english.contains(sentence), "{:#?}", reader.english);
    }
}

#[tokio::test]
async fn every_screen_of_a_room_comes_from_the_catalogue() {
    let server = Server::start(&["--rate-limit", "off"]);
    let mut reader = Reader::new();
    let mut host = player(&server, "Аня").await;
    let mut guest = player(&server, "Боря").await;
    let mut stranger = player(&server, "Вера").await;
    let list = russian_list(&host).await;

    for about in GameId::ALL.iter().map(|game| game.about()) {
        let mut presets = Vec::from_iter(about.presets(Occasion::Room).map(|preset| preset.options()));
        presets.extend(presets.is_empty().then(|| about.options_for([Occasion::Page])));
        for (preset, mode) in presets.iter().flat_map(|preset| [(preset, "party"), (preset, "class")]) {
            let mut options = json!(preset);
            if about.takes_lists() {
                options["list"] = json!(list);
            }
            let code = host.open(about.id, mode, options).await;
            let room = format!("/rooms/{code}");
            guest.order(&code, "join").await;

            let command = |name: &str| (true, room.clone(), format!("command={name}"));
            let line = |line: &str| (false, format!("/console?at={code}"), format!("line={line}"));
            let mut steps = vec![command("dance"), command("start"), command("pause"), command("resume")];
            steps.extend(LINES.map(line));
            steps.extend(["end", "start", "end", "ban&seat=0", "ban&seat=1", "again"].map(command));
            for (is_hosts, path, form) in steps {
                reader.visit(if is_hosts { &mut host } else { &mut guest }, &path, Some(&form)).await;
                reader.visit(&mut host, &room, None).await;
                reader.visit(&mut guest, &room, None).await;
                reader.visit(&mut stranger, &format!("{room}/screen"), None).await;
            }
            reader.visit(&mut stranger, &room, None).await;
            reader.visit(&mut host, &format!("{room}/report"), None).await;
        }
    }
    reader.assert_no_english();
}

#[tokio::test]
async fn every_other_page_comes_from_the_catalogue() {
    let server = Server::start(&["--rate-limit", "off"]);
    let mut reader = Reader::new();
    let mut browser = player(&server, "Аня").await;
    let list = russian_list(&browser).await;
    let class = browser.post("/classes", json!({"name": "7Б", "pupils": ["Оля"]})).await.ok();
    browser.post("/courses", json!({"name": "Курс", "units": [list]})).await.ok();
    browser
        .post("/homework", json!({"list": list, "game": "recall", "class": class["code"]}))
        .await
        .ok();
    let homework = browser.post("/homework", json!({"list": list, "game": "hangman"})).await.ok();
    let homework = format!("/homework/{}", text(&homework["id"]));

    for (path, form) in [
        ("/lists", Some(format!("language=ru&text={WORDS}").as_str())),
        ("/lists", Some("text=")),
        ("/join?code=1", None),
        ("/nowhere", None),
        ("/console", Some("line=ж")),
        ("/anagrams?command=login", Some("name=&email=")),
        (&homework, None),
        (&homework, Some("command=begin&name=Аня")),
        (&homework, Some("command=guess&guess=выдра")),
        (&format!("/lists/{list}/homework?game=recall"), None),
        (&format!("/lists/{list}/homework?game=word-chain"), None),
        (&format!("/lists/{list}/play/recall"), Some("command=hint")),
        (&format!("/lists/{list}/play/recall"), Some("command=answer&answer=выдры")),
        (&format!("/lists/{list}/play/recall"), Some("command=quit")),
        ("/monty-hall", Some("command=pick&pick=1")),
        ("/monty-hall", Some("command=pick&pick=1")),
    ] {
        reader.visit(&mut browser, path, form).await;
    }

    // The built-in words are English, so these boards are read on the list's pages instead.
    let is_english = |path: &str| {
        ["/api/", "/word-chain", "/hangman", "/recall"]
            .iter()
            .any(|start| path.starts_with(start))
    };
    let mut waiting = vec!["/".to_owned()];
    let mut seen = BTreeSet::new();
    while let Some(path) = waiting.pop() {
        let address = path.split('?').next().unwrap().to_owned();
        if !is_english(&path) && seen.insert(address) {
            waiting.extend(reader.visit(&mut browser, &path, None).await);
        }
    }
    reader.visit(&mut browser, "/word-chain/scores", None).await;
    assert!(seen.len() > 20, "{seen:?}");
    reader.assert_no_english();
}

#[test]
fn the_terminal_speaks_from_the_catalogue() {
    let folder = folder_with(&[(".env", "LANG=en_XA.UTF-8"), ("words.txt", "выдра - зверь в реке")]);
    for about in GameId::solo().map(GameId::about) {
        let mut arguments = vec!["play", about.id];
        if about.takes_lists() {
            arguments.extend(["--words", "words.txt", "--language", "ru"]);
        }
        // Hangman asks for a difficulty first, and Ħ is the key of the hardest.
        let output = run(folder.path(), &arguments, &format!("ж\nĦ\n{}\n", LINES.join("\n")));
        let english: Vec<&str> = output.out.lines().filter(|line| has_english(line)).collect();
        assert!(output.ok && output.out.lines().count() > 20, "{}", output.err);
        assert!(english.is_empty(), "{english:#?}");
    }
}

#[tokio::test]
async fn a_match_has_no_english_on_any_screen() {
    let server = Server::start(&[]);
    let mut reader = Reader::new();
    let mut host = player(&server, "Вера").await;
    let code = host.open("hangman", "party", json!({"list": russian_list(&host).await})).await;
    host.command(&code, json!({"type": "add_seat", "name": "Юра"})).await.ok();
    host.command(&code, json!({"type": "teams", "count": 2})).await.ok();
    let mut room = host
        .command(&code, json!({"type": "match", "ready": "family", "introduce": true}))
        .await
        .ok();
    loop {
        for path in ["", "/screen", "/board"] {
            reader.visit(&mut host, &format!("/rooms/{code}{path}"), None).await;
        }
        reader.visit(&mut host, &format!("/console?at={code}"), None).await;
        room = match room["match"]["stage"].as_str().unwrap() {
            "podium" => break,
            "play" => host.order(&code, "end").await,
            _ => host.order(&code, "hurry").await,
        };
    }
    reader.visit(&mut host, &format!("/matches/{}", text(&room["match"]["id"])), None).await;
    // Commands are the same in every language.
    reader.english.retain(|text| !text.contains('/'));
    reader.assert_no_english();
}
