//! Tests that need the inside of the binary. Those that run it as a user would are in `tests/binary`.

mod midnight;
mod overload;
mod promises;
mod timeouts;

use parlour_engine::{Config, Engine};

use crate::http::{App, Limits, Policy, Site};

async fn app() -> App {
    app_with(Config::new(":memory:")).await
}

async fn app_with(config: Config) -> App {
    let engine = Engine::open(config).await.unwrap();
    let site = Site::new("127.0.0.1:0".parse().unwrap(), None, None, Vec::new());
    App::new(engine, site, Limits::new(None), Policy::default(), None)
}
