fact-games = Spiele
    .inline = Spiele
fact-lives-used = Verlorene Leben
    .inline = verlorene Leben
fact-switched = Gewechselt
    .inline = gewechselt
fact-words-found = Gefundene Wörter
    .inline = gefundene Wörter
fact-words-solved = Gelöste Wörter
    .inline = gelöste Wörter

badge-a-little-help = Kleiner Schubs
badge-always-switches = Bäumchen, wechsel dich
badge-by-a-whisker = Um Haaresbreite
badge-clean-sweep = Alles abgeräumt
badge-did-the-heavy-lifting = Zugpferd
badge-eagle-eye = Adlerauge
badge-friend-of-the-goats = Ein Herz für Ziegen
badge-leap-of-faith = Wer wagt, gewinnt
badge-never-a-slip = Ohne Patzer
badge-never-budges = Fels in der Brandung
badge-not-a-scratch = Ohne einen Kratzer
badge-quick-off-the-mark = Blitzstart
badge-set-the-word = Wort ausgedacht
badge-so-close = Knapp daneben
badge-straight-to-the-point = Ohne Umwege
badge-stumped-them-all = Alle ausgetrickst
badge-word-hoard = Wörterhamster

results-refused-unknown = Diese Ergebnisse gibt es nicht. Vielleicht wurden sie gelöscht.
results-heading = Ergebnisse
results-title = Ergebnisse: { $game }
results-daily-title = Ergebnisse: { $game } des Tages
results-share = Ergebnisse teilen
results-second-attempt = Nicht der erste Versuch
results-nameless = Person
results-solved = <b>{ $word }</b> gelöst
results-not-solved = <b>{ $word }</b> nicht gelöst
results-points = { PLURAL($count) ->
    [one] Punkt
   *[other] Punkte
}

results-ranked = Platz { $rank } · { $score } Pkt.
results-won = Gewonnen · { $score } Pkt.
results-not-won = Nicht gewonnen · { $score } Pkt.
