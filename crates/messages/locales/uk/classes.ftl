class-refused-unknown = Такого класу немає. Можливо, його видалено.
class-refused-unknown-pupil = У цьому класі немає такого учня.
class-refused-not-yours = Це лише для вчителя класу. Якщо це ваш клас, увійдіть за своїм ключем.
class-refused-not-in-class = Це лише для учнів одного класу. Увійди за своєю карткою.
class-refused-pupil-is-signed-in = На цьому пристрої ввійшов хтось з учнів. Якщо ви ведете цей клас, увійдіть знову.
class-refused-not-for-pupils = Учням класу це недоступно. Звернися до вчителя.
class-refused-wrong-pin = Це ім’я та PIN не підходять одне до одного. Поглянь на свою картку ще раз.
class-refused-locked = Для цього імені забагато разів вводили неправильний PIN. Введи довгий код зі своєї картки або попроси цей код у вчителя.
card-refused-wrong = Картки з таким кодом немає. Перевір його або запитай у вчителя, чи є для тебе нова картка.
class-refused-bad-title = Дайте назву завдовжки від 1 до { PLURAL($limit) ->
    [one] { $limit } символу
    [few] { $limit } символів
    [many] { $limit } символів
   *[other] { $limit } символів
}.
class-refused-bad-name = Ім’я учня має містити від 1 до { PLURAL($limit) ->
    [one] { $limit } символу
    [few] { $limit } символів
    [many] { $limit } символів
   *[other] { $limit } символів
}, тож «{ $name }» не підходить.
class-refused-merge-with-self = Для об’єднання виберіть іншого учня.
class-refused-name-taken = У класі вже є { $name }.
class-refused-too-many = Одночасно можна мати щонайбільше { PLURAL($limit) ->
    [one] { $limit } клас
    [few] { $limit } класи
    [many] { $limit } класів
   *[other] { $limit } класів
}. Спершу архівуйте або видаліть один.
class-refused-too-many-pupils = У класі може бути щонайбільше { PLURAL($limit) ->
    [one] { $limit } учень
    [few] { $limit } учні
    [many] { $limit } учнів
   *[other] { $limit } учнів
}.
class-refused-already-a-class = Ця кімната вже належить класу.
class-refused-nothing-to-revise = Повторювати нічого: клас знає всі слова, які йому траплялися.
class-refused-unknown-command = Для класу немає такої команди.
class-refused-other-pupil = Це була сторінка іншого учня, тому хід не зараховано.
class-refused-no-pupil-chosen = Спершу виберіть учня.
class-refused-no-class-chosen = Спершу виберіть клас.
class-refused-bad-surname = Прізвище має бути частиною повного імені.
class-refused-register = Не вдається використати список класу. { $fault }
class-refused-archived = Навчальний рік цього класу завершено, тож додавати завдання чи учнів уже не можна.
practice-refused-nothing-due = Зараз немає чого повторювати. Приходь завтра.
practice-refused-fixed = У тренуванні гра й слова добираються самі.
key-refused-wrong = Цей ключ нічого не відкриває. Можливо, у ньому помилка або його вже замінено на новий.

teach-title = Учителю
teach-introduction = Вставте список класу один раз — і Parlour упізнаватиме ваших учнів цілий рік на будь-якому пристрої.
teach-new-list = Новий список
teach-rooms = Уроки з гостями
teach-courses = Курси
teach-homework-for-guests = Домашні завдання для гостей
teach-archived = Класи в архіві
teach-search = Знайти список, курс або клас
teach-search-button = Шукати
teach-nothing-found = У жодній назві немає такого: { $text }
teach-older = Ще { $count }
teach-locked-out = { $name }: забагато разів вводили неправильний PIN. Код із картки досі діє.

