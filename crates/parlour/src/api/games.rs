//! What can be played.

use axum::Json;
use parlour_engine::Category;
use parlour_games::{GameId, Kind, Mode, Options, Setting, Spec};
use serde::Serialize;
use utoipa::ToSchema;

use crate::http::{Caller, Result};

#[derive(Serialize, ToSchema)]
pub(super) struct Games {
    games: Vec<Game>,
}

#[derive(Serialize, ToSchema)]
struct Game {
    id: GameId,
    name: &'static str,
    rules: Vec<&'static str>,
    options: Vec<GameOption>,
    /// The options that suit a solo game on your own list. Send them with `list`: they are not defaults.
    #[schema(value_type = std::collections::BTreeMap<String, Setting>)]
    list_preset: Options,
}

#[derive(Serialize, ToSchema)]
struct GameOption {
    name: &'static str,
    label: &'static str,
    help: &'static str,
    /// `boolean`, `integer` or `string`.
    r#type: &'static str,
    nullable: bool,
    min: Option<i64>,
    max: Option<i64>,
    choices: Option<Vec<&'static str>>,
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
            Kind::Number { off, .. } => ("integer", off.is_some()),
            Kind::Choice(_) => ("string", false),
            _ => ("string", true),
        };
        let (min, max) = match spec.kind {
            Kind::Number { min, max, .. } => (Some(min), Some(max)),
            _ => (None, None),
        };
        let choices = match spec.kind {
            Kind::Choice(choices) => Some(choices.iter().map(|&(value, _)| value).collect()),
            _ => None,
        };
        Self {
            name: spec.name,
            label: spec.label,
            help: spec.help,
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
#[utoipa::path(
    get, path = "/games", tag = "Games", operation_id = "list_games",
    responses((status = 200, description = "The games", body = Games))
)]
pub(super) async fn list(_: Caller) -> Json<Games> {
    let game = |&id: &GameId| {
        let about = id.about();
        Game {
            id,
            name: about.name,
            rules: about.how_to_play.to_vec(),
            options: about.options.iter().map(Into::into).collect(),
            list_preset: about.list_options(),
        }
    };
    Json(Games { games: GameId::ALL.iter().map(game).collect() })
}

#[derive(Serialize, ToSchema)]
pub(super) struct Categories {
    categories: Vec<Category>,
}

/// The categories of words
#[utoipa::path(
    get, path = "/categories", tag = "Games", operation_id = "list_categories",
    responses((status = 200, description = "The categories", body = Categories))
)]
pub(super) async fn categories(caller: Caller) -> Result<Json<Categories>> {
    Ok(Json(Categories { categories: caller.engine().categories().await? }))
}
