//! Set work: for whom, by when, and under which rules.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Homework, SavedList};
use parlour_games::{GameId, HomeworkId, ListId, Occasion, Options, Plan, is_test};
use parlour_messages::{Message, message, say};

use super::audience::{self, Audience};
use super::{private_path, teachers_path};
use crate::http::{Failure, Fields, Result, form_key};
use crate::web::doorstep::admit;
use crate::web::lists::{self, word_game, word_games};
use crate::web::options::{self, OptionFields, WordMenus};
use crate::web::page::Page;
use crate::web::visit::Visit;
use crate::web::widgets::{art, back_link};

/// The value of `preset` that fills the form in for young children.
const YOUNG: &str = "young";

/// The game and the rules that the form stands at.
struct Rules {
    game: GameId,
    /// The id of one of the game's, or [`YOUNG`]. Empty for the usual rules.
    preset: &'static str,
    options: Options,
}

impl Rules {
    fn read(list: &SavedList, fields: &Fields) -> Result<Self> {
        let game = fields.get("game").map_or(Ok(lists::usual_game(&list.words)), word_game)?;
        let about = game.about();
        let mut changes = about.options_for([Occasion::Page]);
        let (preset, its_changes) = match about.presets(Occasion::Work).find(|own| own.id == fields.text("preset")) {
            Some(own) => (own.id, own.options()),
            None if fields.text("preset") == YOUNG => (YOUNG, about.options_for([Occasion::YoungChildren])),
            None => ("", Options::new()),
        };
        changes.extend(its_changes);
        let mut rules =
            Self { game, preset, options: Plan::for_homework(game, &list.id, &list.words, changes)?.options };
        // The fields are of no use once another game or preset has been chosen.
        if fields.get("rules_of").is_none_or(|name| name == rules.name()) {
            rules.options.extend(options::changes(game.about(), &rules.options, fields));
        }
        Ok(rules)
    }

    fn name(&self) -> String {
        format!("{} {}", self.game.about().id, self.preset)
    }

    /// Its buttons draw the form again, at `url`.
    fn html(&self, visit: &Visit, url: &str) -> Markup {
        let about = self.game.about();
        let fields = OptionFields { locale: visit.locale, current: &self.options, words: &WordMenus::default() };
        let button = |name: &str, value: &str, is_chosen: bool, label: Markup| {
            html! { button name=(name) value=(value) aria-pressed=(is_chosen) formmethod="get" formaction={ (url) "#how" } { (label) } }
        };
        let explained =
            |preset: Message| html! { b { (visit.say(&preset)) } small { (visit.say(&preset.attribute("help"))) } };
        let own = Vec::from_iter(about.presets(Occasion::Work).map(|preset| (preset.id, preset.message.clone())));
        let usual = about
            .presets(Occasion::Page)
            .next()
            .map_or(message!("homework-preset-usual"), |own| own.message.clone());
        let presets = [("", usual), (YOUNG, message!("homework-preset-young"))].into_iter().chain(own);
        html! {
            fieldset #how .stack {
                legend { (say!(visit, "play-which-game")) }
                input type="hidden" name="game" value=(about.id);
                input type="hidden" name="preset" value=(self.preset);
                input type="hidden" name="rules_of" value=(self.name());
                div.game-picker {
                    @for game in word_games() {
                        (button("game", game.about().id, game == self.game, html! { (art(game.about())) span { (visit.say(&game.about().name)) } }))
                    }
                }
                div.presets {
                    @for (id, preset) in presets { (button("preset", id, id == self.preset, explained(preset))) }
                }
                @if is_test(&self.options) {
                    div.fields { @for spec in about.test_choices() { (fields.full(spec)) } }
                } @else {
                    p.hint { (visit.say(&about.name.attribute("evidence"))) }
                }
                details {
                    summary { (say!(visit, "host-all-rules")) }
                    div.stack { @for spec in about.homework_choices() { (fields.full(spec)) } }
                }
            }
        }
    }
}

/// The form, on a list or on an earlier homework.
struct Form {
    /// Where it is drawn and sent.
    path: String,
    /// The page that it was reached from, and its name.
    parent: (String, String),
    title: String,
    rules: Option<Rules>,
    is_test: bool,
}

impl Form {
    fn on_list(list: &SavedList, fields: &Fields) -> Result<Self> {
        let parent = (lists::path(&list.id), list.words.name().to_owned());
        let rules = Rules::read(list, fields)?;
        Ok(Self {
            path: format!("{}/homework", parent.0),
            parent,
            title: String::new(),
            is_test: is_test(&rules.options),
            rules: Some(rules),
        })
    }

    async fn on_homework(visit: &Visit, id: &HomeworkId, key: &str) -> Result<Self> {
        let page = private_path(visit, id, key).await?;
        let earlier = visit.engine().coursework.homework(id).await?;
        let parent = (page, visit.say(&earlier.title()));
        let is_test = earlier.test.is_some();
        // A resit must not be taken for the first sitting.
        let is_first = earlier.test.is_some_and(|test| test.resit_of.is_none());
        let of_resit = |list: String| {
            if is_first {
                visit.locale.data(&message!("test-title-of-resit", list))
            } else {
                list
            }
        };
        let title = earlier.title.map(of_resit).unwrap_or_default();
        Ok(Self { path: format!("{}/again", parent.0), parent, title, rules: None, is_test })
    }

