console-title = Консоль
console-menu = Меню
console-enter = Ввести
console-goodbye = Дякуємо за гру!

console-menu-help = Введи номер гри або код кімнати. /menu повертає сюди.
console-menu-prompt = Гра або код:
console-not-on-the-menu = Це не гра й не код кімнати.

console-level = { $name }: { $help }
console-level-prompt = Вибери складність ({ $keys }):
console-not-a-level = Такої складності немає.
console-play-again = Зіграти ще? (Т/Н)
console-yes-answers = т, так, y, yes
console-no-answers = н, ні, n, no
console-not-yes-or-no = Введи Т, щоб зіграти ще, або Н, щоб закінчити.

console-room-title = Кімната { $code }: { $game }
console-cut-off = Немає зв’язку із сервером. Твоє місце збережено, пробуємо під’єднатися.
console-name-prompt = Твоє ім’я:
console-given-name-prompt = Натисни Enter, щоб отримати ім’я:
console-seconds-left = Ще { PLURAL($seconds) ->
    [one] { $seconds } секунда
    [few] { $seconds } секунди
    [many] { $seconds } секунд
   *[other] { $seconds } секунд
}.
console-host-help = Введи /start, щоб почати раунд, /match quick, family чи lesson, щоб почати матч, або /leave.
console-guest-help = Чекаємо, поки ведучий почне раунд. /leave — вийти з кімнати.
console-not-a-match = Введи /match quick, /match family або /match lesson.
