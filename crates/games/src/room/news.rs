//! What has happened to a room that its board does not show.

use parlour_messages::{Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Room;
use crate::ids::Seat;

/// The latest thing that a room has to announce.
#[derive(Clone, Debug, Hash, Serialize, ToSchema)]
pub struct News {
    /// Grows with each announcement, so that two alike can be told apart.
    pub number: u32,
    #[schema(inline)]
    pub code: Happening,
    /// Whom it is about, if anybody.
    pub seat: Option<Seat>,
    pub name: Option<String>,
}

/// `skipped`, `renamed` and `new_host` are about `seat`. `removed`, `banned` and `unbanned` are about a player who is
/// not named. `locked` and `unlocked` are about the room. With `list_deleted`, the room goes on without its list. With
/// `round_left_out`, a match has passed over a round that could not be dealt. With `deserted`, a match has paused
/// because everybody is away, and with `resumed` somebody is back.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    Skipped,
    Renamed,
    NewHost,
    Locked,
    Unlocked,
    ListDeleted,
    RoundLeftOut,
    // These three name nobody, since the name may be the reason.
    Removed,
    Banned,
    Unbanned,
    Deserted,
    Resumed,
}

/// What has happened to one player while they were away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Missed {
    rounds: u32,
    pub(super) had_turns: bool,
    pub(super) was_renamed: bool,
    pub(super) was_host: bool,
}

impl Missed {
    pub(super) fn is_nothing(&self) -> bool {
        *self == Self::default()
    }

    /// Somebody who is here has had time to read it.
    pub(super) fn note_end_of_round(&mut self, is_away: bool) {
        *self = if is_away {
            Self { rounds: self.rounds.saturating_add(1), had_turns: false, ..*self }
        } else {
            Self::default()
        };
    }

    pub(super) fn messages(self, name: &str) -> Vec<Message> {
        let all = [
            (self.rounds > 0).then(|| message!("news-missed-rounds", count = self.rounds)),
            self.had_turns.then(|| message!("news-missed-turns")),
            self.was_renamed.then(|| message!("news-you-were-renamed", name)),
            self.was_host.then(|| message!("news-no-longer-host")),
        ];
        all.into_iter().flatten().collect()
    }
}

/// [`News`] without the name, which can change or be deleted.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Bulletin {
    count: u32,
    latest: Option<(Happening, Option<Seat>)>,
}

impl Bulletin {
    pub(super) fn is_unused(&self) -> bool {
        self.count == 0
    }

    pub(super) fn announce(&mut self, happening: Happening, seat: Option<Seat>) {
        self.count = self.count.saturating_add(1);
        self.latest = Some((happening, seat));
    }

    pub(super) fn clear(&mut self) {
        self.latest = None;
    }
}

impl Room {
    /// There is none about somebody who has gone.
    pub(super) fn news(&self) -> Option<News> {
        let (code, seat) = self.bulletin.latest?;
        let member = seat.map(|seat| self.member(seat));
        if member.is_some_and(|member| member.gone.is_some()) {
            return None;
        }
        Some(News { number: self.bulletin.count, code, seat, name: member.map(|member| member.name.clone()) })
    }
}

impl News {
    /// A rename never repeats the old name, which may be why it was changed.
    pub fn message(&self, reader: Option<Seat>) -> Message {
        let name = self.name.clone().unwrap_or_default();
        let is_about_reader = self.seat == reader;
        match self.code {
            Happening::Skipped if is_about_reader => message!("news-you-were-skipped"),
            Happening::Skipped => message!("news-skipped", name),
            Happening::Renamed if is_about_reader => message!("news-you-were-renamed", name),
            Happening::Renamed => message!("news-renamed", name),
            Happening::NewHost if is_about_reader => message!("news-you-are-host"),
            Happening::NewHost => message!("news-new-host", name),
            Happening::Locked => message!("news-locked"),
            Happening::Unlocked => message!("news-unlocked"),
            Happening::RoundLeftOut => message!("news-round-left-out"),
            Happening::ListDeleted => message!("news-list-deleted"),
            Happening::Removed => message!("news-removed"),
            Happening::Banned => message!("news-banned"),
            Happening::Unbanned => message!("news-unbanned"),
            Happening::Deserted => message!("news-deserted"),
            Happening::Resumed => message!("news-resumed"),
        }
    }
}
