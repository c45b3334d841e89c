import-empty = Non contiene parole.
import-no-names = Non contiene nomi.
import-too-large = Supera il limite di { $megabytes } MB.
import-unpacks-too-large = Una volta decompresso, il file supera il limite di { $megabytes } MB. Salva un solo foglio come CSV o esporta un solo mazzo.
import-too-many-entries = Supera il limite di { PLURAL($limit) ->
    [one] { $limit } voce
   *[other] { $limit } voci
}. Dividi le parole in liste più piccole.
import-damaged-workbook = Impossibile leggere il foglio di calcolo ({ $cause }). Salvalo di nuovo come .xlsx o CSV.
import-bad-json = Il JSON non è una lista di parole: { $cause }.
import-json-not-an-array = { $place }, vicino alla riga { $line }, dovrebbe essere un array di parole
import-json-not-a-word = l’elemento { $number } di { $place }, dopo la riga { $line }, non è una parola
import-json-whole-list = questa lista
import-json-named-list = «{ $name }»
import-bad-language = Una lingua si indica con un codice di due o tre lettere, come en, es o pt-BR.

import-unsupported = Si tratta di { $what }, che Parlour non sa leggere. { $instead }
file-binary = un file binario
file-compressed = un file compresso
file-damaged-anki = un pacchetto di Anki danneggiato
file-damaged-kvtml = un file KVTML danneggiato
file-iwork = un file di Numbers o Pages
file-old-office = un file di Office vecchio o protetto da password
file-open-document = un testo o una presentazione OpenDocument
file-pdf = un PDF
file-picture = un’immagine
file-powerpoint = un file di PowerPoint
file-rich-text = un documento RTF
file-web-page = una pagina web
file-word = un documento di Word
file-xml = un file XML
file-zip = un file zip
instead-export-from-anki = In Anki scegli File, Esporta, Note in testo semplice, e usa quel file.
instead-paste = Apri il file, copia le parole e incollale.
instead-retype = Copia il testo dal file e incollalo, oppure scrivi le parole a mano.
instead-save-as-sheet = Salva il file come .xlsx o CSV, oppure copia le parole e incollale.
instead-save-as-text = Salva la lista come testo UTF-8, CSV o .xlsx, oppure incollala.
instead-unpack = Prima decomprimilo.
instead-unpack-zip = Decomprimilo e usa la lista che contiene.

import-no-word = L’indizio «{ $clue }» non ha una parola accanto ed è stato escluso.
import-no-letters = La voce «{ $word }» non ha lettere ed è stata esclusa.
import-word-too-long = La voce «{ $word }» ha più di { PLURAL($limit) ->
    [one] { $limit } carattere
   *[other] { $limit } caratteri
} e sarà esclusa se non viene accorciata.
import-no-pupil = La voce «{ $text }» non sembra un alunno ed è stata esclusa.
import-other-sheet = Viene letto un solo foglio, quindi «{ $name }» è stato escluso.
import-repeat = La voce «{ $word }» ripete la riga { $first_line } ed è stata esclusa.
import-clue-cut = L’indizio di «{ $word }» è stato accorciato a { PLURAL($limit) ->
    [one] { $limit } carattere
   *[other] { $limit } caratteri
}.
import-no-words-in = Non ci sono parole in { $place }, che quindi non viene considerata.
import-sheet-of-notes = Il foglio «{ $name }» sembra contenere appunti ed è stato escluso.
import-prose = { PLURAL($count) ->
    [one] La riga «{ $text }» non è in una tabella o in una lista di parole ed è stata esclusa.
   *[other] { $count } righe non sono in una tabella o in una lista di parole e sono state escluse. La prima è «{ $text }».
}
import-other-table = La tabella con l’intestazione «{ $text }» non sembra contenere parole ed è stata esclusa.
import-more-warnings = { PLURAL($count) ->
    [one] C’è ancora { $count } avviso.
   *[other] Ci sono altri { $count } avvisi.
}

import-encoding = Il file non indica la sua codifica ed è stato letto come { $encoding }. Controlla gli accenti.
import-garbled = In «{ $word }» o nel suo indizio ci sono caratteri strani. Controlla gli accenti.
import-only-one-column = È stata letta solo la colonna { $column }, come parole senza indizi.
import-columns-chosen = Le parole sono state prese dalla colonna { $words } e gli indizi dalla colonna { $clues }. Le altre sono state escluse.
import-columns-alike = Le parole sono state prese dalla colonna { $words } e gli indizi dalla colonna { $clues }. Controlla che non sia il contrario.
import-columns-swapped = La prima colonna sembra contenere i significati, quindi le parole sono state prese dalla seconda.
import-clue-continued = La riga { $line } non ha tabulazioni ed è stata letta come seguito di questo indizio.
import-rest-is-clue = Tutto ciò che segue il primo «{ $separator }» è stato letto come indizio.
import-second-is-clue = Ciò che segue «{ $separator }» è stato letto come indizio, non come un’altra parola.
import-run-of-words = Ogni «{ $separator }» è stato letto come separatore tra due parole, senza indizi.
import-title = Il testo «{ $text }» è stato letto come titolo, non come parola.
import-heading = Il testo «{ $text }» è stato letto come intestazione, non come parola.
import-remark = Il testo «{ $text }» è stato letto come intestazione o commento, non come parola.
import-no-clue = «{ $word }» non ha un indizio, a differenza di gran parte della lista.
import-two-numbered-words = Questa riga è stata letta come due parole numerate.
import-note-moved = La nota «({ $note })» è stata spostata dalla parola al suo indizio.
import-second-meaning = «{ $word }» è anche alla riga { $first_line }, quindi i suoi significati sono stati uniti.
import-clue-is-answer = L’indizio di «{ $word }» è la parola stessa, quindi i giochi non lo mostreranno. Scrivine un altro.
import-check-answers = La voce «{ $word }» è stata letta come più risposte, e una è corta. Controllale.
import-date = Nel foglio di calcolo «{ $text }» è una data. Controlla che sia voluto.
import-may-be-heading = Questa riga potrebbe essere un’intestazione. È stata letta come parola.
import-may-be-reversed = «{ $word }» e il suo significato potrebbero essere invertiti.
import-alternate-lines = Il significato di ogni parola è stato preso dalle righe sotto.
import-pairs-side-by-side = Ogni riga è stata letta come più parole affiancate, con i loro significati.
import-not-in-language = Le parole sono state prese dalla colonna { $column }, ma non sembrano in { $language }.
import-one-word = Il testo «{ $text }» è stato letto come una sola parola. Controlla che lo sia.
