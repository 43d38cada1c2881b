//! A small HTTP server whose answers a test writes, in place of a service that has no emulator.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

/// One request.
pub struct Asked {
    /// With the query.
    pub path: String,
    /// By lower-case name.
    pub headers: BTreeMap<String, String>,
    pub body: String,
}

pub struct Scripted {
    port: u16,
    paths: Arc<Mutex<Vec<String>>>,
}

impl Scripted {
    /// `answer` gives the status and the body of each reply.
    pub fn start(answer: impl Fn(&Asked) -> (u16, String) + Send + 'static) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let server = Self { port: listener.local_addr().unwrap().port(), paths: Arc::default() };
        let while_alive = Arc::downgrade(&server.paths);
        std::thread::spawn(move || {
            for mut client in listener.incoming().flatten() {
                let Some(paths) = while_alive.upgrade() else { return };
                let Some(asked) = read_request(&client) else { continue };
                paths.lock().unwrap().push(asked.path.clone());
                let (status, body) = answer(&asked);
                let headers = format!("content-length: {}\r\nconnection: close", body.len());
                let _ = write!(client, "HTTP/1.1 {status} Scripted\r\n{headers}\r\n\r\n{body}");
            }
        });
        server
    }

    /// Its loopback port.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// `http://127.0.0.1:PORT`.
    pub fn endpoint(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// How many requests so far had this text in their path.
    pub fn count(&self, text: &str) -> usize {
        self.paths.lock().unwrap().iter().filter(|path| path.contains(text)).count()
    }
}

fn read_request(client: &TcpStream) -> Option<Asked> {
    let mut reader = BufReader::new(client);
    let mut lines = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let path = lines.next()?.split(' ').nth(1)?.to_owned();
    let mut headers = BTreeMap::new();
    for line in lines {
        let (name, value) = line.split_once(':')?;
        headers.insert(name.to_lowercase(), value.trim().to_owned());
    }
    let length = headers.get("content-length").map_or(Some(0), |length| length.parse().ok())?;
    let mut body = String::new();
    reader.take(length).read_to_string(&mut body).ok()?;
    Some(Asked { path, headers, body })
}
