package wire

import "encoding/json"

// MaxPickBytes is the size of the largest pick, whose settings may hold a level of the host's own.
const MaxPickBytes = 8 << 10

// Request is a message from a client.
type Request struct {
	Hello    *Hello          `json:"hello,omitempty"`
	Ping     *Ping           `json:"ping,omitempty"`
	Ready    *bool           `json:"ready,omitempty"`
	Sit      *struct{}       `json:"sit,omitempty"`
	Stand    *struct{}       `json:"stand,omitempty"`
	Choose   *int            `json:"choose,omitempty"`
	Rename   *string         `json:"rename,omitempty"`
	Say      *Phrase         `json:"say,omitempty"`
	Leave    *struct{}       `json:"leave,omitempty"`
	Pick     *Pick           `json:"pick,omitempty"`
	Settings json.RawMessage `json:"settings,omitempty"`
	AddBot   *Strength       `json:"add_bot,omitempty"`
	Remove   *int            `json:"remove,omitempty"`
	Start    *struct{}       `json:"start,omitempty"`
	End      *struct{}       `json:"end,omitempty"`

	// Others are a game's, or of a later version.
	Others []Part `json:"-"`
}

// Hello opens every connection. Its shape is the same in every version.
type Hello struct {
	Version int `json:"version"`
	// Rules is FirstRules from a client that names no games and runs the rules itself.
	Rules  int      `json:"rules,omitempty"`
	Name   string   `json:"name,omitempty"`
	Create bool     `json:"create,omitempty"`
	Token  string   `json:"token,omitempty"`
	Games  Editions `json:"games,omitempty"`
	// Game is what a new room starts with.
	Game string `json:"game,omitempty"`
}

// Ping asks for the room's clock.
type Ping struct {
	// Sent comes back in the Pong.
	Sent float64 `json:"sent"`
}

// Pick chooses the next match. With no settings, the game has those that it last had in the room.
type Pick struct {
	Game     string          `json:"game"`
	Settings json.RawMessage `json:"settings,omitempty"`
}

var requestKinds = kindsOf[Request]()

// DecodeRequest reads a client's message. What it returns is safe to act on, but for the parts that a game checks.
func DecodeRequest(data []byte) (Request, error) {
	var r Request
	others, err := decode(data, requestKinds, &r)
	if err != nil {
		return Request{}, err
	}
	if len(others) > 0 {
		r.Others = others
	}
	if r.Hello != nil {
		r.Hello.Name = CleanName(r.Hello.Name)
		if len(r.Hello.Games) == 0 {
			r.Hello.Games = nil
		}
	}
	if r.Rename != nil {
		*r.Rename = CleanName(*r.Rename)
	}
	return r, nil
}
