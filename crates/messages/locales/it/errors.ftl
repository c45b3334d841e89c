refused-unknown-player = Questo profilo è stato eliminato. Ricomincia con uno nuovo.
refused-damaged = I dati salvati sul server sono danneggiati e non si possono aprire.
refused-newer-format = Questi dati sono stati salvati da una versione più recente di Parlour e restano come sono.
error-not-found = A questo indirizzo non c’è nulla.
error-method-not-allowed = Questo indirizzo non accetta quel metodo.
error-too-large = La richiesta è troppo grande. Il limite è 64 KB, o 2 MB per una lista di parole.
error-cross-site = La richiesta veniva da un altro sito ed è stata rifiutata. Se Parlour è dietro un proxy, avvialo con --public-url.
error-timeout = La richiesta ha impiegato troppo tempo.
error-bad-field = Il valore di «{ $name }» non è ammesso.
error-unreadable = Non è stato possibile leggere i dati.

error-player-too-fast = Vai troppo veloce. Aspetta un attimo e riprova.
error-address-too-fast = Dal tuo indirizzo arrivano troppe richieste. Aspetta un attimo.
error-too-many-new-players = Dal tuo indirizzo sono arrivati troppi nuovi giocatori. Aspetta un attimo.
error-player-guesses-codes = Troppi codici stanza sbagliati. Aspetta un attimo.
error-address-guesses-codes = Dal tuo indirizzo sono arrivati troppi codici stanza sbagliati. Aspetta un attimo.
error-address-guesses-passwords = Dal tuo indirizzo sono arrivate troppe password sbagliate. Aspetta un minuto.
error-stored-too-much = Ultimamente da qui sono stati salvati molti dati. Riprova più tardi.
error-password-required = Su questo server serve una password per creare liste, classi, compiti e stanze. Chiunque può entrare e giocare.
error-invitation-required = Su questo server solo gli insegnanti invitati creano liste, classi e compiti. Chiedi un invito a chi lo gestisce. Chiunque può entrare e giocare.
error-too-many-connections = Hai già { PLURAL($limit) ->
    [one] { $limit } connessione aperta
   *[other] { $limit } connessioni aperte
}. Chiudine qualcuna.

error-busy = Il server è troppo occupato. Riprova tra un attimo.
error-storage-full = Il server è pieno, quindi non si può iniziare nulla di nuovo. Le partite in corso si possono finire. Avvisa chi lo gestisce.
error-disk-full = Il disco del server è pieno, quindi il salvataggio non è riuscito. Riprova quando ci sarà spazio.
error-database-unavailable = In questo momento il server non può leggere né salvare le partite. Riprova tra un attimo.

error-no-token = Invia Authorization: Bearer TOKEN, con un token ottenuto da POST /api/v1/players.
error-unknown-token = Questo server non conosce quel token. Chiedine uno nuovo con POST /api/v1/players.
error-key-reused = Questa Idempotency-Key è stata usata per un’altra richiesta. Dai a ogni richiesta una chiave diversa.
error-bad-key = Una Idempotency-Key ha da 1 a { PLURAL($limit) ->
    [one] { $limit } carattere
   *[other] { $limit } caratteri
} ASCII.
error-bad-body = Il corpo non è il JSON previsto da questo endpoint: { $cause }.
error-body-is-no-object = Il corpo non è il JSON previsto da questo endpoint: deve essere un oggetto, tra parentesi graffe.
error-bad-message = Il messaggio non è un comando: { $cause }.
error-message-too-large = Un messaggio è un comando di 16 KB al massimo.
error-closing = Il server si sta arrestando.
error-access-ended = Il tuo accesso è terminato.
error-address-guesses-cards = Dal tuo indirizzo sono arrivati troppi codici tessera sbagliati. Inquadra la tua tessera o aspetta un attimo.
error-room-deleted = La stanza è stata eliminata.
error-not-a-websocket = Apri questo endpoint come websocket, oppure interroga la stanza con ?after=VERSION.
error-classic-too-fast = too many requests
