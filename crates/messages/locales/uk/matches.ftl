match-quick = Матч-п’ятихвилинка
    .help = Кілька коротких ігор зі словами.
match-family = Сімейний вечір
    .help = Усього потроху, навіть кози. Десь на двадцять хвилин.
match-lesson = Матч для уроку
    .help = Знайти слова, позмагатися з ними в командах, обговорити їх і згадати.

match-menu-heading = Матч: раунди йдуть самі
match-clocks = На час
    .help = Без таймера раунд триває, доки всі не дограють або ведучий його не завершить.
match-build = Скласти власний матч
match-round-number = Раунд { $number }
match-no-round = Немає
match-play-playlist = Зіграти ці раунди
match-hurry = Далі
match-end = Завершити матч
match-end-question = Завершити матч зараз і перейти до нагородження?
match-something-else = Зіграти в щось інше

match-round = Раунд { $round } з { $of }
match-double-round = Раунд { $round } з { $of }, подвійні бали
match-double-points = Останній раунд: подвійні бали!
match-standings = Після раунду { $round } з { $of }
match-nobody-ahead = Лідера поки немає.

match-results = Підсумки матчу
match-player-wins = Перемагає <bdi>{ $name }</bdi>!
match-team-wins = Перемагають <bdi>{ $name }</bdi>!
match-tie = Нічия: одразу { PLURAL($count) ->
    [one] { $count } переможець
    [few] { $count } переможці
    [many] { $count } переможців
   *[other] { $count } переможців
}!
match-well-played = Усі молодці!
match-no-winner = Оце був міцний горішок!
match-took-part = Участь у матчі
match-tie-broken = Балів порівну, тож усе вирішив останній раунд.
match-also-placed = Також на місці { $rank }:
match-own-place = Твоє місце: { $rank }
match-points = { PLURAL($points) ->
    [one] { $points } бал
    [few] { $points } бали
    [many] { $points } балів
   *[other] { $points } балів
}

console-match-rule = { $game }: { $rule }
console-match-host-help = /next — не чекати, /pause і /resume — призупинити й продовжити, /stop — завершити матч.
console-match-guest-help = Матч іде далі сам.

match-refused-empty = Спершу треба вибрати хоча б один раунд.
match-refused-playlist = Потрібен або готовий матч, або від 1 до { PLURAL($limit) ->
    [one] { $limit } раунду
    [few] { $limit } раундів
    [many] { $limit } раундів
   *[other] { $limit } раундів
}.
match-refused-break = Перерва триває від 0 до { PLURAL($limit) ->
    [one] { $limit } секунди
    [few] { $limit } секунд
    [many] { $limit } секунд
   *[other] { $limit } секунд
}.
match-refused-round = Раунд { $number }: { $reason }
match-refused-none = Зараз матчу немає.
match-refused-no-break = Зараз у матчі не перерва.
match-refused-in-progress = Триває матч. Спершу його треба завершити.

award-won-every-round = Перемога в кожному раунді
award-won-at = Найвищий рахунок у грі «{ $game }»
award-strong-finish = Найкраще — наостанок
award-scored-in-every-round = Бали в кожному раунді
award-scored = { $score ->
    [0] Бали у грі «{ $game }»
   *[other] Рахунок { $score } у грі «{ $game }»
}
award-supporter = Душа компанії
