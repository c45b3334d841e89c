//! Turning a class room, with its results, into a class.

use parlour_games::{Evidence, Input, Mark, Mode, PlayerId};

use super::OwnClass;
use super::roster::is_same_name;
use crate::access::{Action, Actor, Resource};
use crate::engine::Engine;
use crate::error::Result;
use crate::refusals::EngineRefusal;
use crate::tables::report_pupils::{self, Pupil};
use crate::tables::{classes, marks, placings, players, podiums, report_words, rooms};

impl Engine {
    /// Those who played under one name become one pupil, however many browsers they were.
    #[doc(hidden)]
    pub async fn class_from_room(&self, actor: &Actor, code: &str, name: &str) -> Result<OwnClass> {
        self.authorize(actor, Action::Change, Resource::Room(code)).await?;
        let (_, overview) = self.visit(actor, code).await?;
        if overview.room().mode() != Mode::Class {
            return Err(EngineRefusal::NotAClass.into());
        }
        if rooms::class_of(&self.store, code).await?.is_some() {
            return Err(EngineRefusal::AlreadyAClass.into());
        }
        let mut guests = report_pupils::of_report(&self.store, code).await?;
        for seat in overview.roster(actor.player, self.now()).into_iter().filter(|seat| !seat.local) {
            let player = overview
                .room()
                .player_at(seat.seat)
                .filter(|&id| guests.iter().all(|known| known.player != id));
            guests.extend(player.map(|player| Pupil {
                player,
                name: seat.name,
                device: player,
                totals: Default::default(),
            }));
        }
        let mut names: Vec<String> = guests.iter().map(|player| player.name.clone()).collect();
        names.sort_by_key(|name| name.to_lowercase());
        names.dedup_by_key(|name| name.to_lowercase());

        let (class, cards) = self.create_class(actor, name, &names).await?;
        self.store
            .write(vec![
                classes::must_exist(&class.code),
                rooms::set_class(code, &class.code),
                podiums::delete_of_report(code),
            ])
            .await?;
        for card in cards {
            for old in guests.iter().filter(|old| is_same_name(&old.name, &card.name)) {
                // So that their name is kept under the pupil alone, and goes when the pupil does.
                self.tell_room(code, Input::Forget(old.player)).await?;
                let mut statements = report_pupils::merge(code, old.player, card.id, &card.name);
                statements.push(placings::move_to(code, old.player, card.id, &card.name));
                statements.push(players::must_exist(card.id).locking(code));
                self.store.write(statements).await?;
            }
            self.learn_from_report(code, card.id).await?;
        }
        Ok(class)
    }

    /// The days of the marks are not known, so each counts as one piece of evidence from today.
    async fn learn_from_report(&self, report: &str, pupil: PlayerId) -> Result<()> {
        let words = report_words::of_report(&self.store, report).await?;
        let cells = marks::of_pupil(&self.store, report, pupil).await?;
        let marks = cells.into_iter().filter_map(|cell| {
            let word = words.iter().find(|word| word.word == cell.word)?;
            let evidence = if cell.state == Evidence::Solved { Evidence::Helped } else { cell.state };
            let language = Some(word.language.unwrap_or_default());
            Some(Mark { meaning: word.meaning.clone(), language, ..Mark::bare(cell.word, evidence) })
        });
        let mut statements = self.learn(pupil, &marks.collect::<Vec<_>>(), false).await?;
        statements.push(players::must_exist(pupil));
        self.store.write(statements).await
    }
}
