//! The fields of a form, wherever and however they were sent.

use std::collections::HashMap;
use std::str::FromStr;

use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, Multipart, Request};
use parlour_games::{Command, Serial};

use super::failure::{Failure, HttpRefusal, Result};
use super::headers::has_content_type;

/// The fields of the query string and of the body. Of two fields with one name, the later wins.
#[derive(Default)]
pub(crate) struct Fields {
    texts: HashMap<String, String>,
    /// The name and the contents of each uploaded file.
    pub(crate) files: Vec<(String, Bytes)>,
}

impl<S: Send + Sync> FromRequest<S> for Fields {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let mut fields = Self::default();
        fields.add_encoded(request.uri().query().unwrap_or_default().as_bytes());
        if has_content_type(request.headers(), "multipart/") {
            // multer 3.1 calls a body incomplete that arrives between its first two polls, so it gets the body whole.
            let (head, body) = request.into_parts();
            let body = Bytes::from_request(Request::from_parts(head.clone(), body), state).await?;
            let parts = Multipart::from_request(Request::from_parts(head, Body::from(body)), state).await?;
            fields.add_parts(parts).await?;
        } else {
            fields.add_encoded(&Bytes::from_request(request, state).await?);
        }
        Ok(fields)
    }
}

impl Fields {
    /// As a form sends them that has these boxes ticked.
    pub(crate) fn ticked(names: impl IntoIterator<Item = String>) -> Self {
        Self { texts: names.into_iter().map(|name| (name, "true".to_owned())).collect(), files: Vec::new() }
    }

    fn add_encoded(&mut self, encoded: &[u8]) {
        let pairs: Vec<(String, String)> = serde_urlencoded::from_bytes(encoded).unwrap_or_default();
        self.texts.extend(pairs);
    }

    async fn add_parts(&mut self, mut parts: Multipart) -> Result<()> {
        while let Some(part) = parts.next_field().await? {
            match part.file_name().map(str::to_owned) {
                // A browser sends a nameless file when none was chosen.
                Some(name) if name.is_empty() => {}
                Some(name) => self.files.push((name, part.bytes().await?)),
                None => {
                    let name = part.name().unwrap_or_default().to_owned();
                    let bytes = part.bytes().await?;
                    self.texts.insert(name, String::from_utf8_lossy(&bytes).into_owned());
                }
            }
        }
        Ok(())
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.texts.get(name).map(String::as_str)
    }

    /// Empty if it was not sent.
    pub(crate) fn text(&self, name: &str) -> &str {
        self.get(name).unwrap_or_default()
    }

    /// The fields whose names have this start, each by the rest of its name.
    pub(crate) fn starting_with<'a>(&'a self, start: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.texts
            .iter()
            .filter_map(move |(name, value)| Some((name.strip_prefix(start)?, value.as_str())))
    }

    pub(crate) fn is_ticked(&self, name: &str) -> bool {
        self.text(name) == "true"
    }

    /// `None` if it was not sent, or was left empty.
    pub(crate) fn parse<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let text = self.text(name).trim();
        if text.is_empty() {
            return Ok(None);
        }
        let value = text.parse().map_err(|_| HttpRefusal::BadField { name: name.to_owned() })?;
        Ok(Some(value))
    }

    /// What the form asks of a room, with the round that it was drawn for and the serial that a script gave it.
    pub(crate) fn request(&self, command: Command) -> Result<parlour_games::Request> {
        Ok(parlour_games::Request {
            round: self.parse("round")?,
            serial: self.serial()?,
            seat: self.parse("for")?,
            ..parlour_games::Request::new(command)
        })
    }

    pub(crate) fn serial(&self) -> Result<Option<Serial>> {
        Ok(self.parse("sender")?.zip(self.parse("count")?).map(Serial::from))
    }

    /// The fields with these names as a query string, to carry them on to another page.
    pub(crate) fn query(&self, names: &[&str]) -> String {
        let pairs: Vec<_> = names.iter().map(|&name| (name, self.text(name))).collect();
        serde_urlencoded::to_string(pairs).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;
    use std::task::Poll;

    use axum::http::header::CONTENT_TYPE;
    use futures_util::stream::poll_fn;

    use super::*;

    const FORM: &[u8] = b"--b\r\nContent-Disposition: form-data; name=\"kind\"\r\n\r\npicture\r\n\
        --b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"hen.png\"\r\n\r\ncluck\r\n--b--\r\n";

    /// The form's body, which stalls after `early` bytes and then arrives all at once.
    fn stalling_body(early: usize) -> Body {
        let (start, rest) = FORM.split_at(early);
        let mut steps = [Poll::Ready(Some(start)), Poll::Pending, Poll::Ready(Some(rest))].into_iter();
        Body::from_stream(poll_fn(move |context| {
            context.waker().wake_by_ref();
            steps.next().unwrap_or(Poll::Ready(None)).map(|bytes| bytes.map(Ok::<_, Infallible>))
        }))
    }

    #[tokio::test]
    async fn an_upload_is_read_wherever_its_body_stalls() {
        for early in 0..FORM.len() {
            let request = Request::builder().header(CONTENT_TYPE, "multipart/form-data; boundary=b");
            let fields = Fields::from_request(request.body(stalling_body(early)).unwrap(), &()).await;
            let fields = fields.unwrap_or_else(|failure| panic!("after {early} bytes: {failure:?}"));
            assert_eq!(fields.text("kind"), "picture");
            assert_eq!(fields.files, [("hen.png".to_owned(), Bytes::from("cluck"))]);
        }
    }
}
