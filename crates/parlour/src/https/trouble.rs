//! Why there is no certificate, in words that tell the operator what to do.

use std::time::Duration;

use instant_acme::Error;
use parlour_messages::{Message, message};
use parlour_words::tidy;

pub(super) struct Trouble {
    pub(super) advice: Message,
    /// Before the first new try.
    pub(super) pause: Duration,
}

impl Trouble {
    pub(super) fn of(error: &anyhow::Error, domain: &str) -> Self {
        let Some(Error::Api(problem)) = error.downcast_ref() else {
            let advice = message!("https-no-authority", cause = tidy(&format!("{error:#}")));
            return Self { advice, pause: Duration::from_secs(5) };
        };
        let cause = tidy(problem.detail.as_deref().unwrap_or_default());
        let kind = problem.r#type.as_deref().and_then(|kind| kind.rsplit(':').next()).unwrap_or_default();
        let advice = match kind {
            "dns" => message!("https-no-record", domain, cause),
            "connection" | "unauthorized" | "tls" | "incorrectResponse" => message!("https-not-reached", domain, cause),
            "rateLimited" => message!("https-too-often", domain, cause),
            _ => message!("https-refused", domain, cause),
        };
        // Let's Encrypt allows five failed proofs an hour, and pauses that double from two minutes stay within that.
        let is_passing = ["accountDoesNotExist", "badNonce", "serverInternal"].contains(&kind);
        Self { advice, pause: Duration::from_secs(if is_passing { 5 } else { 120 }) }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_problem_has_its_remedy_and_the_authoritys_own_words() {
        let remedies =
            [("dns", "add an A record"), ("connection", "firewall"), ("tls", "no proxy"), ("caa", "refuses")];
        for (kind, remedy) in remedies {
            let problem = json!({"type": format!("urn:ietf:params:acme:error:{kind}"), "detail": "so it says"});
            let error = Error::Api(serde_json::from_value(problem).unwrap());
            let advice = Trouble::of(&error.into(), "words.example.org").advice.to_string();
            assert!([remedy, "words.example.org", "so it says"].iter().all(|part| advice.contains(part)), "{advice}");
        }
    }
}
