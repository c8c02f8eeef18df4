//! Where a PostgreSQL server is, from a URL or from `key=value` settings.

use std::{collections::BTreeMap, fmt, str::FromStr, time::Duration};

use anyhow::anyhow;
use percent_encoding::percent_decode_str;
use postgres::{Client, Config, NoTls, config::SslMode};
use regex_lite::{Captures, Regex};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::tls;

const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct PostgresAddress {
    config: Config,
    tls: MakeRustlsConnect,
}

impl PostgresAddress {
    pub fn is_url(text: &str) -> bool {
        ["postgres://", "postgresql://"].iter().any(|scheme| text.starts_with(scheme))
    }

    pub(super) fn connect(&self) -> Result<Client, postgres::Error> {
        self.config.connect(self.tls.clone()).or_else(|error| match self.config.get_ssl_mode() {
            // As in libpq, a server that will not have it encrypted is asked again without.
            SslMode::Prefer => {
                self.config.clone().ssl_mode(SslMode::Disable).connect(NoTls).or(Err(error))
            }
            _ => Err(error),
        })
    }
}

impl FromStr for PostgresAddress {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (rest, options) = if Self::is_url(text) { split_url(text) } else { split_keys(text) };
        // The library's complaint may quote a part of the password.
        let mut config: Config = rest.parse().map_err(|_| {
            anyhow!(
                "--db is not a PostgreSQL address like postgres://USER:PASSWORD@HOST:PORT/NAME or \
                 \"host=HOST user=USER\". To name a file with = or @ in it, begin with ./"
            )
        })?;
        let (mode, tls) = tls::configure(&options)?;
        config.ssl_mode(mode).connect_timeout(PATIENCE).tcp_user_timeout(PATIENCE);
        Ok(Self { config, tls })
    }
}

/// Never shows a password.
impl fmt::Display for PostgresAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A password with an unescaped `@` and `/` spills into the name, and brings a mark along.
        let name = self.config.get_dbname().filter(|name| !name.contains(['@', '=']));
        write!(f, "the PostgreSQL database {}", name.unwrap_or("of this user"))
    }
}

/// The address without its options for TLS, and those options.
type Split = (String, BTreeMap<&'static str, String>);

fn tls_option(key: &str) -> Option<&'static str> {
    tls::OPTIONS.into_iter().find(|option| *option == key)
}

fn split_url(url: &str) -> Split {
    let host = url.find('@').unwrap_or(0);
    let query = url[host..].find('?').map_or(url.len(), |mark| host + mark + 1);
    let (mut options, mut others) = (BTreeMap::new(), Vec::new());
    for pair in url[query..].split('&') {
        match pair.split_once('=').and_then(|(key, value)| Some((tls_option(key)?, value))) {
            Some((key, value)) => {
                options.insert(key, percent_decode_str(value).decode_utf8_lossy().into());
            }
            None => others.push(pair),
        }
    }
    (url[..query].to_owned() + &others.join("&"), options)
}

fn split_keys(settings: &str) -> Split {
    let pair =
        Regex::new(r"(\w+)\s*=\s*(?:'((?:\\.|[^'\\])*)'|((?:\\.|\S)+))").expect("it is valid");
    let escape = Regex::new(r"\\(.)").expect("it is valid");
    let mut options = BTreeMap::new();
    let rest = pair.replace_all(settings, |found: &Captures| {
        let (whole, [key, value]) = found.extract();
        let Some(key) = tls_option(key) else { return whole.to_owned() };
        options.insert(key, escape.replace_all(value, "$1").into());
        String::new()
    });
    (rest.into(), options)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_options_for_tls_are_taken_out_of_either_form_and_a_password_is_left_whole() {
        let options = BTreeMap::from([
            ("sslmode", "verify-full".into()),
            ("sslrootcert", "my ca's.pem".into()),
        ]);
        assert_eq!(
            split_url(
                "postgres://me:a?b@db/x?sslmode=verify-full&port=1&sslrootcert=my%20ca's.pem"
            ),
            ("postgres://me:a?b@db/x?port=1".into(), options.clone())
        );
        assert_eq!(
            split_keys(r"password='a sslmode=b' sslmode = verify-full sslrootcert='my ca\'s.pem'"),
            ("password='a sslmode=b'  ".into(), options)
        );
    }
}
