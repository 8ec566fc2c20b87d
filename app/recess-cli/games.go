package main

import (
	"slices"

	"recess/app/internal/headless"
	"recess/games/online"
	"recess/games/online/coop"
	"recess/games/online/minesrace"
	"recess/games/online/party"
	"recess/games/replay"
)

// gameList is the games whose files the program reads, and that its server plays.
type gameList []headless.Game

// allGames begins with the game of a room whose host asks for none that the server has.
func allGames() gameList {
	return gameList{
		{Recorded: replay.Snake.Game(), Inspect: inspectSnake, Room: online.Snake().Served},
		{Recorded: replay.Mines.Game(), Inspect: inspectMines, Room: minesrace.Game().Served},
		{Recorded: replay.Raiden.Game(), Inspect: inspectRaiden, Room: coop.Game().Served},
	}
}

func (games gameList) recorded() (recorded replay.Games) {
	for _, game := range games {
		recorded = append(recorded, game.Recorded)
	}
	return recorded
}

func (games gameList) served() (served []party.Served) {
	for _, game := range games {
		if game.Room.Name != "" {
			served = append(served, game.Room)
		}
	}
	return served
}

// of returns the game of a replay that was opened for these games.
func (games gameList) of(r *replay.Replay) headless.Game {
	return games[slices.IndexFunc(games, func(g headless.Game) bool { return g.Recorded.Kind == r.Kind() })]
}
