//! Where this server is, as its visitors see it.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use anyhow::{Context, bail, ensure};
use axum::http::uri::Authority;
use axum::http::{Extensions, HeaderMap, Uri};
use ipnet::IpNet;

use super::headers::header_text;

/// What the names of network interfaces start with, if they belong to a container, a virtual machine or a tunnel.
const VIRTUAL_INTERFACES: [&str; 11] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale", "vEthernet"];

/// The address at the other end of the connection, which may be a proxy's.
#[derive(Clone, Copy)]
pub(crate) struct Peer(pub(crate) IpAddr);

impl Peer {
    pub(crate) fn of(extensions: &Extensions) -> Self {
        extensions.get().copied().unwrap_or(Self([0, 0, 0, 0].into()))
    }
}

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
        let host = uri.authority().context(advice)?.as_str();
        let (scheme, default_port) = match uri.scheme_str() {
            Some("http") => ("http", ":80"),
            Some("https") => ("https", ":443"),
            _ => bail!(advice),
        };
        let origin = format!("{scheme}://{}", host.trim_end_matches(default_port));
        Ok(Self { origin: origin.to_lowercase(), path: Site::parse_base(uri.path())? })
    }
}

pub(crate) struct Site {
    bound: SocketAddr,
    /// Empty, or a path with no slash at its end.
    base: String,
    public_origin: Option<String>,
    trusted_proxies: Vec<IpNet>,
    /// Whether it speaks HTTPS itself.
    is_tls: bool,
    /// The machine's network interfaces. They are read each time, since a laptop moves between networks.
    interfaces: fn() -> Vec<(String, IpAddr)>,
}

impl Site {
    pub(crate) fn new(
        bound: SocketAddr,
        base: Option<String>,
        public: Option<PublicUrl>,
        trusted_proxies: Vec<IpNet>,
    ) -> Self {
        let (public_origin, public_path) = public.map(|public| (public.origin, public.path)).unzip();
        let base = base.or(public_path).unwrap_or_default();
        Self { bound, base, public_origin, trusted_proxies, is_tls: false, interfaces }
    }

    pub(crate) fn with_tls(self, is_tls: bool) -> Self {
        Self { is_tls, ..self }
    }

    fn scheme(&self) -> &'static str {
        if self.is_tls { "https" } else { "http" }
    }

    /// Where other devices on the network reach this one, if they can.
    fn lan(&self) -> Option<IpAddr> {
        match self.bound.ip() {
            own if own.is_unspecified() => lan_address(&(self.interfaces)()),
            own => Some(own).filter(|own| !own.is_loopback()),
        }
    }

    pub(crate) fn is_own_address(&self, address: IpAddr) -> bool {
        address.is_loopback() || (self.interfaces)().iter().any(|&(_, own)| own == address)
    }

    /// Whether other devices are kept out, with no proxy known to let them in.
    pub(crate) fn is_shut_in(&self) -> bool {
        self.bound.ip().is_loopback() && self.public_origin.is_none() && self.trusted_proxies.is_empty()
    }

    /// Whether links that began with `front_page` lead elsewhere by now. Of a name, only the operator can tell.
    pub(crate) fn has_moved_from(&self, front_page: &str) -> bool {
        if let Some(origin) = &self.public_origin {
            return front_page != format!("{origin}{}", self.base);
        }
        if front_page.starts_with("https:") && !self.is_tls && self.trusted_proxies.is_empty() {
            return true;
        }
        let address = front_page.split('/').nth(2).and_then(|host| host.parse::<SocketAddr>().ok());
        address.is_some_and(|address| address.port() != self.bound.port() || !self.is_own_address(address.ip()))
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
        // A certificate is good only for its own name.
        if let Some(origin) = self.public_origin.as_ref().filter(|_| self.is_tls) {
            return format!("{origin}{}/", self.base);
        }
        let host = if self.bound.ip().is_unspecified() {
            format!("localhost:{}", self.bound.port())
        } else {
            self.bound.to_string()
        };
        format!("{}://{host}{}/", self.scheme(), self.base)
    }

    /// The front page, for other devices.
    pub(crate) fn shared_url(&self) -> Option<String> {
        let origin = self.public_origin.clone().or_else(|| self.lan_origin())?;
        Some(format!("{origin}{}/", self.base))
    }

    fn lan_origin(&self) -> Option<String> {
        Some(format!("{}://{}", self.scheme(), SocketAddr::new(self.lan()?, self.bound.port())))
    }

    fn is_trusted(&self, address: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|proxies| proxies.contains(&address))
    }

    /// The first value of a header that only a trusted proxy may set.
    fn forwarded<'a>(&self, peer: Peer, headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
        if !self.is_trusted(peer.0) {
            return None;
        }
        header_text(headers, name)?.split(',').next().map(str::trim)
    }

    /// The visitor's address: the nearest hop that is not one of our proxies.
    pub(super) fn address(&self, peer: Peer, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
        let mut address = peer.0;
        for hop in hops {
            match read_hop(hop.trim()) {
                Some(earlier) if self.is_trusted(address) => address = earlier,
                _ => break,
            }
        }
        address
    }

    pub(crate) fn is_https(&self, peer: Peer, headers: &HeaderMap) -> bool {
        match self.forwarded(peer, headers, "x-forwarded-proto") {
            _ if self.is_tls => true,
            Some(protocol) => protocol == "https",
            None => self.public_origin.as_ref().is_some_and(|origin| origin.starts_with("https:")),
        }
    }

    fn host<'a>(&self, peer: Peer, headers: &'a HeaderMap) -> &'a str {
        self.forwarded(peer, headers, "x-forwarded-host")
            .or(header_text(headers, "host"))
            .unwrap_or("localhost")
    }

    /// The start of a link that works on other people's devices, which `localhost` does not.
    pub(crate) fn origin_to_share(&self, peer: Peer, headers: &HeaderMap) -> String {
        if let Some(origin) = &self.public_origin {
            return origin.clone();
        }
        let host = self.host(peer, headers);
        let is_local = ["localhost", "127.", "[::1]", "0.0.0.0"].iter().any(|local| host.starts_with(local));
        if is_local && let Some(origin) = self.lan_origin() {
            return origin;
        }
        let scheme = if self.is_https(peer, headers) { "https" } else { "http" };
        format!("{scheme}://{host}")
    }

    /// Where a request in plain HTTP is sent on to.
    pub(crate) fn secure_origin(&self, headers: &HeaderMap) -> String {
        self.public_origin.clone().unwrap_or_else(|| {
            let asked: Option<Authority> = header_text(headers, "host").and_then(|host| host.parse().ok());
            format!("https://{}:{}", asked.as_ref().map_or("localhost", Authority::host), self.bound.port())
        })
    }

    /// Whether another site's page made the browser send this. Browsers send `Sec-Fetch-Site` only to HTTPS and
    /// localhost, so at a LAN address the Origin decides. A request with neither is not from a browser.
    pub(super) fn is_cross_site(&self, peer: Peer, headers: &HeaderMap) -> bool {
        if let Some(site) = header_text(headers, "sec-fetch-site") {
            return !["same-origin", "none"].contains(&site);
        }
        let Some(origin) = headers.get("origin") else { return false };
        let origin = origin.to_str().unwrap_or_default();
        let own_host = self.host(peer, headers);
        let is_this_host = origin.split_once("://").is_some_and(|(_, host)| host.eq_ignore_ascii_case(own_host));
        !is_this_host && self.public_origin.as_deref() != Some(origin)
    }
}

