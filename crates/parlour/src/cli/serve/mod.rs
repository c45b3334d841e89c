//! `parlour serve`.

mod flags;
mod ports;
mod welcome;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
pub(super) use flags::Serve;
use flags::{LogFormat, Teachers};
use jiff::tz::TimeZone;
use parlour_engine::{Config, Engine, Older, limit_for_disk};
use tracing::level_filters::LevelFilter;

use super::desktop;
use crate::http::{App, Limits, Policy, Site};
use crate::https::{Authority, Files, Https, Source};
use crate::restore_command::{self, quoted};
use crate::server;

impl Serve {
    pub(super) async fn run(mut self) -> Result<()> {
        self.start_log();
        if desktop::is_double_click() && desktop::show_running_parlour(self.port()?) {
            return Ok(());
        }
        self.database.settle_for_server()?;
        let config = self.config()?;
        let listeners = self.listeners()?;
        let engine = self.database.open(config).await?;
        let https = self.https(&engine).await?;
        let site = self.site(listeners[0].local_addr()?, https.as_deref())?;
        let app = App::new(engine.clone(), site, Limits::new(self.rate_limit.0), self.policy(), https);
        engine.keep_up();

        // Before the address is printed, so that whoever reads it can stop the server cleanly at once.
        let signal = server::stop_signal()?;
        welcome::print(&app, self.database.address()).await?;
        let stop = async {
            tokio::select! { () = signal => {}, () = loss_of_database(&engine) => {} }
        };
        server::serve(listeners, app, Duration::from_secs(self.idle_timeout), stop).await;
        close(&engine)
    }

    fn start_log(&self) {
        // In a window of its own, a line for each request would push the address out of sight.
        let usual = if desktop::is_double_click() { LevelFilter::WARN } else { LevelFilter::INFO };
        // A log that cannot be written, as on a full disk, must not stop the games.
        let log = tracing_subscriber::fmt()
            .with_max_level(self.log.unwrap_or(usual))
            .with_writer(std::io::stderr)
            .with_target(false)
            .log_internal_errors(false);
        match self.log_format {
            LogFormat::Text => log.init(),
            LogFormat::Json => log.json().flatten_event(true).init(),
        }
    }

    fn config(&self) -> Result<Config> {
        let mut config = self.database.config();
        config.lexicon = self.words.lexicon()?;
        config.timezone = self.timezone.clone().unwrap_or_else(TimeZone::system);
        config.max_storage = match self.max_storage {
            None if self.domain.is_some() => {
                Some(limit_for_disk(&config.database).context("cannot measure the disk of the database's folder")?)
            }
            limit => limit,
        };
        config.backups = self.backups.of(&self.database);
        config.voice_command = self.voice_command.clone();
        config.older = Older::Upgrade;
        Ok(config)
    }

    fn policy(&self) -> Policy {
        let is_on_internet = self.domain.is_some();
        Policy {
            asks_email: !self.no_email,
            password: self.create_password.clone(),
            needs_invitation: self.teachers.map_or(is_on_internet, |who| who == Teachers::Invited),
            is_on_internet,
        }
    }

    async fn https(&self, engine: &Engine) -> Result<Option<Arc<Https>>> {
        let source = match (self.tls_cert.clone().zip(self.tls_key.clone()), self.domain.clone()) {
            (Some((certificate, key)), _) => Source::Files(Files { certificate, key }),
            (None, Some(domain)) => Source::Authority(Authority {
                node: engine.node.clone(),
                domain,
                directory: self.acme_directory.clone(),
            }),
            (None, None) => return Ok(None),
        };
        Https::start(source).await.map(Some)
    }

    fn site(&self, bound: SocketAddr, https: Option<&Https>) -> Result<Site> {
        let name = self.domain.clone().or_else(|| https?.certificate()?.name);
        let named = name.map(|name| format!("https://{name}:{}", bound.port()).parse()).transpose()?;
        let public = self.public_url.clone().or(named);
        Ok(Site::new(bound, self.base_path.clone(), public, self.trusted_proxy.clone()).with_tls(https.is_some()))
    }
}

async fn loss_of_database(engine: &Engine) {
    while !engine.backups.is_database_lost() {
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

fn close(engine: &Engine) -> Result<()> {
    if !engine.backups.is_database_lost() {
        if let Err(error) = engine.backups.make_last() {
            tracing::warn!(%error, "no backup was made at closing");
        }
        engine.node.close();
        return Ok(());
    }
    let lost = "the database was deleted or replaced while Parlour was using it";
    let restore = restore_command::of_server(&engine.backups);
    let saved = engine
        .backups
        .rescue()
        .with_context(|| format!("{lost}. Put a backup back with `{restore}`, since it cannot be saved"))?;
    bail!("{lost}. All that it held is saved. To have that back, run: {restore} {}", quoted(&saved))
}
