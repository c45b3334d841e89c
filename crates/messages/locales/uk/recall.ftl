recall-name = Згадайка
    .evidence = У «Згадайці» слово має позначку «правильно з першої спроби», якщо не знадобилися ні підказка, ні друга спроба, хоч на якій сходинці воно було. Воно вважається згаданим, якщо учень написав його, а перед тим не бачив вісім годин.
recall-tagline = Познайомся зі словом, вибери його, склади, а тоді напиши.
recall-rule-type = Введи слово до кожного значення й натисни Enter. Великі літери, пробіли й дефіси не важливі.
recall-rule-ladder = Кожне слово піднімається сходинками окремо: ти знайомишся з ним, вибираєш його значення, вибираєш саме слово, складаєш його й пишеш. Помилка опускає його на сходинку нижче.
recall-rule-know = Якщо вже знаєш нове слово, скажи про це, і воно одразу опиниться нагорі.
recall-rule-again = Помилишся — побачиш правильну відповідь. Слово повертатиметься трохи згодом, доки не впораєшся.
recall-rule-hints = Підказки відкривають першу літеру, далі — половину слова, а тоді всі літери впереміш.
recall-rule-points = Слово дає 10 балів із першої спроби, 5 — після підказки і 2 — після помилки.
recall-how-to-type = Введи відповідь або номер варіанта. Введи /hint для підказки, /pass, якщо не знаєш, або /quit, щоб зупинитися.
recall-prompt = Відповідь:

recall-option-word-count = Слова
    .help = Скільки їх у раунді. Якщо не вибрано ні категорії, ні списку, «Усі» — це десять.
    .off = Усі
    .off-inline = усі
recall-option-ask = Запитання
    .help = Слово стає вивченим лише після написаної відповіді.
    .type = Письмо
    .choose = Вибір
    .ladder = Вчити
    .cards = Картки
    .pairs = Пари
recall-option-direction = Чим відповідати
    .help = Зараховується будь-яке зі значень слова. «По черзі» запитує значення кожного другого слова.
    .word = Словом
    .meaning = Значенням
    .both = По черзі
recall-option-test = Тест
    .help = Одна спроба, без підказок і без показу помилок.
recall-preset-type = Лише письмо
    .help = Для вже пройдених слів: кожне треба писати, доки не вийде правильно.
recall-preset-choose = Лише вибір
    .help = Вибирай одну відповідь із чотирьох.
recall-preset-cards = Картки
    .help = Пригадай відповідь і переверни картку.
recall-preset-pairs = Пари
    .help = Добери до кожного значення слово, доки не сплив час. Неправильна пара забирає три секунди.
recall-preset-chosen-test = Тест із варіантами
    .help = Те саме, але з чотирма варіантами відповіді.
recall-option-typing = Письмо
    .help = Без нього режим «Вчити» закінчується, щойно слово складено з плиток, і клавіатура не потрібна.
recall-option-study = Спершу вивчити
    .help = Показує по чотири нові слова, перш ніж їх треба буде написати чи вибрати. Тоді вони можуть мати позначку «правильно з першої спроби», але згаданими не вважаються.
recall-option-prompt = Як запитувати
    .help = Слово звучить у записі, а якщо його немає — голосом сервера або, зрештою, самого пристрою.
    .meaning = За значенням
    .spoken = На слух
recall-option-accents = Значки над літерами
    .help = Чи вважати помилкою e замість é.
    .strict = Обов’язкові
    .lenient = Не важливі
recall-preset-quick = Швидка десятка
    .help = Треба написати десять слів, кожен грає у своєму темпі.
recall-preset-learn = Вчити
    .help = Познайомся з кожним словом, вибери його, склади, а тоді напиши.
recall-preset-test = Тест
    .help = Одна спроба на кожне слово, без підказок і без показу помилок.

recall-refused-no-meanings = У цих слів немає значень, за якими можна запитувати. Підійде режим «На слух» (prompt зі значенням «spoken»).
recall-refused-empty = Спершу дай відповідь.
recall-refused-showing = Слово на екрані. Перепиши його або йди далі.
recall-refused-no-hint = Підказок більше немає. Усі літери вже перед тобою.
recall-refused-takes-no-hint = Підказки є лише до слів, які треба написати.
recall-refused-no-such-choice = Такого варіанта немає.
recall-refused-no-such-question = Такого запитання немає.
recall-refused-only-cards = Це картки. Переверни одну й переходь до наступної.

recall-right = Правильно: { $word }
recall-step-up = Правильно!
recall-wrong-pair = Це не пара.
recall-wrong = Не цього разу. Слово ще повернеться.
recall-passed = Придивися добре. Слово ще повернеться.
recall-slip-accent = Майже! Поглянь на значки над літерами.
recall-slip-no-article = Майже! Перед словом бракує маленького слівця.
recall-slip-wrong-article = Майже! Перевір маленьке слівце на початку.
recall-slip-letter = Майже! Поглянь, як воно пишеться.

recall-progress = { $done } з { $of }
recall-run = { $count } поспіль
recall-which-word = Яке це слово?
recall-which-meaning = Що це означає?
recall-build = Склади слово
recall-fill-gap = Заповни пропуск
recall-you-gave = Твоя відповідь:
recall-theme = Тема: { $theme }
recall-listen = Послухай і введи слово
recall-new-word = Запам’ятай нове слово
recall-the-word-is = Це слово —
recall-you-wrote = Твоя відповідь:
recall-hear-again = Послухати ще
recall-no-voice = На пристрої немає голосу для цієї мови ({ $language }). Додай його в налаштуваннях, спробуй інший пристрій або бери підказки.
recall-watching = У кожного на своєму екрані { PLURAL($count) ->
    [one] { $count } слово
    [few] { $count } слова
    [many] { $count } слів
   *[other] { $count } слів
}.

recall-your-answer = Введи слово
recall-your-meaning = Введи значення
recall-tap-letters = Натискай на літери
recall-know = Я це знаю
recall-turn-over = Перевернути
recall-again = Показати ще раз згодом
recall-copy-or-go-on = Перепиши або йди далі
recall-check = Готово
recall-next = Далі
recall-hint = Підказка
recall-pass = Не знаю
recall-quit = Стоп
recall-quit-question = Зупинитися? Твої відповіді збережуться.
recall-special-letters = Особливі літери

recall-stopped = Поки що досить
recall-words = Слова
recall-to-practise = Слова для тренування

recall-terminal-no-voice = Термінал не вміє вимовляти слова. Введи /hint.
recall-terminal-tiles = Літери: { $letters }
recall-terminal-go-on = Перепиши слово або введи /next.
recall-terminal-met = Натисни Enter, щоб вивчити слово, або введи /know, якщо вже його знаєш.
recall-terminal-turn-over = Натисни Enter, щоб перевернути картку.
recall-terminal-turned-over = Натисни Enter, щоб перейти до наступної картки, або введи /pass, щоб згодом побачити цю ще раз.
recall-terminal-total = Слів: { $done } з { $of }. Рахунок: { $score }.

fact-best-run = Найдовша серія
    .inline = найдовша серія
badge-word-perfect = Слово в слово
badge-stuck-at-it = Крапля камінь точить

recall-round-run = Згадайка: десять слів
    .help = Вводь слова за описом: перша спроба дає найбільше балів.
recall-homophone = { $word } звучить так само, тож це не помилка. Але тут слово пишеться інакше.
