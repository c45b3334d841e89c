//! A router that can list its paths, so that tests can go through every one.

use axum::Router;
use axum::routing::MethodRouter;
use utoipa_axum::router::OpenApiRouter;

use super::app::App;

#[derive(Default)]
pub(crate) struct Routes {
    pub(crate) router: Router<App>,
    pub(crate) paths: Vec<String>,
}

impl Routes {
    pub(crate) fn new() -> Self {
        Self::default()
    }

    pub(crate) fn route(mut self, path: &str, methods: MethodRouter<App>) -> Self {
        self.paths.push(path.to_owned());
        self.wrap(|router| router.route(path, methods))
    }

    pub(crate) fn merge(mut self, other: Self) -> Self {
        self.paths.extend(other.paths);
        self.wrap(|router| router.merge(other.router))
    }

    pub(crate) fn nest(mut self, prefix: &str, inner: Self) -> Self {
        self.paths
            .extend(inner.paths.iter().map(|path| format!("{prefix}{}", path.trim_end_matches('/'))));
        self.wrap(|router| router.nest(prefix, inner.router))
    }

    /// For adding a layer.
    pub(crate) fn wrap(self, change: impl FnOnce(Router<App>) -> Router<App>) -> Self {
        Self { router: change(self.router), ..self }
    }
}

impl From<OpenApiRouter<App>> for Routes {
    fn from(documented: OpenApiRouter<App>) -> Self {
        let (router, document) = documented.split_for_parts();
        Self { router, paths: document.paths.paths.into_keys().collect() }
    }
}
