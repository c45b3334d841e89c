hangman-name = Шибениця
    .evidence = У «Шибениці» слово має позначку «правильно з першої спроби», якщо не було жодної хибної літери чи слова. Воно вважається згаданим, якщо учень ввів його повністю за значенням і перед тим не бачив вісім годин.
hangman-tagline = Відгадай слово по літері, поки не скінчилися спроби.
hangman-rule-guess = Назви літеру або все слово. Кожен промах забирає спробу.
hangman-rule-slips = За повтор чи описку спроба не згорає.
hangman-rule-cheat = Хитрість відкриває літеру, але забирає спробу.
hangman-how-to-type = Введи літеру, усе слово або cheat, щоб схитрувати.
hangman-how-to-type-without-cheats = Введи літеру або все слово.
hangman-prompt = Твій хід:

hangman-option-lives = Життя
    .help = Після скількох промахів гра закінчується.
    .off = Без ліміту
    .off-inline = без ліміту
hangman-option-word-length = Довжина слова
    .help = Скільки літер у слові.
    .off = Будь-яка
    .off-inline = будь-яка
hangman-option-boards = Слова
    .help = Хто яке слово відгадує.
    .own_word = Кожному своє слово
    .same_word = Одне слово, кожен окремо
    .shared = Одне поле, усі разом
    .setter = Гравці загадують по черзі
hangman-option-turns = Ходи
    .help = У грі по черзі хід переходить після кожної спроби, вдалої чи ні.
    .in_turn = По черзі
    .at_once = Усі одночасно
hangman-option-turn-seconds = Секунд на хід
    .help = Час вийшов — мінус одне життя.
    .off = Без таймера
    .off-inline = без таймера
hangman-option-picture = Малюнок
    .help = Змінюється з кожним утраченим життям.
    .gallows = Шибениця
    .balloons = Кульки
hangman-option-clue = Показувати опис
    .help = Від самого початку. Для власного списку вмикається автоматично.
hangman-option-full-guesses = Усе слово одразу
    .help = Можна назвати одразу все слово.
hangman-option-cheats = Хитрощі
    .help = Можна обміняти життя на літеру.

hangman-preset-table = По колу
    .help = Кожному своє слово, ходи по черзі.
hangman-preset-together = Усі разом
    .help = Одне слово, спільні життя, ходи по черзі.
hangman-preset-race = Перегони
    .help = Одне слово, усі одночасно.
hangman-preset-run = Серія з десяти
    .help = Однакові слова, кожен у своєму темпі.
hangman-preset-little-ones = Малятам
    .help = Короткі слова, гуртом, з описом і без програшу.
hangman-preset-setter = Ану відгадай
    .help = Слово загадує хтось із вас.

hangman-round-run = Шибениця: три слова
    .help = Відгадуй слова у своєму темпі й намагайся не схибити.
hangman-round-setter = Шибениця: ану відгадай
    .help = Хтось із вас загадує слово й перемагає, якщо ніхто не відгадає, а інакше опиняється посередині таблиці.
hangman-round-shared = Шибениця: одне поле
    .help = Відгадуй на спільному полі: кожна відкрита літера дає бали.

hangman-level-easy = Легко
    .help = 8 спроб
    .key = Л
hangman-level-medium = Середньо
    .help = 6 спроб
    .key = С
hangman-level-hard = Важко
    .help = 4 спроби
    .key = В

hangman-unusable-cheat = «cheat» — це команда

hangman-refused-no-words = У цьому списку немає слів, придатних для «Шибениці».
hangman-refused-no-words-of-length = У цьому списку немає слова на { PLURAL($length) ->
    [one] { $length } літеру
    [few] { $length } літери
    [many] { $length } літер
   *[other] { $length } літер
}.
hangman-refused-daily-with-setter = Гравець не може загадати слово дня.
hangman-refused-setter-is-alone = Щоб загадувати слова, потрібно принаймні двоє гравців.
hangman-refused-not-your-turn = Зараз не твій хід.
hangman-refused-not-your-turn-to-set = Зараз не твоя черга загадувати.
hangman-refused-not-set-yet = Слово ще не загадано.
hangman-refused-setter-cannot-guess = Це твоє слово, тож відгадують інші.
hangman-refused-empty = Нічого не введено. Назви літеру.
hangman-refused-not-letters = Вводь лише літери, без цифр і розділових знаків.
hangman-refused-not-in-alphabet = Вводь літери з абетки цієї гри.
hangman-refused-no-full-guesses = Тут не можна називати одразу все слово. Назви одну літеру.
hangman-refused-length = У тебе { PLURAL($length) ->
    [one] { $length } літера
    [few] { $length } літери
    [many] { $length } літер
   *[other] { $length } літер
}, а в слові — { $wanted }.
hangman-refused-already-guessed = { $guess } уже називали.
hangman-refused-too-many-words = На цьому полі вже названо { PLURAL($limit) ->
    [one] { $limit } ціле слово
    [few] { $limit } цілі слова
    [many] { $limit } цілих слів
   *[other] { $limit } цілих слів
}. Далі — по літері.
hangman-refused-rude-guess = Такого слова немає у словнику.
hangman-refused-no-cheats = У цій грі хитрувати не можна.
hangman-refused-unusable-word = Загадай слово від 2 до { PLURAL($limit) ->
    [one] { $limit } літери
    [few] { $limit } літер
    [many] { $limit } літер
   *[other] { $limit } літер
}, тільки не «cheat».
hangman-refused-length-to-set = Загадай слово на { PLURAL($wanted) ->
    [one] { $wanted } літеру
    [few] { $wanted } літери
    [many] { $wanted } літер
   *[other] { $wanted } літер
}.
hangman-refused-no-key-to-set = В інших немає клавіші «{ $letter }». Напиши слово без неї або загадай інше.
hangman-refused-rude-word = Такого слова немає у словнику. Загадай інше.

