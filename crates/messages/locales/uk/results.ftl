fact-games = Ігри
    .inline = ігри
fact-lives-used = Витрачено життів
    .inline = витрачено життів
fact-switched = Змін вибору
    .inline = змін вибору
fact-words-found = Знайдено слів
    .inline = знайдено слів
fact-words-solved = Розгадано слів
    .inline = розгадано слів

badge-a-little-help = Трішки допомоги
badge-always-switches = Вітер змін
badge-by-a-whisker = В останню мить
badge-clean-sweep = Усе до крихти
badge-did-the-heavy-lifting = Опора команди
badge-eagle-eye = Соколине око
badge-friend-of-the-goats = Козяча дружба
badge-leap-of-faith = Пан або пропав
badge-never-a-slip = Без жодної помилки
badge-never-budges = Як скеля
badge-not-a-scratch = Ані подряпини
badge-quick-off-the-mark = Блискавичний старт
badge-set-the-word = Слово загадано
badge-so-close = Ще б трішки
badge-straight-to-the-point = Одразу в яблучко
badge-stumped-them-all = Міцний горішок
badge-word-hoard = Скарбниця слів

results-refused-unknown = Таких результатів немає. Можливо, їх видалено.
results-heading = Результати
results-title = { $game }: результати
results-daily-title = { $game } дня: результати
results-share = Поділитися результатами
results-second-attempt = Не перша спроба
results-nameless = Гравець
results-solved = <b>{ $word }</b> розгадано
results-not-solved = <b>{ $word }</b> не розгадано
results-points = { PLURAL($count) ->
    [one] бал
    [few] бали
    [many] балів
   *[other] балів
}

results-ranked = Місце { $rank } · рахунок { $score }
results-won = Перемога · рахунок { $score }
results-not-won = Без перемоги · рахунок { $score }
