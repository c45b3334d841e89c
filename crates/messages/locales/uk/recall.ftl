recall-name = Згадайка
    .evidence = У «Згадайці» слово має позначку «правильно з першої спроби», якщо не знадобилися ні підказка, ні друга спроба. Воно вважається згаданим, якщо учень до того ж не бачив його вісім годин.
recall-tagline = Прочитай значення або послухай слово. Зможеш його написати?
recall-rule-type = Введи слово до кожного значення й натисни Enter. Великі літери, пробіли й дефіси не важливі.
recall-rule-again = Помилишся — побачиш правильну відповідь. Слово повертатиметься трохи згодом, доки не впораєшся.
recall-rule-hints = Підказки відкривають першу літеру, далі — половину слова, а тоді всі літери впереміш.
recall-rule-points = Слово дає 10 балів із першої спроби, 5 — після підказки і 2 — після помилки.
recall-how-to-type = Введи слово, /hint для підказки, /pass, якщо не знаєш, або /quit, щоб зупинитися.
recall-prompt = Слово:

recall-option-word-count = Слова
    .help = Скільки їх у раунді. Якщо не вибрано ні категорії, ні списку, «Усі» — це десять.
    .off = Усі
    .off-inline = усі
recall-option-study = Спершу вивчити
    .help = Показує по чотири нові слова, перш ніж їх запитати. Тоді вони можуть мати позначку «правильно з першої спроби», але згаданими не вважаються.
    .true = Вчити
    .false = Тест
recall-option-prompt = Як запитувати
    .help = У режимі «На слух» слово надсилається на пристрій гравця, і пристрій сам його вимовляє.
    .meaning = За значенням
    .spoken = На слух
recall-option-accents = Значки над літерами
    .help = Чи вважати помилкою e замість é.
    .strict = Обов’язкові
    .lenient = Не важливі
recall-preset-quick = Швидка десятка
    .help = Десять слів, кожен грає у своєму темпі.
recall-preset-learn = Вивчи десять
    .help = Спершу подивись, потім напиши.
recall-preset-test = Тест
    .help = Усі слова, щоб побачити, хто що знає.

recall-refused-no-meanings = У цих слів немає значень, за якими можна запитувати. Підійде режим «На слух» (prompt зі значенням «spoken»).
recall-refused-empty = Введи слово або візьми підказку.
recall-refused-showing = Слово на екрані. Перепиши його або йди далі.
recall-refused-no-hint = Підказок більше немає. Усі літери вже перед тобою.

recall-right = Правильно: { $word }
recall-wrong = Не цього разу. Слово ще повернеться.
recall-passed = Придивися добре. Слово ще повернеться.
recall-slip-accent = Майже! Поглянь на значки над літерами.
recall-slip-no-article = Майже! Перед словом бракує маленького слівця.
recall-slip-wrong-article = Майже! Перевір маленьке слівце на початку.
recall-slip-letter = Майже! Поглянь, як воно пишеться.

recall-progress = { $done } з { $of }
recall-run = { $count } поспіль
recall-which-word = Яке це слово?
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
recall-to-practise = Що варто повторити

recall-terminal-no-voice = Термінал не вміє вимовляти слова. Введи /hint.
recall-terminal-tiles = Літери: { $letters }
recall-terminal-go-on = Перепиши слово або введи /next.
recall-terminal-total = Слів: { $done } з { $of }. Рахунок: { $score }.

fact-best-run = Найдовша серія
    .inline = найдовша серія
badge-word-perfect = Слово в слово
badge-stuck-at-it = Крапля камінь точить

recall-round-run = Згадайка: десять слів
    .help = Вводь слова за описом: перша спроба дає найбільше балів.
recall-homophone = { $word } звучить так само, тож це не помилка. Але тут слово пишеться інакше.
