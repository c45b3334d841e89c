one-clue-name = Ein Hinweis
one-clue-tagline = Hilf jemandem, das Wort zu erraten: mit einem Hinweis, auf den sonst niemand kommt.
one-clue-rule-give = Eine Person rät. Alle anderen sehen ein Wort und geben geheim einen Hinweis aus einem einzigen Wort.
one-clue-rule-clash = Gleiche Hinweise werden gestrichen. Wer rät, sieht die übrigen und hat einen Versuch.
one-clue-rule-points = Ihr gewinnt oder verliert gemeinsam. Ist das Wort erraten, gibt es je einen Punkt für die ratende Person und für alle, deren Hinweis stehen blieb.
one-clue-how-to-type = Gib deinen Hinweis oder deine Antwort ein, oder /pass zum Passen.
one-clue-prompt = Dein Wort:

one-clue-option-word-count = Wörter pro Runde
    .help = So viele spielt jeder Tisch.
    .off = Bis alle geraten haben
    .off-inline = bis alle geraten haben
one-clue-option-seconds = Sekunden pro Hinweis oder Antwort
    .help = Sind sie um, geht es am Tisch weiter.
    .off = Ohne Uhr
    .off-inline = ohne Uhr
one-clue-option-pauses = Zum Prüfen und Aufdecken anhalten
    .help = Wer Hinweise gibt, sieht sie alle zuerst und kann einen streichen oder zurückholen.
one-clue-option-second-clue = Je zwei Hinweise an kleinen Tischen
    .help = Für Spiele zu dritt oder zu zweit.
one-clue-round-all = Ein Hinweis: Alle raten
    .help = Gib einen Hinweis aus einem Wort, aber nicht denselben wie jemand anderes.
one-clue-round-short = Ein Hinweis: drei Wörter

one-clue-give = Gib { $name } einen Hinweis aus einem Wort. Gleiche Hinweise fallen weg!
one-clue-give-another = Gib { $name } noch einen Hinweis.
one-clue-writing = Die Hinweise für { $name } werden geschrieben.
one-clue-you-will-guess = Du rätst. Nicht spicken, während die anderen überlegen!
one-clue-check = Bevor { $name } sie sieht: Tippe einen Hinweis an, um ihn zu streichen oder zurückzuholen.
one-clue-checking = Die Hinweise werden gerade verglichen.
one-clue-guess = Wie heißt das Wort? Du hast einen Versuch.
one-clue-guessing = { $name } rät.
one-clue-all-struck = Alle Hinweise wurden gestrichen! { $name } darf es trotzdem versuchen.
one-clue-uncover = Tippe zum Ansehen, wenn { $name } nicht mitlesen kann.
one-clue-pass-to = Weiter an { $name }
one-clue-your-clue = Dein Hinweis
one-clue-your-guess = Deine Antwort
one-clue-send = Abgeben
one-clue-checked = Passt so

one-clue-right = { $name } hat es erraten!
one-clue-wrong = { $name } hat „{ $guess }“ gesagt.
one-clue-no-guess = Keine Antwort von { $name }.
one-clue-total = Gemeinsam erraten: { $score } von { $of }
fact-words-guessed = Erratene Wörter
    .inline = erratene Wörter
fact-clues-that-helped = Hilfreiche Hinweise
    .inline = hilfreiche Hinweise
badge-original = Origineller Kopf

one-clue-log = Die neuesten Hinweise
one-clue-word = Wort
one-clue-clue = Hinweis
one-clue-struck = Gestrichen

one-clue-refused-not-now = Damit bist du gerade nicht dran.
one-clue-refused-not-one-word = Ein Hinweis besteht aus einem einzigen Wort.
one-clue-refused-gives-it-away = Das ist dem Wort oder seiner Bedeutung zu ähnlich. Überleg dir etwas anderes.
one-clue-refused-already-given = Diesen Hinweis hast du schon gegeben.
one-clue-refused-rude = Wähle ein anderes Wort.
one-clue-refused-no-such-clue = Kein Hinweis hat diese Nummer.
one-clue-refused-no-words = Die Liste hat keine Wörter.

one-clue-terminal-check = Gib /strike (streichen) oder /restore (zurückholen) und die Nummer eines Hinweises ein, oder drücke Enter, wenn alles passt.
one-clue-terminal-go-on = Drücke Enter, um weiterzumachen.
