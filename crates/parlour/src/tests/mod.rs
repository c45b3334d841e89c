//! Tests that need the inside of the binary. Those that run it as a user would are in `tests/binary`.

mod promises;
mod timeouts;

use parlour_engine::{Config, Engine};

use crate::http::{App, Limits, Site};

async fn app() -> App {
    let engine = Engine::open(Config::new(":memory:")).await.unwrap();
    let site = Site::new("127.0.0.1:0".parse().unwrap(), None, None, Vec::new());
    App::new(engine, site, Limits::new(None), true)
}
