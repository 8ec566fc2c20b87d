package lobby

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/online"
	"recess/games/online/party"
)

// The widths, in bold body text, that a name may take and leave a phone on its side two columns.
const (
	nameRoom      = 112
	shortNameRoom = 70
	addressRoom   = 260
)

var phrases = map[party.Phrase]text.ID{
	"hello": "online.say.hello", "good_luck": "online.say.good-luck", "well_played": "online.say.well-played", "oops": "online.say.oops",
	"one_more": "online.say.one-more", "other_game": "online.say.other-game", "moment": "online.say.moment", "goodbye": "online.say.goodbye",
}

// nameIn names the member with an ID, who may have left.
func nameIn(status party.Status, id int) string {
	var m party.Member
	members := slices.Concat(status.Seats, status.Watchers)
	if i := party.IndexOf(members, id); i >= 0 {
		m = members[i]
	}
	return shorten(screen.MemberName(m), nameRoom)
}

func shorten(words string, room float32) string { return ui.Shorten(words, theme.TextSize(), room) }

// smallPrint is centred text that wraps.
func smallPrint(words string) fyne.CanvasObject {
	return ui.Unpadded(ui.NewProse(words, fyne.TextAlignCenter, theme.SizeNameCaptionText))
}

func centred(words string) fyne.CanvasObject {
	return ui.Unpadded(ui.NewProse(words, fyne.TextAlignCenter, theme.SizeNameText))
}

func serverOf(address online.Address) string {
	address.Code = ""
	return address.String()
}
