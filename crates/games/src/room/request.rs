//! A request that says what it was made on, so that it is done once, and only to the round that its sender saw.

use std::collections::BTreeMap;

use parlour_messages::Locale;
use serde::{Deserialize, Serialize};

use super::command::Command;
use crate::ids::{NOBODY, PlayerId, Seat};

/// A sender is forgotten once its player has used this many newer ones.
const MAX_SENDERS_PER_PLAYER: usize = 8;

/// What a player wants, with what the room needs in order to answer "done already" or "out of date".
#[derive(Clone, Debug)]
pub struct Request {
    /// The engine sets it. [`NOBODY`] is the server itself.
    pub player: PlayerId,
    pub command: Command,
    /// The round that the player saw.
    pub round: Option<u32>,
    /// In a run: the index of the word that the player saw.
    pub word: Option<usize>,
    pub serial: Option<Serial>,
    /// The local seat that the host moves for, or the seat whose turn is to be skipped.
    pub seat: Option<Seat>,
    /// The language of a nickname that the player is given.
    pub locale: Locale,
}

/// Names one request. Each sender, such as a tab, counts its requests and sends them one at a time.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub struct Serial {
    pub sender: u32,
    pub count: u32,
}

impl From<(u32, u32)> for Serial {
    fn from((sender, count): (u32, u32)) -> Self {
        Self { sender, count }
    }
}

impl From<Serial> for (u32, u32) {
    fn from(serial: Serial) -> Self {
        (serial.sender, serial.count)
    }
}

impl Request {
    /// A request that is for whichever round is on.
    pub fn new(command: Command) -> Self {
        Self { player: NOBODY, command, round: None, word: None, serial: None, seat: None, locale: Locale::ENGLISH }
    }

    pub fn sent_by(self, player: PlayerId) -> Self {
        Self { player, ..self }
    }

    /// A plain form has no serial, so the same move under the same number counts as the same request.
    pub(super) fn serial(&self) -> Option<Serial> {
        match (&self.command, self.serial) {
            (Command::PlayTyped { verb, text, number: Some(number) }, None) => {
                let sender = crc32fast::hash(format!("{verb} {number} {:?} {text}", self.seat).as_bytes());
                Some(Serial { sender, count: 0 })
            }
            (_, serial) => serial,
        }
    }
}

/// The last request that was carried out for each of a player's latest senders.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Receipts(BTreeMap<PlayerId, Vec<Serial>>);

impl Receipts {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn has(&self, player: PlayerId, serial: Serial) -> bool {
        let mut latest = self.0.get(&player).into_iter().flatten();
        latest.any(|done| done.sender == serial.sender && done.count >= serial.count)
    }

    pub(super) fn add(&mut self, player: PlayerId, serial: Serial) {
        let latest = self.0.entry(player).or_default();
        latest.retain(|done| done.sender != serial.sender);
        latest.insert(0, serial);
        latest.truncate(MAX_SENDERS_PER_PLAYER);
    }

    pub(super) fn forget(&mut self, player: PlayerId) {
        self.0.remove(&player);
    }
}
