package server

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"recess/internal/must"
)

// This file is a bot as someone would write it from docs/reference/protocol-snake.md in another
// language: it imports neither the rules nor the messages.

type (
	outsideCell  [2]int
	outsideSnake struct {
		ID                int
		Cells             []outsideCell
		Heading           string
		Ghost, Done, Held bool
	}
	outsidePortal struct{ Cell, Exit outsideCell }
	outsideGates  struct {
		Shut     string
		LastStep int `json:"last_step"`
	}
	outsideFruit struct {
		Cell     outsideCell
		Kind     string
		LastStep int `json:"last_step"`
	}
	outsidePlayer struct {
		Seat, Lives, Score, Wins int
		RoundScore               int `json:"round_score"`
		Halves                   []int
	}
	outsidePhase struct {
		Name             string
		Round, Countdown int
		Winner           *int
	}
	// outsideUpdate holds a snapshot or a step.
	outsideUpdate struct {
		Step, Number int
		Board        []string
		Moves        string
		Grew, Shrank []int
		Snakes       []outsideSnake
		FruitsGone   []outsideCell `json:"fruits_gone"`
		Fruits       []outsideFruit
		Players      []outsidePlayer
		Phase        *outsidePhase
		Portals      []outsidePortal
		Gates        *outsideGates
	}
)

type outsider struct {
	step    int
	board   []string
	portals []outsidePortal
	gates   outsideGates
	phase   outsidePhase
	snakes  map[int]outsideSnake
	fruits  map[outsideCell]outsideFruit
	players map[int]outsidePlayer
}

// hear reports whether the message was about the match.
func (o *outsider) hear(t *testing.T, message []byte) bool {
	var notice struct{ Snapshot, Step *outsideUpdate }
	must.Succeed(t, json.Unmarshal(message, &notice))
	switch {
	case notice.Snapshot != nil:
		*o = outsider{
			step: notice.Snapshot.Step, board: notice.Snapshot.Board, portals: notice.Snapshot.Portals,
			snakes: map[int]outsideSnake{}, fruits: map[outsideCell]outsideFruit{}, players: map[int]outsidePlayer{},
		}
		o.apply(notice.Snapshot)
	case notice.Step != nil:
		o.step = notice.Step.Number
		o.apply(notice.Step)
	default:
		return false
	}
	return true
}

func (o *outsider) apply(u *outsideUpdate) {
	for id, move := range u.Moves {
		if move == '.' {
			continue
		}
		s := o.snakes[id]
		length := len(s.Cells)
		if slices.Contains(u.Grew, id) {
			length++
		} else if slices.Contains(u.Shrank, id) {
			length--
		}
		s.Heading, s.Cells = string(move), append([]outsideCell{o.next(s.Cells[0], move)}, s.Cells...)[:length]
		o.snakes[id] = s
	}
	for _, s := range u.Snakes {
		o.snakes[s.ID] = s
	}
	maps.DeleteFunc(o.snakes, func(_ int, s outsideSnake) bool { return len(s.Cells) == 0 })
	for _, cell := range u.FruitsGone {
		delete(o.fruits, cell)
	}
	for _, fruit := range u.Fruits {
		o.fruits[fruit.Cell] = fruit
	}
	for _, player := range u.Players {
		o.players[player.Seat] = player
	}
	if u.Phase != nil {
		o.phase = *u.Phase
	}
	if u.Gates != nil {
		o.gates = *u.Gates
	} else if o.phase.Name != "countdown" && o.phase.Name != "playing" {
		o.gates = outsideGates{}
	}
}

func (o *outsider) next(c outsideCell, move rune) outsideCell {
	by := map[rune]outsideCell{'n': {0, -1}, 'e': {1, 0}, 's': {0, 1}, 'w': {-1, 0}}[move]
	width, height := len(o.board[0]), len(o.board)
	return outsideCell{(c[0] + by[0] + width) % width, (c[1] + by[1] + height) % height}
}

