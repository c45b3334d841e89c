use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Client, Server, text};

async fn ask(client: &Client, query: &str) -> (u16, Value) {
    let answer = client.fetch(&format!("/monty-hall/server.php?{query}")).await;
    assert_eq!([answer.header("content-type"), answer.header("cache-control")], ["application/json", "no-store"]);
    (answer.status, answer.json)
}

#[tokio::test]
async fn a_game_and_every_error_are_to_the_letter() {
    let server = Server::start(&[]);
    let client = &server.client();
    let (_, created) = ask(client, "cmd=newGame&unknown=1").await;
    let id = text(&created["data"]["game_id"]);
    assert!(id.parse::<u64>().unwrap() < 1 << 53);
    assert_eq!(
        created,
        json!({
            "message": "new game created",
            "data": {"game_id": id, "opened_door": null, "initial_selected": null, "final_selected": null},
        })
    );
    let choose = async |cmd: &str, door: &str| ask(client, &format!("cmd={cmd}&game_id={id}&choice={door}")).await;
    let error = |status: u16, message: &str| (status, json!({"error": message}));
    for (query, status, message) in [
        ("", 400, "invalid command"),
        ("cmd=newgame", 400, "invalid command"),
        ("cmd=firstChoice", 400, "game_id parameter is required"),
        ("cmd=finalChoice&game_id=x", 400, "choice parameter is required"),
        ("cmd=firstChoice&game_id=x&choice=y", 400, "game_id must be an integer"),
        ("cmd=firstChoice&game_id=1&choice=1.0", 400, "choice must be an integer"),
        ("cmd=firstChoice&game_id=1&choice=3", 400, "choice must be 0, 1 or 2"),
        ("cmd=firstChoice&game_id=1&choice=0", 404, "no matching game found"),
        ("cmd=firstChoice&game_id=99999999999999999999999&choice=0", 404, "no matching game found"),
    ] {
        assert_eq!(ask(client, query).await, error(status, message), "{query}");
    }
    assert_eq!(choose("finalChoice", "0").await, error(409, "first choice not made"));

    let first = choose("firstChoice", "0").await;
    let opened = text(&first.1["data"]["opened_door"]);
    assert_eq!(
        first.1,
        json!({
            "message": "opened door",
            "data": {"game_id": id, "opened_door": opened, "initial_selected": "0", "final_selected": null},
        })
    );
    assert_eq!(choose("firstChoice", "2").await, first);
    assert_eq!(choose("finalChoice", &opened).await, error(409, "cannot choose opened door"));

    let last = choose("finalChoice", "0").await;
    let won = last.1["data"]["prize_door"] == "0";
    assert_eq!(
        [&last.1["message"], &last.1["data"]["final_selected"]],
        [if won { "you won" } else { "you lost" }, "0"]
    );
    assert_eq!(choose("finalChoice", &opened).await, last);
    assert_eq!(choose("firstChoice", "0").await, error(409, "game complete"));
    let stats = json!({
        "switchWins": "0",
        "switchLoss": "0",
        "noSwitchWins": u8::from(won).to_string(),
        "noSwitchLoss": u8::from(!won).to_string(),
    });
    assert_eq!(ask(client, "cmd=stats").await.1, json!({"message": "stats", "data": stats}));
}

#[tokio::test]
async fn stats_count_classic_games_in_rooms_too_but_no_variant() {
    let server = Server::start(&[]);
    let ada = server.player("Ada").await;
    for (mode, options) in
        [("solo", json!({})), ("party", json!({})), ("solo", json!({"doors": 4})), ("solo", json!({"host": "blind"}))]
    {
        let code = ada.open("monty-hall", mode, options).await;
        let pick = json!({"type": "play", "action": {"type": "pick", "door": 0}});
        for command in [json!({"type": "start"}), pick.clone(), pick] {
            ada.command(&code, command).await;
        }
    }
    ada.fetch("/monty-hall/lab").await.assert_says("Simulated games");
    let stats = ask(&ada, "cmd=stats").await.1;
    assert_eq!(
        stats["data"]
            .as_object()
            .unwrap()
            .values()
            .map(|count| text(count).parse::<u32>().unwrap())
            .sum::<u32>(),
        2
    );
}

#[tokio::test]
async fn any_origin_may_post_with_credentials_and_a_flood_is_told() {
    let server = Server::start(&["--rate-limit", "1"]);
    let client = server
        .client()
        .with("origin", "http://student.example")
        .with("sec-fetch-site", "cross-site");
    let mut statuses = Vec::new();
    while statuses.len() < 2000 && statuses.last() != Some(&429) {
        let answer = client.send(Method::POST, "/monty-hall/server.php", "cmd=stats").await;
        assert_eq!(
            [answer.header("access-control-allow-origin"), answer.header("access-control-allow-credentials")],
            ["http://student.example", "true"]
        );
        assert!(
            answer.json[if answer.status == 429 { "error" } else { "data" }] != Value::Null
                && answer.header("set-cookie").is_empty()
        );
        statuses.push(answer.status);
    }
    assert_eq!((statuses[0], statuses.last()), (200, Some(&429)));
}
