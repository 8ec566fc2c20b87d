package snakescreen

import (
	"cmp"
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/look"
	"recess/widgets/picture"
	"recess/widgets/snakefield"
)

// matchStatus shows the round, the seconds left in it, and every player by name.
func matchStatus(source snakefield.Source, names []string) arena.Status {
	status := arena.Status{{Caption: text.Get("heroes.time"), Size: 3, Value: func() int {
		return int((source.Game().Terms().RoundTime - source.Game().Played() + time.Second - 1) / time.Second)
	}}}
	if source.Game().Config().Rounds > 1 {
		status = slices.Insert(status, 0, snakefield.RoundReadout(text.Get("match.round"), source))
	}
	for player, name := range names {
		status = append(status, snakefield.PlayerReadout(name, source, player))
	}
	return status
}

// verdict says who won the round or the match that is over. You is the player to call so, or -1.
func verdict(game *snake.Game, names []string, you int) string {
	winner, won := game.Winner()
	var says text.ID
	switch {
	case !won:
		return text.Get("snake.draw")
	case game.Finished() && winner == you:
		says = "snake.match-yours"
	case game.Finished():
		says = "snake.match-to"
	case winner == you:
		says = "snake.round-yours"
	default:
		says = "snake.round-to"
	}
	return text.Fill(says, text.Values{"Name": names[winner]})
}

// groundsOfWin says why a player has won, who need not have the most points.
func groundsOfWin(game *snake.Game, winner int) text.ID {
	var rivalLives, rivalLevel bool
	own := game.Standing(winner)
	for player := range game.Players() {
		if rival := game.Standing(player); player != winner {
			rivalLives, rivalLevel = rivalLives || rival.Lives > 0, rivalLevel || rival.Wins == own.Wins
		}
	}
	switch {
	case game.Finished() && rivalLevel:
		return "snake.won-by.total"
	case game.Finished():
		return "snake.won-by.rounds"
	case own.Lives == 0:
		return "snake.won-by.points"
	case !rivalLives:
		return "snake.won-by.life"
	case game.Played() >= game.Terms().RoundTime:
		return "snake.won-by.time"
	default:
		return "snake.won-by.goal"
	}
}

// scoreboard lists the players, the leader first.
func scoreboard(game *snake.Game, names []string) []fyne.CanvasObject {
	order := []int{0, 1, 2, 3}[:game.Players()]
	slices.SortStableFunc(order, func(a, b int) int {
		first, second := game.Standing(a), game.Standing(b)
		return cmp.Or(second.Wins-first.Wins, second.Score-first.Score)
	})

	heading := ui.Style{Size: 12, Colour: ui.Muted, Align: fyne.TextAlignTrailing}
	round := text.Fill("snake.round-of", text.Values{"Round": text.Number(game.Round()), "Rounds": text.Number(game.Config().Rounds)})
	table := ui.Table{Columns: 4, ColumnGap: 14, RowGap: 5}.Of(ui.NewText(round, ui.Style{Size: 12, Colour: ui.Muted}))
	for _, title := range words("snake.points", "snake.total", "snake.wins") {
		table.Objects = append(table.Objects, ui.NewText(title, heading))
	}
	for _, player := range order {
		standing := game.Standing(player)
		dot := picture.New(fyne.NewSize(20, 20), picture.Square(func(side int, l look.Look) *image.RGBA {
			return snakefield.PlayerPicture(player, side, l)
		}))
		table.Objects = append(table.Objects,
			ui.Row(8, dot, ui.NewText(names[player], ui.Style{Bold: true})),
			ui.NewText(text.Number(standing.LevelScore), ui.Style{Align: fyne.TextAlignTrailing}),
			ui.NewText(text.Number(standing.Score), ui.Style{Align: fyne.TextAlignTrailing}),
			ui.NewText(text.Number(standing.Wins), ui.Style{Bold: true, Align: fyne.TextAlignTrailing}),
		)
	}
	board := []fyne.CanvasObject{ui.Pad(4, 4, table)}
	if winner, won := game.Winner(); won {
		why := ui.NewText(text.Get(groundsOfWin(game, winner)), ui.Style{Size: 13, Colour: ui.Muted, Align: fyne.TextAlignCenter})
		board = slices.Insert(board, 0, ui.Pad(0, -6, why))
	}
	return board
}
