package lobby

import (
	"fyne.io/fyne/v2"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/widgets/keys"
)

// Content implements screen.Page.
func (l *Lobby) Content() fyne.CanvasObject { return l.view.content }

// Size implements screen.Page. It is one for all games, so that the window holds still through an evening.
func (*Lobby) Size() fyne.Size { return fyne.NewSize(800, 656) }

// Least is what the match on show should have of the window.
func (l *Lobby) Least() fyne.Size {
	if s := l.stay; s != nil && s.match != nil && l.game.Online.Size != nil {
		return l.game.Online.Size(s.status.Settings)
	}
	return fyne.Size{}
}

// Keys implements screen.Page.
func (l *Lobby) Keys() keys.Table { return l.view.stage.Keys() }

// Act implements screen.Page.
func (l *Lobby) Act(event input.Event) bool { return l.view.stage.Act(event) }

// KeepClear implements screen.Scenic.
func (l *Lobby) KeepClear(screen fyne.Size, safe, room ui.Area) {
	if v := l.view; v.screen != screen || v.safe != safe || v.room != room {
		v.screen, v.safe, v.room = screen, safe, room
		v.content.Refresh()
	}
}

// Title implements screen.Annex.
func (l *Lobby) Title() text.ID {
	if l.stay != nil && l.stay.alone() {
		return "app.title"
	}
	return "online.window-title"
}

// Commands implements screen.Annex.
func (l *Lobby) Commands() []screen.Command {
	s := l.stay
	if s == nil {
		return []screen.Command{{Label: text.Get("button.back"), Run: l.leaveLobby}}
	}
	commands := []screen.Command{
		{Label: text.Get("menu.new"), Action: screen.New, Run: l.newMatch},
		{Label: text.Get("menu.pause"), Action: screen.Pause, Checked: l.drawn.page == menuPage, Run: l.toggleMenu},
	}
	if s.talks() {
		commands = append(commands, screen.Submenu(text.Get("online.say-title"), l.sayCommands()...))
	}
	leave := l.leaveOption()
	return append(commands, screen.Command{Label: leave.Label, Run: leave.Run})
}

// newMatch only opens the menu of one that is on: one key must not end what others are playing.
func (l *Lobby) newMatch() {
	switch l.drawn.page {
	case roomPage, setUpPage, resultPage:
		l.playNext()
	default:
		l.toggleMenu()
	}
}

func (l *Lobby) toggleMenu() {
	switch l.drawn.page {
	case playPage, breakPage:
		l.show(menuPage)
	case menuPage:
		l.show(playPage)
	default:
	}
}

// Back implements screen.Annex.
func (l *Lobby) Back() bool {
	if l.back != nil {
		l.back()
	} else {
		l.toggleMenu()
	}
	return true
}

// Refresh implements screen.Annex.
func (l *Lobby) Refresh() {
	if l.game.Online == nil { // it has never been opened
		return
	}
	if l.stay != nil && l.stay.match != nil {
		l.stay.match.SettingsChanged()
	}
	l.view.stale = true
	l.refresh()
}

// Interrupt implements screen.Interruptible.
func (l *Lobby) Interrupt(cause screen.Cause) {
	l.inFront = l.inFront && cause != screen.Hidden
	if s := l.stay; s != nil && s.match != nil {
		if s.match.Interrupt(cause); s.alone() && l.drawn.page == playPage {
			l.show(menuPage)
		}
	}
}

// Attend says that the player's attention is back.
func (l *Lobby) Attend() {
	if l.inFront = true; l.stay != nil && l.stay.match != nil {
		l.stay.match.Attend()
	}
}

// Close implements screen.Annex. A room lives on.
func (l *Lobby) Close() {
	if l.stay == nil {
		l.page, l.search = entrancePage, nil
	}
}

// WayBack names the room for a menu, if the player is in one.
func (l *Lobby) WayBack() (label string, ok bool) {
	switch {
	case l.stay == nil:
		return "", false
	case l.stay.alone():
		return text.Get("online.back-to-match"), l.stay.match != nil
	default:
		return l.roomTitle(), true
	}
}

// LeaveQuestion is what to ask before leaving the room, if others would miss the player.
func (l *Lobby) LeaveQuestion() (question modal.Question, ask bool) {
	s := l.stay
	if s == nil {
		return modal.Question{}, false
	}
	if s.closesRoom() {
		return modal.Question{Title: "online.close-title", Says: text.Get("online.close-says"), Yes: "online.close-room"}, s.hasOtherPeople()
	}
	return modal.Question{Title: "online.leave-title", Says: text.Get("online.leave-says"), Yes: "panel.leave"}, s.hasOtherPeople()
}

func (l *Lobby) askToLeave(leave func()) {
	if question, ask := l.LeaveQuestion(); ask {
		l.host.Dialogs.Ask(question, leave)
	} else {
		leave()
	}
}

// Shut leaves the room, and waits until that has been said. It is for when the window has gone.
func (l *Lobby) Shut() {
	l.stopPolling()
	l.leaveRoom()
	l.goodbyes.Wait()
}
