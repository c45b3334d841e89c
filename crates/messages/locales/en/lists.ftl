### People's own word lists.

## Refusals

list-refused-unknown = There is no such list. It may have been deleted.
list-refused-wrong-key = Changing this list takes its private edit link.
list-refused-too-many = A player can keep { $limit } lists. Delete one first.
list-refused-unusable = The list cannot be used. { $fault }

## Bringing in a list

list-default-name = My words
