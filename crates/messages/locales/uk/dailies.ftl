daily-refused-no-such-day = На цей день головоломки немає. Вкажи дату на зразок 2027-03-24: від сьогодні й щонайбільше на { PLURAL($days_back) ->
    [one] { $days_back } день
    [few] { $days_back } дні
    [many] { $days_back } днів
   *[other] { $days_back } днів
} назад.
daily-refused-day-needs-solo = «day» діє лише з параметром «daily» в одиночній грі.

daily-caption = Головоломка на { $date }
daily-caption-past = Головоломка на { $date }, просто для втіхи
daily-finish-yesterdays = Дограти вчорашню
daily-second-attempt = Ця головоломка тобі вже знайома, тож спроба не зараховується.
daily-in-lobby = Це головоломка дня. Гра тут — твоя єдина спроба.
daily-withheld = Це головоломка дня, тож її бачать лише ті, хто грає.

daily-copy-result = Копіювати результат
daily-share-second-attempt = { $result } (не перша моя спроба)
daily-grade-unsolved = Не розгадано
daily-field = Поки що { PLURAL($count) ->
    [one] { $count } гравець
    [few] { $count } гравці
    [many] { $count } гравців
   *[other] { $count } гравців
}
daily-field-you = ти
daily-streak = Серія
daily-streak-days = { PLURAL($count) ->
    [one] { $count } день
    [few] { $count } дні
    [many] { $count } днів
   *[other] { $count } днів
}
daily-next = Нові — через
daily-next-time = { $hours ->
    [0] { $minutes } хв
   *[other] { $hours } год { $minutes } хв
}
daily-others = Інші головоломки дня
daily-more = { $game }: грати ще

daily-heading = Головоломки дня
daily-heading-past = Головоломки на { $date }
daily-about = Однакові для всіх і щодня нові. Зараховується перша спроба.
daily-about-past = Минулі дні не потрапляють до рейтингу й не відновлюють перерваної серії.
daily-name = { $game } дня
daily-state-new = Грати
daily-state-begun = Далі
daily-state-unsolved = Зіграно
daily-state-solved = Розгадано
daily-past-days = Минулі дні
daily-calendar-earlier = Попередній місяць
daily-calendar-later = Наступний місяць
daily-calendar-day = { $date }: розгадано { $solved }, зіграно { $played }
daily-calendar-key = Кожна позначка — головоломка, зафарбована — розгадана. Вибери будь-який день і грай.
