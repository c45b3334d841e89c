homework-title = { $game }: { $list }

homework-refused-unknown = Такого домашнього завдання немає. Можливо, його видалено.
homework-refused-wrong-key = Ці оцінки лише для вчителів, які ведуть це завдання. Якщо ви серед них, увійдіть за своїм ключем.
homework-refused-too-many = Для одного класу або для гостей можна мати щонайбільше { PLURAL($limit) ->
    [one] { $limit } завдання
    [few] { $limit } завдання
    [many] { $limit } завдань
   *[other] { $limit } завдань
}. Спершу видаліть одне.
homework-refused-bad-date = Дата має бути на зразок 2027-03-31.
homework-refused-due-before-opening = Термін мине раніше, ніж завдання відкриється. Змініть одну з двох дат.
homework-refused-less-time = Увесь клас має час до { $date }, тож це було б менше часу.
homework-refused-not-open = Це домашнє завдання відкриється { $date }, не раніше.
homework-refused-not-set-for-you = Це домашнє завдання для інших учнів.
homework-refused-shared = Це завдання задано також класу, який ви не ведете, тож ви можете змінити лише дати й учнів.
homework-refused-no-audience = Укажіть, для кого завдання: позначте свої класи або лише «{ homework-for-guests }».
homework-refused-half-an-extension = Щоб дати більше часу, виберіть і учня, і дату.
homework-due-in-the-past = Дата { $date } уже минула, тож завдання одразу стане простроченим. Змініть дату або поставте позначку.
homework-past-is-right = Так, саме ця дата
homework-refused-no-words = За цими правилами не підходить жодне слово зі списку. Змініть їх або виберіть іншу гру.
homework-refused-device-is-full = На цьому пристрої завдання вже { PLURAL($limit) ->
    [one] виконував { $limit } учень
    [few] виконували { $limit } учні
    [many] виконували { $limit } учнів
   *[other] виконували { $limit } учнів
}. Більше він не вміщує.
homework-refused-name-is-on-device = { $name } уже має своє завдання на цьому пристрої. Вибери це ім’я, щоб продовжити.

homework-name = Домашнє завдання
homework-welcome = Домашнє завдання: { $game }, { PLURAL($count) ->
    [one] { $count } слово
    [few] { $count } слова
    [many] { $count } слів
   *[other] { $count } слів
}. Працюй у своєму темпі. Можна зупинитися, а потім продовжити на цьому пристрої.
homework-nickname = Псевдонім, за яким тебе впізнає вчитель
homework-begin = Почати
homework-next = Далі
homework-right = Правильно з першої спроби: { $right } з { $of }
homework-progress = Пройдено слів: { $done } з { $of }
homework-finished = Усе готово!
homework-all-done = Домашнє завдання виконано, результати вже у вчителя. Тренування їх не змінить.
homework-practise = Тренуватися
homework-play-again = Зіграти ще раз
homework-yours = Твої домашні завдання

homework-not-you = Це не ти?
homework-who = Чия черга?
homework-hand-over-help = Це завдання виконує { $name }. Воно збережеться, якщо хтось інший робитиме своє на цьому пристрої.
homework-somebody-new = Ти тут уперше? Введи псевдонім, за яким тебе впізнає вчитель
homework-hand-over = Почати своє завдання
homework-correct-name = Я — { $name }, але в імені помилка

homework-preset-usual = Звичайні правила
    .help = Найкраще показують, хто яке слово знає.
homework-preset-young = Для наймолодших
    .help = Читання вголос, без клавіатури, малі літери й простіші правила.
homework-for-classes = Для кого?
homework-for-guests = Гості
    .help = Усі, хто має посилання, під псевдонімом. Завдання не потрапляє до жодного журналу.
homework-each-class = Інші дати для окремого класу або лише деякі учні
homework-own-dates-help = Залиште дату порожньою, щоб діяла вказана вище.
homework-only-some = Лише деякі учні
homework-only-some-help = Якщо нікого не позначено, завдання для всього класу.
homework-own-title = Назва (за бажанням)
homework-due-date = Термін
homework-opening-date = Дата відкриття, якщо не одразу
homework-opens = Відкриття: { $date }
homework-due = Термін: { $date }
homework-overdue = Термін минув: { $date }
homework-is-on-their-page = Учні знайдуть завдання на своїй сторінці, тож надсилати посилання не треба.
homework-set = Задати додому
homework-is-set = Домашнє завдання задано.

homework-pupils-link = Посилання для учнів
homework-private-link = Запрошення для колеги: дає змогу бачити ці оцінки, змінити або видалити це завдання
homework-edit = Змінити дати або учнів
homework-set-again = Задати знову
homework-more-time = Більше часу для одного учня
homework-until = До
homework-extended = До { $date } завдання може виконати { $name }.
homework-delete = Видалити це завдання
homework-withdraw = Видалити це завдання для моїх класів
homework-left-out = { PLURAL($count) ->
    [1] Одне слово зі списку не підходить для цієї гри, тому його пропущено: { $words }
    [one] { $count } слово зі списку не підходить для цієї гри. Серед пропущених: { $words }
    [few] { $count } слова зі списку не підходять для цієї гри. Серед пропущених: { $words }
    [many] { $count } слів зі списку не підходять для цієї гри. Серед пропущених: { $words }
   *[other] { $count } слів зі списку не підходять для цієї гри. Серед пропущених: { $words }
}
homework-deleted = Домашнє завдання й дані його учнів видалено.

