//! The server's own voice, if the operator has named a command for it.

use std::sync::Arc;

use parlour_games::Millis;
use parlour_media::{Clean, Voice};
use parlour_words::Language;

use super::{Config, Node};
use crate::error::Result;
use crate::ids;
use crate::refusals::EngineRefusal;
use crate::store::Store;
use crate::tables::notes;

/// Where its sounds are served, from the server's root.
pub const VOICE_PATH: &str = "/voice";
/// The note that has the secret under which texts are sealed in those addresses.
const SECRET: &str = "voice secret";

/// Gives the lexicon the voice too, through which games and pages find a sound's address.
pub(super) async fn set_up(config: &mut Config, store: &Store, now: Millis) -> Result<Option<Arc<Voice>>> {
    let Some(command) = config.voice_command.clone() else { return Ok(None) };
    store.write(vec![notes::write(SECRET, &ids::token(), now, Millis::MIN)]).await?;
    let secret = notes::find(store, SECRET).await?.ok_or(EngineRefusal::Damaged)?.value;
    let voice = Arc::new(Voice::new(command, &secret));
    let shared = voice.clone();
    let path_of = move |text: &str, language: Language| {
        let ticket = shared.ticket(text, language.tag()).filter(|_| language != Language::UNDETERMINED)?;
        Some(format!("{VOICE_PATH}/{ticket}"))
    };
    config.lexicon = std::mem::take(&mut config.lexicon).with_voice(path_of);
    Ok(Some(voice))
}

impl Node {
    /// Before words are dealt: a round that sends only sound must know that there will be some.
    pub(crate) async fn try_voice(&self, language: Language) {
        if let Some(voice) = &self.voice {
            voice.try_language(language.tag()).await;
        }
    }

    /// `ticket` is the end of an address that the lexicon has given.
    pub async fn spoken(&self, ticket: &str) -> Option<Arc<Clean>> {
        self.voice.as_ref()?.sound(ticket).await
    }
}
