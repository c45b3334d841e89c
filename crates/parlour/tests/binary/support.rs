use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::Method;
use reqwest::header::HeaderMap;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

/// How long anything may take before a test gives up on it. No test measures speed.
pub(crate) const ANSWER_TIMEOUT: Duration = Duration::from_secs(60);
pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_parlour");

pub(crate) struct Output {
    pub(crate) ok: bool,
    pub(crate) out: String,
    pub(crate) err: String,
}

/// Runs `parlour` to its end in `folder`, with no variable of its own set.
pub(crate) fn run(folder: &Path, args: &[&str], input: &str) -> Output {
    let mut child = Command::new(BINARY)
        .args(args)
        .current_dir(folder)
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    Output {
        ok: output.status.success(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub(crate) fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files
        .iter()
        .for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    folder
}

pub(crate) async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let polling = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(ANSWER_TIMEOUT, polling)
        .await
        .unwrap_or_else(|_| panic!("never happened: {what}"));
}

pub(crate) struct Server {
    /// With no slash at its end.
    pub(crate) url: String,
    /// All that it printed when it started.
    pub(crate) welcome: String,
    pub(crate) process: Child,
    pub(crate) folder: TempDir,
    args: Vec<String>,
}

impl Server {
    pub(crate) fn start(args: &[&str]) -> Self {
        Self::start_in(folder_with(&[]), args)
    }

    pub(crate) fn start_in(folder: TempDir, args: &[&str]) -> Self {
        let args: Vec<String> = args.iter().map(|arg| arg.to_string()).collect();
        let mut server = Self::launch(&mut Self::command(&args, "0"), folder);
        server.args = args;
        server
    }

    /// With these arguments and variables, and no others.
    pub(crate) fn start_exactly(args: &[&str], variables: &[(&str, &str)]) -> Self {
        Self::launch(Command::new(BINARY).args(args).env_clear().envs(variables.to_vec()), folder_with(&[]))
    }

    pub(crate) fn command(args: &[impl AsRef<OsStr>], port: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(["--host", "127.0.0.1", "--port", port]).args(args).env_clear();
        command
    }

    pub(crate) fn launch(command: &mut Command, folder: TempDir) -> Self {
        let (process, url, welcome) = Self::spawn(command, folder.path());
        Self { url, welcome, process, folder, args: Vec::new() }
    }

    /// The welcome is one write, and its first line ends with the address.
    fn spawn(command: &mut Command, folder: &Path) -> (Child, String, String) {
        let log = std::fs::File::options().create(true).append(true).open(folder.join("log")).unwrap();
        let mut process = command.current_dir(folder).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let welcome =
            String::from_utf8_lossy(BufReader::new(process.stdout.take().unwrap()).fill_buf().unwrap()).into_owned();
        let line = welcome
            .lines()
            .next()
            .unwrap_or_else(|| panic!("{:?}", std::fs::read_to_string(folder.join("log"))));
        (process, line.rsplit(' ').next().unwrap().trim_end_matches('/').to_owned(), welcome)
    }

    pub(crate) fn restart_as(&mut self, command: &mut Command) {
        self.kill();
        (self.process, self.url, self.welcome) = Self::spawn(command, self.folder.path());
    }

    /// With SIGTERM.
    pub(crate) fn ask_to_stop(&self) {
        Command::new("kill").arg(self.process.id().to_string()).status().unwrap();
    }

    /// With SIGKILL.
    pub(crate) fn kill(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }

    pub(crate) fn restart(&mut self) {
        self.restart_as(&mut Self::command(&self.args, "0"));
    }

    pub(crate) fn restart_on_same_port(&mut self) {
        self.restart_as(&mut Self::command(&self.args, self.url.split([':', '/']).nth(4).unwrap()));
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn log(&self) -> String {
        std::fs::read_to_string(self.path("log")).unwrap()
    }

    pub(crate) fn client(&self) -> Client {
        let http = reqwest::Client::builder()
            .no_proxy()
            .redirect(reqwest::redirect::Policy::none())
            .timeout(ANSWER_TIMEOUT)
            .build()
            .unwrap();
        Client { url: self.url.clone(), http, token: None, cookies: BTreeMap::new(), headers: Vec::new() }
    }

    /// The key of the invitation that it printed for its operator.
    pub(crate) fn first_invitation(&self) -> &str {
        self.welcome.lines().find_map(|line| line.split_once("/invitations/")).unwrap().1
    }

    pub(crate) async fn operator(&self) -> Client {
        let operator = self.player("Olga").await;
        operator.post(&format!("/invitations/{}", self.first_invitation()), json!({})).await.ok();
        operator
    }

    pub(crate) async fn player(&self, name: &str) -> Client {
        self.client().sign_up(name).await
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

/// An API client or a browser, by whether it has a token or cookies.
#[derive(Clone)]
pub(crate) struct Client {
    pub(crate) url: String,
    pub(crate) token: Option<String>,
    pub(crate) cookies: BTreeMap<String, String>,
    headers: Vec<(&'static str, String)>,
    http: reqwest::Client,
}

#[derive(Debug)]
pub(crate) struct Answer {
    pub(crate) status: u16,
    pub(crate) headers: HeaderMap,
    pub(crate) bytes: Vec<u8>,
    pub(crate) text: String,
    pub(crate) json: Value,
}

impl Answer {
    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// The status and the problem's code.
    pub(crate) fn problem(&self) -> (u16, &str) {
        assert_eq!(self.header("content-type"), "application/problem+json", "{self:?}");
        (self.status, self.json["code"].as_str().unwrap())
    }

    #[track_caller]
    pub(crate) fn ok(self) -> Value {
        assert!((200..300).contains(&self.status), "{self:?}");
        self.json
    }

    #[track_caller]
    pub(crate) fn assert_says(&self, text: &str) {
        assert!(self.text.contains(text), "no “{text}” in {}", self.text);
    }
}

pub(crate) fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no string")).to_owned()
}

/// A list's entries, without the id that each has.
pub(crate) fn entries(list: &Value) -> Value {
    let mut entries = list["entries"].clone();
    for entry in entries.as_array_mut().unwrap() {
        assert!(entry.as_object_mut().unwrap().remove("id").unwrap().is_u64());
    }
    entries
}

pub(crate) fn guess(text: &str) -> Value {
    json!({"type": "play", "action": {"type": "guess", "text": text, "word": text}})
}

impl Client {
    pub(crate) async fn sign_up(self, name: &str) -> Self {
        Self { token: Some(text(&self.post("/players", json!({"name": name})).await.ok()["token"])), ..self }
    }

    pub(crate) fn with(&self, name: &'static str, value: &str) -> Self {
        Self { headers: [self.headers.clone(), vec![(name, value.to_owned())]].concat(), ..self.clone() }
    }

    /// The same player, at another node or after a restart.
    pub(crate) fn at(&self, server: &Server) -> Self {
        Self { url: server.url.clone(), ..self.clone() }
    }

    fn all_headers(&self) -> HeaderMap {
        let cookies: String = self.cookies.iter().map(|(name, value)| format!("{name}={value}; ")).collect();
        let identity =
            [self.token.as_ref().map(|token| ("authorization", format!("Bearer {token}"))), Some(("cookie", cookies))];
        identity
            .into_iter()
            .flatten()
            .chain(self.headers.clone())
            .map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()))
            .collect()
    }

    pub(crate) async fn try_send(
        &self,
        method: Method,
        path: &str,
        body: impl Into<reqwest::Body>,
    ) -> reqwest::Result<Answer> {
        let response = self
            .http
            .request(method, format!("{}{path}", self.url))
            .headers(self.all_headers())
            .body(body)
            .send()
            .await?;
        let status = response.status().as_u16();
        let headers = response.headers().clone();
        let bytes = response.bytes().await?;
        Ok(Answer {
            status,
            headers,
            json: serde_json::from_slice(&bytes).unwrap_or_default(),
            text: String::from_utf8_lossy(&bytes).into_owned(),
            bytes: bytes.into(),
        })
    }

    pub(crate) async fn send(&self, method: Method, path: &str, body: impl ToString) -> Answer {
        self.try_send(method, path, body.to_string()).await.unwrap()
    }

    pub(crate) async fn fetch(&self, path: &str) -> Answer {
        self.send(Method::GET, path, "").await
    }

    pub(crate) async fn get(&self, route: &str) -> Answer {
        self.fetch(&format!("/api/v1{route}")).await
    }

    pub(crate) async fn post(&self, route: &str, body: Value) -> Answer {
        self.send(Method::POST, &format!("/api/v1{route}"), body).await
    }

    pub(crate) async fn list(&self, words: &str) -> String {
        text(&self.post("/lists", json!({"name": "Ours", "text": words})).await.ok()["id"])
    }

    pub(crate) async fn open(&self, game: &str, mode: &str, options: Value) -> String {
        text(&self.post("/rooms", json!({"game": game, "mode": mode, "options": options})).await.ok()["code"])
    }

    pub(crate) async fn room(&self, code: &str) -> Value {
        self.get(&format!("/rooms/{code}")).await.ok()
    }

    pub(crate) async fn command(&self, code: &str, command: Value) -> Answer {
        self.post(&format!("/rooms/{code}/commands"), command).await
    }

    pub(crate) async fn order(&self, code: &str, kind: &str) -> Value {
        self.command(code, json!({"type": kind})).await.ok()
    }

    /// As a browser would: keeping cookies and following redirects. A form makes it a POST.
    pub(crate) async fn visit(&mut self, path: &str, form: Option<&str>) -> Answer {
        let mut answer = self
            .send(if form.is_some() { Method::POST } else { Method::GET }, path, form.unwrap_or_default())
            .await;
        for _ in 0..5 {
            for line in answer.headers.get_all("set-cookie") {
                let (name, value) = line.to_str().unwrap().split(';').next().unwrap().split_once('=').unwrap();
                self.cookies.insert(name.to_owned(), value.to_owned());
            }
            self.cookies.retain(|_, value| !value.is_empty());
            if answer.status != 303 {
                break;
            }
            let base = self.url.splitn(4, '/').nth(3).map_or(String::new(), |base| format!("/{base}"));
            answer = self.fetch(answer.header("location").strip_prefix(&base).unwrap()).await;
        }
        answer
    }

    pub(crate) async fn try_socket(&self, path: &str) -> Result<Socket, u16> {
        let mut request = format!("{}{path}", self.url.replace("http", "ws")).into_client_request().unwrap();
        request.headers_mut().extend(self.all_headers());
        match tokio_tungstenite::connect_async(request).await {
            Ok((stream, _)) => Ok(Socket(stream)),
            Err(tokio_tungstenite::tungstenite::Error::Http(response)) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub(crate) async fn socket(&self, code: &str) -> Socket {
        self.try_socket(&format!("/api/v1/rooms/{code}/live")).await.unwrap()
    }
}

pub(crate) struct Socket(WebSocketStream<MaybeTlsStream<tokio::net::TcpStream>>);

impl Socket {
    pub(crate) async fn send(&mut self, message: impl ToString) {
        self.0.send(Message::text(message.to_string())).await.ok();
    }

    /// `None` once it is closed.
    pub(crate) async fn next_text(&mut self) -> Option<String> {
        loop {
            if let Message::Text(text) = tokio::time::timeout(ANSWER_TIMEOUT, self.0.next()).await.unwrap()?.ok()? {
                return Some(text.to_string());
            }
        }
    }

    pub(crate) async fn next(&mut self) -> Option<Value> {
        Some(serde_json::from_str(&self.next_text().await?).unwrap())
    }

    /// Reads to the end.
    pub(crate) async fn close_code(&mut self) -> Option<u16> {
        loop {
            if let Message::Close(frame) = tokio::time::timeout(ANSWER_TIMEOUT, self.0.next()).await.unwrap()?.ok()? {
                return Some(frame?.code.into());
            }
        }
    }

    pub(crate) async fn until(&mut self, is_it: impl Fn(&Value) -> bool) -> Value {
        let search = async {
            loop {
                if let Some(message) = Some(self.next().await.expect("the socket closed")).filter(&is_it) {
                    return message;
                }
            }
        };
        tokio::time::timeout(ANSWER_TIMEOUT, search).await.expect("the message never came")
    }
}
