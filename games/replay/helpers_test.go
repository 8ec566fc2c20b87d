package replay

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"recess/games/mines"
	"recess/games/mines/formats"
	"recess/games/raiden"
	raidenbot "recess/games/raiden/bot"
	"recess/games/snake"
	snakebot "recess/games/snake/bot"
	"recess/internal/must"
)

var someDate = time.Date(2026, 3, 4, 5, 6, 7, 0, time.UTC)

func causeOf(err error) Cause {
	if fault := new(Error); errors.As(err, &fault) {
		return fault.Cause
	}
	return 0
}

func wantCause(t *testing.T, name string, err error, want Cause) {
	t.Helper()
	if causeOf(err) != want {
		t.Errorf("%s: got the error %v, want %q", name, err, &Error{Cause: want})
	}
}

func throughFile(r *Replay) *Replay { return must.Get(Decode(must.Get(r.Encode()))) }

func boardOf(rows string) mines.Layout {
	return must.Get(formats.ReadBoard(strings.NewReader(strings.ReplaceAll(rows, " ", "\n"))))
}

// tiles draws what shows on the board.
func tiles(game *mines.Game) string {
	var rows []string
	for row := range game.Level().Rows {
		var line []byte
		for column := range game.Level().Columns {
			line = append(line, "012345678.F?*X!"[game.Tile(mines.Cell{Column: column, Row: row})])
		}
		rows = append(rows, string(line))
	}
	return strings.Join(rows, " ")
}

func minesSummary(game *mines.Game) string {
	return fmt.Sprintf("status %d, %+v, %s", game.Status(), game.Statistics(), tiles(game))
}

func tap(r *MinesRecorder, kind mines.InputKind, column, row int) {
	in := mines.Input{Kind: kind, Cell: mines.Cell{Column: column, Row: row}, At: r.Game().Clock() + 250*time.Millisecond}
	r.Apply(in, Pointer{X: float32(column) + 0.25, Y: float32(row) + 0.75})
}

// sweep clicks safe cells with the mouse, and flags mines, until so many clicks are made or the game is over.
func sweep(r *MinesRecorder, clicks int) {
	game := r.Game()
	for i := 0; i < game.Level().Columns*game.Level().Rows && clicks > 0; i++ {
		cell := mines.Cell{Column: i % game.Level().Columns, Row: i / game.Level().Columns}
		if game.Tile(cell) != mines.Covered {
			continue
		}
		kinds := []mines.InputKind{mines.Move, mines.LeftDown, mines.LeftUp}
		if layout, _ := game.Layout(); layout.Mine(cell) {
			kinds = []mines.InputKind{mines.Move, mines.RightDown, mines.RightUp}
		}
		for _, kind := range kinds {
			tap(r, kind, cell.Column, cell.Row)
		}
		clicks--
	}
}

// steerSnakes lets bots play every seat, and calls each after every step.
func steerSnakes(r *SnakeRecorder, steps int, each func([]snake.Event)) {
	var bots []*snakebot.Bot
	for seat := range r.Game().Players() {
		bots = append(bots, snakebot.New(seat, snakebot.Easy, 1))
	}
	for ; steps > 0 && !r.Game().Finished(); steps-- {
		events := r.Step()
		for _, bot := range bots {
			for _, turn := range bot.Turns(r.Game()) {
				r.Steer(turn)
			}
		}
		if each != nil {
			each(events)
		}
	}
}

// fly lets bots fly every fighter, and calls each after every step.
func fly(r *RaidenRecorder, steps int, each func([]raiden.Event)) {
	pilots, inputs := [...]raidenbot.Pilot{{Player: 0}, {Player: 1}}, make([]raiden.Input, r.Game().Players())
	for range steps {
		for player := range inputs {
			inputs[player] = pilots[player].Input(r.Game())
		}
		if events := r.Step(inputs...); each != nil {
			each(events)
		}
	}
}

// smallRecorders has a short game of each kind.
func smallRecorders() (*MinesRecorder, *SnakeRecorder, *RaidenRecorder) {
	m := must.Get(RecordMines(must.Get(mines.New(mines.Beginner(), 1))))
	s := RecordSnake(must.Get(snake.New(snake.Config{Seed: 1})))
	r := must.Get(RecordRaiden(raiden.New(raiden.Config{Seed: 1})))
	sweep(m, 5)
	steerSnakes(s, 150, nil)
	fly(r, 320, nil)
	return m, s, r
}

func smallReplays() []*Replay {
	m, s, r := smallRecorders()
	return []*Replay{m.Replay("Zoë", someDate), s.Replay("Zoë", someDate), r.Replay("Zoë", someDate)}
}

func play(t testing.TB, r *Replay) (Player, error) {
	switch r.Kind() {
	case Mines:
		return PlayMines(t.Context(), r)
	case Snake:
		return PlaySnake(t.Context(), r)
	default:
		return PlayRaiden(t.Context(), r)
	}
}

// state sums up what a player shows.
func state(p Player) string {
	switch p := p.(type) {
	case *MinesPlayer:
		pointer, _ := p.Pointer()
		return fmt.Sprintf("%s, pointer %v, pressing %v", minesSummary(p.Game()), pointer, p.Game().Pressing())
	case *SnakePlayer:
		game := p.Game()
		return fmt.Sprintf("level %d, round %d, score %d, checksum %08x", game.Level(), game.Round(), game.Standing(0).Score, game.Checksum())
	default:
		game := p.(*RaidenPlayer).Game()
		return fmt.Sprintf("mission %d, score %d, checksum %016x", game.Status().Mission, game.Status().Score, game.Checksum())
	}
}
