import-empty = Es stehen keine Wörter darin.
import-no-names = Es stehen keine Namen darin.
import-too-large = Sie ist größer als die erlaubten { $megabytes } MB.
import-unpacks-too-large = Entpackt ist sie größer als die erlaubten { $megabytes } MB. Speichere nur ein Blatt als CSV oder exportiere nur einen Stapel.
import-too-many-entries = Sie hat mehr als { PLURAL($limit) ->
    [one] { $limit } Eintrag
   *[other] { $limit } Einträge
}. Teile sie in kleinere Listen auf.
import-damaged-workbook = Die Arbeitsmappe lässt sich nicht lesen ({ $cause }). Speichere sie neu als .xlsx oder CSV.
import-bad-json = Das JSON ist keine Wortliste: { $cause }.
import-json-not-an-array = In { $place } wird bei Zeile { $line } ein Array aus Wörtern erwartet
import-json-not-a-word = Eintrag { $number } in { $place }, nach Zeile { $line }, ist kein Wort
import-json-whole-list = der Liste
import-json-named-list = „{ $name }“
import-bad-language = Eine Sprache wird als Kürzel aus zwei oder drei Buchstaben angegeben, etwa en, es oder pt-BR.

import-unsupported = Das ist { $what }. So etwas kann Parlour nicht lesen. { $instead }
file-binary = eine Binärdatei
file-compressed = eine komprimierte Datei
file-damaged-anki = ein beschädigtes Anki-Paket
file-damaged-kvtml = eine beschädigte KVTML-Datei
file-iwork = eine Numbers- oder Pages-Datei
file-old-office = eine alte oder passwortgeschützte Office-Datei
file-open-document = ein Text oder eine Präsentation im OpenDocument-Format
file-pdf = ein PDF
file-picture = ein Bild
file-powerpoint = eine PowerPoint-Datei
file-rich-text = ein RTF-Dokument
file-web-page = eine Webseite
file-word = ein Word-Dokument
file-xml = eine XML-Datei
file-zip = eine ZIP-Datei
instead-export-from-anki = Wähle in Anki „Datei“, „Exportieren“ und Notizen als reinen Text, und nimm dann diese Datei.
instead-paste = Öffne die Datei, kopiere die Wörter und füge sie ein.
instead-retype = Kopiere den Text heraus und füge ihn ein, oder tippe die Wörter ab.
instead-save-as-sheet = Speichere die Datei als .xlsx oder CSV, oder kopiere die Wörter und füge sie ein.
instead-save-as-text = Speichere die Liste als UTF-8-Text, CSV oder .xlsx, oder füge sie ein.
instead-unpack = Entpacke die Datei zuerst.
instead-unpack-zip = Entpacke die Datei und nimm die Liste darin.

import-no-word = Neben „{ $clue }“ steht kein Wort, darum wurde es ausgelassen.
import-no-letters = „{ $word }“ hat keine Buchstaben und wurde ausgelassen.
import-word-too-long = „{ $word }“ hat mehr als { $limit } Zeichen und wird ausgelassen, wenn du es nicht kürzt.
import-no-pupil = „{ $text }“ scheint keine Person aus der Klasse zu sein und wurde ausgelassen.
import-other-sheet = Es wird nur ein Blatt gelesen, darum wurde „{ $name }“ ausgelassen.
import-repeat = „{ $word }“ steht schon in Zeile { $first_line } und wurde ausgelassen.
import-clue-cut = Der Hinweis zu „{ $word }“ wurde auf { $limit } Zeichen gekürzt.
import-no-words-in = In { $place } stehen keine Wörter, darum wurde dieser Teil ausgelassen.
import-sheet-of-notes = Das Blatt „{ $name }“ sieht nach Notizen aus und wurde ausgelassen.
import-prose = { PLURAL($count) ->
    [one] „{ $text }“ steht in keiner Tabelle oder Wortliste und wurde ausgelassen.
   *[other] { $count } Zeilen stehen in keiner Tabelle oder Wortliste und wurden ausgelassen. Die erste ist „{ $text }“.
}
import-other-table = Die Tabelle mit der Überschrift „{ $text }“ enthält wohl keine Wörter und wurde ausgelassen.
import-more-warnings = Es gibt { PLURAL($count) ->
    [one] { $count } weitere Warnung
   *[other] { $count } weitere Warnungen
}.

import-encoding = Die Datei nennt keine Kodierung und wurde als { $encoding } gelesen. Prüfe Umlaute und Akzente.
import-garbled = „{ $word }“ oder sein Hinweis sieht nach Zeichensalat aus. Prüfe Umlaute und Akzente.
import-only-one-column = Nur Spalte { $column } wurde gelesen, als Wörter ohne Hinweise.
import-columns-chosen = Die Wörter stammen aus Spalte { $words }, die Hinweise aus Spalte { $clues }. Die übrigen Spalten wurden ausgelassen.
import-columns-alike = Die Wörter stammen aus Spalte { $words }, die Hinweise aus Spalte { $clues }. Prüfe, ob das so herum stimmt.
import-columns-swapped = Die erste Spalte sieht nach Bedeutungen aus, darum stammen die Wörter aus der zweiten.
import-clue-continued = Zeile { $line } hat keinen Tabulator und wurde als Rest dieses Hinweises gelesen.
import-rest-is-clue = Alles nach dem ersten „{ $separator }“ wurde als Hinweis gelesen.
import-second-is-clue = Was auf „{ $separator }“ folgt, wurde als Hinweis gelesen, nicht als weiteres Wort.
import-run-of-words = Jedes „{ $separator }“ wurde als Trennung zwischen zwei Wörtern gelesen, ohne Hinweise.
import-title = „{ $text }“ wurde als Titel gelesen, nicht als Wort.
import-heading = „{ $text }“ wurde als Überschrift gelesen, nicht als Wort.
import-remark = „{ $text }“ wurde als Überschrift oder Anmerkung gelesen, nicht als Wort.
import-no-clue = „{ $word }“ hat keinen Hinweis, anders als die meisten Wörter der Liste.
import-two-numbered-words = Diese Zeile wurde als zwei nummerierte Wörter gelesen.
import-note-moved = „({ $note })“ wurde vom Wort in den Hinweis verschoben.
import-second-meaning = „{ $word }“ steht auch in Zeile { $first_line }, darum wurden die Bedeutungen zusammengefasst.
import-clue-is-answer = Der Hinweis zu „{ $word }“ ist das Wort selbst, darum zeigen die Spiele keinen. Schreib einen anderen.
import-check-answers = „{ $word }“ wurde als mehrere Antworten gelesen, und eine davon ist kurz. Prüfe sie.
import-date = In der Tabelle ist „{ $text }“ als Datum gespeichert. Prüfe, ob das so gemeint war.
import-may-be-heading = Diese Zeile könnte eine Überschrift sein. Sie wurde als Wort gelesen.
import-may-be-reversed = „{ $word }“ und die Bedeutung sind vielleicht vertauscht.
import-alternate-lines = Die Bedeutung jedes Wortes wurde aus den Zeilen darunter gelesen.
import-pairs-side-by-side = Jede Zeile wurde als mehrere Wörter mit ihren Bedeutungen nebeneinander gelesen.
import-not-in-language = Die Wörter stammen aus Spalte { $column }, aber sie sehen nicht nach { $language } aus.
import-one-word = „{ $text }“ wurde als ein einziges Wort gelesen. Prüfe, ob das stimmt.
