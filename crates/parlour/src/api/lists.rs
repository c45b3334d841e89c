//! Word lists.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use parlour_engine::{Heading, Resource, Role, SavedList, unless_refused};
use parlour_games::{ListId, voice_of};
use parlour_messages::{Worded, say};
use parlour_words::{Articles, Choices, Language, LanguageIs, Picture, Warning, WordList};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::body::Body;
use super::keys::{self, Key, NewKey};
use crate::http::{Caller, HttpRefusal, Result, import_options};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({
    "name": "The sea",
    "text": "tide - the sea rising and falling\nanchor - it holds a ship still"
}))]
pub(super) struct ListRequest {
    name: String,
    /// As it would be pasted: a word a line, a word and its clue, CSV, a Quizlet or Anki export, or JSON.
    #[schema(min_length = 1)]
    text: String,
    /// A tag such as `es`. It decides which letters are distinct and which column holds the words. Without it, the list
    /// keeps its language or is in `en`, and the first column is preferred, unless `text` is one of Parlour's exports.
    #[schema(pattern = "^[A-Za-z]{2,3}(-[A-Za-z0-9]+)*$")]
    language: Option<String>,
    /// Whether an answer needs its article, or the "to" of a verb. It does unless this is `optional`.
    articles: Option<Articles>,
    /// For `PUT`: the list's `revision` when you read it. If it has changed since, the answer is 409 `list_changed`.
    revision: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct List {
    /// Anyone who has it can read the words.
    #[schema(value_type = String)]
    id: ListId,
    /// Null unless the request has the token of the list's maker.
    edit_key: Option<String>,
    name: String,
    language: String,
    articles: Articles,
    entries: Vec<Entry>,
    /// Changes whenever the list does, but for its pictures and voices.
    revision: String,
    /// What was guessed or left out while reading `text`.
    warnings: Vec<Warning>,
}

/// A word as it is spelled, and what it means.
#[derive(Serialize, ToSchema)]
pub(super) struct Entry {
    /// It stays the same when the entry is corrected.
    id: Option<i64>,
    word: String,
    /// What the word means.
    clue: Option<String>,
    /// The answers that count, unless `word` is the only one. The first goes on tiles.
    #[serde(skip_serializing_if = "Option::is_none")]
    answers: Option<Vec<String>>,
    /// Such as a pronunciation.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    /// A path, to put after the server's address and any base path.
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
    /// The path of its recording, as for `picture`.
    #[serde(skip_serializing_if = "Option::is_none")]
    voice: Option<String>,
    /// What it means in other languages, by their tags.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[schema(value_type = BTreeMap<String, String>)]
    meanings: BTreeMap<Language, String>,
}

impl Entry {
    pub(super) fn new(list: &WordList, index: usize) -> Self {
        let term = list.term(index);
        let entry = &list.entries()[index];
        let answers = Some(list.answers(index)).filter(|answers| *answers != [entry.word.as_str()]);
        Self {
            id: entry.id.map(|id| id.0),
            word: entry.word.clone(),
            clue: entry.clue.clone(),
            answers,
            picture: term.picture().as_ref().map(Picture::path),
            voice: voice_of(&term),
            note: term.note,
            meanings: term.extras.meanings,
        }
    }
}

impl List {
    async fn new(list: &SavedList, caller: &Caller, warnings: Vec<Warning>) -> Result<Json<Worded<Self>>> {
        let words = &list.words;
        let link = caller
            .engine()
            .links
            .link(&caller.actor(), Resource::List(&list.id), Role::Colleague)
            .await;
        let list = Self {
            id: list.id.clone(),
            edit_key: unless_refused(link)?.map(|link| link.key),
            name: words.name().to_owned(),
            language: words.language().into(),
            articles: words.articles(),
            entries: (0..words.entries().len()).map(|index| Entry::new(words, index)).collect(),
            revision: list.revision(),
            warnings,
        };
        Ok(Json(caller.locale.worded(list)))
    }
}

impl ListRequest {
    /// What is left out stays as `old` has it.
    async fn import(self, caller: &Caller, old: Option<&WordList>) -> Result<(WordList, Vec<Warning>)> {
        let options = match self.language {
            Some(tag) => import_options(tag.parse().map_err(|_| HttpRefusal::BadLanguage)?, LanguageIs::Given),
            None => import_options(old.map_or(Language::ENGLISH, WordList::language), LanguageIs::Assumed),
        };
        let (words, reading) = caller.import(vec![self.text.into()], options, Choices::default()).await?.into_one()?;
        let mut words = words.named(&self.name);
        if words.name().is_empty() {
            words = words.named(&say!(caller, "list-default-name"));
        }
        let articles = self.articles.unwrap_or(old.unwrap_or(&words).articles());
        Ok((words.with_articles(articles), reading.warnings))
    }
}

/// Save a word list
///
/// For any player. A `text` that cannot be used gets 400 `bad_list`.
#[utoipa::path(
    post, path = "/lists", tag = "Lists", operation_id = "create_list",
    request_body = ListRequest,
    security(("token" = [])),
    responses((status = 201, description = "The list as it was read", body = List))
)]
pub(super) async fn create(caller: Caller, Body(body): Body<ListRequest>) -> Result<(StatusCode, Json<Worded<List>>)> {
    let actor = caller.known_actor()?;
    let (words, warnings) = body.import(&caller, None).await?;
    let list = caller.engine().library.create_list(&actor, words).await?;
    Ok((StatusCode::CREATED, List::new(&list, &caller, warnings).await?))
}

