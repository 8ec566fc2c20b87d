package shell

import (
	"recess/app/internal/game/lobby"
	"recess/app/internal/screen"
)

// lobbyID names the lobby's size in the store.
const lobbyID screen.ID = "online"

func (s *Shell) newLobby() *lobby.Lobby {
	return lobby.New(s.host, s.Games, lobby.Window{Show: s.showLobby, Follow: s.followLobby})
}

// inLobby reports whether the lobby is the page, with or without a room.
func (s *Shell) inLobby() bool { return s.page == s.lobby }

func (s *Shell) showLobby() {
	if s.inLobby() {
		s.host.Dialogs.DismissAll()
		s.followLobby()
	} else {
		s.visit(s.lobby.Game(), s.lobby)
	}
	s.attend()
}

// followLobby gives the window the title, the menus and the keys of the room's game, and grows it if a match needs that.
func (s *Shell) followLobby() {
	if !s.inLobby() {
		s.rebuildMenu()
		return
	}
	s.id = s.lobby.Game()
	size, least := s.pageArea.Size(), s.lobby.Least()
	if least != s.grownFor && size.Max(least) != size && !s.Desktop.Filled() {
		s.fit(size.Max(least))
	}
	s.grownFor = least
	s.present()
}
