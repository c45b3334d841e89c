course-refused-unknown = Questo corso non esiste. Forse è stato eliminato.
course-refused-not-yours = Può farlo solo chi può modificare il corso. Se è il tuo caso, accedi con la tua chiave.
course-refused-not-own-list = Solo chi ha creato una lista può aggiungerla a un corso. Fanne una copia e aggiungi quella.
course-refused-not-a-unit = Quella lista non fa parte di questo corso.
course-refused-too-many = Puoi avere al massimo { PLURAL($limit) ->
    [one] { $limit } corso
   *[other] { $limit } corsi
}. Prima eliminane uno.
course-refused-too-many-units = Sono più di { $limit } unità.
course-refused-too-many-words = Insieme, queste unità hanno più di { PLURAL($limit) ->
    [one] { $limit } parola
   *[other] { $limit } parole
}. Scegline meno.
course-refused-mixed-languages = Queste unità sono in lingue diverse, quindi non si possono usare insieme.
course-refused-no-unit-chosen = Prima seleziona almeno un’unità.

course-new = Nuovo corso
course-introduction = Un corso tiene le liste in ordine, come unità, e mostra a che punto è ogni classe.
course-name = Nome del corso
course-make = Crea il corso
course-add-units = Aggiungi liste come unità
course-edit = Modifica il corso
course-move-up = Sposta su: { $name }
course-move-down = Sposta giù: { $name }
course-remove-unit = Togli
course-places = A che punto è ogni classe
course-places-help = Una lezione o un compito su un’unità successiva fa avanzare la classe automaticamente.
course-not-following = Non segue questo corso
course-delete = Elimina il corso
    .question = Eliminare questo corso? Le sue liste e i loro compiti restano.
course-deleted = Il corso è stato eliminato. Le sue liste restano.

course-unit-count = { PLURAL($count) ->
    [one] Un’unità
   *[other] { $count } unità
}
course-tick-units = Seleziona un’unità, o più di una per usarne insieme le parole.
course-open-unit = Parole di { $name }
course-at-hand = Dal suo corso
