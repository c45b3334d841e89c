site-name = Parlour
site-page-title = { $page } · Parlour
site-home = Головна сторінка Parlour
site-links = Сайт
site-you = Моє
site-yourself = Ви
site-api = API
site-back-home = На головну

site-help = Довідка
site-close = Закрити
site-copy = Копіювати
site-copy-this = Копіювати: { $label }
site-save = Зберегти
site-rename = Перейменувати
site-name-label = Ім’я

notice-unreachable = Немає зв’язку із сервером. Варто перевірити з’єднання й спробувати ще раз.
notice-offline = Немає мережі. Твій хід чекає й надішлеться, щойно повернеться зв’язок.
notice-paused = Пауза. Твій хід чекає й зарахується, коли гра продовжиться.
notice-sending = Твій хід чекає на сервер…
notice-reconnecting = Відновлюємо зв’язок… Твоє місце збережено.
notice-copied = Скопійовано.
notice-selected = Текст виділено: його можна скопіювати з клавіатури або через меню.

failure-tiles = ОТАКОЇ
failure-not-found = Тут нічого немає
failure-too-fast = Трохи повільніше, будь ласка
failure-unavailable = Скоро повернемося
failure-sign-in = Хто це?
failure-other = Щось не вийшло

home-heading = Ігри для одного, для компанії чи для всього класу
home-code = Маєш код?
home-big-screen = Режим великого екрана
home-join = Увійти
home-together-heading = Граймо разом
home-together = Покажи код — і всі приєднаються зі своїх телефонів, без реєстрації.
home-random = Випадкова кімната
home-teachers-heading = Учителям
home-ways-back = Повернутися
home-classes = Мої класи
home-teachers = Вставте список слів — і отримайте всі ігри, робочі аркуші та домашні завдання з автоматичною перевіркою.
home-own-words = Додати свої слова
home-lab = Лабораторія ймовірностей
home-recent = Мої останні результати

profile-title = Твої ігри
profile-nothing-stored = Про тебе нічого не збережено. Зіграй — і тут з’являться твої перемоги та серія днів.
profile-pick-a-game = Вибрати гру
profile-played = Зіграно
profile-won = Виграно
profile-streak = Серія днів
profile-best-score = Рекорд
profile-no-games = Дограй гру — і вона з’явиться тут.
profile-recent = Останні результати
profile-delete-heading = Видалити все про мене
profile-delete-shared = Цим пристроєм користувалися й інші. Їхні домашні завдання теж зникнуть: { $names }
profile-delete-warning = Твої ігри, результати, записи в рейтингах, списки слів, курси, домашні завдання, уроки й класи буде видалено, а твоє ім’я зникне з усіх кімнат. Клас, який веде також колега, перейде до колеги. Цього не можна скасувати.
profile-delete = Видалити все
profile-deleted = Усі дані про тебе видалено.

about-title = Про сайт
about-heading = Про Parlour
about-licence = Parlour { $version } — вільне програмне забезпечення за ліцензією MIT або Apache 2.0, на вибір.
about-notices = У ньому використано інші вільні програми, які мають <a href="{ $link }">власні ліцензійні повідомлення</a>.
about-privacy-heading = Що про тебе зберігається
about-privacy = Файл cookie з випадковим токеном, введені тобою імена й твої ігри. Немає ні облікових записів, ні стеження. На <a href="{ $link }">твоїй сторінці</a> є кнопка, яка все це видаляє. Імена й оцінки учнів належать класу, і видалити їх може його вчитель.
about-words-heading = Слова
about-model-written = Описи, категорії, теми, списки заборонених слів і переклади створив штучний інтелект.
about-cldr = Абетки, порядок сортування й назви мов узято з Unicode CLDR, © Unicode, Inc., за ліцензією Unicode License v3.
about-dictionary = Словник — це змінена версія SCOWL 2020.12.07 (автори — Kevin Atkinson та інші): діакритичні знаки прибрано, деякі слова додано, деякі вилучено. Нижче наведено його повідомлення про авторські права.

reference-title = JSON API

doorstep-needs-cookie = Файл cookie зберігає твою гру, щоб до неї можна було повернутися.
doorstep-start = Грати
password-title = Потрібен пароль
password-label = Пароль
password-wrong = Пароль неправильний. Запитайте його в адміністратора сервера.
password-go-on = Далі
password-elsewhere = Введіть пароль в іншій вкладці й збережіть ще раз.
password-remembered = Цей браузер запам’ятає пароль.
site-deleted-but-backed-up = { $deleted } До { $date } із сервера зникне й остання резервна копія, створена перед цим.
