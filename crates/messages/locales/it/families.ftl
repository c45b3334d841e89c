families-print = Stampa per i colloqui
families-title = Un foglio per ogni famiglia
families-languages = Scegli la lingua di ogni famiglia
families-language = Lingua di casa, per i significati e il foglio per la famiglia
families-as-mine = La stessa che uso io
families-explanation = Il voto conta le parole giuste al primo tentativo. Una parola è imparata quando è stata ricordata in due giorni diversi. La cosa più utile è allenarsi qualche minuto quasi ogni giorno.

record-average = Media dei voti
record-finished = Compiti finiti
record-practice = Giorni di allenamento nelle ultime quattro settimane
record-work = Compiti e test
record-hardest = Parole più difficili
record-all-classes = Queste cifre riguardano tutte le tue classi che questa persona frequenta o ha frequentato.
