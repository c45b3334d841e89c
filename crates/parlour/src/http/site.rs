//! Where this server is, as its visitors see it.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use anyhow::{Context, ensure};
use axum::http::{HeaderMap, Uri};
use ipnet::IpNet;

/// The address at the other end of the connection, which may be a proxy's.
#[derive(Clone, Copy)]
pub(crate) struct Peer(pub(crate) IpAddr);

#[derive(Clone)]
pub(crate) struct PublicUrl {
    origin: String,
    path: String,
}

impl FromStr for PublicUrl {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let advice = "it must be like https://games.example.org";
        let uri: Uri = text.parse().context(advice)?;
        let (scheme, host) = uri
            .scheme_str()
            .filter(|scheme| ["http", "https"].contains(scheme))
            .zip(uri.authority())
            .context(advice)?;
        let host = host.as_str().trim_end_matches(if scheme == "http" { ":80" } else { ":443" });
        Ok(Self { origin: format!("{scheme}://{host}").to_lowercase(), path: Site::parse_base(uri.path())? })
    }
}

pub(crate) struct Site {
    bound: SocketAddr,
    /// Empty, or a path with no slash at its end.
    base: String,
    public_origin: Option<String>,
    trusted_proxies: Vec<IpNet>,
    /// Where other devices on the network reach this one, if they can.
    lan: Option<IpAddr>,
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

impl Site {
    pub(crate) fn new(
        bound: SocketAddr,
        base: Option<String>,
        public: Option<PublicUrl>,
        trusted_proxies: Vec<IpNet>,
    ) -> Self {
        let lan = match bound.ip() {
            ip if ip.is_unspecified() => lan_address(
                if_addrs::get_if_addrs().unwrap_or_default().iter().map(|card| (card.name.as_str(), card.ip())),
            ),
            ip => Some(ip).filter(|ip| !ip.is_loopback()),
        };
        let base = base.or(public.as_ref().map(|public| public.path.clone())).unwrap_or_default();
        Self { bound, base, public_origin: public.map(|public| public.origin), trusted_proxies, lan }
    }

    pub(crate) fn parse_base(text: &str) -> anyhow::Result<String> {
        let parts: Vec<&str> = text.split('/').filter(|part| !part.is_empty()).collect();
        let is_plain = |part: &&str| {
            !part.starts_with('.') && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.~".contains(c))
        };
        ensure!(parts.iter().all(is_plain), "a path may hold only letters, digits and - _ . ~ between its slashes");
        Ok(parts.iter().flat_map(|part| ["/", part]).collect())
    }

    pub(crate) fn base(&self) -> &str {
        &self.base
    }

    /// The link to one of the server's own paths.
    pub(crate) fn url(&self, path: impl std::fmt::Display) -> String {
        format!("{}{path}", self.base)
    }

    /// The front page, for a browser on this machine.
    pub(crate) fn local_url(&self) -> String {
        let host = if self.bound.ip().is_unspecified() {
            format!("localhost:{}", self.bound.port())
        } else {
            self.bound.to_string()
        };
        format!("http://{host}{}/", self.base)
    }

    /// The front page, for other devices.
    pub(crate) fn shared_url(&self) -> Option<String> {
        Some(format!("{}{}/", self.public_origin.clone().or_else(|| self.lan_origin())?, self.base))
    }

    fn lan_origin(&self) -> Option<String> {
        Some(format!("http://{}", SocketAddr::new(self.lan?, self.bound.port())))
    }

    fn is_trusted(&self, address: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|proxies| proxies.contains(&address))
    }

