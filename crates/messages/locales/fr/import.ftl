import-empty = Aucun mot n’a été trouvé.
import-no-names = Aucun nom n’y figure.
import-too-large = Sa taille dépasse la limite de { $megabytes } Mo.
import-unpacks-too-large = Décompressé, le fichier dépasse la limite de { $megabytes } Mo. Enregistrez une seule feuille en CSV, ou exportez un seul paquet.
import-too-many-entries = La limite de { $limit } entrées est dépassée. Faites plusieurs listes plus courtes.
import-damaged-workbook = Le classeur est illisible ({ $cause }). Enregistrez-le à nouveau en .xlsx ou en CSV.
import-bad-json = Ce JSON n’est pas une liste de mots : { $cause }.
import-json-not-an-array = { $place }, vers la ligne { $line }, devrait être un tableau de mots
import-json-not-a-word = l’élément { $number } de { $place }, après la ligne { $line }, n’est pas un mot
import-json-whole-list = la liste
import-json-named-list = la liste « { $name } »
import-bad-language = Une langue s’indique par un code de deux ou trois lettres, comme en, es ou pt-BR.

import-unsupported = Il s’agit d’{ $what }, que Parlour ne sait pas lire. { $instead }
file-binary = un fichier binaire
file-compressed = un fichier compressé
file-damaged-anki = un paquet Anki endommagé
file-damaged-kvtml = un fichier KVTML endommagé
file-iwork = un fichier Numbers ou Pages
file-old-office = un fichier Office ancien ou protégé par mot de passe
file-open-document = un texte ou un diaporama OpenDocument
file-pdf = un PDF
file-picture = une image
file-powerpoint = un fichier PowerPoint
file-rich-text = un document en texte enrichi
file-web-page = une page web
file-word = un document Word
file-xml = un fichier XML
file-zip = un fichier zip
instead-export-from-anki = Dans Anki, choisissez Fichier, Exporter, Notes en texte, et utilisez le fichier obtenu.
instead-paste = Ouvrez le fichier, copiez les mots et collez-les ici.
instead-retype = Copiez son texte ou retapez les mots, puis collez-les ici.
instead-save-as-sheet = Enregistrez le fichier en .xlsx ou en CSV, ou copiez les mots et collez-les ici.
instead-save-as-text = Enregistrez la liste en texte UTF-8, en CSV ou en .xlsx, ou collez-la ici.
instead-unpack = Décompressez-le d’abord.
instead-unpack-zip = Décompressez-le et utilisez la liste qu’il contient.

import-no-word = La définition « { $clue } » n’accompagne aucun mot : elle a été écartée.
import-no-letters = « { $word } » ne contient aucune lettre et a été écarté.
import-word-too-long = « { $word } » dépasse { $limit } caractères et sera écarté s’il n’est pas raccourci.
import-no-pupil = « { $text } » ne semble pas être un élève et a été écarté.
import-other-sheet = Une seule feuille est lue : « { $name } » a été écartée.
import-repeat = « { $word } » répète la ligne { $first_line } et a été écarté.
import-clue-cut = La définition de « { $word } » a été coupée à { $limit } caractères.
import-no-words-in = Il n’y a aucun mot dans { $place } : elle a été écartée.
import-sheet-of-notes = La feuille « { $name } » semble contenir des remarques : elle a été écartée.
import-prose = { PLURAL($count) ->
    [one] « { $text } » n’est ni dans un tableau ni dans une liste de mots, et a été écarté.
   *[other] { $count } lignes ne sont ni dans un tableau ni dans une liste de mots, et ont été écartées. La première est « { $text } ».
}
import-other-table = Le tableau intitulé « { $text } » ne semble pas contenir de mots : il a été écarté.
import-more-warnings = Il y a { PLURAL($count) ->
    [one] { $count } autre avertissement
   *[other] { $count } autres avertissements
}.

import-encoding = Le fichier n’indique pas son encodage et a été lu en { $encoding }. Vérifiez les accents.
import-garbled = Des caractères semblent abîmés dans « { $word } » ou sa définition. Vérifiez les accents.
import-only-one-column = Seule la colonne { $column } a été lue, comme des mots sans définitions.
import-columns-chosen = Les mots ont été lus dans la colonne { $words } et les définitions dans la colonne { $clues }. Les autres ont été écartées.
import-columns-alike = Les mots ont été lus dans la colonne { $words } et les définitions dans la colonne { $clues }. Vérifiez que ce n’est pas l’inverse.
import-columns-swapped = La première colonne semble donner le sens : les mots ont donc été lus dans la deuxième.
import-clue-continued = La ligne { $line } n’a pas de tabulation : elle a été lue comme la suite de cette définition.
import-rest-is-clue = Tout ce qui suit le premier « { $separator } » a été lu comme la définition.
import-second-is-clue = Ce qui suit « { $separator } » a été lu comme une définition, et non comme un autre mot.
import-run-of-words = Chaque « { $separator } » a été lu comme séparant deux mots, sans définitions.
import-title = « { $text } » a été lu comme un titre, et non comme un mot.
import-heading = « { $text } » a été lu comme un en-tête, et non comme un mot.
import-remark = « { $text } » a été lu comme un en-tête ou une remarque, et non comme un mot.
import-no-clue = « { $word } » n’a pas de définition, contrairement à la plupart des mots de la liste.
import-two-numbered-words = Cette ligne a été lue comme deux mots numérotés.
import-note-moved = « ({ $note }) » a été déplacé du mot vers sa définition.
import-second-meaning = « { $word } » figure aussi à la ligne { $first_line } : ses sens ont été réunis.
import-clue-is-answer = La définition de « { $word } » est le mot lui-même : les jeux ne l’afficheront pas. Écrivez-en une autre.
import-check-answers = « { $word } » a été lu comme plusieurs réponses, dont une courte. Vérifiez-les.
import-date = Le tableur traite « { $text } » comme une date. Vérifiez que c’en est bien une.
import-may-be-heading = Cette ligne est peut-être un en-tête. Elle a été lue comme un mot.
import-may-be-reversed = « { $word } » et son sens sont peut-être inversés.
import-alternate-lines = Le sens de chaque mot a été lu sur les lignes qui le suivent.
import-pairs-side-by-side = Chaque ligne a été lue comme plusieurs mots avec leur sens, côte à côte.
import-not-in-language = Les mots ont été lus dans la colonne { $column }, mais elle ne semble pas être dans la langue choisie ({ $language }).
import-one-word = « { $text } » a été lu comme un seul mot. Vérifiez que c’est le cas.
