refused-not-host = Це може зробити лише ведучий.
refused-not-seated = Ти дивишся, а не граєш. Спершу приєднайся до кімнати.
refused-solo-game = Це лише для кімнат, а тут одиночна гра.
refused-your-game-is-over = Твою гру завершено.
refused-no-turns = Усі грають одночасно, тож передавати хід не треба.
refused-unknown-verb = У цій грі немає команди «{ $verb }».
refused-unreadable-daily = Сьогоднішню головоломку створено в іншій версії Parlour.
refused-name = { $fault }
refused-unreadable = Не вдалося прочитати { $what }: { $cause }.
unreadable-action = дію
unreadable-options = параметри
unreadable-poll = голосування
unreadable-vote = голос

verdict-won = Чудово!
verdict-lost = Кінець гри
verdict-gentle = Гарна спроба!
verdict-watched = Раунд завершено
game-word-withheld = Слово відкриється, коли всі дограють.

run-position = Слово { $number } з { $of }
run-total = Розгадано { $solved } з { $of }
run-solved = Так, { $word }! Рушаймо далі.
run-missed = Це було слово { $word }. Рушаймо далі.
run-missed-in-secret = Це слово втекло. Рушаймо далі.

terminal-won-banner = ЧУДОВО
terminal-won = Чудово!
terminal-lost-banner = КІНЕЦЬ ГРИ
terminal-gentle-banner = НЕПОГАНО
terminal-lost = Кінець гри.
terminal-clue = Опис: { $clue }

game-how-to-play = { $game }: як грати
game-play = Грати: { $game }
game-play-again = Зіграти ще
game-score = Рахунок
game-guess = Ввести
game-letters = Літери
game-letter-count = { PLURAL($count) ->
    [one] { $count } літера
    [few] { $count } літери
    [many] { $count } літер
   *[other] { $count } літер
}
game-refused-no-apostrophe = Майже! У цьому слові є апостроф, тож введи і його.
game-synonym = { $word } означає те саме, тож це не помилка. Але тут інше слово.
game-that-guess = { "***" }
export-player = гравець

unusable-one-letter = у ньому лише одна літера
