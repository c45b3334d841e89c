lab-title = Il laboratorio di Monty Hall
lab-introduction = Un’intera lezione in una stanza: la classe fa previsioni, gioca, mette insieme le partite, simula e scopre il perché.
lab-start-lesson = Inizia una lezione
lab-play = Prova tu
lab-write-a-client = Scrivi un client
lab-games = Partite
lab-doors = Porte
lab-host = Conduttore
lab-host-knows = Sa dov’è
lab-host-blind = A caso
lab-simulate = Simula
lab-never-counted = Le partite simulate seguono le regole vere e non si sommano mai a quelle delle persone.
lab-refused-too-many-games = Questa pagina gioca da 1 a 100.000 partite. Per giocarne di più, esegui parlour simulate.

client-title = Il tuo primo client
client-heading = Il tuo primo client, in cinque minuti
client-introduction = Una partita a Monty Hall è fatta di tre richieste a un solo indirizzo. Non servono chiavi, e qualsiasi pagina può chiamarlo.
client-send = Invii
client-get-back = Ricevi
client-final-answer = prize_door, e il messaggio «you won» o «you lost»
client-numbers = Le porte sono 0, 1 e 2. Ogni numero torna come stringa, quindi <code>"2"</code> e non <code>2</code>.
client-terminal-heading = Da un terminale
client-javascript-heading = Da JavaScript
client-javascript = Incolla questo codice nella console del browser, oppure salvalo in un file <code>.mjs</code> ed eseguilo con Node.
client-errors-heading = Se qualcosa va storto
client-errors = In caso di errore ricevi lo stato 400, 404 o 409 e un corpo come <code>{ $error }</code>. Inviare due volte una scelta non fa danni. Un 429 vuol dire che devi rallentare.
client-next = Ora gioca cento volte e conta le vittorie. Poi prova <a href="{ $link }">l’API di tutti i giochi</a>.
