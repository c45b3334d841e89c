fact-games = Parties
    .inline = parties
fact-lives-used = Vies perdues
    .inline = vies perdues
fact-switched = Changements
    .inline = changements
fact-words-found = Mots trouvés
    .inline = mots trouvés
fact-words-solved = Mots devinés
    .inline = mots devinés

badge-a-little-help = Petit coup de pouce
badge-always-switches = Vive le changement
badge-by-a-whisker = D’un cheveu
badge-clean-sweep = Carton plein
badge-did-the-heavy-lifting = Locomotive du groupe
badge-eagle-eye = Œil de lynx
badge-friend-of-the-goats = Coqueluche des chèvres
badge-leap-of-faith = Saut dans l’inconnu
badge-never-a-slip = Aucun faux pas
badge-never-budges = J’y suis, j’y reste
badge-not-a-scratch = Pas une égratignure
badge-quick-off-the-mark = Départ canon
badge-set-the-word = A choisi le mot
badge-so-close = À deux doigts
badge-straight-to-the-point = Droit au but
badge-stumped-them-all = La colle parfaite
badge-word-hoard = Trésor de mots

results-refused-unknown = Ces résultats n’existent pas. Ils ont peut-être été supprimés.
results-heading = Résultats
results-title = { $game } : résultats
results-daily-title = { $game } du jour : résultats
results-share = Partager ces résultats
results-second-attempt = Pas une première tentative
results-nameless = Anonyme
results-solved = <b>{ $word }</b> trouvé
results-not-solved = <b>{ $word }</b> non trouvé
results-points = { PLURAL($count) ->
    [one] point
   *[other] points
}

results-ranked = Rang { $rank } · score { $score }
results-won = Gagné · score { $score }
results-not-won = Pas gagné · score { $score }