class-new = Новий клас
class-name = Назва класу
class-register = Вставте список класу
class-register-help = По одному імені в рядку або стовпці просто з таблиці. Зберігаються лише імена.
class-upload = Або додайте його файлом
class-check-names = Перевірте імена й виправте помилки
class-first-name-number = Ім’я { $number }
class-surname-number = Прізвище { $number }
class-newcomers = { PLURAL($count) ->
    [one] { $count } новий учень
    [few] { $count } нові учні
    [many] { $count } нових учнів
   *[other] { $count } нових учнів
}
class-same-pupil-as = Той самий учень, що й { $name }
class-respelt = Інше написання
class-respelt-help = Позначений учень отримає нове написання імені та збереже картку й оцінки. Ім’я без позначки буде додано як іншого учня.
class-leavers = Немає в цьому списку
class-leavers-help = Позначте тих, хто вибув. Їх буде видалено разом з їхніми роботами в цьому класі.
class-namesake-left = { $name } має тезку, а у списку це ім’я трапляється рідше, ніж у класі. Якщо хтось із них вибув, відкрийте його сторінку, щоб вилучити.
class-staying = { PLURAL($count) ->
    [one] { $count } учень уже є в класі
    [few] { $count } учні вже є в класі
    [many] { $count } учнів уже є в класі
   *[other] { $count } учнів уже є в класі
}
class-staying-help = Зніміть позначку, щоб додати другого учня з таким самим ім’ям.
class-read-again = Список класу прочитано знову обраним способом, без внесених вами змін. Перевірте імена.
class-changed-meanwhile = Тим часом склад класу змінився, тому імена зіставлено ще раз.
class-update = Оновити клас
class-make = Створити клас
class-same-people-help = Ці імена є в інших ваших класах. Позначений учень матиме одну картку для обох класів і збереже все вивчене. Якщо це інша дитина, зніміть позначку.
class-from-room = Зробити з кімнати клас
class-from-room-help = Кожен гравець стане учнем, отримає картку і збереже свої результати.
class-pupils = Учні
class-more-pupils = Нові учні або новіший список класу
class-words = Слова
class-pupil-count = { PLURAL($count) ->
    [one] { $count } учень
    [few] { $count } учні
    [many] { $count } учнів
   *[other] { $count } учнів
}
class-pin = PIN { $pin }
class-locked = PIN заблоковано
class-print = Друкувати
class-print-cards = Картки для друку
class-link = Посилання для входу за PIN
class-link-help = Воно не показує імен. Учні відкривають його та вводять своє ім’я і PIN.
class-replace-link = Замінити посилання
    .question = Замінити посилання? Старе перестане діяти. Коди на картках учнів діятимуть і далі.
class-cover = Заміна вчителя
class-cover-link = Запрошення для колеги на заміну в цьому класі
class-cover-help = Із цим запрошенням колега зможе проводити уроки за списками слів цього класу, але не побачить ні карток, ні журналу й нічого не видалить.
class-cover-until = До { $date } запрошення чинне.
class-extend-cover = Додати тиждень
class-end-cover = Завершити заміну
    .question = Завершити заміну? Запрошення перестане діяти, а колега втратить доступ до своїх уроків.
class-no-cover = Зараз ніхто не може замінити вас у цьому класі.
class-new-cover = Запросити на заміну
class-cover-lists = Списки, доступні колезі: { $count }
class-add = Додати
class-open-a-pupil = Відкрийте сторінку учня, щоб побачити оцінки, перевести його до іншого класу або замінити картку.
class-from-another = Або додайте учнів з іншого класу
class-choose-class = Виберіть клас
class-show-pupils = Показати учнів
class-from-another-help = Вони будуть в обох класах з однією карткою.
class-enrol = Додати позначених
class-settings = Налаштування
class-archive = Архівувати клас
class-archive-help = Журнал залишиться, а клас зникне зі сторінок учнів. Щоб працювати з ними далі в новому класі, натомість натисніть «{ class-next-year }».
class-unarchive = Повернути клас з архіву
class-is-archived = Цей клас в архіві. Оцінки збережено, але нових завдань задавати не можна.
class-next-year = Почати новий рік
class-next-year-help = Клас { $class } потрапить до архіву разом із журналом. Учні перейдуть до нового класу з тими самими картками, тими самими вчителями й усіма вивченими словами.
class-next-year-homework = Незавершені й заплановані домашні завдання залишаються в цьому класі й уже ні для кого не стануть простроченими.
class-next-name = Назва нового класу
class-who-goes-on = Хто переходить
class-next-year-button = Архівувати цей клас і створити новий
class-next-year-begun = Це новий клас. Журнал класу { $class } — на сторінці «Учителю», серед класів в архіві.
class-saved = Збережено.
class-expiry = Клас, який ніхто не відкривав протягом 400 днів роботи сервера, видаляється автоматично.
class-delete = Видалити клас
    .question = Видалити клас разом з оцінками й усіма учнями, яких немає в інших класах? Цього не можна скасувати.
