//! Entries' pictures and voices.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use parlour_engine::Attachment;
use parlour_games::ListId;
use parlour_media::{clean_photo, clean_sound};
use parlour_words::{EntryId, Picture, find_pictures, suggest_pictures, tidy_start};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::keys::Key;
use super::lists::Entry;
use crate::http::{Caller, HttpRefusal, Result};

/// No emoji and no name of a picture is longer.
const MAX_TEXT_BYTES: usize = 100;

type Address = Path<(ListId, i64)>;

async fn attach(caller: &Caller, key: &Key, (id, entry): (ListId, i64), attachment: Attachment) -> Result<Json<Entry>> {
    let changes = [(EntryId(entry), attachment)];
    let words = caller.engine().library.attach(&key.in_hands_of(caller), &id, &changes).await?.words;
    let index = words.entries().iter().position(|other| other.id == Some(EntryId(entry)));
    Ok(Json(Entry::new(&words, index.ok_or(HttpRefusal::NotFound)?)))
}

/// Give an entry a picture
///
/// For the list's maker, the editors of a course that has it, or a holder of its `edit_key`.
///
/// The body is a JPEG, PNG, GIF or WebP file of up to 16 MB, or the `emoji` of a built-in picture as text. One that
/// cannot be read gets 400 `bad_picture`.
#[utoipa::path(
    put, path = "/lists/{id}/entries/{entry}/picture", tag = "Lists", operation_id = "set_picture",
    params(("id" = String, Path), ("entry" = i64, Path), Key), security((), ("token" = [])),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, description = "The entry", body = Entry))
)]
pub(super) async fn set_picture(
    caller: Caller,
    Path(address): Address,
    Query(key): Query<Key>,
    body: Bytes,
) -> Result<Json<Entry>> {
    let text = str::from_utf8(&body).ok().filter(|text| text.len() <= MAX_TEXT_BYTES);
    let attachment = match text.and_then(|text| Picture::find(text.trim())) {
        Some(picture) => Attachment::Picture(Some(picture)),
        None => caller.take_file(&key.in_hands_of(&caller), &address.0, body, clean_photo).await?.into(),
    };
    attach(&caller, &key, address, attachment).await
}

/// Take an entry's picture away
///
/// For the list's maker, the editors of a course that has it, or a holder of its `edit_key`.
#[utoipa::path(
    delete, path = "/lists/{id}/entries/{entry}/picture", tag = "Lists", operation_id = "remove_picture",
    params(("id" = String, Path), ("entry" = i64, Path), Key), security((), ("token" = [])),
    responses((status = 204, description = "It has none"))
)]
pub(super) async fn remove_picture(
    caller: Caller,
    Path(address): Address,
    Query(key): Query<Key>,
) -> Result<StatusCode> {
    attach(&caller, &key, address, Attachment::Picture(None))
        .await
        .map(|_| StatusCode::NO_CONTENT)
}

/// Give an entry a recording of its word
///
/// For the list's maker, the editors of a course that has it, or a holder of its `edit_key`.
///
/// The body is a WAV, MP3 or M4A file. It may take 1 MB once a WAV has been made one channel of 16 bits. One that
/// cannot be read gets 400 `bad_voice`.
#[utoipa::path(
    put, path = "/lists/{id}/entries/{entry}/voice", tag = "Lists", operation_id = "set_voice",
    params(("id" = String, Path), ("entry" = i64, Path), Key), security((), ("token" = [])),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, description = "The entry", body = Entry))
)]
pub(super) async fn set_voice(
    caller: Caller,
    Path(address): Address,
    Query(key): Query<Key>,
    body: Bytes,
) -> Result<Json<Entry>> {
    let file = caller.take_file(&key.in_hands_of(&caller), &address.0, body, clean_sound).await?;
    attach(&caller, &key, address, file.into()).await
}

/// Take an entry's recording away
///
/// For the list's maker, the editors of a course that has it, or a holder of its `edit_key`.
#[utoipa::path(
    delete, path = "/lists/{id}/entries/{entry}/voice", tag = "Lists", operation_id = "remove_voice",
    params(("id" = String, Path), ("entry" = i64, Path), Key), security((), ("token" = [])),
    responses((status = 204, description = "It has none"))
)]
pub(super) async fn remove_voice(caller: Caller, Path(address): Address, Query(key): Query<Key>) -> Result<StatusCode> {
    attach(&caller, &key, address, Attachment::Voice(None))
        .await
        .map(|_| StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
pub(super) struct BuiltInPicture {
    emoji: String,
    /// A path, to put after the server's address and any base path.
    picture: String,
    /// The id of the entry that it is suggested for.
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<i64>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Pictures {
    pictures: Vec<BuiltInPicture>,
}

fn pictures(found: impl Iterator<Item = (Option<EntryId>, Picture)>) -> Json<Pictures> {
    let describe = |(entry, picture): (Option<EntryId>, Picture)| BuiltInPicture {
        emoji: picture.to_string(),
        picture: picture.path(),
        entry: entry.map(|id| id.0),
    };
    Json(Pictures { pictures: found.map(describe).collect() })
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Search {
    /// A word in English, or in the language of `lang`.
    q: String,
}

/// Search the built-in pictures
///
/// For anybody.
#[utoipa::path(
    get, path = "/pictures", tag = "Lists", operation_id = "find_pictures", params(Search),
    responses((status = 200, description = "The best first", body = Pictures))
)]
pub(super) async fn find(caller: Caller, Query(search): Query<Search>) -> Json<Pictures> {
    let languages = Vec::from_iter(caller.locale.language().parse());
    pictures(
        find_pictures(&tidy_start(&search.q, MAX_TEXT_BYTES), &languages)
            .into_iter()
            .map(|picture| (None, picture)),
    )
}

/// Built-in pictures for the entries that have none
///
/// For anybody who has the list's id.
#[utoipa::path(
    get, path = "/lists/{id}/pictures", tag = "Lists", operation_id = "suggest_pictures", params(("id" = String, Path)),
    responses((status = 200, description = "Look at each before you set it", body = Pictures))
)]
pub(super) async fn suggest(caller: Caller, Path(id): Path<ListId>) -> Result<Json<Pictures>> {
    let words = caller.engine().library.list(&id).await?.words;
    Ok(pictures(
        suggest_pictures(&words)
            .into_iter()
            .map(|(index, picture)| (words.entries()[index].id, picture)),
    ))
}