#[derive(Serialize, ToSchema)]
pub(super) struct ListHeading {
    #[schema(value_type = String)]
    id: ListId,
    name: String,
}

impl From<Heading> for ListHeading {
    fn from(Heading { id, name, .. }: Heading) -> Self {
        Self { id, name }
    }
}

#[derive(Serialize, ToSchema)]
pub(super) struct Lists {
    lists: Vec<ListHeading>,
}

/// Your lists, and those of the courses that you edit
///
/// For any player.
#[utoipa::path(
    get, path = "/lists", tag = "Lists", operation_id = "list_lists", security(("token" = [])),
    responses((status = 200, description = "Your own come first, the newest first", body = Lists))
)]
pub(super) async fn list(caller: Caller) -> Result<Json<Lists>> {
    let lists = caller.engine().library.lists_at_hand(caller.require_player()?).await?;
    Ok(Json(Lists { lists: lists.into_iter().map(Into::into).collect() }))
}

/// Make a copy of anybody's list
///
/// For any player who has its id.
#[utoipa::path(
    post, path = "/lists/{id}/copies", tag = "Lists", operation_id = "copy_list",
    params(("id" = String, Path)), security(("token" = [])),
    responses((status = 201, description = "Your copy", body = List))
)]
pub(super) async fn copy(caller: Caller, Path(id): Path<ListId>) -> Result<(StatusCode, Json<Worded<List>>)> {
    caller.check_may_read_words().await?;
    let list = caller.engine().library.copy_list(&caller.known_actor()?, &id).await?;
    caller.note_shown(&list.words).await;
    Ok((StatusCode::CREATED, List::new(&list, &caller, Vec::new()).await?))
}

/// Read a word list
///
/// For anybody who has its id. Several lists' ids with dots between them name all their words as one list, here and
/// wherever a list is read or played. They must be in one language.
#[utoipa::path(
    get, path = "/lists/{id}", tag = "Lists", operation_id = "read_list",
    params(("id" = String, Path)),
    responses((status = 200, description = "The list", body = List))
)]
pub(super) async fn read(caller: Caller, Path(id): Path<ListId>) -> Result<Json<Worded<List>>> {
    caller.check_may_read_words().await?;
    let list = caller.engine().library.list(&id).await?;
    caller.note_shown(&list.words).await;
    List::new(&list, &caller, Vec::new()).await
}

/// Replace a list's words
///
/// For the list's maker, the editors of a course that has it, or a holder of its `edit_key`.
///
/// An entry with the same word, a near spelling or the same meaning keeps its `id` and its picture. Such a correction
/// reaches homework, practice and reports. Words that are added or removed change no work that is set.
#[utoipa::path(
    put, path = "/lists/{id}", tag = "Lists", operation_id = "replace_list",
    params(("id" = String, Path), Key),
    request_body = ListRequest,
    security((), ("token" = [])),
    responses((status = 200, description = "The list as it was read", body = List))
)]
pub(super) async fn replace(
    caller: Caller,
    Path(id): Path<ListId>,
    Query(key): Query<Key>,
    Body(body): Body<ListRequest>,
) -> Result<Json<Worded<List>>> {
    let revision = body.revision.clone();
    let old = unless_refused(caller.engine().library.list(&id).await)?;
    let (words, warnings) = body.import(&caller, old.as_ref().map(|old| &old.words)).await?;
    let list = caller
        .engine()
        .library
        .replace_list(&key.in_hands_of(&caller), &id, words, revision.as_deref())
        .await?;
    List::new(&list, &caller, warnings).await
}

/// Delete a list
///
/// For the list's maker, the editors of a course that has it, or a holder of its `edit_key`.
#[utoipa::path(
    delete, path = "/lists/{id}", tag = "Lists", operation_id = "delete_list",
    params(("id" = String, Path), Key),
    security((), ("token" = [])),
    responses((status = 204, description = "Deleted"))
)]
pub(super) async fn delete(caller: Caller, Path(id): Path<ListId>, Query(key): Query<Key>) -> Result<StatusCode> {
    caller.engine().library.delete_list(&key.in_hands_of(&caller), &id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Replace a list's `edit_key`
///
/// For the list's maker. The old key stops working.
#[utoipa::path(
    post, path = "/lists/{id}/keys", tag = "Lists", operation_id = "replace_edit_key",
    params(("id" = String, Path)),
    security(("token" = [])),
    responses((status = 201, description = "The new key", body = NewKey))
)]
pub(super) async fn replace_key(caller: Caller, Path(id): Path<ListId>) -> Result<(StatusCode, Json<NewKey>)> {
    keys::replace(&caller, Resource::List(&id)).await
}