class-deleted = Клас видалено разом з оцінками й учнями, яких не було в інших класах. Ваші списки слів залишилися.
class-pupil-name = Ім’я
class-pupil-surname = Прізвище (для сортування)
class-also-in = Також у класі { $class }
class-also-elsewhere = Цей учень є також у класі іншого вчителя, з тією самою карткою.
class-move-to = Перевести до іншого класу
class-move-help = Домашні завдання, які має лише цей клас, більше не вимагатимуться.
class-move = Перевести учня
class-moved = { $name } тепер у класі { $class }, з тією самою карткою й усім вивченим.
class-nowhere-to-move = Щоб перевести учня до класу колеги, попросіть колегу поділитися цим класом із вами.
class-replace-card = Замінити картку
    .question = Дати новий код і PIN? Стара картка перестане діяти, а на всіх пристроях учня доведеться увійти знову.
class-choose-pupil = Виберіть учня
class-merge-help = Цю саму людину записано також як
class-merge = Об’єднати з цим учнем
    .question = Об’єднати два записи? Інше ім’я зникне, а його роботи й пристрої перейдуть до цього учня.
class-remove-pupil = Видалити учня
    .question = Видалити учня з усіма роботами й словами? Цього не можна скасувати.
class-pupil-removed = Учня та всі пов’язані дані видалено.
class-take-out = Вилучити з цього класу
    .question = Вилучити учня з цього класу разом з оцінками в ньому? Картка, інші класи й усе вивчене залишаться.
class-pupil-taken-out = Учня вилучено з цього класу, а його оцінки в ньому видалено.
class-cards-moved = Відколи надруковано картки, адреса сервера змінилася: була { $old }, а тепер { $new }. QR-коди ведуть на стару адресу, але коди з карток досі діють, якщо ввести їх за новою.
class-cards-printed = Нові картки надруковано

class-start-lesson = Почати урок
class-back-to-lesson = Назад до уроку
class-lesson-with = Урок: { $class }
class-lesson = Урок
class-lesson-over = Цей урок завершено.
class-end-lesson = Завершити урок
class-end-lesson-question = Завершити урок для всіх? Оцінки за нього залишаться.
class-timezone = Часовий пояс
class-timezone-help = За цим часом термін домашнього завдання минає опівночі, а слово стає вивченим, коли його згадано у два різні дні.
class-timezone-is = Часовий пояс: { $zone }
class-refused-bad-timezone = Це не часовий пояс. Введіть назву на зразок Europe/Kyiv.
class-refused-not-a-lesson = Ця кімната — не урок.
class-lesson-on = Урок: { $words }
class-which-words = За якими словами дати завдання?
class-revise = Повторити найважчі слова
class-revision-list = Найважчі слова: { $class }, { $date }
class-cover-heading = Заміна: { $class }
class-cover-instructions = Виберіть слова. Учні ввійдуть, як завжди, і знайдуть урок на своїй сторінці.