// turn returns the message that sends a snake along a shortest free way to a fruit.
func (o *outsider) turn(id int) (message string, ok bool) {
	s, ok := o.snakes[id]
	if !ok || o.phase.Name != "playing" {
		return "", false
	}
	firstMove := map[outsideCell]rune{}
	for _, other := range o.snakes {
		for _, cell := range other.Cells {
			firstMove[cell] = 0
		}
	}
	for queue := []outsideCell{s.Cells[0]}; len(queue) > 0; queue = queue[1:] {
		if _, found := o.fruits[queue[0]]; found && firstMove[queue[0]] != 0 {
			hand := []string{"right", "left"}[id%2]
			return fmt.Sprintf(`{"turn": {"step": %d, "hand": %q, "to": "%c"}}`, o.step+1, hand, firstMove[queue[0]]), true
		}
		for _, move := range "nesw" {
			cell := o.next(queue[0], move)
			if i := slices.IndexFunc(o.portals, func(p outsidePortal) bool { return p.Cell == cell }); i >= 0 {
				cell = o.next(o.portals[i].Exit, move)
			}
			if _, seen := firstMove[cell]; !seen && !strings.ContainsRune("#"+o.gates.Shut, rune(o.board[cell[1]][cell[0]])) {
				if firstMove[cell] = firstMove[queue[0]]; firstMove[cell] == 0 {
					firstMove[cell] = move
				}
				queue = append(queue, cell)
			}
		}
	}
	return "", false
}

func TestABotWithNoRulesFollowsTheBoardAndPlays(t *testing.T) {
	s := startServer(t, nil)
	p := s.create().send(`{"add_bot": "medium"}`).send(`{"add_bot": "medium"}`).send(`{"add_bot": "easy"}`)
	p.send(`{"settings": {"mode": "two_hands", "speed": "normal", "level": 3, "rounds": 3, "split": false}}`).send(`{"start": {}}`)

	var bot, fresh outsider
	steeredHalves := false
	for {
		for !bot.hear(t, p.read()) {
			continue
		}
		fresh.hear(t, s.room(code).Peek()[0])
		if !reflect.DeepEqual(bot, fresh) {
			t.Fatalf("the changes add up to\n%+v\nbut a snapshot gives\n%+v", bot, fresh)
		}
		if bot.phase.Name == "match_over" {
			break
		}
		for id := range 2 {
			if message, ok := bot.turn(id); ok {
				p.send(message)
			}
		}
		steeredHalves = steeredHalves || bot.players[0].Halves != nil && slices.Min(bot.players[0].Halves) > 0
		p.settle()
		s.step()
	}
	if !steeredHalves {
		t.Errorf("the bot never fed both halves: %+v", bot.players[0])
	}
}

func TestABotWithNoRulesFollowsToursOfPortalsAndGates(t *testing.T) {
	for pack, sign := range map[string]string{"portals": "@", "gates": "+"} {
		s := startServer(t, nil)
		p := s.open(code, "").send(`{"hello": {"version": 1, "create": true, "games": {"snake": 2}}}`).welcomed().send(`{"add_bot": "hard"}`)
		p.send(`{"settings": {"mode": "classic", "speed": "fast", "level": 12, "rounds": 2, "pack": "` + pack + `", "tour": true}}`).send(`{"start": {}}`)
		var bot, fresh outsider
		boards := map[string]bool{}
		for bot.phase.Name != "match_over" {
			p.send(`{"ping": {"sent": 1}}`)
			for message := p.read(); !strings.HasPrefix(string(message), `{"pong"`); message = p.read() {
				bot.hear(t, message)
			}
			if fresh.hear(t, s.room(code).Peek()[0]); !reflect.DeepEqual(bot, fresh) {
				t.Fatalf("the changes add up to\n%+v\nbut a snapshot gives\n%+v", bot, fresh)
			}
			boards[strings.Join(bot.board, "")] = true
			if message, ok := bot.turn(0); ok {
				p.send(message).settle()
			}
			s.step()
		}
		if len(boards) != 2 || !strings.Contains(strings.Join(slices.Collect(maps.Keys(boards)), ""), sign) || bot.players[0].Score < 50 {
			t.Errorf("with %s the bot saw %d boards, and ended as %+v", pack, len(boards), bot.players[0])
		}
	}
}
