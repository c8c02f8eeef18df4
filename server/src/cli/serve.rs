//! `augury serve`

use std::{
    io::{self, IsTerminal},
    net::TcpListener,
    path::PathBuf,
};

use anyhow::{Context, ensure};
use serde_json::json;
use tracing::level_filters::LevelFilter;

use super::{Output, database::DatabaseArg};
use crate::{
    catalog::Catalog,
    files::Files,
    http::{App, PageFiles, Settings, USUAL_RATE},
    store::Store,
};

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on; port 0 takes any free one
    #[arg(long, default_value = "127.0.0.1:8080", value_name = "HOST:PORT")]
    listen: String,
    #[command(flatten)]
    database: DatabaseArg,
    /// Play the pack or the encounters in this folder, in place of the shipped ones
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
    /// Serve this folder's files, in place of the built-in pages
    #[arg(long, value_name = "DIR")]
    pages: Option<PathBuf>,
    /// Requests a second that one player may keep up; every other rate scales with it
    #[arg(long, default_value_t = USUAL_RATE, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    rate_limit: u32,
    /// The most that one player may store, in MiB
    #[arg(long, default_value_t = 64, value_name = "MIB", value_parser = clap::value_parser!(u64).range(1..=1024))]
    player_storage: u64,
    /// Take callers' addresses from X-Forwarded-For, which a proxy in front must set
    #[arg(long)]
    behind_proxy: bool,
    /// What to log to stderr: off, error, warn, info, or debug for every request
    #[arg(long, default_value = "info", value_name = "LEVEL")]
    log: LevelFilter,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        start_log(self.log);
        let catalog = self.content.as_deref().map_or_else(Catalog::shipped, Catalog::open)?;
        catalog.warnings().iter().for_each(|warning| tracing::warn!("{warning}"));
        if let Some(pages) = &self.pages {
            ensure!(pages.is_dir(), "{} is not a folder", pages.display());
        }
        let pages = self.pages.map_or_else(Files::pages, Files::Folder);
        let listener =
            listen(&self.listen).with_context(|| format!("cannot listen on {}", self.listen))?;

        let database = self.database.parse()?;
        let mut session = database.create()?;
        catalog
            .offers()
            .try_for_each(|offer| session.pin(&offer.scenario.scenario, &offer.content))?;
        let id = session.id()?;
        drop(session);
        let pages = PageFiles::new(pages, database.file(), self.content.as_deref());
        let settings = Settings {
            rate: self.rate_limit,
            player_bytes: self.player_storage << 20,
            behind_proxy: self.behind_proxy,
        };
        let store = Store::start(&database, settings.player_bytes)?;
        let app = App::new(store, &id, catalog, pages, &settings);

        // The store's threads do the work. More threads for sockets cost more than they give.
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            let (stop, address) = (stop_signal()?, format!("http://{}", listener.local_addr()?));
            output.print(&json!({ "address": address }), format_args!("Augury is at {address}"))?;
            tracing::info!(%database, "serving");
            app.serve(listener.try_into()?, stop).await;
            Ok(())
        })
    }
}

/// The usual limits, of 1,024 open files and 128 waiting connections, are below a full house.
fn listen(address: &str) -> io::Result<TcpListener> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let listener = TcpListener::bind(address)?;
    socket2::SockRef::from(&listener).listen(4096)?;
    listener.set_nonblocking(true)?;
    Ok(listener)
}

/// Plain lines for a person at a terminal, and JSON lines for anything else.
fn start_log(level: LevelFilter) {
    use tracing_subscriber::{filter::Targets, prelude::*};
    let log = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let log = if io::stderr().is_terminal() {
        log.boxed()
    } else {
        log.json().flatten_event(true).boxed()
    };
    // Libraries log their queries' parameters at the lower levels.
    let targets =
        Targets::new().with_default(level.min(LevelFilter::WARN)).with_target("augury", level);
    tracing_subscriber::registry().with(log).with(targets).init();
}

/// Listens from the moment of the call, so a signal cannot slip in before the first poll.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
