//! Whom a homework is for, and when. The clock starts at noon on 24 March, in UTC.

use parlour_games::{HomeworkId, PlayerId};

use super::school::{DAY, HOUR, School, brief};
use super::{Parlour, code};
use crate::{Actor, Dates, HomeworkChanges, Subject, read_date};

on_both!(
    scheduled_homework_opens_at_each_classs_midnight,
    homework_for_some_is_nothing_to_the_rest,
    a_deadline_moves_for_a_class_or_for_one_pupil,
    nobody_is_overdue_for_work_from_before_they_came,
    a_moved_pupil_keeps_shared_homework_and_their_time_for_it,
    nothing_falls_overdue_in_an_archived_class,
);

/// For each pupil, in alphabetical order: `-` if the last homework is not expected, `O` if overdue, `L` if late.
async fn states(parlour: &Parlour, school: &School) -> String {
    let rows = parlour.engine.marks.markbook(&school.class).await.unwrap().pupils;
    let marks = rows.iter().filter_map(|row| row.homework.last());
    marks
        .map(|mark| {
            if mark.overdue {
                'O'
            } else if mark.late {
                'L'
            } else if mark.expected {
                '.'
            } else {
                '-'
            }
        })
        .collect()
}

async fn begin(parlour: &Parlour, pupil: PlayerId, homework: &HomeworkId) -> (&'static str, usize) {
    let outcome = parlour.engine.coursework.begin_homework(&Actor::new(pupil), homework, "").await;
    (code(outcome), parlour.engine.marks.agenda(pupil).await.unwrap().to_do.len())
}

async fn scheduled_homework_opens_at_each_classs_midnight(parlour: Parlour) {
    let school = parlour.school().await;
    let (second, cy) = parlour.second_class(school.teacher, &[]).await;
    parlour.engine.classes.set_timezone(&school.class, "Asia/Tokyo").await.unwrap();
    parlour.engine.classes.set_timezone(&second, "America/Los_Angeles").await.unwrap();
    let mut brief = brief(&[&school.class, &second], "2027-03-24");
    brief
        .classes
        .iter_mut()
        .for_each(|terms| terms.dates.opens = read_date("2027-03-25").unwrap());
    assert_eq!(code(parlour.set(school.teacher, &school.list, brief.clone()).await), "bad_date");
    brief.classes.iter_mut().for_each(|terms| terms.dates.due = None);
    let homework = parlour.set(school.teacher, &school.list, brief).await.unwrap();

    let (closed, open) = (("not_open", 0), ("ok", 1));
    for (hours, expected) in [(2, [closed, closed]), (1, [open, closed]), (16, [open, open])] {
        parlour.wait(hours * HOUR);
        assert_eq!(
            [begin(&parlour, school.ada.id, &homework).await, begin(&parlour, cy.id, &homework).await],
            expected
        );
    }
}

async fn homework_for_some_is_nothing_to_the_rest(parlour: Parlour) {
    let school = parlour.school().await;
    let mut brief = brief(&[&school.class], "2027-03-25");
    brief.classes[0].pupils = Some(vec![school.teacher]);
    assert_eq!(code(parlour.set(school.teacher, &school.list, brief.clone()).await), "unknown_pupil");
    brief.classes[0].pupils = Some(vec![school.bo.id]);
    let homework = parlour.set(school.teacher, &school.list, brief).await.unwrap();
    parlour.wait(3 * DAY);

    assert_eq!(begin(&parlour, school.ada.id, &homework).await, ("not_set_for_you", 0));
    assert_eq!(begin(&parlour, school.bo.id, &homework).await, ("ok", 1));
    assert_eq!(states(&parlour, &school).await, "-O");
    assert_eq!(parlour.report(school.teacher, Subject::Homework(&homework)).await.pupils, ["Boleslaw Dick"]);
}

