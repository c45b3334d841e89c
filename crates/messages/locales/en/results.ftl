### The results of a round.

## Facts and badges. Results store these ids, so they never change.
## A fact's .inline is its label in the middle of a line.

fact-games = Games
    .inline = games
fact-lives-used = Lives used
    .inline = lives used
fact-switched = Switched
    .inline = switched
fact-words-found = Words found
    .inline = words found
fact-words-solved = Words solved
    .inline = words solved

badge-a-little-help = A little help
badge-always-switches = Always switches
badge-by-a-whisker = By a whisker
badge-clean-sweep = Clean sweep
badge-did-the-heavy-lifting = Did the heavy lifting
badge-eagle-eye = Eagle eye
badge-friend-of-the-goats = Friend of the goats
badge-leap-of-faith = Leap of faith
badge-never-a-slip = Never a slip
badge-never-budges = Never budges
badge-not-a-scratch = Not a scratch
badge-quick-off-the-mark = Quick off the mark
badge-set-the-word = Set the word
badge-so-close = So close
badge-straight-to-the-point = Straight to the point
badge-stumped-them-all = Stumped them all
badge-word-hoard = Word hoard

## The page of a round's results

results-refused-unknown = There are no such results. They may have been deleted.
results-heading = Results
results-title = { $game } results
results-daily-title = Daily { $game } results
results-share = Share these results
results-second-attempt = Not a first attempt
results-nameless = Player
results-solved = <b>{ $word }</b> solved
results-not-solved = <b>{ $word }</b> not solved
# Follows the score, for a screen reader.
results-points = { PLURAL($count) ->
    [one] point
   *[other] points
}

## A list of somebody's past rounds

results-ranked = Rank { $rank } · score { $score }
results-won = Won · score { $score }
results-not-won = Not won · score { $score }
