const API = "http://localhost:8080/monty-hall/server.php";

/** @param {Record<string, string>} query */
async function ask(query) {
  const response = await fetch(`${API}?${new URLSearchParams(query)}`);
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

const { game_id } = (await ask({ cmd: "newGame" })).data;
const first = await ask({ cmd: "firstChoice", game_id, choice: "0" });

// Switch to the door that is still shut.
const choice = first.data.opened_door === "1" ? "2" : "1";
const final = await ask({ cmd: "finalChoice", game_id, choice });
console.log(final.message);
