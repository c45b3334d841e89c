solo-difficulty = Stufe
solo-reset = Neu
solo-reset-help = Neues Spiel mit diesen Einstellungen
solo-restart-question = Neues Spiel starten? Dieses geht dann verloren.

welcome-heading = Willkommen bei den Anagrammen
welcome-email = E-Mail
welcome-email-help = Nur du siehst deine E-Mail-Adresse. Es wird nichts dorthin geschickt, und „Verlassen“ löscht sie.
welcome-bad-email = Bitte gib eine E-Mail-Adresse ein, etwa ada@example.org.
welcome-start = Los geht’s
welcome-carry-on = Laufendes Spiel fortsetzen
welcome-new-game = Neues Spiel starten
welcome-exit = Verlassen
welcome-exit-question = Jetzt verlassen? Dieses Spiel geht dann verloren.
welcome-refused-unknown-command = Diesen Befehl gibt es bei den Anagrammen nicht.
