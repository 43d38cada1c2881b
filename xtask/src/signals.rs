//! Ctrl-C, SIGTERM and SIGHUP during a run.

use std::sync::Arc;
use std::time::{Duration, Instant};

use admin::report::ui::Ui;
use anyhow::Result;
use engine::Interrupt;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::display::Console;
use crate::exit::Exit;

/// A wrapper that forwards Ctrl-C makes one press arrive twice.
const SAME_PRESS: Duration = Duration::from_secs(1);

/// The first signal starts nothing new and lets each engine finish its step. Only another Ctrl-C does more.
pub fn watch(console: Arc<Console>) -> Result<Interrupt> {
    let interrupt = Interrupt::default();
    let (mut signals, shared) = (Signals::new([SIGINT, SIGTERM, SIGHUP])?, interrupt.clone());
    std::thread::spawn(move || {
        let mut first: Option<Instant> = None;
        for signal in signals.forever() {
            shared.raise();
            if !console.has_engines() {
                console.clear();
                std::process::exit(Exit::Interrupted as i32);
            }
            if first.is_none() {
                first = Some(Instant::now());
                console.warn(
                    "stopping: waiting for the steps in flight. Another Ctrl-C abandons them".to_owned(),
                );
            } else if signal == SIGINT && first.is_some_and(|first| first.elapsed() > SAME_PRESS) {
                console.warn(
                    "abandoning the steps in flight; afterwards run `cargo xtask recover STACK`".to_owned(),
                );
                shared.escalate();
            }
        }
    });
    Ok(interrupt)
}
