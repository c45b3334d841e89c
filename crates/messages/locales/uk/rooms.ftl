room-you-were-removed = Тебе вилучено з цієї кімнати.
room-you-are-banned = Тебе заблоковано в цій кімнаті.
room-is-paused = Гру поставлено на паузу.

room-refused-locked = Цю кімнату замкнено.
room-refused-full = У цій кімнаті немає вільних місць.
room-refused-name-taken = У кімнаті вже є { $name }. Додай першу літеру прізвища.
room-refused-host-cannot-join = Ведучий уроку не грає.
room-refused-pupil-cannot-host = Ведучий уроку не грає. Спершу треба вийти з кімнати.
room-refused-wrong-key = Це запрошення не дає змоги вести цей урок.
room-refused-unknown-seat = У цій кімнаті немає місця { $seat }.
room-refused-cannot-kick-host = Ведучого не можна вилучити. Натомість можна вийти з кімнати.
room-refused-not-banned = Цього гравця не заблоковано.
room-refused-max-players = Кімната вміщує від 1 до { PLURAL($limit) ->
    [one] { $limit } гравця
    [few] { $limit } гравців
    [many] { $limit } гравців
   *[other] { $limit } гравців
}.
room-refused-homework = Правила цього домашнього завдання визначає вчитель.
room-refused-needs-company = Для цієї гри потрібні щонайменше двоє гравців у кімнаті.
room-refused-no-players = Поки що немає кому грати.
room-refused-not-started = Гра ще не почалася.
room-refused-round-in-progress = Триває раунд. Спершу його треба завершити.
room-refused-round-over = Гру завершено.
room-refused-stale-round = Цей хід був для гри, що вже скінчилася, тож тут його не зараховано.
room-refused-stale-skip = Той хід уже скінчився, тож нікого не пропущено.
room-refused-other-pupil = У цьому браузері тут грає { $name }, і результати записуються на це ім’я. Іншим потрібен окремий пристрій або приватне вікно.
room-refused-stale-move = Гра вже пішла далі, тож хід не зараховано. Ось що в ній зараз.
room-refused-stale-word = Цей хід стосувався попереднього слова, тож його не зараховано.
room-refused-move-too-high = Номер твого наступного ходу — { $next }.
room-refused-too-many-moves = У грі може бути щонайбільше { PLURAL($limit) ->
    [one] { $limit } хід
    [few] { $limit } ходи
    [many] { $limit } ходів
   *[other] { $limit } ходів
}.
room-refused-paused-not-ranked = Раунд, у якому була пауза, не потрапляє до рейтингу.
room-refused-past-day-not-ranked = Головоломка минулого дня не потрапляє до рейтингу.
room-refused-game-not-ranked = У цієї гри немає рейтингу, як і в будь-якої гри за власним списком.
room-refused-class-not-ranked = Ігри класу не потрапляють до загального рейтингу.
room-refused-unknown = Кімнати з таким кодом немає. Перевір його й спробуй ще раз.
room-refused-damaged = Збережену гру цієї кімнати пошкоджено.
room-refused-newer-format = Цю кімнату збережено в новішій версії Parlour, тому її залишено без змін.
room-refused-too-many-solo = Можна мати щонайбільше { PLURAL($limit) ->
    [one] { $limit } одиночну гру
    [few] { $limit } одиночні гри
    [many] { $limit } одиночних ігор
   *[other] { $limit } одиночних ігор
}. Почни заново одну зі своїх.
room-refused-too-many-live = Можна мати щонайбільше { PLURAL($limit) ->
    [one] { $limit } активну кімнату
    [few] { $limit } активні кімнати
    [many] { $limit } активних кімнат
   *[other] { $limit } активних кімнат
}. Нову гру можна почати в одній із них.
room-refused-not-a-class = Видалити можна лише урок.
room-refused-no-export = У цьому раунді немає даних для завантаження.
room-refused-bad-code = Код кімнати — це сім цифр, а код на картці учня — п’ятнадцять.
room-refused-no-seat-chosen = Спершу треба вибрати гравця.
room-refused-unknown-command = Для кімнати немає такої команди.

