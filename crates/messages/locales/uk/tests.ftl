test-rule-go-back = Доки не здаси тест, можна пропускати запитання, повертатися й змінювати відповіді.
test-how-to-type = Введи відповідь, /pass, щоб пропустити, /go 3, щоб перейти до запитання 3, або /quit, щоб здати тест.
test-question = Запитання { $number } · { $task }
test-listen = Слухай учителя
test-back = Назад
test-skip = Пропустити
test-all-questions = Усі запитання
test-look-over = Переглянь свої відповіді
test-no-answer = Немає відповіді
test-hand-in = Здати
test-hand-in-question = Здати тест? У тебе { PLURAL($count) ->
    [one] { $count } запитання
    [few] { $count } запитання
    [many] { $count } запитань
   *[other] { $count } запитань
} без відповіді, а потім уже нічого не можна буде змінити.
test-hand-in-complete = Здати тест? Потім уже нічого не можна буде змінити.
test-handed-in = Здано. Оцінку тобі повідомить учитель.
test-your-mark = Твоя оцінка
test-is-over = Тест завершено.
test-mark = { $mark } з { $of }
test-dictation = Показати слова для диктування
test-refused-no-help = У тесті немає підказок.
test-refused-paper-showing = Ти переглядаєш свої відповіді. Перейди до запитання або здай тест.
test-refused-sat = У цьому тесті одна спроба, і її вже використано.
test-refused-needs-dictation = Пристрій, який вимовляє слово власним голосом, має й відповідь. Заздалегідь озвучте всі слова, або продиктуйте цей тест на уроці, або проведіть його на папері.
test-refused-not-open = Цей тест відкриється { $date } о { $time }.
test-refused-in-test = Спершу треба здати тест.
test-refused-closed = Цей тест закрито.
test-welcome = У тесті { PLURAL($count) ->
    [one] { $count } запитання
    [few] { $count } запитання
    [many] { $count } запитань
   *[other] { $count } запитань
}, і ти маєш одну спробу.
test-has-clock = Час обмежено: відлік піде, щойно ти почнеш.
test-begin = Почати тест
test-awaits-mark = Очікує на оцінку

test-set = Призначити тест
test-title = Тест: { $list }
test-title-of-resit = Перескладання: { $list }
test-opens-at = Час відкриття
test-closes-at = Час закриття
test-times-help = Тест закривається в цей час у день терміну й не приймає запізнілих робіт. Якщо вказати час відкриття без дати, він відкриється того самого дня.
test-times = Відкривається першого дня о { $opens }, а закривається останнього дня о { $closes }.
test-on-paper = На папері
    .help = Ви друкуєте тест і вносите оцінки. Написати його онлайн ніхто не зможе.
test-extra-time = Додатковий час на тестах
test-refused-bad-time = Укажіть час на зразок 09:30.
test-refused-time-without-date = Укажіть дату для цього часу.
test-refused-still-open = Перший тест для цього класу ще відкритий. Перескладання можна призначити після його закриття або оголошення оцінок.
test-refused-not-a-test = Ця робота не є тестом.
test-refused-extra-time = Додатковий час може становити щонайбільше { $limit }%.

test-marks = Оцінки
test-mark-heading = Оцінка
test-open-marks = Оцінки за цей тест
test-not-sat = Не написано
test-answered = відповідей: { $done } з { $of }
test-is-held = Доки ви цього не зробите, учні не бачать ні оцінок, ні відповідей.
test-release = Оголосити оцінки
test-release-question = Оголосити оцінки? Кожен учень побачить свою разом із правильними відповідями, і після цього ніхто не зможе написати цей тест.
test-is-released = Оцінки оголошено: кожен учень бачить свою.
test-is-writing = Ще пише
test-who-is-writing = Ще не здали: { $names }
test-delete = Видалити цей тест
test-half-for-accent = Пів бала, якщо помилка лише у значку над літерою
test-half-for-article = Пів бала, якщо помилка лише в артиклі
test-mark-again = Перевірити знову
test-marked-again = Роботу перевірено знову.
test-set-resit = Призначити перескладання
test-paper-mark = Внесено вручну
test-paper-mark-of = Оцінка для внесення: { $name }
test-replaced-mark = оцінка за відповіді: { $mark }
test-save-marks = Зберегти внесені оцінки
test-save-marks-help = Внесена вами оцінка замінює будь-які відповіді. Для відсутнього учня залиште поле порожнім.
test-refused-bad-mark = Оцінка — це число від 0 до { $of }, ціле або з половиною.
test-refused-unreadable-marks = Не збережено: { $typed }. Оцінка — це число від 0 до { $of }, ціле або з половиною. Решту збережено.
markbook-absent = не написано

test-wrong-answers = Неправильні відповіді
test-wrote = { PLURAL($count) ->
    [one] { $count } учень написав
    [few] { $count } учні написали
    [many] { $count } учнів написали
   *[other] { $count } учнів написали
} <b>{ $given }</b>
test-more-answers = Інші неправильні відповіді
test-accept = Зарахувати
test-accept-and-add = Зарахувати й додати до списку
test-accepted = Зараховано
test-take-back = Скасувати
test-added-to-list = Роботу перевірено знову, і список тепер приймає цю відповідь.
test-refused-unknown-word = У цій роботі немає такого слова.
test-refused-bad-answer = Відповідь має містити від 1 до { PLURAL($limit) ->
    [one] { $limit } символу
    [few] { $limit } символів
    [many] { $limit } символів
   *[other] { $limit } символів
}.
test-refused-no-list = Тут відповідь зараховано, але слова вже немає в списку, до якого її можна було б додати.

test-print = Друкувати
test-version = Варіант { $version }
test-key-of = Відповіді до варіанта { $version }

test-marks-at-screen = Цих оцінок немає в жодному журналі. Оцінку учня ви можете внести на сторінці тесту.
