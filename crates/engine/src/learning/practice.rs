//! A few minutes of a player's own due words.

use std::collections::{HashMap, HashSet};

use parlour_games::{Command, GameId, Phase, PlayerId, Practice, RoomKind, Roster, Snapshot, Words};
use parlour_words::{Accents, WordList};

use super::{Knowledge, Learnt};
use crate::engine::Engine;
use crate::error::Result;
use crate::model::{Actor, list_of};
use crate::refusals::EngineRefusal;
use crate::rooms::NewRoom;

/// About five minutes, at twelve seconds for a word.
const WORDS_PER_PRACTICE: usize = 25;

fn slot(practice: &Practice) -> String {
    match practice {
        Practice::Due => "practice".to_owned(),
        Practice::List(id) => format!("practice:{id}"),
    }
}

impl Engine {
    /// The player's practice as they left it, if they have begun any.
    pub async fn last_practice(&self, actor: &Actor, practice: &Practice) -> Result<Option<Snapshot>> {
        let Some(code) = self.room_in_slot(actor.require_player()?, &slot(practice)).await? else { return Ok(None) };
        self.snapshot(actor, &code).await.map(Some)
    }

    /// The practice that is on, or else a new round of what is due.
    pub async fn practise(&self, actor: &Actor, practice: Practice) -> Result<Snapshot> {
        let slot = slot(&practice);
        let roster = self
            .pupil(actor.require_player()?)
            .await?
            .map_or(Roster::Open, |pupil| Roster::Closed(pupil.class));
        let new = NewRoom::of_kind(GameId::FOR_PRACTICE, RoomKind::Practice { words: practice, roster });
        // Nobody is shown the results of the last round.
        let game = self.resume(&actor.clone().with_pupil(None), &slot, new).await?;
        if game.phase == Phase::Playing {
            return Ok(game);
        }
        self.submit(actor, &game.code, Command::Restart { options: None, round: Some(game.round) })
            .await
    }

    pub(crate) async fn words_to_practise(&self, player: PlayerId, practice: &Practice) -> Result<Words> {
        let mut knowledge = self.knowledge(player).await?;
        knowledge.put_most_urgent_first();
        let words = match practice {
            Practice::Due => knowledge.due_words(),
            Practice::List(id) => knowledge.due_or_new_words(&self.list(id).await?.words),
        };
        Ok(words.ok_or(EngineRefusal::NothingDue)?)
    }
}

impl Knowledge {
    /// When more is due than there is time for, a word that can still be saved comes before one that is lost already.
    fn put_most_urgent_first(&mut self) {
        let chance = |learnt: &Learnt| learnt.memory.chance(self.today);
        self.words
            .sort_by(|a, b| chance(b).total_cmp(&chance(a)).then_with(|| a.word.text.cmp(&b.word.text)));
    }

    /// Those in the language of the most urgent, since a round has one language.
    fn due_words(&self) -> Option<Words> {
        let due = self.words.iter().filter(|learnt| learnt.is_due);
        let language = due.clone().next()?.word.language;
        let chosen = Vec::from_iter(due.filter(|learnt| learnt.word.language == language).take(WORDS_PER_PRACTICE));
        // Practice must not mark as missed what the class's own work has accepted.
        let mut judged_as = chosen.iter().map(|learnt| learnt.accents).chain([self.accents]);
        let is_lenient = judged_as.any(|accents| accents == Some(Accents::Lenient));
        let list = list_of("", language, chosen.iter().map(|learnt| &learnt.word));
        Some(Words::Practice(list.into(), if is_lenient { Accents::Lenient } else { Accents::Strict }))
    }

    fn due_or_new_words(&self, list: &WordList) -> Option<Words> {
        let met = self
            .words
            .iter()
            .enumerate()
            .filter(|(_, learnt)| learnt.word.language == list.language());
        let places: HashMap<&str, (usize, bool)> =
            met.map(|(place, learnt)| (learnt.word.text.as_str(), (place, learnt.is_due))).collect();

        let mut words = GameId::FOR_PRACTICE.usable_words(list);
        words.retain(|word| places.get(word).is_none_or(|&(_, is_due)| is_due));
        words.sort_by_key(|word| places.get(word).map_or(usize::MAX, |&(place, _)| place));
        let chosen: HashSet<&str> = words.into_iter().take(WORDS_PER_PRACTICE).collect();
        (!chosen.is_empty()).then(|| Words::List(list.only(|entry| chosen.contains(entry.word.as_str())).into()))
    }
}
