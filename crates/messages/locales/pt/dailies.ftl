daily-refused-no-such-day = Não há desafio para esse dia. Indique uma data como 2027-03-24, de hoje até { PLURAL($days_back) ->
    [one] { $days_back } dia
   *[other] { $days_back } dias
} atrás.
daily-refused-day-needs-solo = “day” só vale com a opção “daily”, num jogo individual.

daily-caption = Desafio de { $date }
daily-caption-past = Desafio de { $date }, só por diversão
daily-finish-yesterdays = Terminar o de ontem
daily-second-attempt = Você já viu este desafio, por isso esta tentativa não conta.
daily-in-lobby = Este é o desafio de hoje. Jogar aqui conta como sua única tentativa.
daily-withheld = Este é o desafio do dia, por isso só quem joga pode vê-lo.

daily-copy-result = Copiar resultado
daily-share-second-attempt = { $result } (não foi minha primeira tentativa)
daily-grade-unsolved = Não resolvido
daily-field = { PLURAL($count) ->
    [0] Ninguém jogou ainda
    [one] { $count } pessoa jogou até agora
   *[other] { $count } pessoas jogaram até agora
}
daily-field-you = você
daily-streak = Sequência
daily-streak-days = { PLURAL($count) ->
    [0] { $count } dias
    [one] { $count } dia
   *[other] { $count } dias
}
daily-next = Novos desafios em
daily-next-time = { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}
daily-others = Outros desafios do dia
daily-more = Jogar mais { $game }

daily-heading = Desafios de hoje
daily-heading-past = Desafios de { $date }
daily-about = Iguais para todos aqui, e novos a cada dia. Vale a primeira tentativa.
daily-about-past = Um dia que já passou não entra no ranking nem recupera sua sequência.
daily-name = { $game } do dia
daily-state-new = Jogar
daily-state-begun = Continuar
daily-state-unsolved = Jogado
daily-state-solved = Resolvido
daily-past-days = Dias anteriores
daily-calendar-earlier = Mês anterior
daily-calendar-later = Mês seguinte
daily-calendar-day = { $date }: { PLURAL($solved) ->
    [0] { $solved } resolvidos
    [one] { $solved } resolvido
   *[other] { $solved } resolvidos
}, de { PLURAL($played) ->
    [0] { $played } jogados
    [one] { $played } jogado
   *[other] { $played } jogados
}
daily-calendar-key = Cada marca é um desafio: fica cheia se você o resolveu. Escolha um dia para jogar.
