//! A PostgreSQL address, read as libpq reads it: a URL or `name=value` pairs, with `PG…` variables for the rest.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use percent_encoding::percent_decode_str;
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::ANSWER_TIMEOUT;
use super::tls::{self, Check, Roots};
use crate::error::{Error, Result};

/// Each of libpq's keywords that has a variable. The driver refuses those that it cannot honour, so that no demand
/// for safety is passed over.
const VARIABLES: [(&str, &str); 26] = [
    ("host", "PGHOST"),
    ("hostaddr", "PGHOSTADDR"),
    ("port", "PGPORT"),
    ("user", "PGUSER"),
    ("password", "PGPASSWORD"),
    ("dbname", "PGDATABASE"),
    ("options", "PGOPTIONS"),
    ("application_name", "PGAPPNAME"),
    ("connect_timeout", "PGCONNECT_TIMEOUT"),
    ("target_session_attrs", "PGTARGETSESSIONATTRS"),
    ("load_balance_hosts", "PGLOADBALANCEHOSTS"),
    ("channel_binding", "PGCHANNELBINDING"),
    ("sslnegotiation", "PGSSLNEGOTIATION"),
    ("sslmode", "PGSSLMODE"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslcert", "PGSSLCERT"),
    ("sslkey", "PGSSLKEY"),
    ("sslcertmode", "PGSSLCERTMODE"),
    ("sslcrl", "PGSSLCRL"),
    ("sslcrldir", "PGSSLCRLDIR"),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION"),
    ("requiressl", "PGREQUIRESSL"),
    ("requirepeer", "PGREQUIREPEER"),
    ("require_auth", "PGREQUIREAUTH"),
    ("gssencmode", "PGGSSENCMODE"),
    ("service", "PGSERVICE"),
];
/// The driver does not know these, or does not know all their values.
const TLS_NAMES: [&str; 4] = ["sslmode", "sslrootcert", "sslcert", "sslkey"];
/// The driver does not know these either, but does what they ask.
const ALWAYS_MET: [(&str, &str); 5] = [
    ("gssencmode", "disable"),
    ("gssencmode", "prefer"),
    ("requiressl", "0"),
    ("sslcertmode", "allow"),
    ("ssl_min_protocol_version", "TLSv1.2"),
];

type Pairs = Vec<(String, String)>;

/// One way to connect.
#[derive(Clone)]
pub(in crate::store) struct Address {
    pub(super) config: tokio_postgres::Config,
    pub(super) tls: MakeRustlsConnect,
    /// Whether it checks a certificate where libpq would not.
    is_stricter_than_libpq: bool,
}

/// Whether it is meant as an address, even a faulty one. Taken for a file's name, its password would be on the disk.
pub fn is_postgres(text: &str) -> bool {
    let text = text.trim().to_lowercase();
    let before_each_sign = text.rsplit_once('=').into_iter().flat_map(|(before, _)| before.split('='));
    let mut names =
        before_each_sign.filter_map(|piece| piece.trim_end().rsplit([' ', '\t', '\n', ';', '?', '&']).next());
    let has_keyword = names.any(|name| VARIABLES.iter().any(|&(keyword, _)| keyword == name));
    has_keyword || text.starts_with("postgres:") || text.starts_with("postgresql:")
}

fn is_url(text: &str) -> bool {
    text.starts_with("postgres://") || text.starts_with("postgresql://")
}

fn fault(cause: &str) -> Error {
    Error::Database(cause.to_owned())
}

/// In the order in which to try them.
pub(super) fn ways_to_connect(text: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Vec<Address>> {
    let from_variables = VARIABLES
        .iter()
        .filter_map(|&(name, known_as)| Some((name.to_owned(), variable(known_as)?)));
    let text = text.trim();
    let given = if is_url(text) { read_url(text) } else { read_pairs(text)? };
    let mut settings: BTreeMap<String, String> = from_variables.chain(given).collect();
    settings.retain(|name, value| !value.is_empty() && !ALWAYS_MET.contains(&(name, value)));
    let [mode, root_file, certificate, key] = TLS_NAMES.map(|name| settings.remove(name));

    let usual_root_file = variable("HOME").map(|home| PathBuf::from(home).join(".postgresql/root.crt"));
    let roots = match root_file.as_deref() {
        Some("system") => Roots::System,
        Some(file) => Roots::File(file.into()),
        None => usual_root_file.filter(|file| file.exists()).map_or(Roots::System, Roots::File),
    };
    let has_root_file = matches!(roots, Roots::File(_));
    let usual_mode = if root_file.as_deref() == Some("system") { "verify-full" } else { "prefer" };
    let mode = mode.as_deref().unwrap_or(usual_mode);
    let (tries, check): (&[SslMode], _) = match mode {
        "disable" => (&[SslMode::Disable], Check::Nothing),
        "allow" => (&[SslMode::Disable, SslMode::Require], Check::Nothing),
        "prefer" => (&[SslMode::Prefer, SslMode::Disable], Check::Nothing),
        "require" if has_root_file => (&[SslMode::Require], Check::Authority(roots)),
        "verify-ca" if has_root_file => (&[SslMode::Require], Check::Authority(roots)),
        // Anybody can have a public authority sign a certificate for a name of their own.
        "verify-ca" => return Err(fault("sslmode=verify-ca needs sslrootcert=FILE: name one, or use verify-full")),
        "require" | "verify-full" => (&[SslMode::Require], Check::AuthorityAndName(roots)),
        _ => return Err(fault("sslmode must be disable, allow, prefer, require, verify-ca or verify-full")),
    };
    if certificate.is_some() != key.is_some() {
        return Err(fault("sslcert and sslkey must be given together"));
    }
    let tls = tls::connector(check, certificate.zip(key))?;
    let config = driver_config(settings)?;
    let address = |&try_with: &SslMode| Address {
        config: config.clone().ssl_mode(try_with).clone(),
        tls: tls.clone(),
        is_stricter_than_libpq: mode == "require" && !has_root_file,
    };
    Ok(tries.iter().map(address).collect())
}

fn driver_config(mut settings: BTreeMap<String, String>) -> Result<tokio_postgres::Config> {
    if !settings.contains_key("hostaddr") {
        let usual_host = if cfg!(unix) { "/var/run/postgresql,/tmp" } else { "localhost" };
        settings.entry("host".to_owned()).or_insert_with(|| usual_host.to_owned());
    }
    let quote =
        |(name, value): (&String, &String)| format!("{name}='{}' ", value.replace('\\', r"\\").replace('\'', r"\'"));
    let mut config: tokio_postgres::Config = settings.iter().map(quote).collect::<String>().parse()?;
    config.connect_timeout(ANSWER_TIMEOUT).keepalives_idle(Duration::from_secs(15));
    Ok(config)
}

/// `postgres://user:password@host:port,host:port/dbname?name=value`, of which every part may be missing.
fn read_url(url: &str) -> Pairs {
    let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
    let before_path = rest.split('/').next().unwrap_or_default();
    let (credentials, rest) = match before_path.find('@') {
        Some(end) => (&rest[..end], &rest[end + 1..]),
        None => ("", rest),
    };
    let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (servers, database) = rest.split_once('/').unwrap_or((rest, ""));
    let (user, password) = credentials.split_once(':').unwrap_or((credentials, ""));
    let (hosts, ports): (Vec<&str>, Vec<&str>) = servers.split(',').map(host_and_port).unzip();
    let (hosts, ports) = (hosts.join(","), ports.join(","));

    let parts = [("user", user), ("password", password), ("host", &hosts), ("port", &ports), ("dbname", database)];
    let parts = parts.into_iter().chain(query.split('&').filter_map(|pair| pair.split_once('=')));
    let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    parts
        .filter(|(_, value)| !value.is_empty())
        .map(|(name, value)| (decode(name), decode(value)))
        .collect()
}

fn host_and_port(server: &str) -> (&str, &str) {
    match server.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        Some((host, port)) => (host, port.trim_start_matches(':')),
        None => server.split_once(':').unwrap_or((server, "")),
    }
}

/// `host=db password='it\'s me'`.
fn read_pairs(text: &str) -> Result<Pairs> {
    let mut pairs = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let (name, after) = rest.split_once('=').ok_or_else(|| fault("a part of its address is not name=value"))?;
        let is_quoted = after.trim_start().starts_with('\'');
        let mut characters = after.trim_start()[usize::from(is_quoted)..].chars();
        let mut value = String::new();
        loop {
            match characters.next() {
                None if is_quoted => return Err(fault("a quote in its address is not closed")),
                Some('\'') if is_quoted => break,
                Some(c) if c.is_whitespace() && !is_quoted => break,
                None => break,
                Some('\\') => value.extend(characters.next()),
                Some(c) => value.push(c),
            }
        }
        // Such a name could hold part of a password, which the driver's error would repeat.
        if !name.trim().chars().all(|c| c.is_ascii_alphabetic() || c == '_') {
            return Err(fault("it must be a postgres:// URL, or name=value pairs with single quotes around any space"));
        }
        pairs.push((name.trim().to_owned(), value));
        rest = characters.as_str().trim_start();
    }
    Ok(pairs)
}

