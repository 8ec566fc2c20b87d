package server

import (
	"recess/games/online/internal/minesmatch"
	"recess/games/online/internal/raidenmatch"
	"recess/games/online/internal/room"
	"recess/games/online/internal/snakematch"
)

// usualGames are those of a server that is given none. Both programs give theirs.
func usualGames() room.Games {
	return room.Games{
		snakematch.Game(),
		minesmatch.Game(),
		raidenmatch.Game(),
	}
}
