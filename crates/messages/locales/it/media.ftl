picture-alt = Immagine
picture-in-terminal = (una foto, che si vede solo in un browser)
voice-hear = Ascolta { $word }
notice-voiceless = Questo dispositivo non ha una voce in questa lingua.
agenda-tap-to-begin = Tocca la freccia per iniziare.

media-title = Immagini e voci
media-help = Trascina o incolla una foto sulla sua parola, oppure aggiungi più file insieme, ognuno chiamato come la sua parola.
media-suggest = Suggerisci immagini
media-suggestions = Togli la spunta a quelle che non vanno bene.
media-no-suggestions = Nessuna immagine inclusa è proprio adatta alle parole che non ne hanno una. Usa «Trova un’immagine» o aggiungi delle foto.
media-use-suggestions = Usa queste immagini
media-add-many = Aggiungi foto o audio
media-find = Trova un’immagine
media-search = Cerca tra le immagini
media-photo = Foto
media-remove-picture = Togli l’immagine
media-record = Registra
media-record-all = Registra la lista
media-sound-file = File audio
media-remove-voice = Togli la registrazione
media-say-it = Di’ la parola e premi «Avanti».
media-again = Ripetila
media-silence = Non si è sentito nulla. Ripeti la parola.
media-no-microphone = Il microfono non si può usare. Autorizzalo nel browser, che richiede anche un indirizzo con https o localhost. Oppure aggiungi dei file audio.
media-no-uploads = Qui puoi scegliere le immagini incluse, ma non aggiungere foto o registrazioni.

file-fault = { $name }: { $fault }
file-refused-no-word = Nessuna parola della lista corrisponde a questo nome. Rinomina il file o aggiungilo nella riga della sua parola.
file-refused-too-large = Supera il limite di { $megabytes } MB.
file-refused-unknown = Questa immagine o registrazione non c’è più. Aggiungila di nuovo.
file-refused-quota = Chi possiede la lista ha raggiunto il limite di { $megabytes } MB di foto e registrazioni. Prima elimina qualche lista.
list-refused-unknown-entry = Questa parola non è più nella lista.
picture-refused-pixels = L’immagine supera i { $limit } megapixel. Rimpiccioliscila o inviane uno screenshot.
picture-refused-phones-format = È una foto HEIC o AVIF. Salvala come JPEG o inviane uno screenshot.
picture-refused-unreadable = Il file non si può leggere. Un’immagine può essere JPEG, PNG, GIF o WebP, e un audio WAV, MP3 o M4A.
voice-refused-too-long = La registrazione è troppo lunga. Per una parola bastano pochi secondi.
voice-refused-unreadable = Non tutti i dispositivi possono riprodurre questo file. Salvalo come WAV, MP3 o M4A.
import-too-many-files = Supera il limite di { $limit } tra immagini e audio. Dividi le parole in liste più piccole.
import-files-left-out = { PLURAL($count) ->
    [one] Un’immagine o un audio citato nel file non è stato importato.
   *[other] { $count } immagini o audio citati nel file non sono stati importati.
}
reading-translation = Significato in un’altra lingua

picture-cards = Carte illustrate
    .help = Da ritagliare, con o senza le parole.
picture-cards-with-words = Con le parole
picture-cards-without-words = Senza le parole
picture-bingo = Tombola illustrata
    .help = Cartelle per tutta la classe e una lista di parole da chiamare.
picture-bingo-calls = Parole da chiamare

about-pictures-heading = Le immagini
about-pictures = Le immagini incluse sono le Fluent Emoji di Microsoft, e i loro nomi vengono da Unicode CLDR. Un modello linguistico ha scelto a quali parole abbinarle.
