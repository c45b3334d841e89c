//! The plain types that the services and the tables share. Nothing here reads or writes.

mod actor;
mod homework;
mod library;
mod note;
mod player;
mod pupil;
mod quota;
mod record;
mod role;
mod school;
mod test;
mod title;
mod word;

pub use actor::Actor;
pub(crate) use homework::PupilTerms;
pub use homework::{ClassTerms, Dates, SetHomework, read_date};
pub use library::{Category, CourseHeading, Heading, Place};
pub use note::Note;
pub use player::{Player, Session, Standing};
pub use pupil::{NewPupil, Pupil};
pub use quota::{Addition, Quota};
pub use record::{Finisher, GameRecord};
pub use role::{Action, Invitation, Link, Resource, Role, Shared};
pub use school::{AnswerFilter, Class, GivenAnswer, Participant, PastLesson};
pub use test::{TestChanges, TestTerms, Window, read_time, write_time};
pub(crate) use title::check_optional_title;
pub use title::check_title;
pub use word::Word;
pub(crate) use word::list_of;
