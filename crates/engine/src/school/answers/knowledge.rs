//! What a player knows: evidence from every lesson, homework and practice adds up for each language and word.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use jiff::tz::TimeZone;
use parlour_games::{Direction, Past, PlayerId, Question};
use parlour_words::{Accents, Language, WordList};

use super::{Evidence, Judged, Memory, Opening, from_history};
use crate::calendar::{self, monday};
use crate::error::Result;
use crate::model::Word;
use crate::node::Node;
use crate::tables::answers::{Place, Row};
use crate::tables::classes;

/// A word that a player has met.
#[derive(Clone, Debug)]
pub struct Learnt {
    pub word: Word,
    pub memory: Memory,
    pub is_due: bool,
    /// How often it has been missed, or has needed help.
    pub slips: u32,
    /// How it was last judged in a lesson or in homework, by a game that has the choice.
    pub(super) accents: Option<Accents>,
}

pub(crate) struct Knowledge {
    /// In no order.
    pub(crate) words: Vec<Learnt>,
    /// The same for the words whose meanings they have been asked for, which are remembered apart.
    pub(crate) meanings: Vec<Learnt>,
    /// By how much the number of known words changed in each language and week, by its Monday.
    pub(crate) gains: HashMap<(Language, Date), i64>,
    /// How the player's latest answer in a lesson or in homework was judged, by a game that has the choice.
    pub(super) accents: Option<Accents>,
    /// Whether they built the last word that they finished there from tiles, as young children do.
    pub(super) is_untyped: bool,
    pub(super) today: Date,
}

/// One word, part of the way through a history.
struct Trace<'a> {
    latest: &'a Row,
    memory: Option<Memory>,
    slips: u32,
    accents: Option<Accents>,
    /// The last round in which it was on the ladder's lower rungs.
    climbed_in: Option<i64>,
}

impl Trace<'_> {
    fn is_known(&self) -> bool {
        self.memory.as_ref().is_some_and(Memory::is_known)
    }

    /// Returns by how much the number of known words changes.
    fn take(&mut self, judged: &Judged, evidence: Evidence, day: Date) -> i64 {
        let was_known = self.is_known();
        self.slips += u32::from(matches!(evidence, Evidence::Helped | Evidence::Missed));
        let mut memory = Memory::after(self.memory.as_ref(), evidence, day);
        if judged.is_lapse() {
            memory.lapse(day);
        }
        // A word that has just been climbed to the top has had its practice for the day.
        if (judged.row.place == Place::Practice || self.climbed_in == Some(judged.row.round))
            && evidence != Evidence::Missed
        {
            memory.rest_until_tomorrow(day);
        }
        self.memory = Some(memory);
        i64::from(self.is_known()) - i64::from(was_known)
    }
}

impl Knowledge {
    /// In the days of the class that the player joined last, if they have one.
    pub(crate) async fn read(node: &Node, player: PlayerId) -> Result<Self> {
        let zone = node.zone_of(classes::of_pupil(&node.store, player).await?.first());
        let today = calendar::date(node.now(), &zone);
        from_history(&node.store, player, move |history| Self::of(&history, &zone, today)).await
    }

    /// `history` is all of one player's, the earliest first.
    pub(crate) fn of(history: &[Judged], zone: &TimeZone, today: Date) -> Self {
        let mut knowledge = Self {
            words: Vec::new(),
            meanings: Vec::new(),
            gains: HashMap::new(),
            accents: None,
            is_untyped: false,
            today,
        };
        let mut traces: HashMap<(Direction, Language, &str), Trace> = HashMap::new();
        for judged in history.iter().filter(|judged| !judged.row.is_held) {
            let row = &judged.row;
            let trace = traces.entry((row.direction, row.language, &row.word)).or_insert(Trace {
                latest: row,
                memory: None,
                slips: 0,
                accents: None,
                climbed_in: None,
            });
            if row.question == Some(Question::Rung) {
                trace.climbed_in = Some(row.round);
            }
            let evidence = match &judged.opening {
                None => judged.evidence,
                Some(Opening::Marks { state, is_in_memory, .. }) => (!is_in_memory).then_some(*state),
                Some(Opening::Memory(memory)) => {
                    trace.memory = trace.memory.take().into_iter().chain([memory.clone()]).reduce(Memory::or_better);
                    None
                }
                Some(Opening::Gain { week, gain }) => {
                    *knowledge.gains.entry((row.language, *week)).or_default() += gain;
                    None
                }
            };
            if row.accents.is_some() && row.place != Place::Practice {
                trace.accents = row.accents;
                knowledge.accents = row.accents;
                if judged.evidence.is_some() && matches!(row.question, Some(Question::Build | Question::Recall)) {
                    knowledge.is_untyped = row.question == Some(Question::Build);
                }
            }
            if let Some(evidence) = evidence.filter(|&evidence| evidence != Evidence::Solved) {
                let day = calendar::date(row.at, zone);
                trace.latest = row;
                let gain = trace.take(judged, evidence, day);
                if gain != 0 && row.direction == Direction::Word {
                    *knowledge.gains.entry((row.language, monday(day))).or_default() += gain;
                }
            }
        }
        let learnt = |Trace { latest, memory, slips, accents, .. }| {
            memory.map(|memory: Memory| Learnt {
                word: latest.to_word(),
                is_due: memory.due <= today,
                memory,
                slips,
                accents,
            })
        };
        for ((direction, ..), trace) in traces {
            let own = if direction == Direction::Word {
                &mut knowledge.words
            } else {
                &mut knowledge.meanings
            };
            own.extend(learnt(trace));
        }
        knowledge
    }

    /// Each with the direction in which it has been asked.
    pub(crate) fn all(&self) -> impl Iterator<Item = (Direction, &Learnt)> + Clone {
        let words = self.words.iter().map(|learnt| (Direction::Word, learnt));
        words.chain(self.meanings.iter().map(|learnt| (Direction::Meaning, learnt)))
    }

    /// The words of `list` that the player has been asked for before.
    pub(crate) fn past_with(&self, list: &WordList) -> Past {
        let listed: HashSet<&str> = list.entries().iter().map(|entry| entry.word.as_str()).collect();
        let is_listed = |word: &Word| word.language == list.language() && listed.contains(word.text.as_str());
        let met = self.all().filter(|(_, learnt)| is_listed(&learnt.word));
        Past {
            familiar: met.map(|(direction, learnt)| (learnt.word.text.clone(), direction)).collect(),
            ..Past::default()
        }
    }
}
