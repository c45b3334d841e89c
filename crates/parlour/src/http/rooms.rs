//! The caller's way into rooms, which limits how many codes they can guess.

use parlour_games::{Command, Request, RoomCode, Snapshot};

use super::caller::Caller;
use super::failure::{Failure, Result};
use super::fields::Fields;
use super::limits::Budget;

/// Every call that names a room's code goes through [`Caller::in_room`].
impl Caller {
    pub(crate) async fn snapshot(&self, code: &RoomCode) -> Result<Snapshot> {
        self.in_room(code, self.engine().rooms.snapshot(&self.actor(), code)).await
    }

    pub(crate) async fn submit(&self, code: &RoomCode, request: Request) -> Result<Snapshot> {
        let request = Request { locale: self.locale, ..request };
        self.in_room(code, self.engine().rooms.request(&self.known_actor()?, code, request)).await
    }

    /// Makes the move in one of a game's own forms. Its `command` is the verb, and names the field that holds the text.
    pub(crate) async fn play(&self, code: &RoomCode, fields: &Fields) -> Result<Snapshot> {
        let verb = fields.text("command");
        let (text, number) = (fields.text(verb).to_owned(), fields.parse("move")?);
        let request = fields.request(Command::PlayTyped { verb: verb.to_owned(), text, number })?;
        self.submit(code, Request { word: fields.parse("word")?, ..request }).await
    }

    /// Makes `call`, and counts a wrong code against the caller. Once their budget for wrong codes is spent, a right
    /// guess gets the same answer as a wrong one. Those who are in the room, or in its class, are never held up.
    pub(crate) async fn in_room<T>(
        &self,
        code: &RoomCode,
        call: impl Future<Output = parlour_engine::Result<T>>,
    ) -> Result<T> {
        if let Err(too_many) = self.may_guess()
            && !Box::pin(self.is_inside(code)).await
        {
            return Err(too_many);
        }
        let outcome = call.await.map_err(Failure::from);
        if outcome.as_ref().is_err_and(Failure::is_unknown_room) {
            self.count_wrong_code();
        }
        outcome
    }

    async fn is_inside(&self, code: &RoomCode) -> bool {
        let room = self.engine().rooms.snapshot(&self.actor(), code).await;
        room.is_ok_and(|room| room.you.is_inside() || room.kind.class().is_some())
    }

    pub(crate) fn count_wrong_code(&self) {
        for budget in self.wrong_code_budgets() {
            self.app.limits.spend(budget).ok();
        }
    }

    fn may_guess(&self) -> Result<()> {
        self.wrong_code_budgets().try_for_each(|budget| self.app.limits.check(budget))
    }

    fn wrong_code_budgets(&self) -> impl Iterator<Item = Budget> {
        let own = self.player.map(Budget::WrongCodes);
        own.into_iter().chain([Budget::WrongCodesFrom(self.account.crowd())])
    }
}