/// Some proxies add the port, and some put an IPv6 address in brackets without one.
fn read_hop(hop: &str) -> Option<IpAddr> {
    let with_port = hop.parse().map(|address: SocketAddr| address.ip());
    Some(with_port.or_else(|_| hop.trim_matches(['[', ']']).parse()).ok()?.to_canonical())
}

fn interfaces() -> Vec<(String, IpAddr)> {
    let all = if_addrs::get_if_addrs().unwrap_or_default();
    all.iter().map(|interface| (interface.name.clone(), interface.ip())).collect()
}

/// The likeliest address for phones on the same network: on a real interface if possible, and private if possible.
fn lan_address(interfaces: &[(String, IpAddr)]) -> Option<IpAddr> {
    let usable = interfaces.iter().filter_map(|(name, ip)| match *ip {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some((name, ip)),
        _ => None,
    });
    let is_virtual = |name: &str| VIRTUAL_INTERFACES.iter().any(|start| name.starts_with(start));
    let (_, best) = usable.min_by_key(|(name, ip)| (is_virtual(name), !ip.is_private()))?;
    Some(best.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(pairs: &[(&'static str, &str)]) -> HeaderMap {
        pairs
            .iter()
            .map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()))
            .collect()
    }

    fn ip(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    fn laptop() -> Site {
        let interfaces = || {
            let all = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "192.168.1.20")];
            all.map(|(name, address)| (name.to_owned(), ip(address))).into()
        };
        Site { interfaces, ..Site::new("0.0.0.0:8080".parse().unwrap(), None, None, vec![]) }
    }

    #[test]
    fn an_address_has_moved_if_it_is_not_the_machines_or_not_the_public_one() {
        let printed =
            ["http://192.168.1.20:8080", "http://192.168.1.21:8080", "http://192.168.1.20:81", "http://pi:8080"];
        assert_eq!(printed.map(|address| laptop().has_moved_from(address)), [false, true, true, false]);
        let named = Site { public_origin: Some("http://pi:8080".to_owned()), ..laptop() };
        assert_eq!(printed.map(|address| named.has_moved_from(address)), [true, true, true, false]);
    }

    #[test]
    fn a_host_on_localhost_shares_the_lan_address() {
        let site = laptop();
        let share = |host| site.origin_to_share(Peer(ip("127.0.0.1")), &headers(&[("host", host)]));
        assert_eq!(share("localhost:8080"), "http://192.168.1.20:8080");
        assert_eq!(share("games.school.example"), "http://games.school.example");
        assert_eq!(site.shared_url().unwrap(), "http://192.168.1.20:8080/");
    }

    #[test]
    fn forwarded_headers_are_believed_only_from_trusted_proxies() {
        let site = Site::new("127.0.0.1:1".parse().unwrap(), None, None, vec!["10.0.0.0/8".parse().unwrap()]);
        let sent = headers(&[
            ("x-forwarded-for", "192.0.2.99, 192.0.2.7:5000, [::ffff:10.0.0.2]:80"),
            ("x-forwarded-proto", "https"),
        ]);
        let proxy = Peer(ip("10.0.0.1"));
        let stranger = Peer(ip("198.51.100.1"));
        assert_eq!((site.address(proxy, &sent), site.is_https(proxy, &sent)), (ip("192.0.2.7"), true));
        assert_eq!((site.address(stranger, &sent), site.is_https(stranger, &sent)), (stranger.0, false));
    }
}
