solo-difficulty = Poziom
solo-reset = Od nowa
solo-reset-help = Nowa gra z tymi ustawieniami
solo-restart-question = Zacząć nową grę? Obecna przepadnie.

welcome-heading = Witaj w Anagramach
welcome-email = E-mail
welcome-email-help = Twój e-mail widzisz tylko ty. Nic na niego nie wysyłamy, a przycisk „Wyjdź” go usuwa.
welcome-bad-email = Podaj adres e-mail, np. ada@example.org.
welcome-start = Zacznij grę
welcome-carry-on = Kontynuuj rozpoczętą grę
welcome-new-game = Zacznij nową grę
welcome-exit = Wyjdź
welcome-exit-question = Wyjść teraz? Ta gra przepadnie.
welcome-refused-unknown-command = W Anagramach nie ma takiego polecenia.
