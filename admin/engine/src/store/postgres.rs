//! A backend in a PostgreSQL table, read through `psql`. That finds the same credentials as Pulumi's own client does,
//! and spares every user's first build a database driver.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Stdio};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use parking_lot::Mutex;
use percent_encoding::percent_decode_str;
use serde::de::DeserializeOwned;

use super::http::query;
use super::objects::{Object, Objects};
use super::options::Options;
use crate::Pulumi;

pub(super) struct Table {
    name: String,
    /// Pulumi takes the URL's path for a folder, as in a bucket, so every key starts with the database's name.
    prefix: String,
    /// One `psql` answers every query in turn, so that a large run takes only one of the server's connections.
    session: Mutex<Session>,
}

struct Session {
    psql: Child,
    queries: ChildStdin,
    answers: BufReader<ChildStdout>,
}

impl Table {
    pub(super) fn open(pulumi: &Pulumi, place: &str, options: &mut Options) -> Result<Self> {
        let name = options.take("table").unwrap_or_else(|| "pulumi_state".to_owned());
        ensure!(
            name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_.".contains(letter)),
            "the table has an unusual name"
        );
        let mut command = pulumi.program("psql");
        crate::cli::leave_the_terminal(&mut command);
        let connection = Connection::new(place, options)?;
        if let Some(password) = connection.password {
            command.env("PGPASSWORD", password);
        }
        // Pulumi's client insists on TLS unless it is told otherwise, and `psql` does not.
        if pulumi.setting("PGSSLMODE").is_none() {
            command.env("PGSSLMODE", "require");
        }
        command.args([
            "--no-psqlrc",
            "--no-password",
            "--no-align",
            "--tuples-only",
            "--set=ON_ERROR_STOP=1",
        ]);
        command.arg(format!("--dbname={}", connection.url));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut psql = command.spawn().context("cannot run `psql`")?;
        let (queries, answers) = psql.stdin.take().zip(psql.stdout.take()).context("`psql` has no pipes")?;
        Ok(Self {
            name,
            prefix: connection.prefix,
            session: Mutex::new(Session { psql, queries, answers: BufReader::new(answers) }),
        })
    }

    /// `value` of each row whose key passes `test`, which has `{}` where `key` belongs.
    fn select<T: DeserializeOwned>(&self, value: &str, test: &str, key: &str) -> Result<Vec<T>> {
        // In hexadecimal, no key can be taken for SQL.
        let key = hex::encode(format!("{}{key}", self.prefix));
        let test = test.replace("{}", &format!("convert_from(decode('{key}', 'hex'), 'UTF8')"));
        let mut session = self.session.lock();
        let sql = format!("select coalesce(jsonb_agg({value}), '[]') from {} where {test};\n", self.name);
        session.queries.write_all(sql.as_bytes()).context("`psql` has ended")?;
        let mut line = String::new();
        session.answers.read_line(&mut line)?;
        serde_json::from_str(&line).ok().context("`psql` could not read the table")
    }
}

impl Objects for Table {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>> {
        let stored = self.select::<String>("data->>'data'", "key = {}", key)?.pop();
        Ok(stored.map(|encoded| BASE64_STANDARD.decode(encoded)).transpose()?)
    }

    fn starting_with(&self, start: &str) -> Result<Vec<Object>> {
        // `xmin` is the transaction that wrote the row.
        let value = "jsonb_build_array(key, xmin::text || ' ' || updated_at::text)";
        let rows = self.select::<(String, String)>(value, "starts_with(key, {})", start)?;
        let object = |(key, version): (String, String)| {
            Some(Object { key: key.strip_prefix(&self.prefix)?.to_owned(), version: Some(version) })
        };
        Ok(rows.into_iter().filter_map(object).collect())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        _ = self.psql.kill();
        _ = self.psql.wait();
    }
}

/// The backend's URL with its password set apart, because anybody on the machine can read a program's arguments.
struct Connection {
    url: String,
    password: Option<String>,
    /// See [`Table::prefix`].
    prefix: String,
}

impl Connection {
    fn new(place: &str, options: &mut Options) -> Result<Self> {
        let (login, server) = place.rsplit_once('@').unwrap_or(("", place));
        let prefix = match server.split_once('/') {
            Some((_, database)) if !database.is_empty() => {
                format!("{}/", percent_decode_str(database.trim_end_matches('/')).decode_utf8()?)
            }
            _ => String::new(),
        };
        let (user, encoded) = login.split_once(':').unwrap_or((login, ""));
        let mut password = options.take("password");
        if password.is_none() && !encoded.is_empty() {
            password = Some(percent_decode_str(encoded).decode_utf8()?.into_owned());
        }
        let known =
            ["host", "port", "user", "sslmode", "sslcert", "sslkey", "sslrootcert", "connect_timeout"];
        let values = known.map(|name| options.take(name).unwrap_or_default());
        let pairs = Vec::from_iter(known.into_iter().zip(values.iter().map(String::as_str)));
        Ok(Self { url: format!("postgres://{user}@{server}?{}", query(&pairs)), password, prefix })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_password_is_in_no_argument() {
        for url in [
            "postgres://me:a%40b@db:5433/state?sslmode=disable",
            "postgres://me@db:5433/state?password=a%40b&sslmode=disable",
        ] {
            let (_, place, mut options) = Options::split(url).unwrap();
            let connection = Connection::new(place, &mut options).unwrap();
            assert_eq!(connection.url, "postgres://me@db:5433/state?sslmode=disable");
            assert_eq!(connection.password.as_deref(), Some("a@b"));
            assert_eq!(connection.prefix, "state/");
            options.finish().unwrap();
        }
    }
}