room-with-words = Кімната { $code }: { $words }
room-title = Кімната { $code }
room-code = Код кімнати
room-link = Посилання на кімнату
room-qr-code = QR-код для { $link }
room-scan-or-go = Скануй або відкрий <b>{ $address }</b>
room-none-listed = Зараз немає кімнат, відкритих для всіх. Створи свою й відкрий її для всіх у налаштуваннях.
room-join-heading = Приєднуйся: { $game }
room-join-any-game = Грай з нами!
room-given-nickname = Ти отримаєш псевдонім.
room-your-nickname = Твій псевдонім
room-join = Увійти в кімнату
room-leave = Вийти з кімнати

room-you-are-in = <bdi>{ $name }</bdi> — ти у грі!
room-your-team = Твоя команда: <b>{ $team }</b>
room-next-up = Далі: <b>{ $game }</b>
room-waiting-for-host = Далі: <b>{ $game }</b>. Чекаємо, поки ведучий почне.
room-player-count = { PLURAL($count) ->
    [one] { $count } гравець
    [few] { $count } гравці
    [many] { $count } гравців
   *[other] { $count } гравців
}
room-swap-picture = Торкнися, щоб змінити малюнок
room-nobody-yet = Поки що нікого немає.
room-more-players = і ще { $count }

room-seat-host = веде гру
room-seat-away = не в мережі
room-seat-finished = готово

room-time-left = Лишилося часу
room-scores = Рахунок
room-progress = Поступ
room-finished-count = Дограли: { $done } з { $of }
room-waiting-for-others = Чекаємо на інших. Дограли: { $done } з { $of }.
room-paused-heading = Пауза
room-paused = Таймер зупинено. Ведучий скоро продовжить гру.
room-paused-by-you = Таймер зупинено. Його запустить кнопка «Продовжити».
room-own-board = Рахунок кімнати
room-own-board-help = до 100 за раунд, залежно від місця
room-submit-score = Додати мій результат у рейтинг
room-results-link = Поділитися сторінкою
room-refresh = У цьому браузері сторінка не оновлюється сама. Торкнися тут, щоб побачити нове.
room-host-chooses = Що далі, вибирає ведучий.
room-sound = Звук
room-sound-needs-a-press = Будь-яка клавіша ввімкне звук

room-who-scores-first = Хто вирветься вперед?
room-whose-turn = Ходить <bdi>{ $name }</bdi>
room-found-a-word = <b><bdi>{ $name }</bdi></b>: є слово на { PLURAL($letters) ->
    [one] <b>{ $letters }</b> літеру
    [few] <b>{ $letters }</b> літери
    [many] <b>{ $letters }</b> літер
   *[other] <b>{ $letters }</b> літер
}
room-answers = { $count ->
    [1] Це було слово…
   *[other] Це були слова…
}
room-solved-by = { $count ->
    [0] Ніхто не відгадав
   *[other] Відгадали: { $count }
}

news-skipped = { $name } пропускає хід: ведучий передає його далі.
news-you-were-skipped = Ведучий передає твій хід далі. Ти нічого не втрачаєш.
news-renamed = Гравцеві дано нове ім’я: { $name }.
news-you-were-renamed = Ведучий дає тобі нове ім’я: { $name }.
news-new-host = Тепер гру веде { $name }.
news-you-are-host = Тепер гру ведеш ти.
news-locked = Кімнату замкнено. Ніхто новий не ввійде.
news-unlocked = Кімнату знову відімкнено.
news-list-deleted = Список слів цієї кімнати видалено, тож у грі знову вбудовані слова.
news-round-left-out = Один раунд матчу неможливо було зіграти, тому його пропущено.
news-removed = Одного з гравців вилучено з кімнати.
news-banned = Одного з гравців заблоковано.
news-unbanned = Одного з гравців розблоковано, тож він може приєднатися знову.
news-deserted = Усі пішли, тож матч чекає.
news-resumed = Хтось повернувся, тож матч триває.

news-missed-rounds = Поки тебе не було, { PLURAL($count) ->
    [one] завершився { $count } раунд.
    [few] завершилися { $count } раунди.
    [many] завершилося { $count } раундів.
   *[other] завершилося { $count } раундів.
}
news-missed-turns = Поки тебе не було, інші ходили далі. Ти не втрачаєш через це жодного життя.
news-no-longer-host = Поки тебе не було, гру почав вести хтось інший.
