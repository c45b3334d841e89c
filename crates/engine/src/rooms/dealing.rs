//! Where a round's words come from.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use parlour_games::{
    ClassCode, Command, HomeworkId, Overview, Plan, PlayerId, Practice, Request, Room, RoomCode, WordSource, Words,
};
use parlour_words::{Term, WordList};

use super::Rooms;
use crate::error::Result;
use crate::refusals::EngineRefusal;

/// All that a room needs of the school, which sits above it.
pub(crate) trait School: Send + Sync {
    /// The homework's words, and those that the pupil has done.
    fn homework<'a>(&'a self, id: &'a HomeworkId, pupil: Option<PlayerId>) -> BoxFuture<'a, Result<Words>>;

    fn practice<'a>(&'a self, practice: &'a Practice, player: PlayerId) -> BoxFuture<'a, Result<Words>>;

    /// Each word that the class has got wrong, with what it gave. The commonest comes first.
    fn confusions<'a>(
        &'a self,
        class: &'a ClassCode,
        list: &'a WordList,
    ) -> BoxFuture<'a, Result<Vec<(String, String)>>>;

    /// The words of the room's round that have been corrected since it was dealt.
    fn corrections<'a>(&'a self, room: &'a Room) -> BoxFuture<'a, Result<Vec<Term>>>;

    /// Refuses a pupil who has a test in hand.
    fn check_is_not_in_test(&self, pupil: PlayerId) -> BoxFuture<'_, Result<()>>;

    /// Refuses a command that the room cannot know to be wrong.
    fn vet<'a>(&'a self, code: &'a RoomCode, room: &'a Room, request: &'a Request) -> BoxFuture<'a, Result<()>>;
}

impl Rooms {
    /// `pupil` is whoever has the first seat, which matters only in homework and practice.
    pub(super) async fn fetch_words(&self, plan: &Plan, pupil: Option<PlayerId>) -> Result<Words> {
        let words = self.words_named_by(plan, pupil).await?;
        Box::pin(self.node.try_voice(words.list().map(WordList::language).unwrap_or_default())).await;
        let Some((class, list)) = plan.kind.class().zip(words.list()).filter(|_| plan.game.has_choices(&plan.options))
        else {
            return Ok(words);
        };
        let confusions = self.school.confusions(class, list).await?;
        Ok(words.with_confusions(confusions))
    }

    async fn words_named_by(&self, plan: &Plan, pupil: Option<PlayerId>) -> Result<Words> {
        match plan.word_source() {
            WordSource::BuiltIn => Ok(Words::BuiltIn),
            WordSource::Category { id } => self.library.category(id).await.map(Words::Category),
            WordSource::List { id } => Ok(Words::List(self.library.list_to_deal(&id).await?.into())),
            WordSource::Daily => self.library.daily(plan).await,
            WordSource::Homework { id } => self.school.homework(id, pupil).await,
            WordSource::Practice(practice) => {
                self.school.practice(practice, pupil.ok_or(EngineRefusal::NothingDue)?).await
            }
        }
    }

    /// Brings a round of homework or practice up to date, and returns the room as it then is.
    pub(super) async fn correct_round(&self, code: &RoomCode, overview: Arc<Overview>) -> Result<Arc<Overview>> {
        let terms = self.school.corrections(overview.room()).await?;
        if terms.is_empty() {
            Ok(overview)
        } else {
            self.tell_room(code, Command::Correct(terms)).await
        }
    }
}