    async fn show(self, visit: Visit, fields: &Fields, fault: Option<Failure>) -> Result<Response> {
        visit.check_no_pupil_is_signed_in()?;
        let classes = visit.current_classes().await?;
        let mut visit = if classes.is_empty() { admit!(admit_maker, visit) } else { visit };
        visit.expect_return();
        let url = visit.url(&self.path);
        let title = say!(visit, "list-set-work");
        let content = html! {
            div.lead { (back_link(&visit.url(&self.parent.0), &self.parent.1)) h1 { (title) } }
            form.card.stack method="post" action={ (url) "?" (form_key()) } {
                // Enter presses a form's first button.
                button hidden {}
                @if let Some(fault) = &fault { (audience::fault(&visit, fault)) }
                @if let Some(rules) = &self.rules { (rules.html(&visit, &url)) }
                (Audience { visit: &visit, classes, fields }.html(&self.title, &url, self.is_test).await?)
                button.btn.primary { @if self.is_test { (say!(visit, "test-set")) } @else { (say!(visit, "homework-set")) } }
            }
        };
        Ok(visit.page(
            Page::new(title, content)
                .narrow()
                .status(fault.map_or(StatusCode::OK, |fault| fault.status)),
        ))
    }

    /// Leads to the new homework's page, or draws the form again with the reason why there is none.
    async fn conclude(self, mut visit: Visit, fields: &Fields, outcome: Result<Homework>) -> Result<Response> {
        match outcome {
            Ok(homework) => {
                visit.report_done(&if self.is_test { message!("class-saved") } else { message!("homework-is-set") });
                Ok(visit.redirect(teachers_path(&homework.id)))
            }
            Err(failure) if failure.is_refusal() => self.show(visit, fields, Some(failure)).await,
            Err(failure) => Err(failure),
        }
    }
}

async fn audience_of<'a>(visit: &'a Visit, fields: &'a Fields) -> Result<Audience<'a>> {
    visit.check_no_pupil_is_signed_in()?;
    Ok(Audience { visit, classes: visit.current_classes().await?, fields })
}

pub(super) async fn form(visit: Visit, Path(id): Path<ListId>, fields: Fields) -> Result<Response> {
    Form::on_list(&visit.engine().library.list(&id).await?, &fields)?
        .show(visit, &fields, None)
        .await
}

pub(super) async fn set(mut visit: Visit, Path(id): Path<ListId>, fields: Fields) -> Result<Response> {
    let list = visit.engine().library.list(&id).await?;
    let Rules { game, options, .. } = Rules::read(&list, &fields)?;
    visit.identify().await?;
    let audience = audience_of(&visit, &fields).await?;
    let outcome = async {
        Ok(visit
            .engine()
            .coursework
            .set_homework(&visit.actor(), &id, game, options, audience.brief().await?)
            .await?)
    };
    let outcome = outcome.await;
    Form::on_list(&list, &fields)?.conclude(visit, &fields, outcome).await
}

/// Ticks those who have no mark for the test. A class that has none is left out, unless all are like that: then it is
/// for those who had this sitting.
async fn absentees(visit: &Visit, id: &HomeworkId, key: &str) -> Result<Fields> {
    let engine = visit.engine();
    let table = engine
        .marks
        .report(&visit.actor().with_key(key), parlour_engine::Subject::Homework(id))
        .await?;
    let (homework, _) = engine.coursework.test(id).await?;
    let marks = engine.marks.test_marks(&table).await?;
    let has_absentees = marks.iter().any(|own| own.mark.is_none());
    let is_ticked = |pupil: &_| marks.iter().any(|own| own.id == *pupil && (own.mark.is_none() || !has_absentees));
    let mut classes = Vec::new();
    for class in visit
        .current_classes()
        .await?
        .iter()
        .filter(|class| homework.classes.contains(&class.code))
    {
        let pupils = engine.classes.pupils(class).await?;
        let ticked = Vec::from_iter(pupils.iter().map(|pupil| pupil.id).filter(is_ticked));
        // With nobody ticked, it is for the whole class.
        if ticked.len() == pupils.len() && !has_absentees {
            classes.push((class.code.clone(), Vec::new()));
        } else if !ticked.is_empty() {
            classes.push((class.code.clone(), ticked));
        }
    }
    Ok(audience::ticking(&classes))
}

pub(super) async fn form_again(
    visit: Visit,
    Path((id, key)): Path<(HomeworkId, String)>,
    fields: Fields,
) -> Result<Response> {
    let fields = if fields.get("resit").is_some() {
        absentees(&visit, &id, &key).await?
    } else {
        fields
    };
    Form::on_homework(&visit, &id, &key).await?.show(visit, &fields, None).await
}

pub(super) async fn set_again(
    mut visit: Visit,
    Path((id, key)): Path<(HomeworkId, String)>,
    fields: Fields,
) -> Result<Response> {
    let form = Form::on_homework(&visit, &id, &key).await?;
    visit.identify().await?;
    let (audience, actor) = (audience_of(&visit, &fields).await?, visit.actor().with_key(key.as_str()));
    let outcome = async { Ok(visit.engine().coursework.set_again(&actor, &id, audience.brief().await?).await?) }.await;
    form.conclude(visit, &fields, outcome).await
}
