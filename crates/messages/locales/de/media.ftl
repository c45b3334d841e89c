picture-alt = Bild
picture-in-terminal = (ein Foto, das nur ein Browser zeigen kann)
voice-hear = { $word } anhören
notice-voiceless = Dieses Gerät hat keine Stimme für diese Sprache.
agenda-tap-to-begin = Tippe auf den Pfeil, dann geht es los.

media-title = Bilder und Stimmen
media-help = Zieh ein Foto auf sein Wort oder füge es dort ein. Oder füge viele Dateien auf einmal hinzu, jede nach ihrem Wort benannt.
media-suggest = Bilder vorschlagen
media-suggestions = Entferne den Haken bei allen, die nicht passen.
media-no-suggestions = Zu den Wörtern ohne Bild passt kein mitgeliefertes Bild genau. Nutze „Bild suchen“ oder füge Fotos hinzu.
media-use-suggestions = Diese Bilder verwenden
media-add-many = Fotos oder Audiodateien hinzufügen
media-find = Bild suchen
media-search = Bilder durchsuchen
media-photo = Foto
media-remove-picture = Bild entfernen
media-record = Aufnehmen
media-record-all = Ganze Liste aufnehmen
media-sound-file = Audiodatei
media-remove-voice = Aufnahme entfernen
media-say-it = Sprich das Wort und drücke „Weiter“.
media-again = Noch mal sprechen
media-silence = Es war nichts zu hören. Sprich das Wort noch mal.
media-no-microphone = Das Mikrofon lässt sich nicht verwenden. Erlaube es im Browser. Er braucht dafür auch eine Adresse mit https oder localhost. Oder füge Audiodateien hinzu.
media-no-uploads = Du kannst hier mitgelieferte Bilder wählen, aber keine Fotos oder Aufnahmen hinzufügen.

file-fault = { $name }: { $fault }
file-refused-no-word = Kein Wort der Liste heißt so. Benenne die Datei um oder füge sie in der Zeile ihres Wortes hinzu.
file-refused-too-large = Die Datei ist größer als die erlaubten { $megabytes } MB.
file-refused-unknown = Das Bild oder die Aufnahme ist nicht mehr da. Füge die Datei noch mal hinzu.
file-refused-quota = Die Person, der die Liste gehört, hat die erlaubten { $megabytes } MB für Fotos und Aufnahmen erreicht. Lösche zuerst ein paar Listen.
list-refused-unknown-entry = Dieses Wort steht nicht mehr in der Liste.
picture-refused-pixels = Das Bild hat mehr als { $limit } Megapixel. Verkleinere es oder schick einen Screenshot davon.
picture-refused-phones-format = Das ist ein HEIC- oder AVIF-Foto. Speichere es als JPEG oder schick einen Screenshot davon.
picture-refused-unreadable = Die Datei lässt sich nicht lesen. Für Bilder gehen JPEG, PNG, GIF und WebP, für Ton WAV, MP3 und M4A.
voice-refused-too-long = Die Aufnahme ist zu lang. Für ein Wort reichen ein paar Sekunden.
voice-refused-unreadable = Die Datei lässt sich nicht auf jedem Gerät abspielen. Speichere sie als WAV, MP3 oder M4A.
import-too-many-files = Sie hat mehr als die erlaubten { $limit } Bilder und Audiodateien. Teile sie in kleinere Listen auf.
import-files-left-out = { PLURAL($count) ->
    [one] Ein Bild oder eine Audiodatei, auf die die Datei verweist, wurde nicht übernommen.
   *[other] { $count } Bilder oder Audiodateien, auf die die Datei verweist, wurden nicht übernommen.
}
reading-translation = Bedeutung in einer anderen Sprache

picture-cards = Bildkarten
    .help = Zum Ausschneiden, mit oder ohne Wörter.
picture-cards-with-words = Mit Wörtern
picture-cards-without-words = Ohne Wörter
picture-bingo = Bilderbingo
    .help = Karten für eine ganze Klasse und eine Liste zum Aufrufen.
picture-bingo-calls = Wörter zum Aufrufen

about-pictures-heading = Die Bilder
about-pictures = Die mitgelieferten Bilder sind die Fluent Emoji von Microsoft, ihre Namen stammen aus dem Unicode CLDR. Ein Sprachmodell hat ausgewählt, zu welchen Wörtern sie passen.
