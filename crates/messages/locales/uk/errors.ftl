refused-unknown-player = Цього гравця видалено. Доведеться почати спочатку.
refused-damaged = Дані на сервері пошкоджено, тож відкрити це неможливо.
refused-newer-format = Це збережено в новішій версії Parlour, тому залишено без змін.
error-not-found = За цією адресою нічого немає.
error-method-not-allowed = Ця адреса не приймає такого методу.
error-too-large = Запит завеликий. Обмеження — 64 КБ, а для списку слів — 2 МБ.
error-cross-site = Запит надійшов з іншого сайту, тому його відхилено. Якщо Parlour працює за проксі, його слід запускати з --public-url.
error-timeout = Запит тривав надто довго.
error-bad-field = Поле «{ $name }» має неприпустиме значення.
error-unreadable = Не вдалося це прочитати.

error-player-too-fast = Надто швидко! Зачекай трохи й спробуй ще раз.
error-address-too-fast = Із цієї адреси надходить забагато запитів. Треба трохи зачекати.
error-too-many-new-players = Із цієї адреси прийшло забагато нових гравців. Треба трохи зачекати.
error-player-guesses-codes = Забагато неправильних кодів кімнати. Зачекай трохи.
error-address-guesses-codes = Із цієї адреси надійшло забагато неправильних кодів кімнати. Треба трохи зачекати.
error-address-guesses-passwords = Із цієї адреси надійшло забагато неправильних паролів. Треба зачекати хвилину.
error-stored-too-much = Останнім часом звідси збережено дуже багато. Можна буде спробувати пізніше.
error-password-required = Щоб створювати на цьому сервері списки, класи, завдання й кімнати, потрібен пароль. Приєднуватися й грати можуть усі.
error-too-many-connections = Уже відкрито { PLURAL($limit) ->
    [one] { $limit } активне з’єднання
    [few] { $limit } активні з’єднання
    [many] { $limit } активних з’єднань
   *[other] { $limit } активних з’єднань
}. Частину треба закрити.

error-busy = Сервер перевантажений. Варто спробувати за мить.
error-storage-full = Сервер заповнений, тож почати щось нове не вийде. Розпочаті ігри можна дограти. Варто повідомити адміністратора.
error-disk-full = Диск сервера заповнений, тому це не збережено. Можна буде спробувати знову, коли звільниться місце.
error-database-unavailable = Зараз сервер не може читати й зберігати ігри. Варто спробувати за мить.

error-no-token = Надішліть Authorization: Bearer TOKEN із токеном, отриманим через POST /api/v1/players.
error-unknown-token = Сервер не знає цього токена. Отримайте новий через POST /api/v1/players.
error-key-reused = Цей Idempotency-Key уже використано для іншого запиту. Давайте кожному запиту окремий ключ.
error-bad-key = Idempotency-Key має містити від 1 до { PLURAL($limit) ->
    [one] { $limit } символу
    [few] { $limit } символів
    [many] { $limit } символів
   *[other] { $limit } символів
} ASCII.
error-bad-body = Тіло запиту — не той JSON, який приймає цей маршрут: { $cause }.
error-body-is-no-object = Тіло запиту — не той JSON, який приймає цей маршрут: потрібен об’єкт у фігурних дужках.
error-bad-message = Повідомлення не є командою: { $cause }.
error-message-too-large = Повідомлення має бути командою розміром до 16 КБ.
error-closing = Сервер зупиняється.
error-access-ended = Доступ припинено.
error-address-guesses-cards = Із цієї адреси надійшло забагато неправильних кодів карток. Відскануй свою картку або трохи зачекай.
error-room-deleted = Кімнату видалено.
error-not-a-websocket = Відкрийте цей маршрут як websocket або опитуйте кімнату з ?after=VERSION.
error-classic-too-fast = too many requests