hangman-right-letter = Так, літера { $guess } є в слові.
hangman-right-word = Так, це { $guess }!
hangman-wrong-letter = Ні, літери { $guess } у слові немає.
hangman-wrong-word = Ні, це не { $guess }.
hangman-cheated = Хитрюга! У слові є { $guess }.
hangman-timed-out = Час вийшов.
hangman-others-move = { $name }: { $outcome }

hangman-tries-left = Ще { PLURAL($count) ->
    [one] { $count } спроба
    [few] { $count } спроби
    [many] { $count } спроб
   *[other] { $count } спроб
}
hangman-miss-count = { PLURAL($count) ->
    [one] { $count } промах
    [few] { $count } промахи
    [many] { $count } промахів
   *[other] { $count } промахів
}
hangman-theme = Тема: { $theme }
hangman-setter-won = Твоє слово не відгадали!
hangman-setter-beaten = Слово відгадали
hangman-your-turn = Твій хід
hangman-your-turn-to-set = Твоя черга загадувати
hangman-others-turn = Ходить { $name }
hangman-others-turn-to-set = { $name } загадує слово

hangman-share-solved =
    Parlour Шибениця { $day }
    { $marks }
    Розгадано, { PLURAL($misses) ->
        [one] { $misses } промах
        [few] { $misses } промахи
        [many] { $misses } промахів
       *[other] { $misses } промахів
    }
hangman-share-unsolved =
    Parlour Шибениця { $day }
    { $marks }
    Не розгадано
hangman-grade-no-misses = Без промахів
hangman-grade-misses = { $least }–{ PLURAL($most) ->
    [one] { $most } промах
    [few] { $most } промахи
    [many] { $most } промахів
   *[other] { $most } промахів
}
hangman-grade-more-misses = { $least } і більше

hangman-own-words = У кожного своє слово.
hangman-invitation = Знаєш? Одразу введи все слово.
hangman-whole-word = Слово
hangman-cheat = Хитрість
hangman-secret-word = Таємне слово
hangman-peek = Показати
hangman-set = Загадати
hangman-wrong-words = Хибні слова
hangman-misses = Промахи

hangman-spoken-state = { $word }. { $tries }.
hangman-spoken-blank = пропуск
hangman-spoken-space = пробіл
hangman-key-hit = { $letter }, є в слові
hangman-key-miss = { $letter }, немає в слові

hangman-coach = Розбір від тренера
hangman-coach-guess = Хід
hangman-coach-fitting = Можливих слів
hangman-coach-chance = Шанс
hangman-coach-best = Найкращий хід
hangman-coach-hit = влучно
hangman-coach-miss = промах
hangman-coach-cheat = хитрість
hangman-coach-bot = Бот, який завжди називає найімовірнішу літеру, робить { PLURAL($misses) ->
    [one] { $misses } промах
    [few] { $misses } промахи
    [many] { $misses } промахів
   *[other] { $misses } промахів
}: { $letters }.

hangman-terminal-word = Це було слово { $word }.
hangman-terminal-how-to-set = Поки ніхто не дивиться, введи /set і слово.
hangman-terminal-used = Названо: { $guesses }
hangman-terminal-none-used = Названо: нічого
hangman-terminal-coach = Розбір від тренера
hangman-terminal-coach-fitting = Слів
hangman-terminal-coach-chance = Шанс
hangman-terminal-coach-best = Найкраще
hangman-misfit = Це слово не підходить. Спроба не згорає, але відповідь вважається хибною.
