//! While a pupil is sitting a test, the pages that would give them its answers are closed to them.

use std::sync::Arc;

use parlour_games::{HomeworkId, Overview, PlayerId};

use crate::error::{Result, unless_refused};
use crate::model::Window;
use crate::node::Node;
use crate::refusals::EngineRefusal;
use crate::room_cache::RoomCache;
use crate::school::Homework;
use crate::tables::tests;

pub(crate) async fn check_is_not_in_test(node: &Node, cache: &RoomCache, pupil: PlayerId) -> Result<()> {
    match test_in_hand(node, cache, pupil).await? {
        Some(_) => Err(EngineRefusal::InTest.into()),
        None => Ok(()),
    }
}

/// Whether they have begun this test, and can still change their answers.
pub(crate) async fn is_writing(node: &Node, cache: &RoomCache, pupil: PlayerId, test: &HomeworkId) -> Result<bool> {
    let Some(overview) = test_in_hand(node, cache, pupil).await? else { return Ok(false) };
    let room = overview.room();
    Ok(room.kind().homework().or(room.live_test_id()) == Some(test))
}

/// The room in which they are sitting one.
async fn test_in_hand(node: &Node, cache: &RoomCache, pupil: PlayerId) -> Result<Option<Arc<Overview>>> {
    for code in tests::rooms_of(&node.store, pupil).await? {
        let Some(overview) = unless_refused(cache.peek_afresh(&code).await)? else { continue };
        let room = overview.room();
        let is_open = match room.kind().homework() {
            _ if !room.is_sitting_test(pupil) => false,
            Some(id) => Homework::read(node, id).await?.window_for(node, pupil).await? == Some(Window::Open),
            None => !room.is_lesson_over(node.now()),
        };
        if is_open {
            return Ok(Some(overview));
        }
    }
    Ok(None)
}
