//! The flags of `parlour serve`.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use axum::http::Uri;
use bytesize::ByteSize;
use clap::builder::{FalseyValueParser, NonEmptyStringValueParser};
use clap::{Args, ValueEnum};
use ipnet::IpNet;
use jiff::tz::TimeZone;
use parlour_media::VoiceCommand;
use tracing::level_filters::LevelFilter;

use crate::cli::backups::BackupFolder;
use crate::cli::database::Database;
use crate::cli::word_files::Replacements;
use crate::http::{PublicUrl, Site};

const LETS_ENCRYPT: &str = "https://acme-v02.api.letsencrypt.org/directory";

#[derive(Args)]
pub(in crate::cli) struct Serve {
    /// Serve HTTPS under this name, such as words.example.org, with a certificate that Parlour gets and renews. It
    /// also brings the defaults for the internet
    #[arg(long, env = "PARLOUR_DOMAIN", value_name = "NAME", value_parser = domain)]
    pub(super) domain: Option<String>,
    /// The authority that gives the certificate. Using it accepts its terms
    #[arg(long, env = "PARLOUR_ACME_DIRECTORY", value_name = "URL", default_value = LETS_ENCRYPT)]
    pub(super) acme_directory: Uri,
    /// Serve HTTPS with this certificate of your own, in PEM, followed by its chain
    #[arg(long, env = "PARLOUR_TLS_CERT", value_name = "FILE", requires = "tls_key")]
    pub(super) tls_cert: Option<PathBuf>,
    /// That certificate's key, in PEM
    #[arg(long, env = "PARLOUR_TLS_KEY", value_name = "FILE", requires = "tls_cert")]
    pub(super) tls_key: Option<PathBuf>,
    /// The port to listen on, or 0 for any free one [default: $PORT, or else 8080, or 443 with HTTPS]
    #[arg(long, env = "PARLOUR_PORT")]
    pub(super) port: Option<u16>,
    /// With HTTPS, another port on which to redirect plain HTTP [default: 80, if the port is 443]
    #[arg(long, env = "PARLOUR_HTTP_PORT", value_name = "PORT")]
    pub(super) http_port: Option<u16>,
    /// The address to listen on. 127.0.0.1 keeps other devices out [default: 0.0.0.0, and IPv6 too with --domain]
    #[arg(long, env = "PARLOUR_HOST", value_parser = host)]
    pub(super) host: Option<IpAddr>,
    #[command(flatten)]
    pub(super) database: Database,
    #[command(flatten)]
    pub(super) backups: BackupFolder,
    /// Serve under this path, such as /games. A proxy forwards it as it is
    #[arg(long, env = "PARLOUR_BASE_PATH", value_name = "PATH", value_parser = Site::parse_base)]
    pub(super) base_path: Option<String>,
    /// The address that players open, for links and QR codes. Set it behind a proxy
    #[arg(long, env = "PARLOUR_PUBLIC_URL", value_name = "URL")]
    pub(super) public_url: Option<PublicUrl>,
    /// Requests a second for each player. "off" lifts the limits for addresses too
    #[arg(long, env = "PARLOUR_RATE_LIMIT", value_name = "N|off", default_value = "30", value_parser = rate)]
    pub(super) rate_limit: Rate,
    /// Who may make lists, classes and homework [default: anybody, or invited with --domain]
    #[arg(long, env = "PARLOUR_TEACHERS", value_name = "WHO")]
    pub(super) teachers: Option<Teachers>,
    /// Keep lists, classes, homework and live rooms to those who know this. Anybody can still join and play
    #[arg(long, env = "PARLOUR_CREATE_PASSWORD", value_name = "TEXT", hide_env_values = true)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    pub(super) create_password: Option<String>,
    /// Refuse new things once the database holds this much, such as 500MB or 2GiB. Games in progress go on
    /// [default: no limit, or with --domain up to a tenth of the disk]
    #[arg(long, env = "PARLOUR_MAX_STORAGE", value_name = "SIZE", value_parser = size)]
    pub(super) max_storage: Option<u64>,
    /// How long to keep an idle connection. It should be longer than a load balancer's own limit
    #[arg(long, env = "PARLOUR_IDLE_TIMEOUT", value_name = "SECONDS", default_value_t = 620)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=86_400))]
    pub(super) idle_timeout: u64,
    #[command(flatten)]
    pub(super) words: Replacements,
    /// A program that says words, such as espeak-ng. It is given text on its standard input and writes WAV, and
    /// {language} in an argument stands for a tag such as fr
    #[arg(long, env = "PARLOUR_VOICE_COMMAND", value_name = "COMMAND")]
    pub(super) voice_command: Option<VoiceCommand>,
    /// Do not ask for an email on the Anagrams welcome page
    #[arg(long, env = "PARLOUR_NO_EMAIL", value_parser = FalseyValueParser::new())]
    pub(super) no_email: bool,
    /// Where days begin, for daily puzzles and for a class that names no zone, such as Europe/London [default: this
    /// machine's]
    #[arg(long, env = "PARLOUR_TIMEZONE", value_name = "ZONE",  value_parser = zone)]
    pub(super) timezone: Option<TimeZone>,
    /// Believe X-Forwarded-* headers from these addresses. Repeat it, or separate them with commas
    #[arg(long, env = "PARLOUR_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    pub(super) trusted_proxy: Vec<IpNet>,
    /// How much to log: off, error, warn, info (every request) or debug [default: info]
    #[arg(long, env = "PARLOUR_LOG", value_name = "LEVEL")]
    pub(super) log: Option<LevelFilter>,
    /// How to write the log, which goes to standard error
    #[arg(long, env = "PARLOUR_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    pub(super) log_format: LogFormat,
}

#[derive(Clone, Copy)]
pub(super) struct Rate(pub(super) Option<NonZeroU32>);

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum LogFormat {
    Text,
    Json,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Teachers {
    Anybody,
    Invited,
}

/// People paste the whole address.
fn domain(text: &str) -> Result<String> {
    let text = text.trim().to_lowercase();
    let name = text
        .trim_start_matches("https://")
        .trim_start_matches("http://")
        .trim_end_matches(['/', '.']);
    let is_label = |label: &str| !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    ensure!(name.is_ascii(), "give the form of the name that begins with xn--, which its seller shows");
    ensure!(
        name.split('.').all(is_label) && name.parse::<IpAddr>().is_err(),
        "it must be a name like words.example.org"
    );
    Ok(name.to_owned())
}

fn host(text: &str) -> Result<IpAddr> {
    if text == "localhost" { Ok([127, 0, 0, 1].into()) } else { Ok(text.parse()?) }
}

fn rate(text: &str) -> Result<Rate> {
    if text == "off" {
        return Ok(Rate(None));
    }
    let rate = text.parse().context("it must be a number from 1, or off")?;
    Ok(Rate(Some(rate)))
}

fn size(text: &str) -> Result<u64> {
    let size: ByteSize = text.parse().ok().context("it must be like 500MB or 2GiB")?;
    Ok(size.as_u64())
}

fn zone(name: &str) -> Result<TimeZone> {
    TimeZone::get(name).context("it is not a time zone that this system knows")
}

fn network(text: &str) -> Result<IpNet> {
    let text = text.trim();
    if let Ok(address) = text.parse::<IpAddr>() {
        return Ok(address.into());
    }
    text.parse().ok().context("it must be like 10.0.0.0/8 or 127.0.0.1")
}
