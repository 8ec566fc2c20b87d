package room

import (
	"context"
	"encoding/json"
	"log/slog"
	"reflect"
	"slices"
	"time"

	"recess/games/online/internal/wire"
)

// Game is all that a room knows of a game.
type Game struct {
	Name string
	// Edition counts the changes of its messages and rules, from 1. A match is played in the latest that all present have.
	Edition int
	// The seats count bots too. No game has more than wire.MaxSeats.
	FewestSeats, MostSeats int
	// Choices counts what each player may choose among for themselves, such as crafts.
	Choices int
	// Usual is what a room starts with. It is a comparable struct, into whose type other settings are read.
	Usual Settings
	// Requests are what a player may send in a match. No two games share a kind.
	Requests []Request
}

// Request is a kind of message, with limits that stand in the place of a server's general ones unless they are zero.
type Request struct {
	Kind                string
	MaxBytes, PerSecond int
}

// Settings are what the host chooses for a game's next match. They travel as JSON.
type Settings interface {
	// Validate says why no match can be played with them.
	Validate() error
	// Needs returns the first edition that can play them.
	Needs() int
	// Start makes a match, which may set timers. It sends nothing yet: everyone is greeted next.
	Start(Table) Match
}

// Cramped are Settings that may have fewer seats than their game, as a small level does.
type Cramped interface {
	Seats() int
}

// Match is the server's side of one match. Its methods, and the calls that it asks of its Table, run alone in the room.
type Match interface {
	// Greet tells one client how the match stands: at its start, on joining or coming back, and after its end.
	// A watcher's seat is -1. The first message is of the game's opening kind, with the table's Number as "match".
	Greet(seat int, send func(message []byte))
	// Handle takes a player's request while the match is on. A RefusalError is sent
	// back, and any other error ends the connection as malformed.
	Handle(seat int, kind string, body []byte) error
	// SeatChanged says that a player has dropped, is back and about to be greeted, has left, or has taken a bot's seat.
	SeatChanged(seat int)
	// TakesPlayers reports whether a watcher may take a bot's seat now.
	TakesPlayers() bool
}

// RefusalError is a match's answer to a request that had no effect.
type RefusalError wire.Reason

func (e RefusalError) Error() string { return string(e) }

// Table is what a room lends to a match.
type Table interface {
	// Number counts the room's matches, of all games.
	Number() int
	Seed() uint64
	Edition() int
	Log() *slog.Logger
	Seats() int
	Seat(int) Seat

	// Now reads the room's clock.
	Now() time.Duration
	// After makes a call later, unless the match has ended by then.
	After(delay time.Duration, call func()) (cancel func())
	// Work does a long job outside the room, and then calls done unless the match has ended. The context ends with the match.
	Work(job func(context.Context), done func())

	// Broadcast reaches everyone who has been greeted. A message is at most wire.MaxNoticeBytes, and is not changed afterwards.
	Broadcast(message []byte)
	BroadcastExcept(seat int, message []byte)
	Send(seat int, message []byte)

	// OfferSeats is for when TakesPlayers may have become true.
	OfferSeats()
	// Finish ends the match, and counts a win for some seats.
	Finish(winners ...int)
}

// Seat says who has one.
type Seat struct {
	ID int
	// A bot of some Strength plays a seat that is a Bot's, or whose player is Away.
	Bot, Away bool
	Strength  wire.Strength
	// Choice is one of the game's Choices, from 0.
	Choice int
}

// ReadSettings returns settings that a match can have.
func (g Game) ReadSettings(data []byte) (Settings, error) {
	read := reflect.New(reflect.TypeOf(g.Usual))
	if err := json.Unmarshal(data, read.Interface()); err != nil {
		return nil, err
	}
	settings := read.Elem().Interface().(Settings)
	return settings, settings.Validate()
}

// Seats returns how many a match has at most, with some settings.
func (g Game) Seats(settings Settings) int {
	if cramped, ok := settings.(Cramped); ok {
		return min(g.MostSeats, cramped.Seats())
	}
	return g.MostSeats
}

// Games are those of a server.
type Games []Game

// Named finds a game.
func (games Games) Named(name string) (Game, bool) {
	if i := slices.IndexFunc(games, func(g Game) bool { return g.Name == name }); i >= 0 {
		return games[i], true
	}
	return Game{}, false
}

// Editions lists the games for a hello or a welcome.
func (games Games) Editions() wire.Editions {
	editions := wire.Editions{}
	for _, game := range games {
		editions[game.Name] = game.Edition
	}
	return editions
}

// Play is a request that belongs to a game.
type Play struct {
	Request
	Game string
	Body []byte
}

// PlayIn finds what a message asks of a game.
func (games Games) PlayIn(message wire.Request) (Play, bool) {
	for _, part := range message.Others {
		for _, game := range games {
			for _, request := range game.Requests {
				if request.Kind == part.Kind {
					return Play{request, game.Name, part.Body}, true
				}
			}
		}
	}
	return Play{}, false
}

// First returns the game that a host's hello gives a new room: the one that it asks for, or else any that both have.
func (games Games) First(hello wire.Hello) (Game, bool) {
	playable := func(g Game) bool { return hello.Games.Of(g.Name) >= g.Usual.Needs() }
	if game, ok := games.Named(hello.Game); ok && playable(game) {
		return game, true
	}
	if i := slices.IndexFunc(games, playable); i >= 0 {
		return games[i], true
	}
	return Game{}, false
}
