//! `parlour serve`.

use std::io::{Write, stdout};
use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;

use anyhow::{Context, Result};
use clap::builder::FalseyValueParser;
use clap::{Args, ValueEnum};
use ipnet::IpNet;
use jiff::tz::TimeZone;
use tracing::level_filters::LevelFilter;

use super::database::Database;
use super::words::Replacements;
use crate::http::{App, Limits, PublicUrl, Site};
use crate::server;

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
    #[command(flatten)]
    words: Replacements,
    /// Do not ask for an email on the Anagrams welcome page
    #[arg(long, env = "PARLOUR_NO_EMAIL", value_parser = FalseyValueParser::new())]
    no_email: bool,
    /// Where midnight brings the next daily puzzle, such as Europe/London
    #[arg(long, env = "PARLOUR_TIMEZONE", value_name = "ZONE", default_value = "UTC", value_parser = zone)]
    timezone: TimeZone,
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
    Ok(Rate(if text == "off" { None } else { Some(text.parse().context("it must be a number from 1, or off")?) }))
}

fn zone(name: &str) -> Result<TimeZone> {
    if name == "UTC" {
        Ok(TimeZone::UTC)
    } else {
        TimeZone::get(name).context("it is not a time zone that this system knows")
    }
}

fn network(text: &str) -> Result<IpNet> {
    text.trim()
        .parse()
        .or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from))
        .context("it must be like 10.0.0.0/8 or 127.0.0.1")
}

impl Serve {
    pub(super) async fn run(self) -> Result<()> {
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
        let port = match (self.port, std::env::var("PORT")) {
            (Some(port), _) => port,
            (None, Ok(port)) => port.parse().with_context(|| format!("PORT is “{port}”, which is not a port"))?,
            (None, Err(_)) => 8080,
        };
        let mut config = self.database.config();
        (config.lexicon, config.timezone) = (self.words.lexicon()?, self.timezone);
        let wanted = SocketAddr::new(self.host, port);
        let listener = server::listen(wanted)
            .with_context(|| format!("cannot listen on {wanted} (choose another with --port or --host)"))?;
        let engine = self.database.open(config).await?;
        engine.keep_up();

        let site = Site::new(listener.local_addr()?, self.base_path, self.public_url, self.trusted_proxy);
        let mut welcome = format!("Parlour is open at {}\n", site.local_url());
        welcome.extend(site.shared_url().map(|url| format!("Other devices can join at {url}\n")));
        let app = App::new(engine.clone(), site, Limits::new(self.rate_limit.0), !self.no_email);
        let stop = server::stop_signal()?;
        stdout().write_all(welcome.as_bytes()).ok();
        server::serve(listener, app, stop).await;
        engine.close();
        Ok(())
    }
}
