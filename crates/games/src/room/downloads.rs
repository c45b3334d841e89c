//! A round's raw data, while it is played and after the room has moved on.

use parlour_messages::{Locale, say};
use serde::{Deserialize, Serialize};

use super::Room;
use super::context::{Context, Effect};
use crate::game::Export;
use crate::registry::State;

const MAX_KEPT_ROUNDS: usize = 10;

/// A finished round that is stored apart from its room, for its download.
#[derive(Serialize, Deserialize)]
pub struct KeptRound(State);

impl Room {
    /// The round's raw data as a table, headings first, if its game keeps any.
    pub fn export(&self, locale: Locale) -> Option<Vec<Vec<String>>> {
        self.table_of(&self.round.as_ref()?.state, locale)
    }

    pub fn export_kept(&self, round: &KeptRound, locale: Locale) -> Option<Vec<Vec<String>>> {
        self.table_of(&round.0, locale)
    }

    pub fn round_to_keep(&self) -> Option<KeptRound> {
        Some(KeptRound(self.round.as_ref()?.state.clone()))
    }

    /// Has the round that has just ended kept, if it has anything to download.
    pub(super) fn keep_round(&mut self, cx: &mut Context) {
        let round = self.round.as_ref().filter(|_| self.kind.is_live());
        if round
            .and_then(|round| round.state.export(Locale::ENGLISH))
            .is_none_or(|export| export.rows.is_empty())
        {
            return;
        }
        if self.kept_rounds.len() == MAX_KEPT_ROUNDS {
            self.kept_rounds.remove(0);
        }
        self.kept_rounds.push(self.rounds);
        cx.effects.push(Effect::KeepRound { number: self.rounds, oldest: self.kept_rounds[0] });
    }

    fn table_of(&self, state: &State, locale: Locale) -> Option<Vec<Vec<String>>> {
        let Export { mut headings, rows } = state.export(locale)?;
        headings.insert(0, say!(locale, "export-player"));
        let mut table = vec![headings];
        for (seat, mut cells) in rows {
            let member = self.members.get(usize::from(seat)).filter(|member| member.may_be_named());
            cells.insert(0, member.map_or_else(|| say!(locale, "name-someone"), |member| member.name.clone()));
            table.push(cells);
        }
        Some(table)
    }
}
