### Model-written.

language-name = Türkçe
language-direction = ltr

language-heading = Dil
language-help = Bu, sayfaların dili. Oynadığın kelimeleri değiştirmez.
language-model-written = Çevirileri bir yapay zekâ modeli yazdı; hatalar olabilir.

number = { $number }
number-percent = %{ $percent }
number-percent-range = %{ $low }–{ $high }

series-separator = {", "}