report-empty = Поки що порожньо. Кожен учень з’явиться тут після першого ходу.
report-count-of = { $count } з { $of }
report-more = і ще { $count }

report-finished = Виконали: { $count } з { $of }
report-still-working = Ще працюють
report-not-begun = Не розпочали
report-absent = Не брали участі: { $names }
report-struggling = { PLURAL($count) ->
    [0] Ні в кого немає труднощів
    [one] Труднощі в { $count } учня
    [few] Труднощі в { $count } учнів
    [many] Труднощі в { $count } учнів
   *[other] Труднощі в { $count } учнів
}
report-struggling-help = Ті, хто не впорався з третиною слів, відповідав правильно з першої спроби значно рідше за інших або нічого не розгадав у половині своїх раундів.
report-unjudged = { PLURAL($count) ->
    [one] Ще не можна оцінити { $count } учня
    [few] Ще не можна оцінити { $count } учнів
    [many] Ще не можна оцінити { $count } учнів
   *[other] Ще не можна оцінити { $count } учнів
}
report-figures = з першої спроби: { $right } з { $of }, помилок: { $missed }
report-empty-rounds = раундів без розгаданих слів: { $count } з { $of }
report-no-answers = оцінок немає
report-weak-words = { PLURAL($count) ->
    [0] Повторювати нічого не треба
    [one] Варто повторити { $count } слово
    [few] Варто повторити { $count } слова
    [many] Варто повторити { $count } слів
   *[other] Варто повторити { $count } слів
}
report-weak-words-help = Ті, з якими не впоралася третина учнів або з якими допомога була потрібна значно частіше, ніж з іншими.
report-shared-device = Ці учні по черзі працювали на одному пристрої й могли бачити відповіді одне одного: { $names }
report-weak-list-name = Повторити, { $date }
report-refused-no-weak-words = Зараз повторювати нічого не треба.
report-refused-round-is-on = Триває раунд. Спершу завершіть його.

report-heading = Спочатку найважчі слова
report-table = Кожен учень і кожне слово
report-done-of = Пройдено (з { $of })
report-right = Правильно з першої спроби
report-recalled = Згадано
report-helped = З допомогою
report-missed = Помилки
report-tries = Спроби
report-words-shown = Слова { $first }–{ $last } з { $of }
report-pupils-shown = Учні { $first }–{ $last } з { $of }
report-previous = Назад
report-next = Далі

report-legend = Що означають позначки
report-mark-recalled = згадано
    .help = Згадано: правильно з першої спроби за значенням або на слух, коли слова не бачили вісім годин
report-mark-right = правильно з першої спроби
    .help = Правильно з першої спроби, коли літери були на видноті або слово нещодавно бачили
report-mark-helped = з допомогою
    .help = Допомогла підказка або друга спроба
report-mark-mended = помилку виправлено
    .help = Спершу помилка, але розгадано з однієї з наступних спроб
report-mark-half = пів бала
    .help = Дрібна помилка, за яку дається пів бала
report-mark-missed = помилка
    .help = Помилка або відмова відповідати
report-mark-solved = розгадано
    .help = Розгадано, але невідомо, чи слово вивчене
report-not-tried = Спроб не було

report-answers = Що вводили учні
report-table-of-answers = Усі відповіді, спочатку найраніші
report-back = Назад до оцінок
report-answers-all = Усі відповіді
report-answers-wrong = Неправильні відповіді
report-answers-none = Таких відповідей немає.
report-answer = Відповідь
report-when = Коли
report-answer-right = Правильно
report-answer-wrong = Неправильно
report-nothing-typed = слово не введено

report-stray-name = Видалити або об’єднати ім’я
report-stray = Ім’я
report-stray-owner = Щоб об’єднати: чия це робота?
report-merge = Об’єднати
report-merge-question = Передати вибраному учневі роботу, записану тут під цим ім’ям? Цього не можна скасувати.
report-remove = Видалити ім’я разом із роботою
report-remove-question = Видалити роботу, записану тут під цим ім’ям? Цього не можна скасувати.

report-refused-too-large = Стільки не вміститься в книгу Excel. Замініть в адресі .xlsx на .csv.
report-download = Завантажити для Excel
report-delete-lesson = Видалити цей урок
report-delete-question = Видалити разом з усіма іменами й оцінками? Цього не можна скасувати.
report-delete-help = Імена й оцінки зникнуть, а посилання перестане діяти. Ваш список слів і все, що вивчили учні класу, залишаться.
