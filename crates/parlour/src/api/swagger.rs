//! The third-party page on which to try the API.

use axum::extract::Path;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use crate::http::{HttpRefusal, Result, Routes, inflated};

/// Swagger UI styles its elements inline. Its scripts are files, like ours.
const POLICY: &str =
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

/// Its addresses are relative, so that they work under any base path.
const PAGE: &str = r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Swagger UI · Parlour</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="swagger-ui.css">
<main id="swagger"></main>
<script src="swagger-ui-bundle.js"></script>
<script src="start.js"></script>
</html>"#;
const START: &str = r##"SwaggerUIBundle({ url: "../v1/openapi.json", dom_id: "#swagger", validatorUrl: null });"##;

pub(super) fn routes() -> Routes {
    Routes::new().route("/api/docs/{file}", get(file))
}

async fn file(Path(name): Path<String>) -> Result<Response> {
    const SCRIPT: &str = "text/javascript; charset=utf-8";
    let (kind, bytes): (_, Vec<u8>) = match name.as_str() {
        "index.html" => ("text/html; charset=utf-8", PAGE.into()),
        "start.js" => (SCRIPT, START.into()),
        "swagger-ui-bundle.js" => (SCRIPT, inflated!("swagger-ui-bundle.js")),
        "swagger-ui.css" => ("text/css; charset=utf-8", inflated!("swagger-ui.css")),
        _ => return Err(HttpRefusal::NotFound.into()),
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::CACHE_CONTROL, "max-age=3600"),
    ];
    Ok((headers, bytes).into_response())
}