class-tap-your-name = Торкнися свого імені.
class-your-name = Твоє ім’я, як на картці
class-your-pin = Твій PIN
card-code = Код із твоєї картки
card-code-help = Або відскануй картку. Якщо на ній немає довгого коду, відкрий надруковане на ній посилання.
card-how-to-use = Відскануй або введи код на сторінці { $address }
card-use-the-code = Ввести довгий код із картки
card-signed-in-as = Вхід виконано: { $name }.
card-for-another-class = Ця сторінка для іншого класу.
card-refused-teacher-has-no-key = Це вчительський браузер, і після входу учня вчитель назавжди втратить доступ. Спершу вчителю треба створити ключ на сторінці «Моє».
card-on-teachers-browser = Це вчительський браузер. Після входу учня повернутися можна буде лише за вчительським ключем. Щоб випробувати картку, відкрийте приватне вікно.
card-forget-pupils = Вийти й забути імена на цьому пристрої
card-pupils-on-device = Завершити сеанс учня
card-i-am-the-teacher = Я веду цей клас
class-for-this-lesson = Лише на цей урок
    .help = Якщо пристроєм користуються й інші. Через дві години треба буде ввійти знову.
class-not-me = Це не я
class-change-pupil = Змінити учня
class-lesson-is-on = Триває урок
class-join-lesson = На урок
class-no-homework = Поки що завдань немає.
class-words-you-know = { PLURAL($count) ->
    [0] Твої слова
    [one] Ти знаєш { $count } слово
    [few] Ти знаєш { $count } слова
    [many] Ти знаєш { $count } слів
   *[other] Ти знаєш { $count } слів
}
class-words-you-are-learning = Ти зараз вчиш { PLURAL($count) ->
    [one] { $count } слово
    [few] { $count } слова
    [many] { $count } слів
   *[other] { $count } слів
}. Слово стає вивченим, коли згадаєш його у два різні дні.
class-show-words = Показати
class-sign-in-first = Увійди до свого класу
class-your-page = Твоя сторінка
agenda-finished = Виконано: повтори слова
agenda-games = Ігри, у які грали на цьому пристрої
agenda-what-is-kept = Твоє ім’я, відповіді й оцінки зберігаються для твоїх учителів. Вони можуть показати їх тобі або видалити.

practice-title = Тренування
practice-due = { PLURAL($count) ->
    [0] Сьогодні немає чого повторювати.
    [1] Час повторити одне слово.
    [one] Час повторити { $count } слово. Раунд триває до п’яти хвилин.
    [few] Час повторити { $count } слова. Раунд триває до п’яти хвилин.
    [many] Час повторити { $count } слів. Раунд триває до п’яти хвилин.
   *[other] Час повторити { $count } слів. Раунд триває до п’яти хвилин.
}
practice-begin = Тренуватися
practice-on-list = Кілька хвилин на день зі словами цього списку, які час повторити.
practice-more = Тренуватися ще
practice-back = Назад
habit-this-week = Цього тижня
habit-streak = { PLURAL($count) ->
    [one] { $count } день поспіль
    [few] { $count } дні поспіль
    [many] { $count } днів поспіль
   *[other] { $count } днів поспіль
}
habit-goal = Дні навчання: твоя мета — { $of }, поки що є { $done }.
habit-goal-met = Твоєї мети на тиждень досягнуто!
habit-class-goal = { $class }, усі разом. Правильних слів: { $done } з { $of }.
habit-class-goal-met = { $class }: мети досягнуто! Правильних слів наразі: { $done }.
habit-meanings = Значень, які ти знаєш: { $count }
habit-collection = Твоя колекція істот: { $done } з { $of }
habit-next-creature = Вивчи ще { PLURAL($count) ->
    [one] { $count } слово
    [few] { $count } слова
    [many] { $count } слів
   *[other] { $count } слів
}, і з цього яйця хтось вилупиться.

