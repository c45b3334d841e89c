share-refused-not-owner = Può farlo solo chi ne è titolare.
share-refused-unknown-colleague = Questa persona non ha più accesso.
share-refused-too-many = Tra colleghi e inviti in sospeso, il massimo è { $limit }.

share-title = Condividi
share-classroom = Pubblica su Google Classroom
share-teams = Pubblica su Microsoft Teams
share-class = Insegna con un collega
    .help = Vede il registro e le tessere degli alunni, fa lezione e assegna compiti, finché glielo permetti.
    .end-question = Revocare l’accesso? Termina anche l’eventuale supplenza, e i link per i colleghi ai compiti di questa classe vengono cambiati. Se ha copiato la tessera di un alunno, cambiala tu.
share-course = Modificalo con un collega
    .help = Può usare e modificare il corso e le sue liste. Non vede nulla delle tue classi.
    .end-question = Revocare il suo accesso a questo corso?
share-colleagues-name = Nome del collega o della collega
share-invite = Crea un invito
share-who-has-access = Chi ha accesso
share-unnamed = Collega
share-owner = Titolare
share-end = Revoca l’accesso
share-leave = Abbandona
share-leave-question = Abbandonare? Per tornare ti servirà un nuovo invito.
share-hand-over = Cedi la classe
share-hand-over-question = Rendere { $name } titolare di questa classe? Continuerai a insegnarci finché non la abbandoni o non ti revoca l’accesso.

invitation-class-title = Insegna in { $name }
invitation-class = Un collega ti invita a insegnare insieme in questa classe. Il link funziona una volta sola, quindi aprilo su un tuo dispositivo.
invitation-course-title = Modifica { $name }
invitation-course = Un collega ti invita a usare e modificare questo corso. Il link funziona una volta sola, quindi aprilo su un tuo dispositivo.
