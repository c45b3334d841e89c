import-empty = No contiene ninguna palabra.
import-no-names = No contiene ningún nombre.
import-too-large = Supera el límite de { $megabytes } MB.
import-unpacks-too-large = Al descomprimirse supera el límite de { $megabytes } MB. Guarda una sola hoja como CSV o exporta un solo mazo.
import-too-many-entries = Supera el límite de { $limit } entradas. Divide las palabras en listas más pequeñas.
import-damaged-workbook = No se puede leer la hoja de cálculo ({ $cause }). Vuelve a guardarla como .xlsx o CSV.
import-bad-json = El JSON no es una lista de palabras: { $cause }.
import-json-not-an-array = { $place }, cerca de la línea { $line }, debería ser un array de palabras
import-json-not-a-word = el elemento { $number } de { $place }, después de la línea { $line }, no es una palabra
import-json-whole-list = la lista
import-json-named-list = la lista «{ $name }»
import-bad-language = El idioma se indica con un código de dos o tres letras, como «en», «es» o «pt-BR».

import-unsupported = Esto es { $what }, y Parlour no puede leerlo. { $instead }
file-binary = un archivo binario
file-compressed = un archivo comprimido
file-damaged-anki = un paquete de Anki dañado
file-damaged-kvtml = un archivo KVTML dañado
file-iwork = un archivo de Numbers o Pages
file-old-office = un archivo de Office antiguo o con contraseña
file-open-document = un texto o una presentación de OpenDocument
file-pdf = un PDF
file-picture = un archivo de imagen
file-powerpoint = un archivo de PowerPoint
file-rich-text = un documento de texto enriquecido
file-web-page = un archivo de página web
file-word = un documento de Word
file-xml = un archivo XML
file-zip = un archivo zip
instead-export-from-anki = En Anki, elige Archivo, Exportar, Notas en texto plano, y usa ese archivo.
instead-paste = Ábrelo, copia las palabras y pégalas.
instead-retype = Copia su texto y pégalo, o escribe las palabras.
instead-save-as-sheet = Guárdalo como .xlsx o CSV, o copia las palabras y pégalas.
instead-save-as-text = Guarda la lista como texto UTF-8, CSV o .xlsx, o pégala.
instead-unpack = Descomprímelo primero.
instead-unpack-zip = Descomprímelo y usa la lista que contiene.

import-no-word = «{ $clue }» no tiene ninguna palabra al lado, así que se omitió.
import-no-letters = «{ $word }» no tiene letras, así que se omitió.
import-word-too-long = «{ $word }» tiene más de { $limit } caracteres, y se omitirá si no se acorta.
import-no-pupil = «{ $text }» no parece un nombre de estudiante, así que se omitió.
import-other-sheet = Solo se lee una hoja, así que se omitió «{ $name }».
import-repeat = «{ $word }» repite la línea { $first_line }, así que se omitió.
import-clue-cut = La definición de «{ $word }» se recortó a { $limit } caracteres.
import-no-words-in = No hay palabras en { $place }, así que se omitió.
import-sheet-of-notes = La hoja «{ $name }» parece de comentarios, así que se omitió.
import-prose = { PLURAL($count) ->
    [one] «{ $text }» no está en una tabla ni en una lista de palabras, así que se omitió.
   *[other] { $count } líneas no están en una tabla ni en una lista de palabras, así que se omitieron. La primera es «{ $text }».
}
import-other-table = La tabla con el encabezado «{ $text }» no parece contener palabras, así que se omitió.
import-more-warnings = Hay { PLURAL($count) ->
    [one] { $count } aviso
   *[other] { $count } avisos
} más.

import-encoding = El archivo no indica su codificación y se leyó como { $encoding }. Revisa los acentos.
import-garbled = «{ $word }» o su definición tiene caracteres extraños. Revisa los acentos.
import-only-one-column = Solo se leyó la columna { $column }, como palabras sin definición.
import-columns-chosen = Las palabras se tomaron de la columna { $words } y las definiciones, de la columna { $clues }. Las demás se omitieron.
import-columns-alike = Las palabras se tomaron de la columna { $words } y las definiciones, de la columna { $clues }. Comprueba que no sea al revés.
import-columns-swapped = La primera columna parece de significados, así que las palabras se tomaron de la segunda.
import-clue-continued = La línea { $line } no tiene tabulación, así que se leyó como continuación de esta definición.
import-rest-is-clue = Todo lo que sigue al primer «{ $separator }» se leyó como definición.
import-second-is-clue = Lo que sigue a «{ $separator }» se leyó como definición, no como otra palabra.
import-run-of-words = Cada «{ $separator }» se leyó como separador entre dos palabras, sin definiciones.
import-title = «{ $text }» se leyó como título, no como palabra.
import-heading = «{ $text }» se leyó como encabezado, no como palabra.
import-remark = «{ $text }» se leyó como encabezado o comentario, no como palabra.
import-no-clue = «{ $word }» no tiene definición, a diferencia de casi toda la lista.
import-two-numbered-words = Esta línea se leyó como dos palabras numeradas.
import-note-moved = «({ $note })» se pasó de la palabra a su definición.
import-second-meaning = «{ $word }» también está en la línea { $first_line }, así que se unieron sus significados.
import-clue-is-answer = La definición de «{ $word }» es la propia palabra, así que los juegos no la mostrarán. Escribe otra.
import-check-answers = «{ $word }» se leyó como varias respuestas, y una de ellas es corta. Revísalas.
import-date = La hoja de cálculo guarda «{ $text }» como fecha. Comprueba que de verdad lo sea.
import-may-be-heading = Puede que esta fila sea un encabezado. Se leyó como palabra.
import-may-be-reversed = Puede que «{ $word }» y su significado estén al revés.
import-alternate-lines = El significado de cada palabra se tomó de las líneas de debajo.
import-pairs-side-by-side = Cada fila se leyó como varias palabras con sus significados, una junto a otra.
import-not-in-language = Las palabras se tomaron de la columna { $column }, pero no parecen estar en { $language }.
import-one-word = «{ $text }» se leyó como una sola palabra. Comprueba que lo sea.
