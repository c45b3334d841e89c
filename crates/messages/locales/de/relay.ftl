relay-name = Staffellauf
relay-tagline = Nur eine Person in deinem Team hat die richtige Antwort, also redet miteinander!
relay-rule-talk = Dein ganzes Team sieht denselben Hinweis, aber die Antworten sind unter euch verteilt. Findet heraus, wer die richtige hat.
relay-rule-steps = Eine richtige Antwort bringt euch einen Schritt vor, bei großem Rückstand zwei. Bei einer falschen geht es zwei Schritte zurück.
relay-rule-end = Es gewinnt das Team, das zuerst im Ziel ist oder vorn liegt, wenn die Zeit abläuft.
relay-how-to-type = Gib die Nummer der richtigen Antwort ein, wenn du sie hast. Wenn niemand sie hat, gib /pass ein.
relay-prompt = Nummer:

relay-option-word-count = Schritte bis zum Ziel
    .help = Eine richtige Antwort ist ein Schritt.
relay-option-gather = Erst das Team finden
    .help = Das Rennen beginnt, wenn alle bereit sind.
relay-round-race = Staffellauf: zwölf Schritte
    .help = Lauft als Team: Nur eine Person hat die richtige Antwort, also redet miteinander!
relay-round-sprint = Staffellauf: sechs Schritte

relay-gather = Finde dein Team und setz dich dazu
relay-ready = Bereit
relay-waiting = Das Rennen beginnt, wenn alle bereit sind.

relay-who-has-it = Wer hat die Antwort? Vielleicht steht sie bei jemand anderem im Team.
relay-right = Ja, { $word }!
relay-right-twice = Ja, { $word }! Zwei Schritte zum Aufholen.
relay-wrong = Hoppla, es geht zurück! Lest die Lösung gemeinsam und wählt sie, um weiterzukommen.
relay-comes-back = Merk dir { $word }: Das Wort kommt wieder.
relay-nobody-has-it = Niemand hat es
relay-back = Ich bin wieder da
relay-place = Schritt { $place } von { $of }
relay-won = Erster Platz: { $name }!
relay-tie = Gleichstand!
fact-answers-held = Eigene richtige Antworten
    .inline = eigene richtige Antworten
relay-terminal-listen = Ein Terminal kann nicht vorlesen. Frag dein Team nach dem Wort.

relay-refused-no-such-choice = Du hast keine Antwort mit dieser Nummer.
relay-refused-too-soon = Frag zuerst dein Team.
relay-refused-not-begun = Das Rennen hat noch nicht begonnen.
relay-refused-begun = Das Rennen hat schon begonnen.
relay-refused-too-few-words = Für den Staffellauf braucht die Liste mindestens { $count } Wörter.
