API="http://localhost:8080/monty-hall/server.php"

# Start a game, and keep its id.
ID=$(curl -s "$API?cmd=newGame" | sed 's/.*"game_id":"\([0-9]*\)".*/\1/')

# Pick door 0. The answer says which door the host opened.
curl -s "$API?cmd=firstChoice&game_id=$ID&choice=0"

# Stick with it.
curl -s "$API?cmd=finalChoice&game_id=$ID&choice=0"
