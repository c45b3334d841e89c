//! The check against requests that another site has made a browser send.

use axum::extract::Request;
use axum::http::header;

use crate::http::app::App;
use crate::http::cookies::PLAYER_COOKIE;
use crate::http::headers::{bearer_token, socket_token};
use crate::http::site::Peer;

use super::Interface;

/// Whether another site is using the visitor's cookie to change something, or to open a socket.
pub(super) fn is_forged(app: &App, request: &Request, interface: Interface) -> bool {
    let headers = request.headers();
    let is_socket = headers.contains_key(header::UPGRADE) && headers.contains_key(header::SEC_WEBSOCKET_KEY);
    let is_at_risk = match interface {
        Interface::ClassicApi => false,
        // A page takes the cookie whatever else comes with it.
        Interface::Pages if is_socket => true,
        _ if is_socket => socket_token(headers, request.uri()).is_none(),
        _ if request.method().is_safe() => false,
        Interface::Api => bearer_token(headers).is_none() && app.cookie(headers, PLAYER_COOKIE).is_some(),
        Interface::Pages => true,
    };
    let peer = request.extensions().get::<Peer>();
    is_at_risk && peer.is_none_or(|&peer| app.site.is_cross_site(peer, headers))
}
