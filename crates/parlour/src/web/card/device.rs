//! What a browser keeps of the pupils who use it.

use parlour_engine::{KeyState, Pupil, Standing, Stay};
use parlour_games::PlayerId;
use parlour_words::Language;

use crate::http::{NEW_KEY_COOKIE, PLAYER_COOKIE, PUPIL_COOKIE, Result, TRACES_COOKIE};
use crate::web::refusals::PageRefusal;
use crate::web::visit::Visit;

/// A whole class can share one tablet.
const MAX_TRACES: usize = 40;

impl Visit {
    /// The latest first.
    fn traces(&self) -> Vec<String> {
        let cookie = self.cookie(TRACES_COOKIE).unwrap_or_default();
        cookie.split_terminator('.').take(MAX_TRACES).map(str::to_owned).collect()
    }

    /// The pupils who have handed the device on to another, in alphabetical order.
    pub(super) async fn earlier_pupils(&self) -> Result<Vec<Pupil>> {
        let mut pupils = Vec::new();
        for trace in self.traces() {
            pupils.extend(self.engine().classes.pupil_with_trace(&trace).await?);
        }
        Language::UNDETERMINED.sort(&mut pupils, |pupil| &pupil.name);
        Ok(pupils)
    }

    pub(in crate::web) fn is_used_by_pupils(&self) -> bool {
        self.pupil.is_some() || !self.traces().is_empty()
    }

    /// Whether anybody but `newcomer` is known to use the device.
    pub(super) fn seems_shared(&self, newcomer: Option<PlayerId>) -> bool {
        let has_other_pupil = self.pupil.as_ref().is_some_and(|pupil| Some(pupil.bearer.player) != newcomer);
        has_other_pupil || self.is_teacher() || !self.traces().is_empty()
    }

    pub(super) async fn sign_pupil_in(&mut self, pupil: &Pupil, stay: Stay) -> Result<()> {
        self.sign_teacher_out().await?;
        let token = self.engine().players.new_token(pupil.id, stay).await?;
        if self.pupil.as_ref().is_some_and(|before| before.bearer.player != pupil.id) {
            self.change_pupil().await?;
        } else {
            self.end_token(PUPIL_COOKIE).await?;
        }
        self.keep_token(PUPIL_COOKIE, token, stay);
        Ok(())
    }

    /// Otherwise the pupil would only have to sign out to be her. It refuses if she has never been given a key, since
    /// she would lose her classes.
    async fn sign_teacher_out(&mut self) -> Result<()> {
        let Some(own) = self.own.as_ref().filter(|own| own.bearer.standing == Standing::Teacher) else { return Ok(()) };
        if self.engine().players.key_state(own.bearer.player).await? == KeyState::Missing {
            return Err(PageRefusal::TeacherHasNoKey.into());
        }
        self.clear_cookie(NEW_KEY_COOKIE);
        self.end_token(PLAYER_COOKIE).await
    }

    /// Signs the pupil out, and keeps their name on the device for next time.
    pub(super) async fn change_pupil(&mut self) -> Result<()> {
        if let Some(trace) = self.pupil().await?.map(|pupil| pupil.trace()) {
            let others = self.traces().into_iter().filter(|other| *other != trace);
            let traces = Vec::from_iter([trace.clone()].into_iter().chain(others).take(MAX_TRACES));
            self.set_cookie(TRACES_COOKIE, traces.join("."));
        }
        self.end_token(PUPIL_COOKIE).await
    }

    /// Signs the pupil out, and leaves no name on the device.
    pub(super) async fn forget_pupils(&mut self) -> Result<()> {
        self.clear_cookie(TRACES_COOKIE);
        self.end_token(PUPIL_COOKIE).await
    }
}
