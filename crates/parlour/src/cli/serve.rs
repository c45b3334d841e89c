//! `parlour serve`.

use std::io::{Write, stdout};
use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;
use std::time::Duration;

use anyhow::{Context, Result};
use bytesize::ByteSize;
use clap::builder::{FalseyValueParser, NonEmptyStringValueParser};
use clap::{Args, ValueEnum};
use ipnet::IpNet;
use jiff::tz::TimeZone;
use parlour_engine::{Older, zone_name};
use tracing::level_filters::LevelFilter;

use super::database::Database;
use super::word_files::Replacements;
use crate::http::{App, Limits, PublicUrl, Site};
use crate::server;

const DEFAULT_PORT: u16 = 8080;

#[derive(Args)]
pub(super) struct Serve {
    /// The port to listen on, or 0 for any free one [default: $PORT, or else 8080]
    #[arg(long, env = "PARLOUR_PORT")]
    port: Option<u16>,
    /// The address to listen on. 127.0.0.1 keeps other devices out
    #[arg(long, env = "PARLOUR_HOST", default_value = "0.0.0.0", value_parser = host)]
    host: IpAddr,
    #[command(flatten)]
    database: Database,
    /// Serve under this path, such as /games. A proxy forwards it as it is
    #[arg(long, env = "PARLOUR_BASE_PATH", value_name = "PATH", value_parser = Site::parse_base)]
    base_path: Option<String>,
    /// The address that players open, for links and QR codes. Set it behind a proxy
    #[arg(long, env = "PARLOUR_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Requests a second for each player. "off" lifts the limits for addresses too
    #[arg(long, env = "PARLOUR_RATE_LIMIT", value_name = "N|off", default_value = "30", value_parser = rate)]
    rate_limit: Rate,
    /// Keep lists, classes, homework and live rooms to those who know this. Anybody can still join and play
    #[arg(long, env = "PARLOUR_CREATE_PASSWORD", value_name = "TEXT", hide_env_values = true)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    create_password: Option<String>,
    /// Refuse new things once the database holds this much, such as 500MB or 2GiB. Games in progress go on
    #[arg(long, env = "PARLOUR_MAX_STORAGE", value_name = "SIZE", value_parser = size)]
    max_storage: Option<u64>,
    /// How long to keep an idle connection. It should be longer than a load balancer's own limit
    #[arg(long, env = "PARLOUR_IDLE_TIMEOUT", value_name = "SECONDS", default_value_t = 620)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=86_400))]
    idle_timeout: u64,
    #[command(flatten)]
    words: Replacements,
    /// Do not ask for an email on the Anagrams welcome page
    #[arg(long, env = "PARLOUR_NO_EMAIL", value_parser = FalseyValueParser::new())]
    no_email: bool,
    /// Where days begin, for daily puzzles and for a class that names no zone, such as Europe/London [default: this
    /// machine's]
    #[arg(long, env = "PARLOUR_TIMEZONE", value_name = "ZONE",  value_parser = zone)]
    timezone: Option<TimeZone>,
    /// Believe X-Forwarded-* headers from these addresses. Repeat it, or separate them with commas
    #[arg(long, env = "PARLOUR_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// How much to log: off, error, warn, info (every request) or debug
    #[arg(long, env = "PARLOUR_LOG", value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
    /// How to write the log, which goes to standard error
    #[arg(long, env = "PARLOUR_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,
}

#[derive(Clone, Copy)]
struct Rate(Option<NonZeroU32>);

#[derive(Clone, Copy, ValueEnum)]
enum LogFormat {
    Text,
    Json,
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

impl Serve {
    pub(super) async fn run(self) -> Result<()> {
        self.start_log();
        let wanted = SocketAddr::new(self.host, self.port()?);
        let mut config = self.database.config();
        config.lexicon = self.words.lexicon()?;
        config.timezone = self.timezone.unwrap_or_else(TimeZone::system);
        let zone = zone_name(&config.timezone);
        config.max_storage = self.max_storage;
        config.older = Older::Upgrade;
        let listener = server::listen(wanted)
            .with_context(|| format!("cannot listen on {wanted} (choose another with --port or --host)"))?;
        let engine = self.database.open(config).await?;
        engine.keep_up();

        let site = Site::new(listener.local_addr()?, self.base_path, self.public_url, self.trusted_proxy);
        let app = App::new(engine.clone(), site, Limits::new(self.rate_limit.0), !self.no_email, self.create_password);
        // Before the address is printed, so that whoever reads it can stop the server cleanly at once.
        let stop = server::stop_signal()?;
        print_welcome(&app.site, &zone);
        server::serve(listener, app, Duration::from_secs(self.idle_timeout), stop).await;
        engine.node.close();
        Ok(())
    }

    fn start_log(&self) {
        // A log that cannot be written, as on a full disk, must not stop the games.
        let log = tracing_subscriber::fmt()
            .with_max_level(self.log)
            .with_writer(std::io::stderr)
            .with_target(false)
            .log_internal_errors(false);
        match self.log_format {
            LogFormat::Text => log.init(),
            LogFormat::Json => log.json().flatten_event(true).init(),
        }
    }

    /// Many hosting services say in `PORT` where to listen.
    fn port(&self) -> Result<u16> {
        match (self.port, std::env::var("PORT")) {
            (Some(port), _) => Ok(port),
            (None, Ok(port)) => port.parse().with_context(|| format!("PORT is “{port}”, which is not a port")),
            (None, Err(_)) => Ok(DEFAULT_PORT),
        }
    }
}

fn print_welcome(site: &Site, zone: &str) {
    let mut text = format!("Parlour is open at {}\n", site.local_url());
    if let Some(url) = site.shared_url() {
        text += &format!("Other devices can join at {url}\n");
    }
    text += &format!("Its time zone is {zone}\n");
    stdout().write_all(text.as_bytes()).ok();
}
