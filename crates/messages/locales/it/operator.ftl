start-open = Parlour è aperto all’indirizzo { $address }
start-shared = Gli altri dispositivi possono entrare da { $address }
start-zone = Il suo fuso orario è { $zone }
start-operator = Per gestirlo, apri { $link }
start-data = I suoi dati sono in { $file }
start-keep-window = Lascia aperta questa finestra mentre si gioca. Se la chiudi Parlour si ferma, ma non si perde nulla.
start-press-enter = Premi Invio per chiudere questa finestra.

https-waiting = Parlour sta ottenendo il certificato: di solito bastano pochi secondi. Le pagine si apriranno appena lo avrà.
https-valid-until = Scadenza del certificato per HTTPS: { $date }.
https-no-record = Nessun certificato: il nome { $domain } non porta ancora da nessuna parte. Dove hai comprato il nome, aggiungi un record A con l’indirizzo pubblico di questo server. Parlour riprova da solo, e subito se lo riavvii. ({ $cause })
https-not-reached = Nessun certificato: questo server non è raggiungibile all’indirizzo { $domain }. Controlla che il record A del nome, e il record AAAA se c’è, abbiano l’indirizzo pubblico di questo server, che il firewall o il router lasci aperta la porta 443 e che al suo posto non risponda un proxy o un altro server web. Parlour riprova da solo, e subito se lo riavvii. ({ $cause })
https-too-often = Nessun certificato: ne è stato chiesto uno per { $domain } troppe volte. Lascia Parlour in funzione e riproverà. ({ $cause })
https-refused = Nessun certificato: l’ente che li rilascia lo rifiuta per { $domain }. Controlla che sia scritto bene e che sia un nome su internet di tua proprietà. ({ $cause })
https-no-authority = Nessun certificato: l’ente che li rilascia non risponde come dovrebbe. Controlla la connessione a internet e l’orologio di questo server. Parlour riprova da solo. ({ $cause })

invitation-title = Un invito per { $name }
invitation-teacher = Accettalo per creare liste, classi e compiti su questo server. Funziona una volta sola, quindi aprilo su un dispositivo tuo.
invitation-operator-title = Gestisci questo Parlour
invitation-operator = Chi lo gestisce invita gli insegnanti, scarica i backup e può rimuovere qualsiasi cosa. Questo link funziona una volta sola, quindi aprilo su un dispositivo tuo.
invitation-accept = Accetta
invitation-have-key = Ho già una chiave e voglio prima accedere
invitation-not-needed = Puoi già farlo. Manda questo link all’insegnante a cui è destinato.
invitation-needed = Serve un invito
invitation-refused-unknown = Questo invito è già stato usato o è scaduto. Se l’hai usato tu, vai alla pagina «Docenti». Altrimenti chiedine un altro a chi gestisce questo server.

operator-title = Questo server
operator-back = Torna alla pagina del server
operator-refused = Può vederlo o farlo solo chi gestisce questo server.
operator-role = Gestore
operator-no-name = Senza nome

operator-teachers = Insegnanti
operator-only-invited = Solo le persone che inviti possono creare liste, classi e compiti. Chiunque può entrare e giocare.
operator-password-or-invited = Le persone che inviti, o che conoscono la password, possono creare liste, classi e compiti. Chiunque può entrare e giocare.
operator-anybody-teaches = Chiunque raggiunga questo server può creare liste, classi e compiti, quindi per ora non servono inviti.
operator-teachers-name = Nome dell’insegnante
operator-invite = Crea un invito
operator-invited = Copia il link e mandalo a { $name }. Funziona una volta sola.
operator-invitation = Invito per { $name }, scadenza: { $date }
operator-withdraw = Ritira questo invito
operator-new-key = Nuova chiave
    .question = Dare una nuova chiave a { $name }? La vecchia non funzionerà più e i suoi dispositivi verranno disconnessi.
operator-dismiss = Revoca l’invito
    .question = Revocare l’invito di { $name }? Conserva ciò che ha creato e può ancora insegnare nelle sue classi.
