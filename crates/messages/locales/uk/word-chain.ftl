word-chain-name = Ланцюжок
    .evidence = У «Ланцюжку» літери на видноті, тож слово, знайдене за значенням, може мати позначку «правильно з першої спроби», але ніколи — «згадано». Хто справді його знає, покаже «Згадайка».
word-chain-tagline = Шукай слова, що звиваються, петляють і повертають назад.
word-chain-rule-trace = Знайди на полі й з’єднай кожне слово з переліку. Кожна літера має торкатися попередньої в будь-якому з восьми напрямків.
word-chain-rule-cells = Слово не може пройти через клітинку двічі, але різні слова можуть мати спільні клітинки. Зараховується будь-який шлях, що складає слово.
word-chain-rule-controls = Веди по літерах, торкайся їх по одній або користуйся стрілками й пробілом. Щоб прибрати останню літеру, вибери її ще раз.
word-chain-rule-points = Слово дає 10 балів за літеру, а після підказки — половину. На слово відведено 20 секунд: знайди всі, і кожна зекономлена секунда додасть бал.
word-chain-rule-hidden = Слова на одну тему заповнюють усе поле. Кожна літера торкається попередньої й належить лише одному слову.
word-chain-rule-hidden-controls = Проведи по слову або торкнися його літер, а тоді останньої ще раз. На клавіатурі вибери першу літеру стрілками й пробілом, введи решту й натисни Enter.
word-chain-rule-bonus-words = Будь-яке інше слово щонайменше з чотирьох літер — бонусне, а три такі дають підказку. Перша підказка показує початок слова, друга — усі його літери.
word-chain-rule-hidden-points = Слово дає 10 балів за літеру, а після підказки — половину. Швидкий фініш додає ще трохи.
word-chain-how-to-type = Введи клітинки слова, як-от a1 b2 b3. Або hint для підказки чи quit, щоб здатися.
word-chain-prompt = Шлях:

word-chain-option-hidden = Приховані слова
    .help = Видно лише тему й довжину слів. Поле — до 8 на 8, без зайвих літер.
    .false = Відкриті
    .true = Приховані
word-chain-option-size = Розмір
    .help = Скільки клітинок уздовж сторони. Слів на полі: розмір²/5. Із прихованими словами розмір — щонайбільше 8.
word-chain-option-boards = Поля
    .help = Хто на якому полі шукає.
    .race = У кожного своє: перегони
    .shared = Одне поле, усі разом
word-chain-option-paths = Шляхи
    .help = Якщо шляхи прямі, а слово не вміщується, поле збільшується.
    .bent = Звивисті
    .straight = Прямі: вправо або вниз
word-chain-option-clues = Описи замість слів
    .help = Показувати замість слів їхні значення, якщо вони є в списку.
word-chain-preset-race = Перегони
    .help = Кожному своє поле й п’ять хвилин.
word-chain-preset-together = Разом
    .help = Одне поле, без таймера.
word-chain-preset-hidden = Приховані слова
    .help = Лише тема — і більше жодної зачіпки.

word-chain-refused-no-words = Жодне слово зі списку не вміщується на полі { $size } на { $size }.
word-chain-refused-not-a-cell = «{ $name }» — не клітинка. Вводь клітинки так: a1 b2 b3.
word-chain-refused-empty-path = Спершу вибери літери.
word-chain-refused-off-the-board = Шлях виходить за межі поля.
word-chain-refused-cell-used-twice = Слово не може пройти через клітинку двічі.
word-chain-refused-gap = Кожна літера має торкатися попередньої.
word-chain-refused-already-found = { $word } уже знайдено.
word-chain-refused-hint-not-earned = Щоб отримати підказку, знайди ще { PLURAL($count) ->
    [one] { $count } бонусне слово
    [few] { $count } бонусні слова
    [many] { $count } бонусних слів
   *[other] { $count } бонусних слів
}: підійде будь-яке щонайменше з чотирьох літер.
word-chain-refused-no-hint = Тут підказок більше немає.

word-chain-left-out = Слова зі списку, яких немає на цьому полі
word-chain-left-out-too-long = у ньому більше літер, ніж клітинок на полі ({ $cells })
word-chain-left-out-same-letters = інше слово має ті самі літери
word-chain-left-out-no-room = для нього забракло місця
word-chain-left-out-board-is-full = поле такого розміру вміщує { PLURAL($count) ->
    [one] { $count } слово
    [few] { $count } слова
    [many] { $count } слів
   *[other] { $count } слів
}
word-chain-more-words = ще { $count }

