solo-difficulty = Складність
solo-reset = Заново
solo-reset-help = Нова гра з цими налаштуваннями
solo-restart-question = Почати нову гру? Ця не збережеться.

welcome-heading = Вітаємо в «Анаграмах»
welcome-email = Ел. пошта
welcome-email-help = Твою адресу бачиш лише ти. На неї нічого не надсилають, а кнопка «Вийти» її видаляє.
welcome-bad-email = Введи, будь ласка, електронну адресу, як-от ada@example.org.
welcome-start = Почати гру
welcome-carry-on = Продовжити розпочату гру
welcome-new-game = Почати нову гру
welcome-exit = Вийти
welcome-exit-question = Вийти зараз? Цю гру буде втрачено.
welcome-refused-unknown-command = В «Анаграмах» немає такої команди.
