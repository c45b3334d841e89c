//! One list of handlers gives both the router and the document's paths, so that the two cannot differ.
//!
//! The router takes only each handler's path and method. Making the schemas too would be a fifth of start-up.

use axum::routing::MethodFilter;
use utoipa::openapi::HttpMethod;

/// Defines `router()` and `Paths`. Each row is a handler with `#[utoipa::path]`, and after `as` what wraps its route.
macro_rules! operations {
    ($($module:ident::$handler:ident $(as $wrap:ident)?,)*) => {
        #[derive(OpenApi)]
        #[openapi(paths($($module::$handler),*))]
        struct Paths;

        fn router() -> Router<App> {
            let mut router = Router::new();
            $(pastey::paste! {
                let (path, method) = operations::path_and_method::<$module::[<__path_ $handler>]>();
                let route = axum::routing::on(method, $module::$handler);
                $(let route = $wrap(route);)?
                router = router.route(&path, route);
            })*
            router
        }
    };
}

pub(super) use operations;

pub(super) fn path_and_method<Operation: utoipa::Path>() -> (String, MethodFilter) {
    let method = match Operation::methods()[..] {
        [HttpMethod::Get] => MethodFilter::GET,
        [HttpMethod::Post] => MethodFilter::POST,
        [HttpMethod::Put] => MethodFilter::PUT,
        [HttpMethod::Patch] => MethodFilter::PATCH,
        [HttpMethod::Delete] => MethodFilter::DELETE,
        _ => unreachable!("each operation has one of these methods"),
    };
    (Operation::path(), method)
}