operator-refused-own-access = Qui non puoi toglierti l’accesso. Può farlo un’altra persona che gestisce il server.
operator-key-title = Una nuova chiave per { $name }
operator-key-link = Il suo link per accedere
operator-key-help = Copialo ora, perché non verrà più mostrato. Mandalo solo a questa persona: apre le sue classi e i loro voti.

operator-backups = Backup
operator-last-backup = Ultimo backup: { $time }
operator-backups-kept = Ogni giorno ne viene creato e controllato uno, che resta per due settimane. { PLURAL($count) ->
    [one] In questa cartella ce n’è { $count }, che occupa { $size }:
   *[other] In questa cartella ce ne sono { $count }, che occupano { $size }:
}
operator-backups-none-yet = Il primo backup verrà creato a breve.
operator-backups-off = I backup giornalieri sono disattivati.
operator-backups-impossible = Parlour fa il backup del database solo se è un file. Per PostgreSQL, usa pg_dump.
operator-backup-failed = L’ultimo backup non è riuscito: { $cause }
operator-backups-foreign = Ci sono backup di un database precedente, che Parlour non tocca. Per ripristinarne uno, ferma Parlour ed esegui: { $command }
operator-download = Scarica un backup
operator-download-help = Viene creato quando premi. Conservalo su un altro computer e non condividerlo: contiene tutti i nomi e i voti. Per ripristinarlo, ferma Parlour ed esegui: { $command } FILE

operator-phones = I telefoni riescono a collegarsi?
operator-scan = Inquadra questo codice con un telefono, sulla rete che si userà per giocare.
operator-look-again = Controlla se si è collegato
operator-reached = Un dispositivo si è collegato: { $time }
operator-not-reached = Se il telefono non apre la pagina, controlla che sia sullo stesso Wi-Fi, che non sia una rete per ospiti e che il firewall del computer lasci passare Parlour.
operator-shut-in = Parlour è impostato per rispondere solo al proprio computer, quindi nessun telefono può collegarsi. Avvialo senza --host.
operator-phone-works = Questo dispositivo riesce a collegarsi a Parlour
operator-same-machine = Questo è il computer del server. Prova da un telefono.

operator-storage = Spazio
operator-storage-used = Spazio occupato: { $used }.
operator-storage-of = Spazio occupato: { $used } su { $limit }.
operator-storage-full = Lo spazio è finito: non si può creare nulla di nuovo finché non rimuovi qualcosa.
operator-free-storage = Guarda cosa occupa spazio
operator-largest = Chi occupa più spazio
operator-kind = { $kind ->
    [lists] Liste
    [files] Foto e registrazioni
    [homework] Compiti
    [rooms] Partite e stanze
    [results] Risultati
    [marks] Risposte degli alunni
    [classes] Classi
    [links] Link
    [players] Giocatori
    [scores] Punteggi
    [answers] Richieste recenti
    [categories] Categorie
   *[dailies] Sfide del giorno
}: { $count }
operator-link = Rimuovi qualcosa con il suo link
operator-link-help = Una lista, un compito, una stanza, una classe, un alunno o una pagina di risultati. Prima vedrai di che cosa si tratta.
operator-find = Rimuovi…
operator-refused-link = Questo non è il link di una lista, un compito, una stanza, una classe, un alunno o una pagina di risultati.
operator-remove-title = Rimuovere questo elemento?
operator-removes-list = La lista «{ $name }». I compiti assegnati con questa lista restano.
operator-removes-homework = Il compito «{ $name }», con i suoi voti.
operator-removes-room = La stanza { $name }, con i suoi risultati.
operator-removes-class = La classe «{ $name }», con i nomi, il lavoro e le parole di tutti gli alunni.
operator-removes-pupil = L’alunno o l’alunna «{ $name }», con tutto il suo lavoro e le sue parole.
operator-removes-player = La persona «{ $name }», con tutte le sue liste, le classi, gli alunni, i compiti e i risultati.
operator-removes-results = Questa pagina di risultati.
operator-remove = Rimuovi per sempre
operator-removed = L’elemento è stato rimosso.