markbook-title = Журнал
markbook-help = Оцінка за домашнє завдання — це кількість слів, правильних із першої спроби. Спочатку йдуть найновіші роботи, а середнє обчислено за всіма виконаними завданнями й написаними тестами.
markbook-pupil = Учень
markbook-known = Знає
markbook-learning = Вчить
markbook-not-begun = не розпочато
markbook-begun = виконано { $done } з { $of }
markbook-copied = виконано
markbook-mark = { $right }/{ $of }
markbook-late = із запізненням
markbook-overdue = прострочено
markbook-not-set = не задано
markbook-first-name = Ім’я
markbook-surname = Прізвище
markbook-average = Середнє
markbook-words-known = Вивчені слова
markbook-sort = Сортувати за цією оцінкою
markbook-earlier = Давніші завдання
markbook-later = Новіші завдання
markbook-scheduled = Заплановані домашні завдання
markbook-lessons = Уроки
markbook-average-percent = Середнє (%)
markbook-overdue-count = Прострочено
markbook-out-of = { $title } (з { $of })
markbook-remarks = Запізнілі й невиконані
markbook-chart = Вивчені слова за тижнями
markbook-chart-summary = Зараз учень знає в середньому { PLURAL($count) ->
    [one] { $count } слово
    [few] { $count } слова
    [many] { $count } слів
   *[other] { $count } слів
}. Від { $since } починається перший тиждень на графіку.
markbook-knows = Знає { $known } з { PLURAL($of) ->
    [one] { $of } пройденого слова
    [few] { $of } пройдених слів
    [many] { $of } пройдених слів
   *[other] { $of } пройдених слів
}
markbook-state = Стан
markbook-last-met = Востаннє
markbook-word-known = знає
markbook-word-learning = вчить
markbook-word-missed = помилка
markbook-word-not-met = не траплялося
markbook-find-word = Слово або його значення
markbook-no-such-word = Серед слів, які траплялися класу, такого немає: { $word }
markbook-find = Відкрити
markbook-no-words = Слова з’являться тут, коли трапляться класу на уроці або в домашньому завданні.

link-replace = Замінити це запрошення
link-replace-question = Замінити запрошення? Усі, хто має старе, втратять доступ, який воно давало.
link-replaced = Запрошення замінено, старе більше нічого не відкриває.

key-heading = Особистий ключ
key-help = Ключ відкриває доступ до всіх збережених даних з іншого пристрою — або з цього, якщо він усе забуде.
key-make = Створити ключ
key-replace = Замінити ключ
key-replace-question = Створити новий ключ? Старий перестане діяти. На пристроях, де вже виконано вхід, нічого не зміниться.
key-sign-others-out = Вийти на інших пристроях
key-others-signed-out = На інших пристроях виконано вихід. Якщо ключ є ще в когось, варто замінити і його.
key-sign-out = Вийти
key-signed-out = Вихід виконано. Ключ поверне доступ до всього.
key-for-today = Лише на сьогодні
    .help = Якщо комп’ютером користуються й інші. Після закриття браузера або через дванадцять годин треба буде ввійти знову.
key-unsaved-heading = Ваш ключ ще не збережено
key-unsaved = Ваші класи й оцінки доступні лише в цьому браузері. Якщо він вас забуде, повернутися допоможе ключ.
key-show = Зберегти мій ключ
key-have-one = У мене є ключ
key-how-to-use = Його можна відсканувати або ввести на сторінці { $address }
key-warning = Ключ варто надрукувати або надійно зберегти: у кого він, у того й повний доступ. Після збереження показати його ще раз буде неможливо.
key-saved = Ключ збережено
key-saved-sign-out = Збережено, вийти
key-sign-in-heading = Вхід за ключем
key-sign-in = Увійти
key-signed-in = Вхід виконано.
key-replaces-player = У цьому браузері вже грали як хтось інший. Щоб повернутися до тих ігор, спершу треба створити для них ключ на сторінці «Моє».
key-save-this-one-first = У цьому браузері є власні списки або класи. Збережіть ключ до них, а тоді ввійдіть за іншим.
