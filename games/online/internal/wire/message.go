// Package wire holds the messages of docs/reference/protocol.md that all games share.
// Each is a JSON object whose one key names its kind.
package wire

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
)

const (
	// Version is the newest version of the protocol. A server accepts every one from 1 up to it.
	Version = 1
	// RoomsPath is where a client connects, with a room's code after it.
	RoomsPath = "/rooms/"

	// FirstGame is all that a peer has if it names no games.
	FirstGame = "snake"
	// FirstRules is the version of that game's rules there.
	FirstRules = 1
)

// Editions says which games a peer has, each with the latest edition of its messages and rules. It has the earlier ones too.
type Editions map[string]int

// Of returns the edition of a game, or 0.
func (e Editions) Of(game string) int {
	if e == nil && game == FirstGame {
		return 1
	}
	return e[game]
}

// Part is a message of a kind that the room leaves to a game.
type Part struct {
	Kind string
	// Body is good for as long as the message's bytes are.
	Body []byte
}

// Marshal returns a message of some kind.
func Marshal(kind string, body any) ([]byte, error) {
	data, err := json.Marshal(body)
	return slices.Concat([]byte(`{"`), []byte(kind), []byte(`":`), data, []byte("}")), err
}

// Encode is Marshal for a body that cannot be wrong. It panics on one that is.
func Encode(kind string, body any) []byte {
	message, err := Marshal(kind, body)
	if err != nil {
		panic(err)
	}
	return message
}

// decode reads the kinds that are fields of a message into it, and returns the others.
func decode[M Request | Notice](data []byte, own map[string]bool, message *M) ([]Part, error) {
	parts, err := split(data)
	others := slices.DeleteFunc(parts, func(p Part) bool { return own[p.Kind] })
	if len(others) < len(parts) {
		err = json.Unmarshal(data, message)
	}
	return others, err
}

// split returns the keys of a message. Nearly all have one, written with no spaces, and those cost no map.
func split(data []byte) ([]Part, error) {
	if rest, opens := bytes.CutPrefix(data, []byte(`{"`)); opens {
		kind, rest, _ := bytes.Cut(rest, []byte(`":`))
		if body, closes := bytes.CutSuffix(rest, []byte("}")); closes && !bytes.ContainsFunc(kind, outsideKinds) && json.Valid(body) {
			return []Part{{string(kind), body}}, nil
		}
	}
	var keys map[string]json.RawMessage
	if err := json.Unmarshal(data, &keys); err != nil {
		return nil, err
	}
	var parts []Part
	for _, kind := range slices.Sorted(maps.Keys(keys)) {
		parts = append(parts, Part{strings.ToLower(kind), keys[kind]})
	}
	return parts, nil
}

func outsideKinds(r rune) bool { return (r < 'a' || r > 'z') && r != '_' }

func kindsOf[M Request | Notice]() map[string]bool {
	kinds := map[string]bool{}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[M]()) {
		kind, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		kinds[kind] = true
	}
	return kinds
}
