//! The plain types that the services and the tables share. Nothing here reads or writes.

mod actor;
mod library;
mod note;
mod player;
mod quota;
mod record;
mod role;
mod school;
mod word;

pub use actor::Actor;
pub use library::{Category, Heading};
pub use note::Note;
pub use player::{Player, Session, Standing};
pub use quota::{Addition, Quota};
pub use record::{Finisher, GameRecord};
pub use role::{Action, Invitation, Link, Resource, Role};
pub use school::{AnswerFilter, Class, ClassPupil, GivenAnswer, Participant, SetHomework};
pub use word::Word;
pub(crate) use word::list_of;
