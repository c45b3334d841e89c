relay-name = Staffetta
relay-tagline = Solo una persona della tua squadra ha la risposta giusta: parlatevi!
relay-rule-talk = Tutta la squadra vede lo stesso indizio, ma le risposte sono divise tra voi. Scoprite chi ha quella giusta.
relay-rule-steps = Una risposta giusta vale un passo avanti, o due se siete molto indietro. Una sbagliata costa due passi indietro.
relay-rule-end = Vince la prima squadra che arriva al traguardo, o quella in testa quando scade il tempo.
relay-how-to-type = Scrivi il numero della risposta giusta, se ce l’hai. Se non ce l’ha nessuno, scrivi /pass.
relay-prompt = Numero:

relay-option-word-count = Passi fino al traguardo
    .help = Una risposta giusta vale un passo.
relay-option-gather = Prima trova la tua squadra
    .help = La gara inizia quando tutti sono pronti.
relay-round-race = Staffetta: dodici passi
    .help = Correte in squadra: solo una persona ha la risposta giusta, quindi parlatevi!
relay-round-sprint = Staffetta: sei passi

relay-gather = Trova la tua squadra e sedetevi insieme
relay-ready = Ci sono
relay-waiting = La gara inizia quando tutti sono pronti.

relay-who-has-it = Chi ce l’ha? Può essere su un altro schermo della tua squadra.
relay-right = Sì, { $word }!
relay-right-twice = Sì, { $word }! Due passi, per recuperare.
relay-wrong = Ops, si torna indietro! Leggete insieme la risposta e sceglietela per andare avanti.
relay-comes-back = Ricorda { $word }: tornerà.
relay-nobody-has-it = Non ce l’ha nessuno
relay-back = Eccomi
relay-place = Passo { $place } di { $of }
relay-won = Primo posto: { $name }!
relay-tie = Pari merito!
fact-answers-held = Risposte giuste in mano
    .inline = risposte giuste in mano
relay-terminal-listen = Il terminale non ha una voce: chiedi la parola alla tua squadra.

relay-refused-no-such-choice = Non hai nessuna risposta con questo numero.
relay-refused-too-soon = Chiedi prima alla tua squadra.
relay-refused-not-begun = La gara non è ancora iniziata.
relay-refused-begun = La gara è già iniziata.
relay-refused-too-few-words = Per la Staffetta serve una lista di almeno { $count } parole.
