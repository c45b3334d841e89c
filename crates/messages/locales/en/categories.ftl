### The built-in words.

# The built-in categories, whatever the language of their words. One that was imported has only its $name.
category-name = { $id ->
    [adjectives] adjectives
    [all] all words
    [animals] animals
    [birds] birds
    [birds_and_insects] birds and insects
    [body] body
    [cities] cities
    [clothes] clothes
    [colours] colours
    [computers] computers
    [countries] countries
    [family_and_people] family and people
    [food] food
    [fruit_and_vegetables] fruit and vegetables
    [home] home
    [jobs] jobs
    [kitchen] kitchen
    [maths] maths
    [music] music
    [music_and_art] music and art
    [mythology] mythology
    [nature] nature
    [plants] plants
    [school] school
    [science] science
    [sea_life] sea life
    [space] space
    [sports] sports
    [sports_and_games] sports and games
    [tools] tools
    [town] town
    [toys_and_games] toys and games
    [vehicles] vehicles
    [verbs] verbs
    [weather] weather
    [weather_and_time] weather and time
   *[other] { $name }
}
# In a menu that has the categories of several languages.
category-in-language = { $name } ({ $language })

categories-title = Built-in words
categories-introduction = Pick a category and play it at once, or copy it as a list of your own to edit.
categories-languages = Language of the words
categories-other-languages = Words in other languages
categories-in-english = The meanings are in English.
categories-copy = Copy as a list to edit
# $language is the name of the reader's own language.
categories-in-your-language = Play with words in { $language }
