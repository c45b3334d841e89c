import-empty = Não há nenhuma palavra.
import-no-names = Não há nenhum nome nela.
import-too-large = O tamanho passa do limite de { $megabytes } MB.
import-unpacks-too-large = Descompactado, o arquivo passa do limite de { $megabytes } MB. Salve só uma aba como CSV, ou exporte só um baralho.
import-too-many-entries = A lista passa do limite de { PLURAL($limit) ->
    [one] { $limit } entrada
   *[other] { $limit } entradas
}. Divida-a em listas menores.
import-damaged-workbook = Não foi possível ler a planilha ({ $cause }). Salve-a de novo como .xlsx ou CSV.
import-bad-json = O JSON não é uma lista de palavras: { $cause }.
import-json-not-an-array = { $place }, perto da linha { $line }, deveria ser um array de palavras
import-json-not-a-word = o item { $number } de { $place }, depois da linha { $line }, não é uma palavra
import-json-whole-list = sua lista
import-json-named-list = “{ $name }”
import-bad-language = O idioma é um código de duas ou três letras, como en, es ou pt-BR.

import-unsupported = Isto é { $what }, que o Parlour não consegue ler. { $instead }
file-binary = um arquivo binário
file-compressed = um arquivo compactado
file-damaged-anki = um pacote do Anki danificado
file-damaged-kvtml = um arquivo KVTML danificado
file-iwork = um arquivo do Numbers ou do Pages
file-old-office = um arquivo do Office antigo ou protegido por senha
file-open-document = um texto ou uma apresentação OpenDocument
file-pdf = um PDF
file-picture = uma imagem
file-powerpoint = um arquivo do PowerPoint
file-rich-text = um documento de texto formatado (RTF)
file-web-page = uma página da web
file-word = um documento do Word
file-xml = um arquivo XML
file-zip = um arquivo zip
instead-export-from-anki = No Anki, escolha Arquivo, Exportar, Notas em Texto Puro, e use esse arquivo.
instead-paste = Abra o arquivo, copie as palavras e cole-as.
instead-retype = Copie o texto e cole-o, ou digite as palavras.
instead-save-as-sheet = Salve como .xlsx ou CSV, ou copie e cole as palavras.
instead-save-as-text = Salve a lista como texto UTF-8, CSV ou .xlsx, ou cole-a.
instead-unpack = Descompacte-o primeiro.
instead-unpack-zip = Descompacte-o e use a lista que está dentro.

import-no-word = “{ $clue }” não tem palavra ao lado, por isso ficou de fora.
import-no-letters = “{ $word }” não tem letras, por isso ficou de fora.
import-word-too-long = “{ $word }” tem mais de { PLURAL($limit) ->
    [one] { $limit } caractere
   *[other] { $limit } caracteres
} e fica de fora se não for encurtada.
import-no-pupil = “{ $text }” não parece ser um aluno, por isso ficou de fora.
import-other-sheet = Só uma aba é lida, por isso “{ $name }” ficou de fora.
import-repeat = “{ $word }” repete a linha { $first_line }, por isso ficou de fora.
import-clue-cut = A pista de “{ $word }” foi cortada para { PLURAL($limit) ->
    [one] { $limit } caractere
   *[other] { $limit } caracteres
}.
import-no-words-in = Não há palavras em { $place }, que por isso ficou de fora.
import-sheet-of-notes = A aba “{ $name }” parece ser de anotações, por isso ficou de fora.
import-prose = { PLURAL($count) ->
    [one] “{ $text }” não está numa tabela nem numa lista de palavras, por isso ficou de fora.
   *[other] { $count } linhas não estão numa tabela nem numa lista de palavras, por isso ficaram de fora. A primeira é “{ $text }”.
}
import-other-table = A tabela com o cabeçalho “{ $text }” não parece ter palavras, por isso ficou de fora.
import-more-warnings = Há mais { PLURAL($count) ->
    [one] { $count } aviso
   *[other] { $count } avisos
}.

import-encoding = O arquivo não indica a codificação e foi lido como { $encoding }. Confira os acentos.
import-garbled = “{ $word }” ou sua pista parece ter caracteres trocados. Confira os acentos.
import-only-one-column = Só a coluna { $column } foi lida, como palavras sem pistas.
import-columns-chosen = A coluna { $words } foi lida como palavras, e a coluna { $clues }, como pistas. As outras ficaram de fora.
import-columns-alike = A coluna { $words } foi lida como palavras, e a coluna { $clues }, como pistas. Confira se não é o contrário.
import-columns-swapped = A primeira coluna parece ter significados, por isso as palavras foram lidas da segunda.
import-clue-continued = A linha { $line } não tem tabulação, por isso foi lida como continuação desta pista.
import-rest-is-clue = Tudo o que vem depois do primeiro “{ $separator }” foi lido como pista.
import-second-is-clue = O que vem depois de “{ $separator }” foi lido como pista, e não como outra palavra.
import-run-of-words = Cada “{ $separator }” foi lido como separador entre duas palavras, sem pistas.
import-title = O texto “{ $text }” foi lido como título, e não como palavra.
import-heading = O texto “{ $text }” foi lido como cabeçalho, e não como palavra.
import-remark = O texto “{ $text }” foi lido como cabeçalho ou comentário, e não como palavra.
import-no-clue = “{ $word }” não tem pista, ao contrário da maior parte da lista.
import-two-numbered-words = Esta linha foi lida como duas palavras numeradas.
import-note-moved = “({ $note })” passou da palavra para a pista.
import-second-meaning = “{ $word }” também está na linha { $first_line }, por isso os significados foram reunidos.
import-clue-is-answer = A pista de “{ $word }” é a própria palavra, por isso os jogos não vão mostrá-la. Escreva outra.
import-check-answers = O texto “{ $word }” foi lido como várias respostas, e uma delas é curta. Confira-as.
import-date = Na planilha, “{ $text }” está como data. Confira se a intenção era essa.
import-may-be-heading = Esta linha pode ser um cabeçalho. Foi lida como palavra.
import-may-be-reversed = “{ $word }” e o seu significado podem estar trocados.
import-alternate-lines = O significado de cada palavra foi lido nas linhas abaixo dela.
import-pairs-side-by-side = Cada linha foi lida como várias palavras com seus significados, lado a lado.
import-not-in-language = A coluna { $column } foi lida como palavras, mas não parece estar em { $language }.
import-one-word = O texto “{ $text }” foi lido como uma só palavra. Confira se está certo.
