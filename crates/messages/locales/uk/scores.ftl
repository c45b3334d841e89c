score-refused-unknown = Результату з таким ідентифікатором немає.
score-refused-not-yours = Це результат іншого гравця.
score-refused-not-first-attempt = У головоломці дня зараховується лише перша спроба.
score-refused-already-submitted = Ця гра вже є в рейтингу.

scores-submit-score = У рейтинг
scores-ends-the-game = Гра завершиться з тими балами, які маєш зараз.
scores-name-for-board = Ім’я для рейтингу
scores-submit = Записати
scores-submitted = { $name } тепер у рейтингу: { PLURAL($score) ->
    [one] { $score } бал
    [few] { $score } бали
    [many] { $score } балів
   *[other] { $score } балів
}.

scores-title = { $game }: рейтинг
scores-heading = Рейтинг
scores-back = Назад до гри
scores-size = Розмір
scores-any-size = Усі розміри
scores-variant = { $name } { $size }×{ $size }
scores-any-category = Усі категорії
scores-period = Період
scores-all-time = За весь час
scores-this-month = Цей місяць
scores-this-week = Цей тиждень
scores-today = Сьогодні
scores-daily = Головоломка дня
scores-show = Показати
scores-own-best = Твій рекорд тут — <b>{ $score }</b>, місце — <b>{ $rank }</b>.
scores-own-best-unranked = Твій рекорд тут — <b>{ $score }</b>, місце — <b>поза першими 10 000</b>.
scores-empty = Тут ще немає результатів. Для кожного розміру й режиму свій рейтинг: вибери вгорі інший або встанови перший рекорд.
scores-rank = Місце
scores-board = Поле
scores-pages = Сторінки
scores-higher = Вищі результати
scores-lower = Нижчі результати

scores-edit = Змінити
scores-edit-title = Твій результат: { $score }
scores-delete = Видалити
scores-delete-question = Видалити цей результат? Повернути його не вийде.
scores-deleted = Результат видалено.
scores-renamed = Ім’я змінено.
