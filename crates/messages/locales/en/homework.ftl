### Homework, and a teacher's report.

homework-title = { $game }: { $list }

## Refusals

homework-refused-unknown = There is no such homework. It may have been deleted.
homework-refused-wrong-key = The report takes the teacher's private link.
homework-refused-too-many = A player can keep { $limit } assignments. Delete one first.

## The pupil's page

homework-name = Homework
homework-welcome = Homework: { $game } with { $count ->
    [one] { $count } word.
   *[other] { $count } words.
} Go at your own pace. You can stop and come back on this device.
homework-nickname = A nickname that your teacher will know
homework-begin = Begin
homework-next = Next
homework-progress = <b>{ $list }</b> · { $done } of { $of } words done, { $solved } solved
homework-finished = <b>{ $list }</b> · { $done } of { $of } words done, { $solved } solved. <b>All done!</b> Your teacher has your results.

## The teacher's page

homework-report-title = Homework report
homework-report-heading = { $game } homework: { $list }
homework-pupils-link = Link for your pupils
homework-private-link = Your private link to this report
homework-deleted = The homework and its pupils’ data are deleted.

## The report on a homework or a class

report-heading = Most missed words first
report-empty = Nothing yet. Each word appears here once a pupil has finished a game with it.
report-table = Each pupil by each word
report-missed = Missed
report-tries = Tries
report-mark-missed = missed
report-mark-solved = solved
report-count-of = { $count } of { $tries }
report-refused-too-large = This is more than a workbook can hold. Change .xlsx to .csv in the address.
report-download = Download for Excel
report-delete = Delete the class’s data
report-delete-question = Delete every pupil’s name and results? This cannot be undone.
report-delete-help = Every pupil’s name and results go, and the link stops working. Your word list stays.
