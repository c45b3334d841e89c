picture-alt = Imagem
picture-in-terminal = (uma foto, que só um navegador pode mostrar)
voice-hear = Ouvir { $word }
notice-voiceless = Este aparelho não tem voz nesse idioma.
agenda-tap-to-begin = Toque na seta para começar.

media-title = Imagens e vozes
media-help = Solte ou cole uma foto sobre a palavra, ou adicione vários arquivos de uma vez, cada um com o nome da sua palavra.
media-suggest = Sugerir imagens
media-suggestions = Desmarque as que não servem.
media-no-suggestions = Nenhuma imagem do Parlour corresponde exatamente às palavras que estão sem imagem. Use “Procurar imagem” ou adicione fotos.
media-use-suggestions = Usar estas imagens
media-add-many = Adicionar fotos ou áudios
media-find = Procurar imagem
media-search = Buscar nas imagens
media-photo = Foto
media-remove-picture = Remover a imagem
media-record = Gravar
media-record-all = Gravar a lista
media-sound-file = Arquivo de áudio
media-remove-voice = Remover a gravação
media-say-it = Diga a palavra e aperte “Próxima”.
media-again = Dizer de novo
media-silence = Não deu para ouvir nada. Diga a palavra de novo.
media-no-microphone = Não é possível usar o microfone. Permita o uso no navegador, que também exige um endereço com https ou localhost. Ou adicione arquivos de áudio.
media-no-uploads = Aqui você pode escolher imagens do Parlour, mas não adicionar fotos nem gravações.

file-fault = { $name }: { $fault }
file-refused-no-word = Nenhuma palavra da lista tem esse nome. Renomeie o arquivo ou adicione-o na linha da palavra.
file-refused-too-large = O tamanho passa do limite de { $megabytes } MB.
file-refused-unknown = Essa imagem ou gravação não está mais aqui. Adicione-a de novo.
file-refused-quota = Quem é titular da lista atingiu o limite de { $megabytes } MB de fotos e gravações. Apague algumas listas primeiro.
list-refused-unknown-entry = Essa palavra não está mais na lista.
picture-refused-pixels = A imagem tem mais de { $limit } megapixels. Diminua-a ou envie uma captura de tela dela.
picture-refused-phones-format = É uma foto HEIC ou AVIF. Salve-a como JPEG ou envie uma captura de tela dela.
picture-refused-unreadable = Não é possível ler o arquivo. Uma imagem pode ser JPEG, PNG, GIF ou WebP, e um áudio, WAV, MP3 ou M4A.
voice-refused-too-long = A gravação é longa demais. Poucos segundos bastam para uma palavra.
voice-refused-unreadable = Nem todo aparelho consegue tocar esse arquivo. Salve-o como WAV, MP3 ou M4A.
import-too-many-files = A lista passa do limite de { $limit } imagens e áudios. Divida-a em listas menores.
import-files-left-out = { PLURAL($count) ->
    [one] Não foi possível importar uma imagem ou um áudio que o arquivo menciona.
   *[other] Não foi possível importar { $count } imagens ou áudios que o arquivo menciona.
}
reading-translation = Significado em outro idioma

picture-cards = Cartões com imagens
    .help = Para recortar, com ou sem as palavras.
picture-cards-with-words = Com palavras
picture-cards-without-words = Sem palavras
picture-bingo = Bingo de imagens
    .help = Cartelas para a turma toda e uma lista de palavras para cantar.
picture-bingo-calls = Palavras para cantar

about-pictures-heading = As imagens
about-pictures = As imagens que vêm com o Parlour são os Fluent Emoji, da Microsoft, e seus nomes vêm do CLDR, do Unicode. Um modelo de linguagem escolheu a que palavras elas correspondem.
