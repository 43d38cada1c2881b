//! A network between a test and one of its HTTP servers, which can be slow, be cut, and count requests.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

pub struct Relay {
    port: u16,
    server_port: u16,
    shared: Arc<Shared>,
}

struct Shared {
    /// The open connections, or `None` while it is cut.
    connections: Mutex<Option<Vec<std::sync::Weak<TcpStream>>>>,
    delay_in_milliseconds: AtomicU64,
    /// The method and the path of each request.
    requests: Mutex<Vec<String>>,
}

impl Relay {
    pub fn to(server_port: u16) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let port = listener.local_addr().unwrap().port();
        let shared = Arc::new(Shared {
            connections: Mutex::new(Some(Vec::new())),
            delay_in_milliseconds: AtomicU64::new(0),
            requests: Mutex::default(),
        });
        let while_alive = Arc::downgrade(&shared);
        std::thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let Some(shared) = while_alive.upgrade() else { return };
                if let Some(open) = &mut *shared.connections.lock().unwrap() {
                    let client = Arc::new(client);
                    open.push(Arc::downgrade(&client));
                    connect(client, server_port, shared.clone());
                }
            }
        });
        Self { port, server_port, shared }
    }

    /// The text, with the server's address changed to the relay's.
    pub fn reroute(&self, text: &str) -> String {
        text.replace(&format!("127.0.0.1:{}", self.server_port), &format!("127.0.0.1:{}", self.port))
    }

    /// From now on, adds this much to each round trip. Opening a connection takes no longer.
    pub fn delay(&self, milliseconds: u64) {
        self.shared.delay_in_milliseconds.store(milliseconds, Ordering::Relaxed);
    }

    /// Drops every connection, and each new one until [`Self::mend`].
    pub fn cut(&self) {
        let open = self.shared.connections.lock().unwrap().take().unwrap_or_default();
        for client in open.iter().filter_map(std::sync::Weak::upgrade) {
            let _ = client.shutdown(Shutdown::Both);
        }
    }

    pub fn mend(&self) {
        self.shared.connections.lock().unwrap().get_or_insert_default();
    }

    /// The method and the path of each request that is made during `work`.
    pub fn requests_during<T>(&self, work: impl FnOnce() -> T) -> Vec<String> {
        self.shared.requests.lock().unwrap().clear();
        work();
        std::mem::take(&mut self.shared.requests.lock().unwrap())
    }
}

fn connect(client: Arc<TcpStream>, server_port: u16, shared: Arc<Shared>) {
    let server = Arc::new(TcpStream::connect((Ipv4Addr::LOCALHOST, server_port)).unwrap());
    for stream in [&client, &server] {
        let _ = stream.set_nodelay(true);
    }
    // One thread takes what the client sends and another passes it on, so that a large body is delayed only once.
    let (sender, under_way) = mpsc::channel::<(Instant, Vec<u8>)>();
    let (from_client, to_server) = (client.clone(), server.clone());
    std::thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = (&*from_client).read(&mut buffer) {
            // Clients write a request's first line at once, and wait for the reply before they send the next.
            let first_line = buffer[..length].split(|byte| *byte == b'\r').next().unwrap_or_default();
            if let Some(request) = first_line.strip_suffix(b" HTTP/1.1") {
                shared.requests.lock().unwrap().push(String::from_utf8_lossy(request).into_owned());
            }
            let delay = Duration::from_millis(shared.delay_in_milliseconds.load(Ordering::Relaxed));
            let _ = sender.send((Instant::now() + delay, buffer[..length].to_vec()));
        }
    });
    std::thread::spawn(move || {
        for (arrival, bytes) in under_way {
            std::thread::sleep(arrival.saturating_duration_since(Instant::now()));
            let _ = (&*to_server).write_all(&bytes);
        }
        let _ = to_server.shutdown(Shutdown::Write);
    });
    std::thread::spawn(move || {
        let _ = std::io::copy(&mut &*server, &mut &*client);
        let _ = client.shutdown(Shutdown::Write);
    });
}
