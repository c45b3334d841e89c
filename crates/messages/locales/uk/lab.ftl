lab-title = Лабораторія Monty Hall
lab-introduction = Цілий урок в одній кімнаті: клас робить прогноз, грає, зводить результати, моделює і з’ясовує, чому так виходить.
lab-start-lesson = Почати урок із класом
lab-play = Зіграти самостійно
lab-write-a-client = Написати клієнт
lab-games = Ігри
lab-doors = Двері
lab-host = Ведучий
lab-host-knows = Знає
lab-host-blind = Навмання
lab-simulate = Змоделювати
lab-never-counted = Змодельовані ігри йдуть за справжніми правилами, але не додаються до ігор людей.
lab-refused-too-many-games = На цій сторінці можна змоделювати від 1 до 100 000 ігор. Якщо треба більше, запустіть parlour simulate.

client-title = Твій перший клієнт
client-heading = Твій перший клієнт за п’ять хвилин
client-introduction = Гра Monty Hall — це три запити на одну адресу. Ключ не потрібен, а звертатися можна з будь-якої сторінки.
client-send = Запит
client-get-back = Відповідь
client-final-answer = prize_door і повідомлення «you won» або «you lost»
client-numbers = Двері мають номери 0, 1 і 2. Кожне число повертається як рядок: <code>"2"</code>, а не <code>2</code>.
client-terminal-heading = З термінала
client-javascript-heading = З JavaScript
client-javascript = Встав це в консоль браузера або збережи як файл <code>.mjs</code> і запусти в Node.
client-errors-heading = Якщо щось не так
client-errors = У разі помилки прийде статус 400, 404 чи 409 і тіло на зразок <code>{ $error }</code>. Надіслати вибір двічі не страшно. Статус 429 означає, що треба пригальмувати.
client-next = Тепер зіграй сто разів і порахуй перемоги. А потім спробуй <a href="{ $link }">API для всіх ігор</a>.