impl Address {
    pub(super) fn with_remedy(&self, error: Error) -> Error {
        match error {
            Error::Database(cause) if self.is_stricter_than_libpq && cause.contains("certificate") => {
                Error::Database(format!(
                    "{cause}. Unlike psql, Parlour checks the certificate under sslmode=require: \
                name its authority with sslrootcert=FILE, or encrypt without a check with sslmode=prefer"
                ))
            }
            error => error,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_way(text: &str) -> tokio_postgres::Config {
        let variable = |name: &str| match name {
            "PGPASSWORD" => Some("from a variable".to_owned()),
            "PGPORT" => Some("6000".to_owned()),
            _ => None,
        };
        ways_to_connect(text, variable).unwrap().remove(0).config
    }

    #[test]
    fn a_url_and_pairs_mean_the_same() {
        let url = first_way("postgres://ada:it's%20%5C%40me@[::1]:5433,db:5434/games?application_name=a%20b");
        let pairs = r"user=ada password = 'it\'s \\@me' host=::1,db port=5433,5434 dbname=games application_name='a b'";
        assert_eq!(url, first_way(pairs));
        assert_eq!((url.get_password(), url.get_ports()), (Some(&br"it's \@me"[..]), &[5433, 5434][..]));
    }

    #[test]
    fn variables_fill_in_what_the_address_leaves_out() {
        let config = first_way("postgres://ada@db/games");
        assert_eq!((config.get_password(), config.get_ports()), (Some(&b"from a variable"[..]), &[6000][..]));
        assert_eq!(config.get_ssl_mode(), SslMode::Prefer);
    }

    #[test]
    fn a_keyword_anywhere_makes_an_address() {
        for text in ["connect_timeout=10 host=db", "keepalives=1 password = x", "Host=db;Password=x", " POSTGRES:/db"] {
            assert!(is_postgres(text), "{text}");
        }
    }

    #[test]
    fn a_demand_for_safety_is_met_or_refused() {
        let with =
            |name: &str, value: &str| ways_to_connect("host=db", |asked| (asked == name).then(|| value.to_owned()));
        let config = with("PGCHANNELBINDING", "require").unwrap().remove(0).config;
        assert_eq!(config.get_channel_binding(), tokio_postgres::config::ChannelBinding::Require);
        assert!(with("PGGSSENCMODE", "disable").is_ok());

        for (name, value, cause) in [
            ("PGSSLMODE", "verify-ca", "sslrootcert"),
            ("PGGSSENCMODE", "require", "gssencmode"),
            ("PGREQUIREAUTH", "scram-sha-256", "require_auth"),
            ("PGSSLCRL", "revoked.pem", "sslcrl"),
            ("PGSSLCERT", "me.pem", "sslkey"),
        ] {
            let error = with(name, value).err().unwrap().to_string();
            assert!(error.contains(cause), "{name}: {error}");
        }
    }

    #[test]
    fn a_file_name_is_no_address_and_an_error_repeats_no_password() {
        assert!(is_postgres("host=db password=x") && !is_postgres("year=2027.db") && !is_postgres("parlour.db"));
        for text in ["host=db password=open sesame user=ada", "host=db password='sesame", "host=db password=a sesame"] {
            let error = ways_to_connect(text, |_| None).err().unwrap().to_string();
            assert!(!error.contains("sesame"), "{error}");
        }
    }
}
