package lobby

import (
	"time"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/online"
)

const (
	// offerTime is how long after its end a killed app offers its room. Past a seat's keeping, the player joins anew.
	offerTime    = 30 * time.Minute
	noteInterval = time.Minute
)

// seatNote is stored for as long as the player is in a room that can outlive this app.
type seatNote struct {
	Address string    `json:"address"`
	Token   string    `json:"token"`
	Game    screen.ID `json:"game"`
	// Seen is in Unix seconds.
	Seen int64 `json:"seen"`
}

var notedSeat = prefs.Setting[seatNote]{Key: "online.place"}

func (l *Lobby) noteSeat() {
	s, now := l.stay, l.host.Clock.Now()
	if s.server != nil || s.alone() || now.Sub(s.noted) < noteInterval {
		return
	}
	s.noted = now
	notedSeat.Set(l.host.Settings, seatNote{s.address.String(), s.status.Token, screen.ID(s.status.Game), now.Unix()})
}

// forgetSeat leaves the note of another window that has taken the seat.
func (l *Lobby) forgetSeat() {
	if s := l.stay; !s.noted.IsZero() && online.Reason(s.status.Reason) != replaced {
		notedSeat.Set(l.host.Settings, seatNote{})
	}
}

// OfferLostRoom asks, once, whether to go back to the room that an earlier run was in when it was killed.
func (l *Lobby) OfferLostRoom() {
	note := notedSeat.Get(l.host.Settings)
	if note == (seatNote{}) || len(l.games) == 0 {
		return
	}
	notedSeat.Set(l.host.Settings, seatNote{})
	address, err := online.ParseAddress(note.Address)
	if err != nil || l.host.Clock.Now().Sub(time.Unix(note.Seen, 0)) > offerTime {
		return
	}
	says := text.Fill("online.rejoin-says", text.Values{"Code": address.Code, "Address": serverOf(address)})
	l.host.Dialogs.Ask(modal.Question{Title: "online.rejoin-title", Says: says, Yes: "online.rejoin"}, func() {
		l.game = l.named(string(note.Game))
		options, anew := l.options(false), func() { l.connect(address, false, nil) }
		options.Token = note.Token
		l.enter(&stay{client: online.Join(address, options), address: address, ifSeatLost: anew}, trouble{retry: anew})
		l.window.Show()
	})
}
