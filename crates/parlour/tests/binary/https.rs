//! HTTPS: with a certificate from files, and with one from Pebble, an authority that runs on loopback.

use std::fs;
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Server, eventually, folder_with, run};

const NAME: &str = "words.test";

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

fn folder_with_certificate(name: &str) -> TempDir {
    let made = rcgen::generate_simple_self_signed([name.to_owned()]).unwrap();
    folder_with(&[("cert.pem", &made.cert.pem()), ("key.pem", &made.signing_key.serialize_pem())])
}

/// What curl prints, if it trusts the server by the authority in `trusted` of `folder`.
fn curl(folder: &TempDir, trusted: &str, arguments: &[&str]) -> Option<String> {
    let mut command = Command::new("curl");
    command.args(["--silent", "--max-time", "30", "--connect-to", "::127.0.0.1:", "--cacert", trusted]);
    let output = command.args(arguments).current_dir(folder).env_clear().output().unwrap();
    output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// Pebble, with a name server that has every name on loopback.
struct Authority {
    folder: TempDir,
    directory: String,
    management: String,
    name_server: String,
    processes: Vec<Process>,
}

impl Authority {
    /// It looks for a proof on `port`, and its certificates last `seconds`.
    fn new(port: u16, seconds: u32) -> Self {
        let folder = folder_with_certificate("127.0.0.1");
        let [own, management, name_server] = [(); 3].map(|()| format!("127.0.0.1:{}", free_port()));
        let config = json!({"pebble": {
            "listenAddress": own, "managementListenAddress": management, "certificate": "cert.pem",
            "privateKey": "key.pem", "httpPort": port, "tlsPort": port, "certificateValidityPeriod": seconds,
        }});
        fs::write(folder.path().join("pebble.json"), config.to_string()).unwrap();
        Self { folder, directory: format!("https://{own}/dir"), management, name_server, processes: Vec::new() }
    }

    fn spawn(&mut self, program: &str, arguments: &[&str]) {
        let mut command = Command::new(program);
        command.args(arguments).env("PEBBLE_VA_NOSLEEP", "1").env("PEBBLE_WFE_NONCEREJECT", "0");
        let log = fs::File::create(self.folder.path().join(program)).unwrap();
        self.processes
            .push(Process(command.current_dir(&self.folder).stdout(log).stderr(Stdio::null()).spawn().unwrap()));
    }

    /// It remembers nothing of an earlier start, and has a new root.
    async fn start(&mut self) {
        self.processes.clear();
        let name_server = self.name_server.clone();
        let others = ["-http01=", "-https01=", "-tlsalpn01=", "-defaultIPv6=", "-management=127.0.0.1:0"];
        self.spawn("pebble-challtestsrv", &[&["-dns01", &name_server], &others[..]].concat());
        eventually("names are served", async || std::net::TcpStream::connect(&name_server).is_ok()).await;
        self.spawn("pebble", &["-config", "pebble.json", "-dnsserver", &name_server]);
        let root = format!("https://{}/roots/0", self.management);
        eventually("Pebble starts", async || curl(&self.folder, "cert.pem", &[&root, "-o", "root.pem"]).is_some())
            .await;
    }

    fn command(&self, port: u16, more: &[&str]) -> Command {
        let flags = [&["--domain", NAME, "--acme-directory", &self.directory], more].concat();
        let mut command = Server::command(&flags, &port.to_string());
        command.env("SSL_CERT_FILE", self.folder.path().join("cert.pem"));
        command
    }

    fn parlour(&self, port: u16, more: &[&str]) -> Server {
        Server::launch(&mut self.command(port, more), folder_with(&[]))
    }

    /// The serial number of a server's certificate, if that is valid and from this authority.
    fn serial_at(&self, server: &Server) -> Option<String> {
        let about = curl(&self.folder, "root.pem", &["-o", "/dev/null", "-w", "%{certs}", &server.url])?;
        about.lines().find(|line| line.starts_with("Serial Number")).map(str::to_owned)
    }

    async fn until_served_by(&self, server: &Server) -> String {
        let mut serial = None;
        eventually("a certificate", async || {
            serial = self.serial_at(server);
            serial.is_some()
        })
        .await;
        serial.unwrap()
    }

    fn count_issued(&self) -> usize {
        fs::read_to_string(self.folder.path().join("pebble"))
            .unwrap()
            .matches("Issued certificate")
            .count()
    }
}

#[tokio::test]
#[ignore = "needs Pebble, curl and PostgreSQL"]
async fn a_domain_gets_one_certificate_for_all_its_nodes_and_restarts() {
    let port = free_port();
    let mut authority = Authority::new(port, 86_400);
    let database = crate::postgres::new_database().await;
    // The authority reaches only the first, whichever of them orders.
    let mut nodes = [port, 0].map(|port| authority.parlour(port, &["--database", &database]));
    authority.start().await;
    let serial = authority.until_served_by(&nodes[0]).await;
    assert_eq!(authority.until_served_by(&nodes[1]).await, serial);

    nodes[0].restart_as(&mut authority.command(port, &["--database", &database]));
    assert_eq!((authority.serial_at(&nodes[0]), authority.count_issued()), (Some(serial), 1));
}

#[tokio::test]
#[ignore = "needs Pebble and curl"]
async fn a_certificate_is_renewed_and_outlasts_an_authority_that_fails() {
    let port = free_port();
    let mut authority = Authority::new(port, 9);
    authority.start().await;
    let server = authority.parlour(port, &[]);
    let first = authority.until_served_by(&server).await;
    eventually("it is renewed", async || authority.serial_at(&server).is_some_and(|serial| serial != first)).await;

    authority.processes.clear();
    eventually("it says so", async || server.log().contains("does not answer as it should")).await;
    let health = format!("{}/healthz", server.url);
    assert_eq!(curl(&authority.folder, "root.pem", &["--insecure", &health]).unwrap(), "ok\n");
    authority.start().await;
    authority.until_served_by(&server).await;
}

#[tokio::test]
#[ignore = "needs Pebble and curl"]
async fn a_name_that_leads_elsewhere_is_explained_in_the_log_and_in_the_browser() {
    let mut authority = Authority::new(free_port(), 86_400);
    authority.start().await;
    let server = authority.parlour(0, &[]);
    let advice = "cannot be reached at words.test. Check that the name’s A record";
    eventually("it says so", async || server.log().contains(advice)).await;
    let plain = server.url.replace("https", "http");
    assert!(curl(&authority.folder, "root.pem", &[&plain]).unwrap().contains(advice));
}

#[tokio::test]
#[ignore = "needs curl"]
async fn a_domain_has_secure_cookies_a_redirect_and_the_defaults_for_the_internet() {
    let http_port = free_port().to_string();
    let flags = [
        "--domain",
        "HTTPS://Words.test/",
        "--tls-cert",
        "cert.pem",
        "--tls-key",
        "key.pem",
        "--http-port",
        &http_port,
    ];
    let server = Server::start_in(folder_with_certificate(NAME), &flags);
    let ask = |path: &str, more: &[&str]| {
        curl(&server.folder, "cert.pem", &[&[&*format!("{}{path}", server.url)], more].concat()).unwrap()
    };
    assert!(server.url.starts_with("https://words.test:"));
    for plain in [format!("http://other.test:{http_port}"), server.url.replace("https", "http")] {
        let answer = curl(&server.folder, "cert.pem", &["-w", "%{http_code} %{redirect_url}", &format!("{plain}/a?b")]);
        assert_eq!(answer.unwrap(), format!("308 {}/a?b", server.url));
    }
    assert!(ask("/hangman?person=1", &["--include"]).contains("; Secure"));

    let player: Value = serde_json::from_str(&ask("/api/v1/players", &["--json", r#"{"name": "Olga"}"#])).unwrap();
    let bearer = format!("authorization: Bearer {}", player["token"].as_str().unwrap());
    let new_list = ["-H", &bearer, "--json", r#"{"name": "Ours", "text": "otter"}"#];
    assert!(ask("/api/v1/lists", &new_list).contains("invitation_required"));
    assert!(!ask("/metrics", &["-H", &bearer]).contains("parlour_storage"));
    ask(&format!("/api/v1/invitations/{}", server.first_invitation()), &["-H", &bearer, "--json", "{}"]);
    assert!(ask("/api/v1/lists", &new_list).contains("edit_key"));
    assert!(ask("/metrics", &["-H", &bearer]).contains("parlour_storage_limit_bytes"));
}

#[test]
fn a_certificate_of_ones_own_gives_the_address_and_a_wrong_one_its_fault() {
    let flags = |key| ["--host", "127.0.0.1", "--port", "0", "--tls-cert", "cert.pem", "--tls-key", key];
    let server = Server::start_in(folder_with_certificate(NAME), &flags("key.pem")[4..]);
    assert!(server.url.starts_with("https://words.test:"), "{}", server.url);

    fs::copy(folder_with_certificate(NAME).path().join("key.pem"), server.path("other.pem")).unwrap();
    for (key, fault) in
        [("other.pem", "is not that of"), ("cert.pem", "must be PEM"), ("none.pem", "cannot read none.pem")]
    {
        let outcome = run(server.folder.path(), &flags(key), "");
        assert!(!outcome.ok && outcome.err.contains(fault), "{}", outcome.err);
    }
}

#[test]
fn a_busy_port_and_a_bad_name_are_explained() {
    let (folder, taken) = (folder_with(&[]), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = taken.local_addr().unwrap().port().to_string();
    for (name, advice) in
        [(NAME, "another program has it"), ("192.0.2.7", "must be a name"), ("*.test", "must be a name")]
    {
        let flags =
            ["--host", "127.0.0.1", "--port", &port, "--acme-directory", "https://127.0.0.1:1", "--domain", name];
        let outcome = run(folder.path(), &flags, "");
        assert!(!outcome.ok && outcome.err.contains(advice), "{}", outcome.err);
    }
}
