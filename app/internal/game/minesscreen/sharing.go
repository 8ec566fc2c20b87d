package minesscreen

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/mines/formats"
)

func (s *minesScreen) layout() (mines.Layout, bool) {
	layout, laid := s.game.Layout()
	if !laid {
		s.say(text.Get("mines.not-laid"))
	}
	return layout, laid
}

// shared counts as help in mid-game, since it gives the mines away.
func (s *minesScreen) shared() {
	if !s.game.Status().Over() {
		s.unrank()
		s.Save()
	}
}

func clipboard() fyne.Clipboard { return fyne.CurrentApp().Clipboard() }

func (s *minesScreen) copyCode() {
	if level := s.game.Level(); level.Columns*level.Rows > formats.MaxCodeCells {
		s.say(text.Fill("mines.too-large-for-code", text.Values{"Cells": text.Number(formats.MaxCodeCells)}))
		return
	}
	s.copyAs("mines.copied", func(layout mines.Layout) string {
		code, _ := formats.Code(layout) // it refuses only a board that is too large
		return code
	})
}

func (s *minesScreen) copyAs(copied text.ID, form func(mines.Layout) string) {
	layout, laid := s.layout()
	if !laid {
		return
	}
	clipboard().SetContent(form(layout))
	s.shared()
	s.coach.stop() // or its line would replace this one
	if s.game.Status().Over() || s.game.Known() {
		s.say(text.Get(copied))
	} else {
		s.say(text.Get(copied) + "\n" + text.Get("share.unranks"))
	}
}

// copyMenu offers the forms that other programs read.
func (s *minesScreen) copyMenu() screen.Command {
	item := func(label text.ID, form func(mines.Layout) string) screen.Command {
		return screen.Command{Label: text.Get(label), Run: func() { s.copyAs("share.copied", form) }}
	}
	return screen.Submenu(text.Get("share.copy-as"),
		item("share.link", formats.LlamasweeperLink), item("share.tatham", formats.TathamID), item("share.hex", formats.HexMBF),
		item("share.drawing", drawn),
	)
}

func drawn(layout mines.Layout) string {
	var rows strings.Builder
	_ = formats.WriteBoard(&rows, layout) // a builder takes everything
	return rows.String()
}

func (s *minesScreen) paste() {
	pasted, err := readPasted(clipboard().Content())
	if err != nil {
		s.host.Dialogs.Notice(text.Get("mines.paste-failed"), err.Error())
		return
	}
	s.host.Tell(s.host.Request(pasted, screen.PracticeSlot))
}

func (s *minesScreen) saveBoard() {
	layout, laid := s.layout()
	if !laid {
		return
	}
	level := layout.Level()
	name := fmt.Sprintf("board-%dx%d-%d.txt", level.Columns, level.Rows, level.Mines)
	s.host.Tell(screen.SaveFile{File: screen.File{Name: name, Data: []byte(drawn(layout))}, Saved: s.shared})
}
