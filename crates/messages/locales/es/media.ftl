picture-alt = Imagen
picture-in-terminal = (una foto, que solo se ve en un navegador)
voice-hear = Oír { $word }
notice-voiceless = Este dispositivo no tiene voz en ese idioma.
agenda-tap-to-begin = Toca la flecha para empezar.

media-title = Imágenes y voces
media-help = Arrastra o pega una foto sobre su palabra, o añade varios archivos a la vez, cada uno con su palabra como nombre.
media-suggest = Sugerir imágenes
media-suggestions = Desmarca las que no sean adecuadas.
media-no-suggestions = Ninguna imagen incluida encaja del todo con las palabras que aún no tienen una. Usa «Buscar una imagen» o añade fotos.
media-use-suggestions = Usar estas imágenes
media-add-many = Añadir fotos o sonidos
media-find = Buscar una imagen
media-search = Buscar entre las imágenes
media-photo = Foto
media-remove-picture = Quitar la imagen
media-record = Grabar
media-record-all = Grabar la lista
media-sound-file = Archivo de sonido
media-remove-voice = Quitar la grabación
media-say-it = Di la palabra y pulsa «Seguir».
media-again = Decirla otra vez
media-silence = No se oyó nada. Di la palabra otra vez.
media-no-microphone = No se puede usar el micrófono. Permítelo en el navegador, que además necesita una dirección con https o localhost. O añade archivos de sonido.
media-no-uploads = Aquí puedes elegir imágenes incluidas, pero no añadir fotos ni grabaciones.

file-fault = { $name }: { $fault }
file-refused-no-word = Ninguna palabra de la lista coincide con este nombre. Cambia el nombre del archivo o añádelo en la fila de su palabra.
file-refused-too-large = Supera el límite de { $megabytes } MB.
file-refused-unknown = Esa imagen o grabación ya no está aquí. Vuelve a añadirla.
file-refused-quota = Quien es titular de la lista llegó al límite de { $megabytes } MB de fotos y grabaciones. Elimina primero algunas listas.
list-refused-unknown-entry = Esa palabra ya no está en la lista.
picture-refused-pixels = Tiene más de { $limit } megapíxeles. Reduce la imagen o envía una captura de pantalla.
picture-refused-phones-format = Es una foto HEIC o AVIF. Guárdala como JPEG o envía una captura de pantalla.
picture-refused-unreadable = No se puede leer. Una imagen puede ser JPEG, PNG, GIF o WebP, y un sonido, WAV, MP3 o M4A.
voice-refused-too-long = La grabación es demasiado larga. Para una palabra bastan unos segundos.
voice-refused-unreadable = No todos los dispositivos pueden reproducir este archivo. Guárdalo como WAV, MP3 o M4A.
import-too-many-files = Supera el límite de { $limit } imágenes y sonidos. Divide las palabras en listas más pequeñas.
import-files-left-out = { PLURAL($count) ->
    [one] No se importó una imagen o un sonido que el archivo menciona.
   *[other] No se importaron { $count } imágenes o sonidos que el archivo menciona.
}
reading-translation = Significado en otro idioma

picture-cards = Tarjetas con imágenes
    .help = Para recortar, con o sin sus palabras.
picture-cards-with-words = Con palabras
picture-cards-without-words = Sin palabras
picture-bingo = Bingo de imágenes
    .help = Cartones para toda la clase y una lista para cantar las palabras.
picture-bingo-calls = Palabras para cantar

about-pictures-heading = Las imágenes
about-pictures = Las imágenes incluidas son los Fluent Emoji de Microsoft, y sus nombres proceden de Unicode CLDR. Un modelo de lenguaje eligió a qué palabras acompañan.
