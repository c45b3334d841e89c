//! What one viewer may know of Relay.

use std::cmp::Reverse;

use parlour_words::{Language, Utterance};
use serde::Serialize;
use utoipa::ToSchema;

use super::crew::Crew;
use super::rules::Relay;
use crate::game::{Rules, ViewOf, Viewer};
use crate::ids::{Seat, Team};
use crate::screen::{Clue, voice_of};

const MAX_LANES_ON_A_WALL: usize = 10;
const MAX_LANES_ON_A_PHONE: usize = 3;

/// The view of `relay`. `clue` is the question, which the whole team has.
#[derive(Default, Hash, Serialize, ToSchema)]
#[schema(as = RelayView)]
pub struct View {
    #[schema(value_type = String)]
    pub(super) language: Language,
    /// Whether the race has yet to begin.
    pub(super) gathering: bool,
    /// Whether the viewer has sent `ready`.
    pub(super) ready: bool,
    /// The viewer's own, and those in front.
    pub(super) lanes: Vec<Lane>,
    /// The steps to the finish.
    pub(super) length: usize,
    /// The question, which the whole team has.
    #[serde(flatten)]
    pub(super) clue: Clue,
    /// With the prompt `spoken`, the sound that stands for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) spoken: Option<Utterance>,
    /// The viewer's share of the answers.
    pub(super) choices: Vec<String>,
    /// Whether the viewer is dealt nothing until they send `ready`.
    pub(super) resting: bool,
    /// After a wrong answer, the right one. It is everybody's only choice, and choosing it goes on.
    pub(super) showing: Option<String>,
    pub(super) last: Option<Last>,
    /// At the end: the words that the team got wrong, and the one that it was on.
    pub(super) to_practise: Vec<Pair>,
    pub(super) score: usize,
    pub(super) over: bool,
    pub(super) won: bool,
    /// The paths of the recordings of `choices`.
    #[serde(skip)]
    pub(super) voices: Vec<Option<String>>,
    /// Tells one question from the next.
    #[serde(skip)]
    pub(super) number: usize,
    #[serde(skip)]
    turn: Option<Seat>,
}

/// One team on the track.
#[derive(Hash, Serialize, ToSchema)]
#[schema(as = RelayLane)]
pub(super) struct Lane {
    /// Whose name it has, from 0.
    #[schema(value_type = u8)]
    pub(super) team: Team,
    /// From 1, where several have that name.
    pub(super) number: Option<usize>,
    /// Of the viewer's own team. Of others, only before the race and for the winners.
    pub(super) seats: Vec<Seat>,
    /// In steps from the start.
    pub(super) place: usize,
    /// Whether its next right answer is worth two steps.
    pub(super) boosted: bool,
    pub(super) stopped: bool,
    pub(super) mine: bool,
    pub(super) won: bool,
    /// How many of it have found it.
    #[serde(skip)]
    pub(super) ready_count: usize,
    /// For a seat at the host's screen, whose name it has.
    #[serde(skip)]
    pub(super) only_seat: Option<Seat>,
}

/// The team's last answer.
#[derive(Hash, Serialize, ToSchema)]
#[schema(as = RelayLast)]
pub(super) struct Last {
    pub(super) seat: Seat,
    pub(super) right: bool,
    /// The right answer.
    pub(super) word: String,
    /// With `showing`: what was chosen in its place.
    pub(super) chosen: Option<String>,
    /// Below 0 after a wrong one, except at the start.
    pub(super) steps: isize,
}

#[derive(Hash, Serialize, ToSchema)]
#[schema(as = RelayPair)]
pub(super) struct Pair {
    pub(super) word: String,
    #[serde(flatten)]
    pub(super) clue: Clue,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) voice: Option<String>,
}

fn lane(game: &Relay, index: usize, own: Option<usize>) -> Lane {
    let crew = &game.crews[index];
    let namesakes = |crews: &[Crew]| crews.iter().filter(|other| other.emblem == crew.emblem).count();
    let (mine, won) = (Some(index) == own, game.has_won(crew));
    let is_named = mine || won || (own.is_none() && game.gathering.is_some());
    let is_ready = |seat: &&Seat| game.gathering.as_ref().is_some_and(|gathering| gathering.ready.contains(seat));
    Lane {
        team: crew.emblem,
        number: (namesakes(&game.crews) > 1).then(|| namesakes(&game.crews[..=index])),
        seats: if is_named { crew.seats.clone() } else { Vec::new() },
        place: crew.place,
        boosted: game.is_far_behind(crew) && !game.is_over(),
        stopped: crew.is_stopped,
        mine,
        won,
        ready_count: crew.seats.iter().filter(is_ready).count(),
        only_seat: Some(crew.seats[0]).filter(|&seat| game.participants.is_at_screen(seat)),
    }
}