    fn forwarded<'a>(&self, peer: Peer, headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
        header(headers, name).filter(|_| self.is_trusted(peer.0))?.split(',').next().map(str::trim)
    }

    /// The visitor's address: the nearest hop that is not one of our proxies.
    pub(super) fn address(&self, peer: Peer, headers: &HeaderMap) -> IpAddr {
        let hops = headers
            .get_all("x-forwarded-for")
            .iter()
            .rev()
            .flat_map(|value| value.to_str().unwrap_or_default().rsplit(','));
        let mut address = peer.0;
        for hop in hops {
            match hop.trim().parse() {
                Ok(earlier) if self.is_trusted(address) => address = earlier,
                _ => break,
            }
        }
        address
    }

    pub(crate) fn is_https(&self, peer: Peer, headers: &HeaderMap) -> bool {
        match self.forwarded(peer, headers, "x-forwarded-proto") {
            Some(protocol) => protocol == "https",
            None => self.public_origin.as_ref().is_some_and(|origin| origin.starts_with("https:")),
        }
    }

    fn host<'a>(&self, peer: Peer, headers: &'a HeaderMap) -> &'a str {
        self.forwarded(peer, headers, "x-forwarded-host").or(header(headers, "host")).unwrap_or("localhost")
    }

    /// The start of a link that works on other people's devices, which `localhost` does not.
    pub(crate) fn origin_to_share(&self, peer: Peer, headers: &HeaderMap) -> String {
        let host = self.host(peer, headers);
        let is_local = ["localhost", "127.", "[::1]", "0.0.0.0"].iter().any(|local| host.starts_with(local));
        let as_visited = || format!("{}://{host}", if self.is_https(peer, headers) { "https" } else { "http" });
        self.public_origin.clone().or_else(|| self.lan_origin().filter(|_| is_local)).unwrap_or_else(as_visited)
    }

    /// Whether another site's page made the browser send this. Browsers send `Sec-Fetch-Site` only to HTTPS and
    /// localhost, so at a LAN address the Origin decides. A request with neither is not from a browser.
    pub(super) fn is_cross_site(&self, peer: Peer, headers: &HeaderMap) -> bool {
        match (
            header(headers, "sec-fetch-site"),
            headers.get("origin").map(|origin| origin.to_str().unwrap_or_default()),
        ) {
            (Some(site), _) => !["same-origin", "none"].contains(&site),
            (None, Some(origin)) => {
                let is_this_host = origin
                    .split_once("://")
                    .is_some_and(|(_, host)| host.eq_ignore_ascii_case(self.host(peer, headers)));
                !is_this_host && self.public_origin.as_deref() != Some(origin)
            }
            (None, None) => false,
        }
    }
}

/// The likeliest address for phones on the same network: a private one, on a card that is no container or tunnel.
fn lan_address<'a>(cards: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<IpAddr> {
    let is_virtual = |name: &str| {
        ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale", "vEthernet"]
            .iter()
            .any(|kind| name.starts_with(kind))
    };
    let usable = cards.filter_map(|(name, ip)| match ip {
        IpAddr::V4(v4) if !v4.is_loopback() && !v4.is_link_local() => Some(((is_virtual(name), !v4.is_private()), ip)),
        _ => None,
    });
    usable.min_by_key(|(rank, _)| *rank).map(|(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(pairs: &[(&'static str, &str)]) -> HeaderMap {
        pairs.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    fn ip(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    #[test]
    fn a_host_on_localhost_shares_the_lan_address() {
        let cards = [("lo", ip("127.0.0.1")), ("docker0", ip("172.17.0.1")), ("wlan0", ip("192.168.1.20"))];
        let site = Site {
            lan: lan_address(cards.into_iter()),
            ..Site::new("127.0.0.1:8080".parse().unwrap(), None, None, vec![])
        };
        let share = |host| site.origin_to_share(Peer(ip("127.0.0.1")), &headers(&[("host", host)]));
        assert_eq!(share("localhost:8080"), "http://192.168.1.20:8080");
        assert_eq!(share("games.school.example"), "http://games.school.example");
        assert_eq!(site.shared_url().unwrap(), "http://192.168.1.20:8080/");
    }

    #[test]
    fn forwarded_headers_are_believed_only_from_trusted_proxies() {
        let site = Site::new("127.0.0.1:1".parse().unwrap(), None, None, vec!["10.0.0.0/8".parse().unwrap()]);
        let sent = headers(&[("x-forwarded-for", "192.0.2.99, 192.0.2.7, 10.0.0.2"), ("x-forwarded-proto", "https")]);
        let (proxy, stranger) = (Peer(ip("10.0.0.1")), Peer(ip("198.51.100.1")));
        assert_eq!((site.address(proxy, &sent), site.is_https(proxy, &sent)), (ip("192.0.2.7"), true));
        assert_eq!((site.address(stranger, &sent), site.is_https(stranger, &sent)), (stranger.0, false));
    }
}
