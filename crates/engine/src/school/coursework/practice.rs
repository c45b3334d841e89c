//! A few minutes of a player's own due words.

use parlour_games::{Command, GameId, Phase, Practice, RoomKind, Roster, Snapshot};

use super::Coursework;
use crate::error::Result;
use crate::model::Actor;
use crate::rooms::NewRoom;

fn slot(practice: &Practice) -> String {
    match practice {
        Practice::Due => "practice".to_owned(),
        Practice::List(id) => format!("practice:{id}"),
    }
}

impl Coursework {
    /// The player's practice as they left it, if they have begun any.
    pub async fn last_practice(&self, actor: &Actor, practice: &Practice) -> Result<Option<Snapshot>> {
        let Some(code) = self.rooms.room_in_slot(actor.require_player()?, &slot(practice)).await? else {
            return Ok(None);
        };
        self.rooms.snapshot(actor, &code).await.map(Some)
    }

    /// The practice that is on, or else a new round of what is due.
    pub async fn practise(&self, actor: &Actor, practice: Practice) -> Result<Snapshot> {
        let slot = slot(&practice);
        let roster = self
            .players
            .pupil(actor.require_player()?)
            .await?
            .map_or(Roster::Open, |pupil| Roster::Closed(pupil.class));
        let new = NewRoom::of_kind(GameId::FOR_PRACTICE, RoomKind::Practice { words: practice, roster });
        // Nobody is shown the results of the last round.
        let game = self.rooms.resume(&actor.clone().with_pupil(None), &slot, new).await?;
        if game.phase == Phase::Playing {
            return Ok(game);
        }
        self.rooms
            .submit(actor, &game.code, Command::Restart { options: None, round: Some(game.round) })
            .await
    }
}
