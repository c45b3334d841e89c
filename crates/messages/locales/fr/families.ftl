families-print = Imprimer pour la réunion de parents
families-title = Une fiche pour chaque famille
families-languages = Choisir la langue de chaque famille
families-language = Langue parlée à la maison, pour le sens des mots et la fiche pour la famille
families-as-mine = La même que la mienne
families-explanation = La note compte les mots justes du premier coup. Un mot est acquis quand l’enfant s’en est souvenu deux jours différents. Le plus utile est de s’entraîner quelques minutes presque tous les jours.

record-average = Note moyenne
record-finished = Devoirs terminés
record-practice = Jours d’entraînement ces quatre dernières semaines
record-work = Devoirs et tests
record-hardest = Mots les plus difficiles
record-all-classes = Ces chiffres portent sur toutes vos classes où cet élève est ou a été.
