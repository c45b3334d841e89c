### One pupil's record, and the sheet that their family is given. Parents read the sheet, so keep it plain.

families-print = Print for parents’ evening
families-title = A sheet for each family
families-languages = Choose each family’s language
families-language = Language at home, for meanings and the family’s sheet
families-as-mine = The same as mine
families-explanation = A mark counts the words that were right at the first try. A word is known once it has been remembered on two different days. A few minutes of practice on most days helps the most.

record-average = Average mark
record-finished = Homework finished
record-practice = Days of practice in the last four weeks
record-work = Homework and tests
record-hardest = Hardest words
record-all-classes = These figures are for all your classes that this pupil is or has been in.
