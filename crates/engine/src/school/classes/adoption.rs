//! Turning a lesson with guests, with its results, into a class.
//!
//! The guests first leave the room, so that no answer comes late. One write then makes the class and gives it their
//! work. Whatever is cut short before that can simply be done again.

use parlour_games::{Command, PlayerId, RoomCode};
use parlour_words::name_key;
use std::collections::HashMap;

use futures_util::future::try_join_all;

use super::{Classes, NewClass, OwnClass};
use crate::error::Result;
use crate::model::{Action, Actor, ClassTerms, Resource};
use crate::refusals::EngineRefusal;
use crate::tables::participants::{self, Reports};
use crate::tables::{answers, class_homework, class_languages, placings, podiums, rooms, tests};

impl Classes {
    /// Guests who played under one name become one pupil, however many browsers they were.
    pub async fn class_from_room(&self, actor: &Actor, code: &RoomCode, new: NewClass<'_>) -> Result<OwnClass> {
        if let Some(class) = self.node.created_before(actor, "class").await? {
            return self.own_class(actor, &class).await;
        }
        let guests = self.guests_of_room(actor, code).await?;
        let mut names: Vec<String> = guests.values().cloned().collect();
        names.sort_by_key(|name| (name_key(name), name.clone()));
        names.dedup_by_key(|name| name_key(name));
        let pupils = Vec::from_iter(names.iter().map(|name| name.as_str().into()));
        let (class, cards, mut statements) = self.draft_class(actor, new, &pupils).await?;
        self.empty_room(code, &guests).await?;

        statements.extend([
            rooms::must_have_no_class(code),
            rooms::set_class(code, &class.code),
            podiums::delete_of_report(code),
        ]);
        let tests = tests::of_guests_in(&self.store, code).await?;
        statements.extend(tests.iter().map(|test| class_homework::insert(test, &ClassTerms::for_all(&class.code))));
        statements.extend(tests.iter().map(|test| tests::keep_release(test, &class.code)));
        let pupils: HashMap<String, _> = names.iter().map(|name| name_key(name)).zip(&cards).collect();
        for report in tests.iter().map(|test| &**test).chain([&**code]) {
            statements.push(class_languages::insert_from_report(&class.code, report));
            for (&guest, name) in &guests {
                let pupil = pupils[&name_key(name)];
                statements.extend([
                    participants::copy(Reports::One(report), guest, pupil.id, &pupil.name),
                    participants::delete(report, guest),
                    placings::move_to(Reports::One(report), guest, pupil.id, &pupil.name),
                    answers::move_in(report, guest, pupil.id),
                ]);
            }
        }
        self.store_class(actor, class, statements).await
    }

    /// The names of those who have played in the room, or are seated in it.
    async fn guests_of_room(&self, actor: &Actor, code: &RoomCode) -> Result<HashMap<PlayerId, String>> {
        self.access.authorize(actor, Action::Change, Resource::Room(code)).await?;
        let (_, overview) = self.rooms.visit(actor, code).await?;
        if !overview.room().kind().is_lesson() {
            return Err(EngineRefusal::NotAClass.into());
        }
        let seats = overview.roster(actor.player, self.node.now()).into_iter().filter(|seat| !seat.local);
        let mut guests: HashMap<PlayerId, String> = seats
            .filter_map(|seat| Some((overview.room().player_at(seat.seat)?, seat.name)))
            .collect();
        guests.extend(
            participants::of_report(&self.store, code)
                .await?
                .into_iter()
                .map(|guest| (guest.player, guest.name)),
        );
        Ok(guests)
    }

    /// Their names are stored first, since one who never moved has theirs nowhere but in their seat.
    async fn empty_room(&self, code: &RoomCode, guests: &HashMap<PlayerId, String>) -> Result<()> {
        let names = guests
            .iter()
            .map(|(&guest, name)| participants::insert(code, guest, name, guest, self.node.now()));
        self.store.write(names.chain([rooms::must_have_no_class(code)]).collect()).await?;
        let leaving = guests.keys().map(|&guest| self.rooms.tell_room(code, Command::Forget(guest)));
        try_join_all(leaving).await.map(drop)
    }
}
