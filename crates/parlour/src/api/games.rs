//! What can be played.

use axum::Json;
use axum::extract::Query;
use parlour_engine::Category;
use parlour_games::{GameId, Kind, Mode, Occasion, Options, Setting, Spec, category_name};
use parlour_messages::{Message, Worded};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::http::{Caller, HttpRefusal, Result};

#[derive(Serialize, ToSchema)]
pub(super) struct Games {
    games: Vec<Game>,
}

#[derive(Serialize, ToSchema)]
struct Game {
    id: GameId,
    #[schema(value_type = String)]
    name: &'static Message,
    #[schema(value_type = Vec<String>)]
    rules: Vec<Message>,
    /// Whether it takes two players or more, in a live room. Alone or as homework it gets 409 `too_few_players`.
    needs_company: bool,
    options: Vec<GameOption>,
    /// The options that suit a solo game on your own list. Send them with `list`: they are not defaults.
    #[schema(value_type = std::collections::BTreeMap<String, Setting>)]
    list_preset: Options,
}

#[derive(Serialize, ToSchema)]
struct GameOption {
    name: &'static str,
    #[schema(value_type = String)]
    label: Message,
    #[schema(value_type = String)]
    help: Message,
    /// `boolean`, `integer` or `string`.
    r#type: &'static str,
    nullable: bool,
    min: Option<i64>,
    max: Option<i64>,
    choices: Option<&'static [&'static str]>,
    /// In a solo game.
    default: Setting,
    default_in_party: Setting,
    default_in_class: Setting,
    /// The option applies only while these others have these values.
    #[schema(value_type = std::collections::BTreeMap<String, Setting>)]
    needs: Options,
}

impl From<&Spec> for GameOption {
    fn from(spec: &Spec) -> Self {
        let (r#type, nullable) = match spec.kind {
            Kind::Flag => ("boolean", false),
            Kind::Number { may_be_off, .. } => ("integer", may_be_off),
            Kind::Choice(_) => ("string", false),
            Kind::Category | Kind::List => ("string", true),
        };
        let (min, max) = match spec.kind {
            Kind::Number { min, max, .. } => (Some(min), Some(max)),
            _ => (None, None),
        };
        let choices = match spec.kind {
            Kind::Choice(values) => Some(values),
            _ => None,
        };
        Self {
            name: spec.name,
            label: spec.message.clone(),
            help: spec.message.attribute("help"),
            r#type,
            nullable,
            min,
            max,
            choices,
            default: spec.default(Mode::Solo).clone(),
            default_in_party: spec.default(Mode::Party).clone(),
            default_in_class: spec.default(Mode::Class).clone(),
            needs: spec.needs.iter().map(|(name, setting)| ((*name).to_owned(), setting.clone())).collect(),
        }
    }
}

/// The games and their options
///
/// For anybody.
#[utoipa::path(
    get, path = "/games", tag = "Games", operation_id = "list_games",
    responses((status = 200, description = "The games", body = Games))
)]
pub(super) async fn list(caller: Caller) -> Json<Worded<Games>> {
    let game = |&id: &GameId| {
        let about = id.about();
        Game {
            id,
            name: &about.name,
            rules: about.how_to_play.to_vec(),
            needs_company: about.needs_company,
            options: about.options.iter().map(Into::into).collect(),
            list_preset: about.options_for([Occasion::OwnList]),
        }
    };
    Json(caller.locale.worded(Games { games: GameId::ALL.iter().map(game).collect() }))
}

#[derive(Serialize, ToSchema)]
pub(super) struct Categories {
    categories: Vec<Category>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct WordsIn {
    /// The language of the words, such as `es`. Without it: the English categories and all that were imported.
    language: Option<String>,
}

/// The categories of words
///
/// For anybody.
#[utoipa::path(
    get, path = "/categories", tag = "Games", operation_id = "list_categories",
    params(WordsIn),
    responses((status = 200, description = "The categories", body = Categories))
)]
pub(super) async fn categories(caller: Caller, Query(words): Query<WordsIn>) -> Result<Json<Categories>> {
    let mut categories = match words.language.filter(|tag| !tag.is_empty()) {
        Some(tag) => {
            caller
                .engine()
                .library
                .categories_in(tag.parse().map_err(|_| HttpRefusal::BadLanguage)?)
                .await?
        }
        None => caller.engine().library.categories().await?,
    };
    for category in &mut categories {
        category.name = caller.locale.data(&category_name(&category.id, &category.name));
    }
    Ok(Json(Categories { categories }))
}
