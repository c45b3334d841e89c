//! The two interfaces that take their command in the query string, as many small clients expect.

mod anagrams;
mod monty_hall;
mod welcome;

use axum::routing::get;

use crate::http::{CLASSIC_API, Routes};

pub(crate) fn routes() -> Routes {
    let anagrams = || get(anagrams::show).post(anagrams::act);
    Routes::new()
        .route("/anagrams", anagrams())
        .route("/anagrams/", anagrams())
        .route("/anagrams/index.php", anagrams())
        .wrap(|router| router.route_layer(crate::web::compression()))
        .route(CLASSIC_API, get(monty_hall::serve).post(monty_hall::serve).options(monty_hall::preflight))
}