async fn a_deadline_moves_for_a_class_or_for_one_pupil(parlour: Parlour) {
    let school = parlour.school().await;
    let homework = parlour.homework(&school).await;
    parlour.wait(3 * DAY);
    parlour.do_homework(school.ada.id, &homework, &[]).await;
    assert_eq!(states(&parlour, &school).await, "LO");

    let change = async |changes| {
        parlour
            .engine
            .coursework
            .change_homework(&Actor::new(school.teacher), &homework, changes)
            .await
            .unwrap();
        states(&parlour, &school).await
    };
    let extend =
        |pupil, due| HomeworkChanges { extensions: [(pupil, read_date(due).unwrap())].into(), ..Default::default() };
    assert_eq!(change(extend(school.bo.id, "2027-03-27")).await, "L.");
    assert_eq!(change(extend(school.ada.id, "2027-03-27")).await, "..");
    assert_eq!(change(extend(school.bo.id, "")).await, ".O");

    // An extension never leaves a pupil less time than their class has.
    let teacher = &Actor::new(school.teacher);
    let shorter = parlour
        .engine
        .coursework
        .change_homework(teacher, &homework, extend(school.bo.id, "2027-03-24"))
        .await;
    assert_eq!(code(shorter), "bad_date");
    let mut classes = brief(&[&school.class], "").classes;
    classes[0].dates = Dates::read("", "2027-04-02").unwrap();
    assert_eq!(change(HomeworkChanges { classes, ..Default::default() }).await, "..");
    let agenda = parlour.engine.marks.agenda(school.ada.id).await.unwrap();
    assert_eq!(agenda.finished[0].mark.due, read_date("2027-04-02").unwrap());
}

async fn nobody_is_overdue_for_work_from_before_they_came(parlour: Parlour) {
    let school = parlour.school().await;
    let homework = parlour.homework(&school).await;
    let join = async |name: &str| {
        let cards = parlour
            .engine
            .classes
            .add_pupils(&Actor::new(school.teacher), &school.class, &[name.into()], &[])
            .await;
        cards.unwrap()[0].id
    };
    parlour.wait(HOUR);
    join("Cy, in time").await;
    parlour.wait(DAY);
    join("Di, on the day").await;
    parlour.wait(DAY);
    let newcomer = join("Ed, after it").await;

    assert_eq!(states(&parlour, &school).await, "OOO--");
    assert_eq!(parlour.report(school.teacher, Subject::Homework(&homework)).await.pupils.len(), 3);
    assert_eq!(begin(&parlour, newcomer, &homework).await, ("ok", 0));
    parlour.do_homework(newcomer, &homework, &[]).await;
    assert_eq!(states(&parlour, &school).await, "OOO--");
}

async fn a_moved_pupil_keeps_shared_homework_and_their_time_for_it(parlour: Parlour) {
    for (opens, due) in [("2027-05-01", "2027-05-08"), ("", "2027-03-01")] {
        let (school, engine) = (parlour.school().await, &parlour.engine);
        let (second, _) = parlour.second_class(school.teacher, &[]).await;
        let mut brief = brief(&[&school.class, &second], "2027-04-20");
        brief.classes[1].dates = Dates::read(opens, due).unwrap();
        let homework = parlour.set(school.teacher, &school.list, brief).await.unwrap();
        parlour.do_homework(school.ada.id, &homework, &[]).await;
        parlour.wait(DAY);
        for pupil in [school.ada.id, school.bo.id] {
            engine
                .classes
                .move_pupil(&Actor::new(school.teacher), &school.class, pupil, &second)
                .await
                .unwrap();
        }

        assert_eq!(begin(&parlour, school.bo.id, &homework).await, ("ok", 1));
        assert_eq!(engine.marks.record(&second, school.ada.id).await.unwrap().homework[0].mark.right, 3);
        assert!(engine.marks.markbook(&second).await.unwrap().is_under_way(0));
        assert!(states(&parlour, &School { class: second, ..school }).await.starts_with(".."));
    }
}

async fn nothing_falls_overdue_in_an_archived_class(parlour: Parlour) {
    let (mut school, classes) = (parlour.school().await, &parlour.engine.classes);
    let teacher = &Actor::new(school.teacher);
    parlour.homework(&school).await;
    let new = classes.start_next_year(teacher, &school.class, "8B", &[school.ada.id]).await.unwrap();
    parlour.wait(7 * DAY);
    school.class = classes.own_class(teacher, &school.class.code).await.unwrap();
    assert_eq!(states(&parlour, &school).await, "..");
    assert!(!parlour.engine.marks.record(&new, school.ada.id).await.unwrap().homework[0].mark.overdue);
}
