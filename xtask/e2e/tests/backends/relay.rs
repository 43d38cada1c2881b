//! A network between a test and one of its servers, which the test can cut.

use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

pub struct Relay {
    pub port: u16,
    /// The open connections, or `None` while it is cut.
    connections: Arc<Mutex<Option<Vec<TcpStream>>>>,
}

impl Relay {
    pub fn to(server_port: u16) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let relay = Self {
            port: listener.local_addr().unwrap().port(),
            connections: Arc::new(Mutex::new(Some(Vec::new()))),
        };
        let shared = Arc::downgrade(&relay.connections);
        std::thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let Some(connections) = shared.upgrade() else { return };
                if let Some(open) = &mut *connections.lock().unwrap() {
                    let server = TcpStream::connect((Ipv4Addr::LOCALHOST, server_port)).unwrap();
                    pump(&client, &server);
                    pump(&server, &client);
                    open.push(client);
                }
            }
        });
        relay
    }

    /// Drops every connection, and each new one until [`Self::mend`].
    pub fn cut(&self) {
        for client in self.connections.lock().unwrap().take().into_iter().flatten() {
            let _ = client.shutdown(Shutdown::Both);
        }
    }

    pub fn mend(&self) {
        self.connections.lock().unwrap().get_or_insert_default();
    }
}

fn pump(from: &TcpStream, to: &TcpStream) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    std::thread::spawn(move || {
        let _ = std::io::copy(&mut from, &mut to);
        let _ = to.shutdown(Shutdown::Write);
    });
}
