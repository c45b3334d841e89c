//! A few minutes of a player's own due words.

use parlour_games::{Command, GameId, Mode, Occasion, Options, Phase, Practice, RoomKind, Roster, Snapshot};

use super::Coursework;
use crate::error::{Result, unless_refused};
use crate::model::Actor;
use crate::rooms::NewRoom;
use crate::tables::classes;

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
        self.check_is_not_in_test(actor.require_player()?).await?;
        self.rooms.snapshot(actor, &code).await.map(Some)
    }

    /// The practice that is on, or else a new round of what is due, with `changes` to the game's defaults.
    pub async fn practise(&self, actor: &Actor, practice: Practice, changes: Options) -> Result<Snapshot> {
        self.check_is_not_in_test(actor.require_player()?).await?;
        // The last round's choices must not outlive it.
        let about = GameId::FOR_PRACTICE.about();
        let on_pages = about.options_for([Occasion::Page]).into_keys().filter_map(|name| about.option(&name));
        let defaults = on_pages.map(|spec| (spec.name.to_owned(), spec.default(Mode::Solo).clone()));
        let options: Options = defaults.chain(changes).collect();
        let slot = slot(&practice);
        let classes = classes::of_pupil(&self.store, actor.require_player()?).await?;
        let roster = classes.into_iter().next().map_or(Roster::Open, |class| Roster::Closed(class.code));
        let kind = RoomKind::Practice { words: practice, roster };
        // The last round is not fetched, since its words would count as seen.
        if let Some(code) = self.rooms.room_in_slot(actor.require_player()?, &slot).await?
            && let Some(last) = unless_refused(self.rooms.cache.peek_afresh(&code).await)?
            && last.room().phase() != Phase::Playing
        {
            let restart = Command::Restart { options: Some(options), round: Some(last.room().rounds()) };
            return self.rooms.submit(actor, &code, restart).await;
        }
        self.rooms
            .resume(actor, &slot, NewRoom { options, ..NewRoom::of_kind(GameId::FOR_PRACTICE, kind) })
            .await
    }
}
