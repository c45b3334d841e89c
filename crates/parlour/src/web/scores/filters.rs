//! Which scores a scoreboard's page shows. Unless asked otherwise: this week's, on boards of the usual size.

use jiff::civil::Date;
use maud::{Markup, html};
use parlour_engine::ScoreFilter;
use parlour_games::{GameId, Kind, Mode, Puzzle, Setting, Snapshot};
use parlour_messages::say;

use crate::http::{Fields, HttpRefusal, Result};
use crate::web::categories;
use crate::web::visit::Visit;
use crate::web::widgets::{Choice, select};

const SIZE: &str = "size";
const USUAL_PERIOD: &str = "week";
const DAILY: &str = "daily";

pub(super) struct Filters {
    board: Board,
    category: String,
    period: String,
    /// That of a daily puzzle, if it need not be today's.
    pub(super) day: Option<Date>,
}

/// One menu chooses both, since each kind of puzzle has sizes of its own.
#[derive(Clone, Copy)]
struct Board {
    puzzle: Puzzle,
    size: Option<u8>,
}

impl Board {
    /// All that the menu offers.
    fn all(game: GameId) -> Vec<Self> {
        let usual = Puzzle::usual(game);
        let mut boards = vec![Self { puzzle: usual, size: None }];
        if let Some(&Kind::Number { min, max, .. }) = game.about().option(SIZE).map(|spec| &spec.kind) {
            boards.extend((min..=max).map(|size| Self { puzzle: usual, size: size.try_into().ok() }));
        }
        if let Some(puzzle) = Puzzle::variant_of(game) {
            let sizes = puzzle.variant().into_iter().flat_map(|variant| variant.sizes.clone());
            boards.extend(sizes.map(|size| Self { puzzle, size: Some(size) }));
        }
        boards
    }

    fn with_size(puzzle: Puzzle, size: Option<&Setting>) -> Self {
        Self { puzzle, size: size.and_then(|size| size.to_string().parse().ok()) }
    }

    /// As a field holds it, such as `7` or `hidden-6`.
    fn value(self) -> String {
        let size = self.size.map(|size| size.to_string()).unwrap_or_default();
        self.puzzle.variant().map_or(size.clone(), |variant| format!("{}-{size}", variant.option))
    }

    fn choice(self, visit: &Visit) -> Choice {
        let label = match (self.size, self.puzzle.variant_name()) {
            (None, _) => say!(visit, "scores-any-size"),
            (Some(size), None) => format!("{size}×{size}"),
            (Some(size), Some(name)) => {
                say!(visit, "scores-variant", size, name = name.attribute("true"))
            }
        };
        Choice::new(self.value(), label)
    }
}

impl Filters {
    pub(super) fn read(game: GameId, fields: &Fields) -> Result<Self> {
        let usual_size = game.about().option(SIZE).map(|spec| spec.default(Mode::Solo));
        let board = match fields.get(SIZE) {
            None => Some(Board::with_size(Puzzle::usual(game), usual_size)),
            Some(value) => Board::all(game).into_iter().find(|board| board.value() == value),
        };
        Ok(Self {
            board: board.ok_or_else(|| HttpRefusal::BadField { name: SIZE.to_owned() })?,
            category: fields.text("category").to_owned(),
            period: fields.get("period").unwrap_or(USUAL_PERIOD).to_owned(),
            day: fields.parse("day")?,
        })
    }

    pub(super) fn for_game(room: &Snapshot) -> Self {
        let is_daily = room.is_daily();
        let puzzle = Puzzle::of(room.game, &room.options);
        Self {
            board: match puzzle.variant() {
                Some(variant) if is_daily => Board { puzzle, size: Some(variant.daily_size) },
                _ => Board::with_size(puzzle, room.options.get(SIZE)),
            },
            category: String::new(),
            period: if is_daily { DAILY } else { USUAL_PERIOD }.to_owned(),
            day: room.day,
        }
    }

    pub(super) fn is_daily(&self) -> bool {
        self.period == DAILY
    }

    pub(super) fn query(&self) -> String {
        let day = self.day.map(|day| day.to_string()).unwrap_or_default();
        let pairs =
            [(SIZE, &self.board.value()), ("category", &self.category), ("period", &self.period), ("day", &day)];
        serde_urlencoded::to_string(pairs).unwrap_or_default()
    }

    pub(super) fn for_page(&self, page: Option<u32>) -> ScoreFilter {
        let game = self.board.puzzle.game;
        let mut filter = ScoreFilter::new(game);
        filter.page = page;
        if self.is_daily() {
            filter.hidden = Some(Puzzle::on_daily_page(game).variant().is_some());
            filter.daily = Some(true);
            filter.day = self.day;
        } else {
            filter.hidden = Some(self.board.puzzle.variant().is_some());
            filter.size = self.board.size;
            filter.category = Some(self.category.clone()).filter(|category| !category.is_empty());
            filter.period = serde_json::from_value(self.period.as_str().into()).ok();
        }
        filter
    }

    pub(super) async fn form(&self, visit: &Visit) -> Result<Markup> {
        let game = self.board.puzzle.game;
        let boards = Board::all(game).into_iter().map(|board| board.choice(visit)).collect();
        let mut categories = vec![Choice::new("", say!(visit, "scores-any-category"))];
        categories.extend(categories::choices_beside(visit, Some(&self.category)).await?);
        let periods = vec![
            Choice::new(DAILY, say!(visit, "scores-daily")),
            Choice::new("day", say!(visit, "scores-today")),
            Choice::new("week", say!(visit, "scores-this-week")),
            Choice::new("month", say!(visit, "scores-this-month")),
            Choice::new("", say!(visit, "scores-all-time")),
        ];

        let menu = |name: &str, label: String, choices: Vec<Choice>, chosen: &str| {
            html! { label.compact.shrinks[name != SIZE] { span.sr { (label) } (select(name, choices, chosen)) } }
        };
        Ok(html! {
            form.toolbar.on-change action=(visit.url(super::path(game))) {
                @if self.is_daily() {
                    input type="hidden" name=(SIZE) value=(self.board.value());
                } @else {
                    (menu(SIZE, say!(visit, "scores-size"), boards, &self.board.value()))
                    (menu("category", say!(visit, "option-category"), categories, &self.category))
                }
                (menu("period", say!(visit, "scores-period"), periods, &self.period))
                button.btn.small.no-script { (say!(visit, "scores-show")) }
            }
        })
    }
}