word-chain-found = { $word } дає { PLURAL($points) ->
    [one] { $points } бал
    [few] { $points } бали
    [many] { $points } балів
   *[other] { $points } балів
}.
word-chain-not-in-bank = Такого слова немає в переліку.
word-chain-hint-ringed = { $word } починається в кружечку { $number }.
word-chain-not-a-word = Потрібне справжнє слово щонайменше з чотирьох літер.
word-chain-fits-theme = { $word } пасує до теми, але загадано інші слова.
word-chain-bonus-word = { $count ->
    [0] Бонусне слово: { $word }. Підказка готова.
   *[other] Бонусне слово: { $word }. До підказки — ще { $count }.
}
word-chain-hidden-hint-ringed = У кружечку починається слово на { PLURAL($length) ->
    [one] { $length } літеру
    [few] { $length } літери
    [many] { $length } літер
   *[other] { $length } літер
}.
word-chain-hidden-hint-given = Слово на { PLURAL($length) ->
    [one] { $length } літеру
    [few] { $length } літери
    [many] { $length } літер
   *[other] { $length } літер
} починається в клітинці { $cell }.
word-chain-hint-outlined = Позначені літери складають одне слово.
word-chain-hint-given = { $word } починається в клітинці { $cell }.

word-chain-type-a-word = Або введи слово й натисни Enter
word-chain-clear = Стерти
word-chain-hint = Підказка
word-chain-hint-to-earn = До підказки: { $count }
word-chain-enter = Ввести
word-chain-pick-first = Вибери першу літеру стрілками й пробілом або клацни її. Потім введи решту.
word-chain-hidden-words = Приховані слова
word-chain-bonus-words = Бонусні слова: { $words }
word-chain-quit = Здатися
word-chain-quit-question = Здатися й побачити решту?
word-chain-cells = Клітинки, як-от a1 b2 b3
word-chain-trace = З’єднати
word-chain-bank = Перелік слів
word-chain-own-list = власний список
word-chain-themes = теми
word-chain-found-so-far = { $found } з { $total }
word-chain-points = { PLURAL($score) ->
    [one] <b>{ $score }</b> бал
    [few] <b>{ $score }</b> бали
    [many] <b>{ $score }</b> балів
   *[other] <b>{ $score }</b> балів
}
word-chain-found-by-you = Ти
word-chain-starts-at = з кружечка { $number }
word-chain-words = Слова
word-chain-speed-bonus = За швидкість
word-chain-answers-drawn = Решту слів показано на полі. Вибери слово в переліку, щоб побачити лише його.

word-chain-spoken-spent = { $letter }, використано
word-chain-spoken-hinted = { $letter }, підказано
word-chain-spoken-state = Знайдено { $found } з { $total }.
word-chain-spoken-found = , знайдено
word-chain-spoken-path = , клітинки { $cells }

word-chain-sheet-task = Знайди кожне слово. Його літери стоять поруч у будь-якому напрямку, а шлях може звиватися.
word-chain-sheet-grid = Поле з літерами

word-chain-terminal-theme = Тема: { $theme }
word-chain-terminal-left-out = Пропущено { $word }, бо { $reason }.
word-chain-terminal-found-by-you = ти
word-chain-terminal-score = { $bonus ->
    [0] Знайдено { $found } з { $total }. Рахунок: { $score }
   *[other] Знайдено { $found } з { $total }. Рахунок: { $score } ({ $bonus } за швидкість)
}

word-chain-round-race = Ланцюжок: перегони
    .help = Знайди на полі кожне слово: його шлях може звиватися.
word-chain-gist-straight = Знайди на полі кожне слово: по горизонталі або згори вниз.
word-chain-round-shared = Ланцюжок: хапай слова
    .help = Шукай слова на спільному полі: бали дістає лише той, хто знайде першим.
word-chain-round-hidden = Ланцюжок: приховані слова
    .help = Розгадай тему й знайди слова, що заповнюють поле.

word-chain-grade-hints = { PLURAL($count) ->
    [0] Без підказок
    [one] { $count } підказка
    [few] { $count } підказки
    [many] { $count } підказок
   *[other] { $count } підказок
}
word-chain-grade-more-hints = { $least } і більше
word-chain-share =
    Parlour Ланцюжок { $day }
    { $marks }
    Знайдено { $found } з { $total }{ PLURAL($bonus_words) ->
        [0] {""}
        [one] , а ще { $bonus_words } бонусне слово
        [few] , а ще { $bonus_words } бонусні слова
        [many] , а ще { $bonus_words } бонусних слів
       *[other] , а ще { $bonus_words } бонусних слів
    }
