//! A few minutes of a player's own due words.

use std::collections::{HashMap, HashSet};

use parlour_games::{Command, GameId, Mode, Phase, PlayerId, Practice, Snapshot};
use parlour_words::WordList;

use super::list_of;
use crate::access::Actor;
use crate::engine::Engine;
use crate::error::Result;
use crate::refusals::EngineRefusal;
use crate::rooms::NewRoom;
use crate::tables::learning::{self, Learnt};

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
    #[doc(hidden)]
    pub async fn last_practice(&self, actor: &Actor, practice: &Practice) -> Result<Option<Snapshot>> {
        let Some(code) = self.room_in_slot(actor.require_player()?, &slot(practice)).await? else { return Ok(None) };
        self.snapshot(actor, &code).await.map(Some)
    }

    /// The practice that is on, or else a new round of what is due.
    #[doc(hidden)]
    pub async fn practise(&self, actor: &Actor, practice: Practice) -> Result<Snapshot> {
        let slot = slot(&practice);
        let mut new = NewRoom::new(GameId::FOR_PRACTICE, Mode::Solo);
        new.class = self.pupil(actor.require_player()?).await?.map(|pupil| pupil.class);
        new.practice = Some(practice);
        let game = self.resume(actor, &slot, new).await?;
        if game.phase == Phase::Playing {
            return Ok(game);
        }
        self.submit(actor, &game.code, Command::Restart { options: None, round: Some(game.round) })
            .await
    }

    #[doc(hidden)]
    pub async fn count_due(&self, player: PlayerId) -> Result<usize> {
        Ok(learning::due(&self.store, player, &self.date()).await?.len())
    }

    pub(crate) async fn words_to_practise(&self, player: PlayerId, practice: &Practice) -> Result<WordList> {
        let words = match practice {
            Practice::Due => self.due_words(player).await?,
            Practice::List(id) => Some(self.due_or_new_words(player, &self.list(id).await?.words).await?),
        };
        Ok(words.filter(|words| !words.entries().is_empty()).ok_or(EngineRefusal::NothingDue)?)
    }

    /// Those in the language of the most urgent, since a round has one language.
    async fn due_words(&self, player: PlayerId) -> Result<Option<WordList>> {
        let mut due = learning::due(&self.store, player, &self.date()).await?;
        self.put_most_urgent_first(&mut due);
        let Some(language) = due.first().map(|learnt| learnt.language) else { return Ok(None) };
        let words = due.iter().filter(|learnt| learnt.language == language).take(WORDS_PER_PRACTICE);
        Ok(Some(list_of("", language, words.map(|learnt| (&learnt.word, &learnt.meaning, &learnt.answers)))))
    }

    async fn due_or_new_words(&self, player: PlayerId, list: &WordList) -> Result<WordList> {
        let mut met = learning::of_player(&self.store, player).await?;
        met.retain(|learnt| learnt.language == list.language());
        self.put_most_urgent_first(&mut met);
        let places: HashMap<&str, (usize, &Learnt)> = met
            .iter()
            .enumerate()
            .map(|(place, learnt)| (learnt.word.as_str(), (place, learnt)))
            .collect();

        let today = self.today();
        let mut words = GameId::FOR_PRACTICE.usable_words(list);
        words.retain(|word| places.get(word).is_none_or(|(_, learnt)| learnt.memory.due <= today));
        words.sort_by_key(|word| places.get(word).map_or(usize::MAX, |&(place, _)| place));
        let chosen: HashSet<&str> = words.into_iter().take(WORDS_PER_PRACTICE).collect();
        Ok(list.only(|entry| chosen.contains(entry.word.as_str())))
    }

    /// When more is due than there is time for, a word that can still be saved comes before one that is lost already.
    fn put_most_urgent_first(&self, words: &mut [Learnt]) {
        let today = self.today();
        words.sort_by(|a, b| {
            b.memory
                .chance(today)
                .total_cmp(&a.memory.chance(today))
                .then_with(|| a.word.cmp(&b.word))
        });
    }
}
