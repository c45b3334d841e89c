list-refused-unknown = Такого списку немає. Можливо, його видалено.
list-refused-wrong-key = Змінювати цей список можуть лише його автор і ті, кого він запросив.
list-refused-changed = Відколи ви відкрили цей список, його зберегли деінде, тому вашу версію не збережено.
list-refused-unknown-language = Parlour не знає мови з такою назвою. Виберіть одну із запропонованих або вкажіть код, як-от es.
list-refused-too-many = Можна мати щонайбільше { PLURAL($limit) ->
    [one] { $limit } список
    [few] { $limit } списки
    [many] { $limit } списків
   *[other] { $limit } списків
}. Спершу видаліть один.
list-refused-unusable = Цей список не вдасться використати. { $fault }

list-default-name = Мої слова
list-paste-title = Ваші власні слова
list-paste-introduction = Перенесіть список із Quizlet, Anki, Excel чи документа — і отримайте всі ігри, робочі аркуші та домашні завдання з автоматичною перевіркою.
list-paste = Вставте слова, а якщо є — то й значення
list-paste-example =
    harbour - гавань
    anchor - якір
    tide - приплив і відплив
list-upload = Або додайте файл — можна і те, й інше
list-upload-help = Текст, CSV, .xlsx, .ods, пакунок Anki, Markdown, KVTML або JSON. До 5000 слів і 2 МБ.
list-language = Мова слів
list-language-help = Від неї залежить, які літери вважати різними: в іспанській Ñ і N різні, а у французькій É та E — одна літера.
list-language-placeholder = Назва (або визначимо самі)
list-preview = Переглянути
list-own-lists = Ваші списки

list-check-title = Перевірте список
list-check-help = Тут можна виправити будь-що. Щоб прибрати рядок, очистьте його. Варіанти пишіть як grand / grande або delgado/a: зараховується кожен, а на плитки потрапляє перший.
list-name = Назва списку
list-word = Слово
list-meaning = Значення
list-note = Примітка
list-answers = Правильні відповіді
list-articles-optional = У відповіді можна пропускати артиклі й «to»
list-word-number = Слово { $number }
list-meaning-number = Значення { $number }
list-warnings = Варто перевірити
list-warning = Рядок { $line }: { $text }
list-rows-marked = Нижче позначено { PLURAL($count) ->
    [one] { $count } рядок
    [few] { $count } рядки
    [many] { $count } рядків
   *[other] { $count } рядків
}.
list-language-guessed = Визначена мова слів: { $language }. Якщо це не так, змініть мову вгорі.
list-other-language-now = Схоже, тепер мова слів — { $language }. Перевірте мову вгорі.
list-read-again = Список прочитано заново так, як ви вибрали. Перевірте й збережіть.
list-suits-all = Підходить для всіх ігор зі словами.
list-suits = У що можна грати: { $games }.
list-game-and-game = { $first } та { $second }
list-does-not-suit = Не для гри «{ $game }»: { $reason }.
list-may-be-rude = Слово може бути грубим, але його залишено, бо це ваш список.
list-save = Зберегти { PLURAL($count) ->
    [one] { $count } слово
    [few] { $count } слова
    [many] { $count } слів
   *[other] { $count } слів
}
list-save-course = Зберегти як курс із { PLURAL($count) ->
    [one] { $count } розділу
    [few] { $count } розділів
    [many] { $count } розділів
   *[other] { $count } розділів
}
list-save-as-one = Зберегти як один список із { PLURAL($count) ->
    [one] { $count } слова
    [few] { $count } слів
    [many] { $count } слів
   *[other] { $count } слів
}
list-swap = Поміняти місцями слова й значення
list-check-again = Перевірити ще раз
list-delete = Видалити список
list-delete-question = Видалити цей список для всіх? Задані за ним домашні завдання, оцінки й усе, що вивчили учні, залишаться.
list-deleted = Список видалено. Домашні завдання, оцінки й усе, що вивчили учні, залишилися.
list-conflict-heading = Ще не збережено
list-conflict = Поки ви редагували список, його зберегли з іншого пристрою. Ті зміни тепер є й у вашій версії. Перевірте їх і збережіть знову. Ось вони:
list-conflict-name = Назва «{ $name }»
list-conflict-language = Мова: { $language }
list-conflict-articles = Чи можна пропускати артиклі
list-namesake = У вас уже є список «{ $name }», у якому { PLURAL($count) ->
    [one] { $count } слово.
    [few] { $count } слова.
    [many] { $count } слів.
   *[other] { $count } слів.
}
list-replace = Замінити його цим
list-save-another = Залишити обидва
list-conflict-deleted = «{ $word }» видалено
list-saved = Список збережено.
list-saved-with-warnings = Список збережено. { $warnings }

reading-heading = Як прочитано список
reading-table = Як прочитано таблицю { $number }
reading-column = Стовпець { $column }
reading-article = Артикль
reading-unit = Розділ
reading-full-name = Повне ім’я
reading-full-name-by-surname = Повне ім’я, спочатку прізвище
reading-unused = Не використовується
reading-separator = Між стовпцями
reading-has-heading = Перший рядок — заголовок
reading-own-separator = Або інший знак
reading-arrangement = Розташування
reading-guess = Автоматично
reading-guessed = { $guess } (автоматично)
reading-again = Прочитати знову
separator-tab = Табуляція
separator-comma = Кома
separator-semicolon = Крапка з комою
separator-sign = Знак { $sign }
separator-prose = Тире, двокрапка або знак рівності
separator-loose = Дефіс, скісна риска або крапки
separator-space = Пробіл
separator-brackets = Значення в дужках
separator-nothing = Нічого: рядок — одне слово
arrangement-rows = Одне слово в рядку
arrangement-side-by-side = Кілька пар у рядку
arrangement-alternate = Слово, а під ним значення
arrangement-words = Лише слова, без значень

list-play = Грати
    .help = На уроці, з друзями або наодинці
list-set-work = Дати завдання
    .help = Домашнє завдання або тест з автоматичною перевіркою
list-print = Друкувати
    .help = Робочі аркуші або список
list-copy = Створити копію
list-copied = Це ваша копія, вона є на сторінці «Учителю».
play-which-game = Яка гра?
play-guests = Гості на уроці
    .help = Усі, хто має код. Урок не потрапляє до жодного журналу.
play-friends = Друзі чи родина
    .help = Граєте всі разом.
play-alone = Лише я
play-start = Почати
list-link = Посилання, щоб грати або скопіювати список (відповіді видно)
list-private-link = Запрошення для колеги: дає змогу редагувати або видалити список
list-word-count = { PLURAL($count) ->
    [one] { $count } слово
    [few] { $count } слова
    [many] { $count } слів
   *[other] { $count } слів
}
list-edit = Змінити чи видалити
list-export = Експорт

worksheet-title = { $name }: робочий аркуш
worksheet-with-key = З відповідями
worksheet-the-list = Слова та їхні значення
worksheet-print = Друкувати
worksheet-show-puzzle = Робочий аркуш
worksheet-show-key = Відповіді
worksheet-show-meanings = Показати значення замість слів
worksheet-show-words = Показати слова
worksheet-another = Інший варіант
worksheet-back = Назад до списку
worksheet-left-out = Не ввійшли до аркуша
worksheet-key = Відповіді
worksheet-pupils-name = Ім’я:
worksheet-number = Аркуш { $number }
