score-refused-unknown = Es gibt keinen Eintrag mit dieser ID.
score-refused-not-yours = Dieser Eintrag gehört jemand anderem.
score-refused-not-first-attempt = Beim Tagesrätsel zählt nur dein erster Versuch.
score-refused-already-submitted = Dieses Spiel steht schon in der Bestenliste.

scores-submit-score = Eintragen
scores-ends-the-game = Damit endet das Spiel mit deinen jetzigen Punkten.
scores-name-for-board = Name für die Bestenliste
scores-submit = Eintragen
scores-submitted = { $name } steht mit { PLURAL($score) ->
    [one] { $score } Punkt
   *[other] { $score } Punkten
} in der Bestenliste.

scores-title = Bestenliste: { $game }
scores-heading = Bestenliste
scores-back = Zurück zum Spiel
scores-size = Größe
scores-any-size = Alle Größen
scores-variant = { $name } { $size }×{ $size }
scores-any-category = Alle Kategorien
scores-period = Zeitraum
scores-all-time = Gesamt
scores-this-month = Monat
scores-this-week = Woche
scores-today = Heute
scores-daily = Tagesrätsel
scores-show = Zeigen
scores-own-best = Dein Rekord hier: <b>{ $score }</b>, auf Platz <b>{ $rank }</b>.
scores-own-best-unranked = Dein Rekord hier: <b>{ $score }</b>, <b>hinter Platz 10.000</b>.
scores-empty = Noch keine Einträge. Jede Größe und Spielart hat ihre eigene Bestenliste: Wähle oben eine andere oder mach den Anfang.
scores-rank = Platz
scores-board = Brett
scores-pages = Seiten
scores-higher = Vordere Plätze
scores-lower = Hintere Plätze

scores-edit = Ändern
scores-edit-title = Dein Eintrag mit { PLURAL($score) ->
    [one] { $score } Punkt
   *[other] { $score } Punkten
}
scores-delete = Löschen
scores-delete-question = Diesen Eintrag löschen? Er lässt sich nicht zurückholen.
scores-deleted = Der Eintrag ist gelöscht.
scores-renamed = Der Name ist geändert.
