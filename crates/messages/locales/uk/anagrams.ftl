anagrams-name = Анаграми
    .evidence = В «Анаграмах» літери на видноті, тож слово може мати позначку «правильно з першої спроби», але ніколи — «згадано». Хто справді його знає, покаже «Згадайка».
anagrams-tagline = Сім літер. Скільки слів у них сховалося?
anagrams-rule-letters = Складай слова з літер на плитках. В одному слові кожну плитку можна взяти лише раз.
anagrams-rule-points = Слова завдовжки від 1 до 6 літер дають 1, 2, 4, 8, 15 і 30 балів.
anagrams-rule-long-word = Слово з усіх літер приносить перемогу й завершує гру, тож спершу збери короткі.
anagrams-rule-play-on = Слово з усіх літер дає бонус, а гра триває.
anagrams-rule-run = Усі слова дають порівну балів. Не виходить — натисни «Пас» (у терміналі: /pass).
anagrams-how-to-type = Введи слово, /shuffle, щоб перемішати літери, або /quit, щоб здатися.
anagrams-prompt = Слово:

anagrams-option-bonus = Бонус за довге слово
    .help = Бали за слово з усіх літер.
anagrams-option-play-on = Грати далі після довгого слова
    .help = Його можна без втрат знайти хоч першим.
anagrams-option-boards = Поля
    .help = На спільному полі бали за слово дістає лише той, хто знайде його першим.
    .race = У кожного своє
    .shared = Одне на всіх
anagrams-preset-run = Десять плутанок
    .help = Зараховується лише ціле слово.
anagrams-preset-untimed = Без поспіху
    .help = Один набір літер для всіх, без таймера.
anagrams-preset-race = Двохвилинка
    .help = Хто набере більше до дзвінка?

anagrams-round-race = Анаграми: один набір
    .help = Склади з літер якнайбільше слів: довгі дають найбільше балів.
anagrams-round-run = Анаграми: п’ять плутанок
    .help = Розплутай кожне слово у своєму темпі.
anagrams-round-shared = Анаграми: хто швидше
    .help = Хто першим розплутає слово, той і забирає бали.

anagrams-unusable-short = у ньому менше ніж 3 літери
anagrams-unusable-long = у ньому понад 24 літери
anagrams-unusable-one-order = його літери неможливо перемішати
anagrams-sheet-is-full = аркуш вміщує { PLURAL($limit) ->
    [one] { $limit } слово
    [few] { $limit } слова
    [many] { $limit } слів
   *[other] { $limit } слів
}

anagrams-refused-empty = Спершу введи слово.
anagrams-refused-already-found = { $word } у тебе вже є.
anagrams-refused-taken = { $word } уже знайдено.
anagrams-refused-not-a-run = У цьому раунді лише один набір літер, тож пропустити його не можна.
anagrams-refused-no-other-order = Будь-який інший порядок видасть слово.
anagrams-refused-no-words = Для «Анаграм» потрібне слово від 3 до 24 літер, а в списку таких немає.
anagrams-refused-no-words-to-print = Для робочого аркуша потрібне слово від 3 до 24 літер, а в списку таких немає.

anagrams-found = { $word } дає { PLURAL($points) ->
    [one] { $points } бал
    [few] { $points } бали
    [many] { $points } балів
   *[other] { $points } балів
}.
anagrams-too-short = Слово { $word } існує, але потрібні всі літери.
anagrams-solved = { $word } — слово з усіх літер!
anagrams-bad-letters = { $word } з цих літер не скласти.
anagrams-not-a-word = Слова { $word } немає у словнику.

anagrams-goal = Складай слова з цих літер. Слово на { PLURAL($length) ->
    [one] { $length } літеру
    [few] { $length } літери
    [many] { $length } літер
   *[other] { $length } літер
} завершує гру{ PLURAL($bonus) ->
    [0] .
    [one] {" "}й додає { $bonus } бал.
    [few] {" "}й додає { $bonus } бали.
    [many] {" "}й додає { $bonus } балів.
   *[other] {" "}й додає { $bonus } балів.
}
anagrams-goal-playing-on = Складай слова з цих літер. Слово на { PLURAL($length) ->
    [one] { $length } літеру
    [few] { $length } літери
    [many] { $length } літер
   *[other] { $length } літер
} додає { PLURAL($bonus) ->
    [one] { $bonus } бал
    [few] { $bonus } бали
    [many] { $bonus } балів
   *[other] { $bonus } балів
}.
anagrams-goal-reached = Довге слово знайдено. Грай далі й збирай бали.
anagrams-goal-in-run = Склади одне слово з усіх літер.
anagrams-spoken-score = Рахунок: { $score }.
anagrams-word-count = Слова
anagrams-your-word = Твоє слово
anagrams-erase = Стерти
anagrams-shuffle = Змішати
anagrams-pass = Пас
anagrams-finish = Досить
anagrams-finish-question = Зупинитися й зберегти бали?
anagrams-quit = Здатися
anagrams-quit-question = Здатися й побачити слово?
anagrams-also = Із цих літер виходить також { $word }.
anagrams-comes-back = { $word } — теж слово, але загадано було інше. Воно ще повернеться.
anagrams-final-score = Підсумок
anagrams-valid-words = Правильні слова
anagrams-invalid-guesses = Хибні спроби
anagrams-your-words = Твої слова
anagrams-familiar-to-find = ще { PLURAL($count) ->
    [one] { $count } відоме слово
    [few] { $count } відомі слова
    [many] { $count } відомих слів
   *[other] { $count } відомих слів
}
anagrams-familiar-missed = не знайдено { PLURAL($count) ->
    [one] { $count } відоме слово
    [few] { $count } відомі слова
    [many] { $count } відомих слів
   *[other] { $count } відомих слів
}
anagrams-found-words = Знайдено
anagrams-missed-words = Не знайдено

anagrams-sheet-task = Розстав літери так, щоб вийшло слово.

anagrams-terminal-target = Це було слово { $word }
anagrams-terminal-score = Рахунок: { $score }
anagrams-terminal-invalid = { PLURAL($count) ->
    [one] { $count } хибна спроба
    [few] { $count } хибні спроби
    [many] { $count } хибних спроб
   *[other] { $count } хибних спроб
}
anagrams-terminal-to-find = (знайди ще { $count })
anagrams-terminal-missed = не знайдено: { $words }

anagrams-rule-ranks = Збирай бали й здобувай сім звань. Довге слово продовжує твою серію днів, а повертатися до гри можна весь день.
anagrams-rank-doodler = Каляка-маляка
anagrams-rank-scribbler = Буквоїжка
anagrams-rank-speller = Розумаха
anagrams-rank-wordsmith = Золоте перо
anagrams-rank-scholar = Світило
anagrams-rank-poet = Геній слова
anagrams-rank-laureate = Легенда
anagrams-final-rank = Твоє звання: { $rank }
anagrams-way-up = { PLURAL($score) ->
    [one] { $score } бал
    [few] { $score } бали
    [many] { $score } балів
   *[other] { $score } балів
} · ще { $needed } до звання «{ $next }»
anagrams-at-the-top = { PLURAL($score) ->
    [one] { $score } бал
    [few] { $score } бали
    [many] { $score } балів
   *[other] { $score } балів
} · найвище звання
anagrams-share-solved =
    Parlour Анаграми { $day }
    { $marks } ⭐
    { $rank }, { PLURAL($count) ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слів
       *[other] { $count } слів
    }
anagrams-share-unsolved =
    Parlour Анаграми { $day }
    { $marks }
    { $rank }, { PLURAL($count) ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слів
       *[other] { $count } слів
    }