/// In a fixed order, so that nobody's lane moves.
fn lanes(game: &Relay, own: Option<usize>) -> Vec<Lane> {
    let mut shown = Vec::from_iter(0..game.crews.len());
    shown.sort_by_key(|&index| (Some(index) != own, Reverse(game.crews[index].place)));
    shown.truncate(if own.is_some() { MAX_LANES_ON_A_PHONE } else { MAX_LANES_ON_A_WALL });
    shown.sort_unstable();
    shown.into_iter().map(|index| lane(game, index, own)).collect()
}

impl View {
    fn of_runner(game: &Relay, crew: &Crew, seat: Seat) -> Self {
        let view = Self { score: crew.place, won: game.has_won(crew), number: crew.deals, ..Self::default() };
        if let Some(gathering) = &game.gathering {
            return Self { ready: gathering.ready.contains(&seat), ..view };
        }
        if game.is_over() {
            let missed = crew
                .answered
                .iter()
                .filter(|(word, was_right)| !**was_right && **word != crew.word)
                .map(|(&word, _)| word);
            let was_missed = crew.answered.get(&crew.word) == Some(&false);
            let open = Some(crew.word).filter(|_| crew.place < game.length || was_missed);
            let pair = |word: usize| {
                let term = &game.words[word];
                Pair { word: term.word.clone(), clue: Clue::in_full(term), voice: voice_of(term) }
            };
            return Self { to_practise: missed.chain(open).map(pair).collect(), ..view };
        }
        let term = &game.words[crew.word];
        let spoken = game.sounds.get(crew.word).cloned();
        let hand = Vec::from_iter(crew.hands.get(&seat).into_iter().flatten().map(|&word| &game.words[word]));
        let clue = match spoken {
            _ if crew.is_stopped => Clue::in_full(term),
            Some(_) => Clue::default(),
            None => Clue::to_ask(term, game.language),
        };
        Self {
            clue,
            spoken,
            choices: hand.iter().map(|term| term.word.clone()).collect(),
            voices: hand.into_iter().map(voice_of).collect(),
            resting: !crew.hands.contains_key(&seat) && crew.resting.contains(&seat),
            showing: crew.is_stopped.then(|| term.word.clone()),
            last: crew.last.map(|last| Last {
                seat: last.seat,
                right: last.chosen == Some(last.word),
                chosen: last.chosen.map(|chosen| game.words[chosen].word.clone()).filter(|_| crew.is_stopped),
                word: game.words[last.word].word.clone(),
                steps: last.steps,
            }),
            turn: game.turn().filter(|&turn| turn == seat),
            ..view
        }
    }

    pub(super) fn own_lane(&self) -> Option<&Lane> {
        self.lanes.iter().find(|lane| lane.mine)
    }
}

impl ViewOf<Relay> for View {
    fn new(game: &Relay, viewer: Viewer) -> Self {
        let own = viewer.seat.and_then(|seat| Some((game.participants.get(seat)?.crew, seat)));
        Self {
            language: game.language,
            gathering: game.gathering.is_some() && !game.is_over(),
            lanes: lanes(game, own.map(|(index, _)| index)),
            length: game.length,
            over: game.is_over(),
            ..own
                .map(|(index, seat)| Self::of_runner(game, &game.crews[index], seat))
                .unwrap_or_default()
        }
    }

    fn mentions(&self) -> Vec<Seat> {
        self.lanes
            .iter()
            .flat_map(|lane| lane.seats.iter().copied().chain(lane.only_seat))
            .collect()
    }

    fn spelled(&self) -> (Language, Vec<&String>) {
        let told = self
            .last
            .iter()
            .map(|last| &last.word)
            .chain(self.to_practise.iter().map(|pair| &pair.word));
        (self.language, self.choices.iter().chain(told).collect())
    }

    fn spells_decoys(&self) -> bool {
        true
    }

    fn stays_in_pause(&self) -> bool {
        self.gathering
    }

    fn fills_screen(&self) -> bool {
        !self.over
    }

    fn waits_for_all(&self) -> bool {
        self.gathering
    }

    fn turn(&self) -> Option<Seat> {
        self.turn
    }
}
