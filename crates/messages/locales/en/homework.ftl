### Homework, and a teacher's report.

homework-title = { $game }: { $list }

## Refusals

homework-refused-unknown = There is no such homework. It may have been deleted.
homework-refused-wrong-key = The report takes the teacher's private link.
homework-refused-too-many = A player can keep { $limit } assignments. Delete one first.
